"""Parcels that have gone, come, broken or gone missing."""

from partyhost.conversation.reading.english.talk import word_set
from partyhost.conversation.reading.talk.cues import Cue, Cues

_NOT_YET = dict.fromkeys(word_set("not never nothing tomorrow yet soon later"), 9)
_NOT_SO = dict.fromkeys(
    word_set("no will need when once if until should hope going forgot about almost maybe waiting thought"),
    9,
)
_ASKED = Cue(-12, r"\S+", when="asked")
_WHEN = (
    r"today|yesterday|earlier|just now|this \S+|last \S+|on \S+|\S+day|at \S+|via|by|with"
    r"|through|off|out|to|CODE|LINK"
)
_WENT_BACK = (
    r"(?:<parcel>|mine) (?:have |be |was )?"
    r"(?:came|come|arrived|went|gone|landed|turned up|delivered|bounced) back"
    r"|(?:return|returned|back) to (?:the )?sender"
)

SENT = Cues(
    Cue(-12, r"got <parcel> in the", when="on_its_way"),
    Cue(-12, r"sent (?:my|the) <kin>"),
    Cue(8, r"(?:after|finished|done) (?:posting|mailing|shipping|sending)", when="to_send"),
    Cue(
        8,
        r"(?:gave|handed|left|took|brought|ran|delivered) (?:<parcel>) (?:\S+ )?(?:to|with|at|by)",
        when="to_send",
    ),
    Cue(
        12,
        rf"<me>(?:have )?sent(?: off| out)?(?: <parcel>)?(?:$|(?= (?:{_WHEN})))",
        r"(?:<parcel>|mine) (?:be|was|have been|have|got|be been) (?:all )?(?:sent|in the (?:mail|post)"
        r"|on (?:their|it be|the) way)",
        r"^(?:all |<parcel> )?(?:sent|in the (?:mail|post))$",
        r"(?:dropped|took|taken) <parcel> (?:off )?(?:at|to|in) (?:the )?<carrier>",
        r"(?:put|popped|dropped|stuck) <parcel> in the (?:mail|post|mailbox|postbox)",
        r"<parcel> went (?:out|off|in the)",
        when="to_send|has_sent",
    ),
    Cue(
        8,
        r"sent|dropped (?:\S+ ){0,3}off|dropped (?:<parcel> )?(?:at|in|with)|in the (?:mail|post)",
        r"on (?:their|it be|the) way|en route|in transit",
        r"(?:went|been|back) (?:to|from) (?:the )?<carrier>|<carrier> (?:have|picked|collected|took)",
        r"picked up|handed (?:\S+ ){0,3}(?:to|over|in)",
        r"^(?:all |it be |that be )?done$",
        r"(?:it|parcel|gift|THING) (?:be |have )?(?:gone|off|away|left|out the door)(?! missing)",
        r"off it (?:goes|went)|went out",
        when="to_send",
    ),
    Cue(12, r"^sent(?: it)?$", when="finished"),
    Cue(
        -12,
        r"sent (?:\S+ ){0,3}(?:text|message|email|address|note|photo|pic\S*|money|venmo|link|thanks|thank"
        r"|card)",
    ),
    Cue(
        -12,
        r"(?:NAME|HOST|they|he|she|you|who|someone) (?:have )?sent|(?:sent|to) <us>|sent you|sent back|glad",
        r"good to (?:know|hear)",
    ),
    Cue(-4, r"(?:it|be) sent \S+|on (?:their|it be|the) way|(?:be|was|been) sent", when="on_its_way"),
    _ASKED,
    doubts=_NOT_YET,
    before=_NOT_SO,
)
GOT = Cues(
    Cue(9, r"got <parcel> in the (?:mail|post)", when="on_its_way"),
    Cue(7, r"^(?:i )?got it$", when="to_get alone"),
    Cue(8, r"(?:rocked|rolled|popped) up|^(?:<it> be )?here$", when="on_its_way"),
    Cue(
        8,
        r"receipt of|in receipt|(?:safe and sound|in one piece)|special delivery|look what",
        when="on_its_way",
    ),
    Cue(
        12,
        r"(?:^|(?:<parcel>|mine) (?:have |be )?)(?:arrived|came|(?<=have )come$|showed up|turned up|landed"
        r"|been delivered|was delivered)",
        r"<me>(?:have )?(?:got|received|opened|unwrapped) (?:the|my|our) (?:parcel|gift|box|THING)",
        r"(?:<parcel>|mine) (?:be|got) here|^(?:parcel|gift|THING) (?:received|delivered)",
        when="on_its_way",
    ),
    Cue(12, r"^got$", when="finished"),
    Cue(
        8,
        r"arrived|came(?! home| back)|showed up|turned up|delivered|received|landed|made it|(?:be|got) here",
        r"reached|unboxed",
        r"<me>(?:have )?(?:got|opened|picked up|collected|found|have) (?:it|mine|my \S+|the \S+)",
        r"picked it up|in my hands",
        r"(?:was |be )?(?:waiting |sitting )?(?:on|at|in|by) (?:my|the|our) (?:front )?(?:porch|doorstep"
        r"|door|step|mailbox|letterbox)|(?:brought|dropped|left|handed) (?:<us> )?<parcel>",
        r"<i> love (?:it|the|my)|^love (?:it|the THING|my)",
        r"(?:thanks|thank \S+) for the (?:\S+ )?(?:THING|gift)|(?:using|wearing) (?:it|them)",
        when="on_its_way",
    ),
    Cue(
        8,
        r"(?:my|the) (?:parcel|gift|THING) (?:have )?(?:arrived|came)|^(?:it )?arrived",
        r"(?:got|received) my (?:gift|parcel)",
        when="to_get",
    ),
    Cue(
        -12,
        r"(?:got|received|have|found|opened) (?:\S+ ){1,2}(?:tracking|text|message|email|address"
        r"|notification|number|link|update|reminder)",
    ),
    Cue(
        -12,
        r"(?:NAME|HOST|they|he|she|you) (?:have )?(?:got|received)|(?:NAME|<kin>) (?:came|arrived)",
        r"out for delivery",
        _WENT_BACK,
    ),
    Cue(-4, r"(?:say|said|shows?|marked|tracking) (?:\S+ ){0,3}(?:delivered|arrived)"),
    _ASKED,
    doubts=_NOT_YET,
    before=_NOT_SO,
)
# It came, and something is wrong with it.
DAMAGED = Cue(
    1,
    r"broken?|cracked|damaged|smashed|shattered|crushed|dented|chipped|leak\S*|torn|ripped|soaked|melted"
    r"|in pieces|defective"
    r"|faulty|(?:do|did|will) not (?:work|turn on|fit)|wrong (?:gift|item|thing|size|one)|empty"
    r"|missing (?:a|the|parts?|pieces?)"
    r"|(?:parts?|pieces?|lid|half) (?:be |was )?missing|not what|someone else",
    when="finished",
)
MISSING = Cue(
    1,
    r"destroyed|undeliverable",
    _WENT_BACK,
    r"(?:have|did) not (?:come|arrived?|turned up|shown up)$",
    r"nothing (?:was |be )?(?:there|here|on|at|in)|(?:be|was|it) not (?:there|here|on|at|in my)(?! yet)",
    r"never (?:came|arrived|got|showed|received)",
    r"missing|(?:be|been|got|was|get|gone) (?:lost|stolen)|stole|pirates?|can not find (?:it|the parcel|my)",
    r"no (?:sign|parcel|movement|updates?)",
    r"(?:say|said|shows?|showing|saying|marked|claims) (?:\S+ ){0,3}delivered|stuck|not (?:moved|updated)",
    r"wrong (?:house|address|door)|nowhere",
    r"(?:\d+|two|three|few) weeks|still (?:have |be )?not (?:arrived|come|here|received|got\S*)",
    r"still (?:nothing|no)",
    when="finished",
)
UNHARMED = Cue(1, r"(?:not|nothing|no|without) (?:\S+ ){0,2}(?:broken?|damaged?|cracked|missing)|hope")
TRACKING = Cue(1, r"tracking|track|<carrier>|the number|ref\S*|receipt|consignment")
NOT_TRACKING = Cue(1, r"my (?:new )?number|call|phone|cell|mobile|text|order|account|label|will|tomorrow|not")
THANKS = Cue(
    1,
    r"thanks|thank|love|loved|perfect|great|beautiful|lovely|wonderful|awesome|amazing|cute|best|favou?rite",
    r"gorgeous|brilliant|fantastic|fabulous|delicious|delight\S+|adorable|adore|stunning|superb|thoughtful",
    r"perfectly|beautifully|loves|loving|thrilled|chuffed|so (?:kind|nice|sweet|cosy|cozy|soft|pretty)",
)
RELAY = Cue(
    1,
    r"^(?:and |please )*(?:tell|let) (?:them|him|her|NAME|HOST|whoever sent it)(?: know)?(?: i (?:say|said)"
    r"| that)?",
)
SECOND_THOUGHTS = Cue(1, r"^(?:but|however|except|only|turns out)|a (?:box|parcel)|kidding|jk|never mind")
UNKIND = Cue(1, r"^but|not(?! wait| have| believe)|between|ugly|hate|regift\S*|cheap|weird|honestly")
NOT_GOT = Cue(
    1,
    r"^got (?:it )?(?:nothing|not|no|none|to|a|an|any|home|back|\S+ (?:text|message|email|address|tracking"
    r"|reminder))",
)
PRIVATE = Cue(1, r"cost\S*|paid|spent|price\S*|moved|moving|live|address|\d{3}\S*|\d+\.\d+")

# A gift that is not with the others. Its name comes before these words, or after those ending in _AHEAD.
_IN_IT = r"(?:in|inside) (?:the|that|this|my|our|NAME S|his|her|their) (?:\S+ )?(?:box|parcel|envelope|bag)"
_GIFT = r"(?:(?:the|my|a|any) )?(?:\S+ )?THING|NAME S(?: gift)?|mine|(?:the other|my|a second) (?:gift|one)"
_BY_ITSELF = r"separately|seperately|by itself|on (?:their|it be) own|alone"
SEPARATE = Cue(1, r"^(?:sep[ae]rate(?:ly)?|split)(?: <parcel>| them)?(?: up)?$", when="won")
SEPARATE_AHEAD = Cue(
    1, rf"^(?:sep[ae]rate|split(?: off)?|take out) (?:{_GIFT})", rf"take (?:{_GIFT}) out", when="won"
)
GOES_ALONE = Cue(
    1,
    r"sep[ae]rately|individually|by itself|on (?:their|it be) own",
    r"(?:sep[ae]rate|different|own|two|2) (?:box|boxes|parcel)|sep[ae]rate$",
    r"(?:<send>|sending|mailing|posting|shipping|sent) (?:my|her|his|their) own",
    r"(?:<send>|sending|mailing|posting|shipping|sent) (?:\S+ ){1,2}(?:herself|himself|alone|sep[ae]rate)",
    r"not (?:\S+ ){0,3}together|(?:not|never) fit in",
    when="shares",
)
LEFT_OUT = Cue(
    1,
    r"(?:was|be) not (?:inside|included|enclosed|packed|in (?:it|there)$)",
    rf"(?:was|be|did) not (?:go |come )?(?=(?:{_IN_IT})(?!\S))\S+",
    rf"(?:{_GIFT}) (?:was |be |got )?(?:left out|not (?:in|inside|included)$)",
    when="won",
)
LEFT_OUT_AHEAD = Cue(
    1,
    rf"(?:no(?! the | my | mine| NAME )|without|missing|not see|not find|no sign of) (?:{_GIFT})",
    rf"(?:no|nothing) (?:\S+ ){{1,3}}(?:{_IN_IT}|inside)|nothing (?:from|for) (?:NAME|me)",
    rf"(?:not (?:include|pack|contain|put)|forgot(?: to (?:include|pack|put|add))?(?: in)?) (?:{_GIFT})",
    rf"left (?:out (?:{_GIFT})|(?:{_GIFT}) out)|^(?:but )?not (?:{_GIFT})$",
    when="won",
)
# Of a gift that travels alone, these say only that its parcel is late or lost.
NOT_WITH_IT = Cue(1, rf"(?:{_GIFT}) (?:(?:was |be )?missing|(?:was|be) not there)", when="shares")
ONLY_AHEAD = Cue(
    1,
    rf"only (?:(?:got|had|have|sent|received|found|contained) )?(?:{_GIFT}|one (?:gift|thing))",
    rf"(?:was|had|got|with) just (?:{_GIFT})|^just (?:{_GIFT})",
    when="shares",
)
CAME_ALONE = Cue(1, rf"(?:came|arrived) (?:{_BY_ITSELF})", when="shares")
TOGETHER = Cue(
    1,
    r"^together$",
    r"(?:<send>|sending|mailing|posting|shipping|pack|packing|go|going) (?:\S+ ){0,3}together",
    r"(?:one|same) (?:box|parcel) (?:after all|again)|put (?:\S+ ){1,3}back in",
    r"(?:was|be) (?:inside|in (?:\S+ ){1,3}?) ?after all",
    when="won",
)
NOT_SENT = Cue(
    1,
    r"(?:not|never) (?:(?:been|even|yet|actually|got around to) )*"
    r"(?:sent|<send>|ordered|mailing|posting|sending)",
    r"(?:have|be) not (?:gone|left)(?: out| yet|$)|still have (?:<parcel>|mine)|yet to <send>",
    r"(?:<parcel>|mine) be still (?:here|at home|with me|sitting|on my|in my)",
    r"(?:still (?:need|have|got) to|forgot to|will|going to) <send> (?:<parcel>|mine)",
    when="has_sent !asked",
)
NOT_COME = Cue(
    1,
    r"(?:not|never) (?:(?:even|yet|actually) )*"
    r"(?:come|came|arrived?|turned up|show(?:n|ed) up|been delivered)",
    r"(?:not|never) (?:\S+ )?(?:got|get|gotten|received?) (?:<parcel>|mine|anything|yet$)",
    r"(?:<parcel>|mine) be (?:still )?not here|nothing (?:have )?(?:come|came|arrived)|^not here yet",
    r"do not have (?:<parcel>|mine)|still waiting (?:for|on) (?:<parcel>|mine)",
    when="has_got !asked",
)
OF_ANOTHER = Cue(1, r"(?:NAME|HOST|they|he|she|you|<kin>) (?:still )?(?:have|did|do|be|will|can|never)")
NOT_LEFT_OUT = Cue(
    1,
    r"(?:not|nothing|no) (?:\S+ ){0,2}missing|hope|no (?:damage|problem|note|card|receipt)",
    r"still no|no (?:\S+ ){1,3}yet",
)
NAMES_NO_GIFT = word_set(
    "a an the of and or for with in on to from i my it be have not no you your this that gift parcel box set "
    "sent got love thanks thank"
)
