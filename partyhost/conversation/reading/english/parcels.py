"""Parcels that have gone, come, broken or gone missing."""

from partyhost.conversation.reading.talk.cues import Cue, Cues

_NOT_YET = dict.fromkeys(
    [
        "not",
        "never",
        "no",
        "nothing",
        "will",
        "tomorrow",
        "yet",
        "when",
        "once",
        "if",
        "until",
        "soon",
        "later",
        "should",
        "hope",
        "hopefully",
        "going",
        "need",
        "forgot",
        "about",
        "almost",
        "maybe",
        "wait",
        "waiting",
    ],
    9,
)
_ASKED = Cue(-12, r"\S+", when="asked")
_WHEN = r"today|yesterday|earlier|just now|this \S+|last \S+|on \S+|\S+day|at \S+|via|by|with|through|off|out|to|CODE|LINK"

SENT = Cues(
    (
        Cue(
            12,
            rf"<me>(?:have )?sent(?: off| out)?(?: <parcel>)?(?:$|(?= (?:{_WHEN})))",
            r"(?:<parcel>|mine) (?:be|was|have been|have|got|be been) (?:all )?(?:sent|in the (?:mail|post)|on (?:its|it be|the) way)",
            r"^(?:all |<parcel> )?(?:sent|in the (?:mail|post))$|(?:dropped|took|taken) <parcel> (?:off )?(?:at|to|in) (?:the )?<carrier>",
            r"(?:put|popped|dropped|stuck|got) <parcel> in the (?:mail|post|mailbox|postbox)|<parcel> went (?:out|off|in the)",
            when="to_send|has_sent",
        ),
        Cue(
            8,
            r"sent|dropped (?:\S+ ){0,3}off|dropped (?:<parcel>|at)|in the (?:mail|post)|on (?:its|it be|the) way|en route|in transit",
            r"(?:went|been|back) (?:to|from) (?:the )?<carrier>|<carrier> (?:have|picked|collected|took)|picked up|handed (?:\S+ ){0,3}(?:to|over|in)",
            r"^(?:all |it be |that be )?done$|(?:it|parcel|gift|THING) (?:be |have )?(?:gone|off|away|left|out the door)|off it (?:goes|went)|went out",
            when="to_send",
        ),
        Cue(12, r"^sent(?: it)?$", when="finished"),
        Cue(
            -12,
            r"sent (?:\S+ ){0,3}(?:text|message|email|address|note|photo|pic\S*|money|venmo|link|thanks|thank|card)",
        ),
        Cue(
            -12,
            r"(?:NAME|HOST|they|he|she|you|who|someone) (?:have )?sent|sent (?:to )?me|sent back|glad|good to (?:know|hear)",
        ),
        Cue(-4, r"on (?:its|it be|the) way|(?:be|was|been) sent", when="on_its_way"),
        _ASKED,
    ),
    _NOT_YET,
)
GOT = Cues(
    (
        Cue(
            12,
            r"(?:^|(?:<parcel>|mine) (?:have |be )?)(?:arrived|came|(?<=have )come$|showed up|turned up|landed|been delivered|was delivered)",
            r"<me>(?:have )?(?:got|received|opened|unwrapped) (?:the|my|our) (?:parcel|gift|box|THING)",
            r"(?:<parcel>|mine) (?:be|got) here|^(?:parcel|gift|THING) (?:received|delivered)",
            when="on_its_way",
        ),
        Cue(12, r"^got$", when="finished"),
        Cue(
            8,
            r"arrived|came(?! home| back)|showed up|turned up|delivered|received|landed|made it|(?:be|got) here|reached|unboxed",
            r"<me>(?:have )?(?:got|opened|picked up|collected|found|have) (?:it|mine|my \S+|the \S+)|picked it up|in my hands",
            r"(?:on|at|in) (?:my|the) (?:porch|doorstep|door|step|mailbox|letterbox)|(?:brought|dropped|left) <parcel>",
            r"<i> love (?:it|the|my)|^love (?:it|the THING|my)|(?:thanks|thank \S+) for the (?:\S+ )?(?:THING|gift)|(?:using|wearing) (?:it|them)",
            when="on_its_way",
        ),
        Cue(
            8,
            r"(?:my|the) (?:parcel|gift|THING) (?:have )?(?:arrived|came)|^(?:it )?arrived|(?:got|received) my (?:gift|parcel)",
            when="to_get",
        ),
        Cue(
            -12,
            r"(?:got|received|have|found|opened) (?:\S+ ){1,2}(?:tracking|text|message|email|address|notification|number|link|update|reminder)",
        ),
        Cue(
            -12,
            r"(?:NAME|HOST|they|he|she|you) (?:have )?(?:got|received)|(?:i|we|NAME|<kin>) (?:came|arrived)|out for delivery",
        ),
        Cue(-4, r"(?:say|said|shows?|marked|tracking) (?:\S+ ){0,3}(?:delivered|arrived)"),
        _ASKED,
    ),
    _NOT_YET,
)
# It came, and something is wrong with it.
DAMAGED = Cue(
    1,
    r"broken?|cracked|damaged|smashed|shattered|crushed|dented|chipped|leak\S*|torn|ripped|soaked|melted|in pieces|defective"
    r"|faulty|(?:do|did|will) not (?:work|turn on|fit)|wrong (?:gift|item|thing|size|one)|empty|missing (?:a|the|parts?|pieces?)"
    r"|(?:parts?|pieces?|lid|half) (?:be |was )?missing|not what|someone else",
    when="finished",
)
MISSING = Cue(
    1,
    r"nothing (?:was |be )?(?:there|here|on|at|in)|(?:be|was|it) not (?:there|here|on|at|in my)(?! yet)|never (?:came|arrived|got|showed|received)",
    r"missing|(?:be|been|got|was|get|gone) (?:lost|stolen)|stole|pirates?|can not find (?:it|the parcel|my)|no (?:sign|parcel|movement|updates?)",
    r"(?:say|said|shows?|marked) (?:\S+ ){0,3}delivered|stuck|not (?:moved|updated)|wrong (?:house|address|door)|nowhere",
    r"(?:\d+|two|three|few) weeks|still (?:have |be )?not (?:arrived|come|here|received|got\S*)|still (?:nothing|no)",
    when="finished",
)
UNHARMED = Cue(1, r"(?:not|nothing|no|without) (?:\S+ ){0,2}(?:broken?|damaged?|cracked|missing)|hope")
TRACKING = Cue(1, r"tracking|track|<carrier>|number|ref\S*|receipt|consignment|here")
NOT_TRACKING = Cue(1, r"call|phone|cell|mobile|text|order|account|label|will|tomorrow|not")
THANKS = Cue(
    1,
    r"thanks|thank|love|loved|perfect|great|beautiful|lovely|wonderful|awesome|amazing|cute|best|favou?rite",
)
RELAY = Cue(
    1,
    r"^(?:and |please )*(?:tell|let) (?:them|him|her|NAME|HOST|whoever sent it)(?: know)?(?: i (?:say|said)| that)?",
)
