"""The English of a Secret Santa. Patterns are for text as it was typed, and cues for its plain forms."""

from partyhost.conversation.reading.talk.cues import Cue, Cues

KEYWORDS = ("seen", "ask", "santa", "wish", "wishes", "unwish", "bought", "notes", "volunteer", "match")

_MY_SANTA = r"(?:my\s+)?(?:secret\s+)?santa"
_MY_PERSON = r"my\s+(?:person|match|giftee|recipient)"
ASK = r"ask"
SANTA = r"santa"
WISH = r"wish\s?list|wishes|wish"
UNWISH = r"un-?wish|wish\s+(?:remove|delete|cancel|drop)"
TO_SANTA = (
    rf"(?:please\s+)?(?:tell|ask|dear|hi|hello|hey|to|for|(?:note|message|answer|reply)\s+to)\s+{_MY_SANTA}"
)
NAMING_SANTA = rf"{_MY_SANTA}(?=\s*[:,])"
TO_RECIPIENT = rf"(?:(?:please|can\s+you|could\s+you)\s+)?(?:tell|ask|(?:note|message)\s+to)\s+{_MY_PERSON}"
RELAYED = r"(?:(?:please|can\s+you|could\s+you)\s+)?(?:ask|tell)"
THEM = r"him|her|them"
# What follows ASK or WISH when that is only the first word of a sentence.
NO_NOTE = (
    r"(?:me|us|again|later|away|every(?:one|body)|(?:the\s+|my\s+|our\s+)?(?:host|hostess|organi[sz]er))\b"
)
NO_WISH = r"(?:i|i'd|you|u|we|me|it|they|he|she|that|there|this|everyone|everybody|them|y'all)\b"
MY_LIST = r"(?:my\s+)?(?:wish\s?list|wishes|list)"
ADD_TO_LIST = (
    rf"(?:please\s+|can\s+you\s+)?(?:add|put)\s+(?P<rest>.+?)\s+(?:to|on)\s+{MY_LIST}(?:\W+please)?\W*",
    rf"(?:add\s+to\s+{MY_LIST}|my\s+(?:wish\s?list|wishes|wish)(?:\s+(?:is|are))?|i\s+wish\s+for)\W+(?P<rest>.+)",
)
TAKE_OFF_LIST = (
    rf"(?:please\s+|can\s+you\s+)?(?:remove|delete|take|cross)\s+(?P<rest>.+?)\s+(?:off|from)(?:\s+of)?\s+{MY_LIST}\W*",
    r"(?:remove|delete)\s+wish\s+(?P<rest>.+)",
)
WOULD_LIKE = (
    r"(?:i(?:['’]?d|\s+would)\s+(?:really\s+|also\s+)?(?:like|love)|i\s+(?:really\s+|also\s+)?(?:want|could\s+use))"
    r"\s+(?!(?:to|it|that|this|you|out|in|off|my|help|no|more\s+time)\b)(?P<rest>[^?]+)"
)

_PERSON = r"(?:my (?:person|match|giftee|recipient|name|pick)|he|she|they)"
SEEN = Cues(
    Cue(
        11,
        r"^(?:i )?(?:have )?(?:seen|saw|read)(?: it| that| this)?$",
        r"^(?:noted|understood)$",
    ),
    Cue(11, r"^seen\b", r"^(?:will do|on it|roger(?: that)?|message received)$"),
    doubts={"not": 9, "never": 9},
)
MATCH = Cues(
    Cue(
        12,
        r"who(?:m|se name)? (?:do|did|have) i (?:have|get|got|draw|drawn|pick|picked|give|buy|pull)",
        r"who(?:m)? (?:be|was|should) i (?:supposed to |meant to )?(?:be )?"
        r"(?:buy|buying|giving|give|shopping|shop|getting)",
        r"who be my (?:person|match|giftee|recipient|pick)",
        r"who(?:m|se)? (?:secret )?santa be i|who be i (?:secret )?santa (?:for|to)",
        r"(?:forg[eo]t(?:ten)?|remind me|remember|lost) (?:whom?|whose name|my (?:person|match|name))",
        r"who i (?:have|got|drew|picked|be buying)",
        r"^(?:my )?(?:match|person)$",
    )
)
WHO_HAS_ME = Cues(
    Cue(
        13,
        r"who (?:be|was) my (?:secret )?santa",
        r"who (?:have|got|drew|picked|pulled) (?:me|my name)",
        r"who my (?:secret )?santa (?:be|was)",
        r"who be (?:buying|giving|shopping)(?: \S+){0,2} (?:for|to) me",
    )
)
WISHES = Cues(
    Cue(
        12,
        rf"what (?:do|would|did) (?:{_PERSON}|NAME) (?:want|like|wish|ask)",
        r"(?:show|see|send|what be|what be on)(?: me)?(?: \S+){0,3} (?:wishlist|wish list|wishes|list)",
        r"^(?:my |their |his |her )?(?:wishlist|wish list|wishes|wish|list|lists)$",
        r"what should i (?:get|buy)|(?:any|gift) ideas",
    )
)
BOUGHT = Cues(
    Cue(11, r"^(?:i )?(?:have )?(?:already )?(?:bought|purchased)(?: it| (?:the|a|my|his|her|their) gift)?$"),
    Cue(
        11,
        r"(?:bought|purchased|got|have|found|wrapped) (?:his|her|their|NAME S) gift",
        r"done (?:my )?shopping",
    ),
    Cue(8, r"bought|purchased", r"(?:gift|it) be wrapped", r"shopping (?:be )?done"),
    doubts={"not": 9, "never": 9, "will": 9, "if": 6},
)
NOT_BOUGHT = Cues(
    Cue(12, r"(?:not|never) (?:yet )?(?:bought|buy|purchased)(?: it| anything| a gift)?(?: yet)?")
)
NOTES_OFF = Cues(
    Cue(12, r"^(?:mute|mute notes|notes off|no notes|no more notes|turn off notes|turn notes off)$"),
    Cue(11, r"(?:mute|block) (?:my )?(?:secret )?santa"),
    Cue(8, r"(?:no more|not want(?: any| more| these)*) (?:notes|questions)"),
)
NOTES_ON = Cues(Cue(12, r"^(?:unmute|unmute notes|notes on|turn on notes|turn notes(?: back)? on)$"))
VOLUNTEER = Cues(
    Cue(12, r"^(?:i (?:will )?)?volunteer$"),
    Cue(8, r"volunteer", r"(?:can|will|could|happy to) (?:stand|step|fill) in"),
    doubts={"not": 9},
)
