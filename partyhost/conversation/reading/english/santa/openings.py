"""How notes and wishes open. Matched as typed, since the rest is kept word for word."""

from partyhost.conversation.reading.english import wrappers

KIN = "|".join(sorted(wrappers.KIN))
POLITE = r"(?:(?:please|pls|plz|also|and|oh|ok|(?:can|could|would|will)\s+(?:you|u)(?:\s+kindly)?)[\s,]+)*"
MY_SANTA = r"(?:my\s+)?(?:secret\s+)?santa"
_MY_PERSON = r"my\s+(?:person|match|giftee|recipient)"

# A language whose verb comes last puts the guest's own words in a group named `words`.
# `{whom}` stands for a guest's name.
TITLE = r"(?!title)(?!)"  # that follows a name

# Notes.
ASK = r"ask"
SANTA = r"santa"
RELAYED = rf"{POLITE}(?:ask|tell|let)"
AFTER_WHOM = r"(?:\s+know)?(?:,?\s+anonymously)?(?:\s+that(?=\s+(?:i|it|we|he|she|the|my|his|her|their)\b))?"
GREETS_SANTA = rf"(?:dear(?:est)?|hi|hello|hey)\s+{MY_SANTA}"
TO_SANTA = (
    rf"(?:{RELAYED}|(?:note|message|answer|reply)\s+(?:to|for))\s+{MY_SANTA}{AFTER_WHOM}|{GREETS_SANTA}"
    rf"|(?:(?:to|for)\s+)?{MY_SANTA}(?=\s*[:,])"
)
TO_RECIPIENT = rf"(?:{RELAYED}|(?:note|message)\s+(?:to|for))\s+{_MY_PERSON}{AFTER_WHOM}"
TO_NAMED = rf"{RELAYED}\W+{{whom}}{AFTER_WHOM}"
LETS = rf"(?!(?s:.*)know){POLITE}let\b"  # as in "let Ben choose"
TO_THEIR_SANTA = rf"{RELAYED}\s+{{whom}}['’]?s\s+{MY_SANTA}{AFTER_WHOM}"
# For other languages, where "secret friend" may mean their Santa or their recipient.
PERHAPS_TO_SANTA = r"(?!perhaps)(?!)"
MENTIONS_THANKS = r"\b(?:thank|tell)\b.*\b(?:{whom}|santa)\b"
# In a host's message, these show that she writes as a guest.
AS_A_GUEST = r"^\W*(?:\w+ ){1,3}my "
UNSIGNED = r"\b(?:santa|anonymous(?:ly)?|unsigned)\b"
TO_THEM = rf"{RELAYED}\s+(?:him|her|them(?!\s+all\b)){AFTER_WHOM}"
BEFORE_WHOM = r"to\s+"
REPLY = r"(?:reply|answer|respond|write\s+back)(?:\s+(?:to\s+)?(?:him|her|them))?"
# The writer speaks as a Santa, so the note is for their recipient.
AS_SANTA = (
    r"(?:this\s+is|it['’]?s|from)\s+your\s+(?:secret\s+)?santa\b"
    r"|(?:your\s+)?(?:secret\s+)?santa\s+(?:here\s*[,.!:]|says|wants\s+to|needs\s+to|would\s+like|wonders|asks)"
)
# What follows ASK or SANTA when that is only the first word of a sentence.
NO_NOTE = (
    r"(?:me|us|again|later|away|around|every(?:one|body)"
    r"|(?:the\s+|my\s+|our\s+)?(?:host|hostess|organi[sz]er))\b"
)
OF_SANTA = r"(?:is|was|claus|came|comes|will|has|had|brought|gave|sent|knows|rocks)\b(?!\s+(?:it|you|u)\b)"
# A question that only its subject can answer. With "I" or "you" in it, it may tell them of their gift.
ABOUT_THEM = (
    r"(?!.*\b(?:i|me|my|we|our|you|u|it|santa|seen|confirm\w*|draw\w*|drew)\b)(?:(?:so|and|but|oh)[\s,]+)*"
    r"(?:(?:what|which|how)(?:\s+\w+){0,4}?\s+)?(?:is|does|has|can|['’]?s)\s*\b(?:{whom})(?:['’]?s)?\b"
)
HE_OR_SHE = r"he|she|his|her"
WHETHER = r"(?:if|whether)\b"
# Reported speech, such as "if he likes tea", which was not worded for the recipient to read.
REPORTED = r"(?:if|whether)\b|to\s|.*\b(?:he|she|they)\s+(?:is|are|has|have|likes?|wants?|wears?|needs?)\b"
SOMEBODY_ELSE = rf"(?:my|your|ur|our)\s+\w+\b|(?:{KIN})\b"
SIGNED = (
    rf"(?:[.!?,]\s+|\b(?:love|from|your)\s+)(?:{KIN})\W*$|\b(?:this\s+is|it['’]?s)\s+(?:your\s+)?(?:{KIN})\b"
    r"|[.!?]\s*[~–—-]+\s*(?!santa)[^\W\d]+\.?(?:\s[^\W\d]+\.?)?\s*$"
)
# For other languages, a signature with the writer's name that `wrapping.py` would leave in.
SIGNATURE = r"(?!signature)(?!)"
GOES_ON = r" +your\b|.*\?"  # as "do you miss your mom" does
SIGN_OFF = (
    rf"\W*(?:{wrappers.FORMAL}|{wrappers.WARM}|{wrappers.THANKS}|p\.?s)\b"
    rf"|\s*[^\w\s,]*\s*(?:{KIN})\W*$"
)

# Wishes. `{whose}` stands for "my", or a child's name.
MY = r"my"
THEIRS = r"{whom}['’]?s"
FOR = r"for\s+"
SOMEBODYS = r"(?:for|of)\s+{whom}\W*$"
WISH = r"wish\s?list|wishes|wish"
UNWISH = r"un-?wish|wish\s+(?:remove|delete|cancel|drop)"
NO_WISH = (
    r"(?:i|i['’]?d|you|u|we|me|us|it|they|he|she|that|there|this|everyone|everybody|them|him|her|y['’]?all)\b"
)
WISHFUL = r".*\b(?:would|could|was|were|had|luck|(?:a|an)\s+(?:very\s+)?(?:happy|merry))\b"
ASKS_FOR_LIST = r"(?:please|pls|again)?\W*$|(?:for|of)\s+(?:me|my\s+\w+)\W*$|[^/]*\?$"
LIST = r"(?:wish\s?list|wishes|(?:christmas\s+|xmas\s+)?list)"
_THANKS = rf"(?:\W+(?:please|pls|too|{wrappers.THANKS}))*\W*"
ADD_TO_LIST = (
    rf"{POLITE}(?:add|put)\s+(?!me\b|us\b|my\s+name)(?P<rest>.+?)\s+(?:to|on)\s+(?:{{whose}}\s+)?{LIST}{_THANKS}",
    rf"{POLITE}(?:add\s+)?(?:to|for)\s+{{whose}}\s+{LIST}\W+(?P<rest>.+)",
    rf"{{whose}}\s+(?:{LIST}(?=\s*:)|wish\s?list|wishes|wish)(?:\s+(?:is|are)(?:\s+for)?)?[\s:,-]+(?P<rest>\w[^?]*|\S*://.+)",
)
TAKE_OFF_LIST = (
    rf"{POLITE}(?:remove|delete|take|cross|scratch)\s+(?!me\b|us\b|my\s+name)(?P<rest>.+?)\s+(?:off|from)"
    rf"(?:\s+of)?\s+(?:{{whose}}\s+)?{LIST}{_THANKS}",
)
NUMBERS = r"(?:[#\s,.&]|and|number|\d{1,4}\b)+"
EVERYTHING = r"all|everything"
ARTICLE = r"(?:the|a|an|my)\s+"
I_WISH_FOR = r"i\s+wish\s+for"
REMOVE_NUMBERS = (
    rf"(?:(?:oops|sorry)\W+)?{POLITE}(?:remove|delete|take\s+off)\s+(?:numbers?\s+)?"
    rf"(?P<rest>#?\d{{1,2}}(?:(?:[\s,&]|and)+#?\d{{1,2}})*){_THANKS}"
)
REMOVE_WISH = r"(?:remove|delete)\s+wish"
CLEAR_LIST = rf"{POLITE}(?:clear|empty|delete|erase|wipe|reset)\s+(?:my\s+)?(?:whole\s+)?{LIST}{_THANKS}"
NO_LONGER = (
    r"\b(?:remove|delete|scratch|forget|never\s?mind|no\s+longer|any\s?more|already\s+(?:have|has|got|own)"
    r"|(?:take|cross)\b.*\boff|do(?:es)?\s?n['’o]?t\s+(?:want|need))\b"
)
_ALSO = r"(?:(?:really|also|just)\s+)*"
ONE_MORE = r"(?:oh[\s,]+)?(?:and\s+also|and|also|plus)"
WISHER = r"(?:i)"
ANY_WISHER = r"i|he|she|"  # after a name
WOULD_LIKE = (
    rf"(?:(?:oh|also|and|actually|well)[\s,]+)*(?:{{who}})"
    rf"(?:(?:['’]?d|\s*would)\s+{_ALSO}(?:like|love)|\s*{_ALSO}(?:wants?|could\s+use|(?:am|is)\s+hoping\s+for))"
    r"\s+(?!(?:to|it|that|this|you|out|in|off|my|help|no|more\s+time|(?:some|any)(?:one|body)"
    r"|a\s+(?:different|new)\s+(?:name|person|match)|another\s+(?:name|person|match))\b)(?P<rest>[^?]+)"
)

LEAVING = r"\b(?:out|withdraw|skip|(?:do|take part in|be in) (?:this|it|the))\b"
BECAUSE = r"\b(?:because|since)\b"
AND = r"and|but|also|plus"
