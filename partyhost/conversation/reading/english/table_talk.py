"""The ways to address the whole table. Each is a pattern that ignores case."""

_TABLE = (
    r"(?:every ?(?:one|body)(?: else| here| at the table)?|them all|all of them|y['’]?all"
    r"|the (?:whole |other )?(?:table|group|room|gang|party|others|players|guests|family|team|chat))"
)
# In "tell the party is off", the party is what is spoken of.
_NO_SUBJECT = r"(?! (?:is|was|has|starts|ends|begins)\b(?! (?:anyone|anybody|it|this|that|there)\b))"
_POLITE = r"(?:(?:please|pls|plz|(?:can|could|would|will) you),? ){0,2}"
_THAT = r"(?: that(?= (?:i|we)\b))?"
KEYWORD = r"(?-i:SAY)|say(?=\s*:|\W*$)"
OPENERS = (
    rf"{_POLITE}(?:tell|say to|message|announce to|shout to) {_TABLE}{_NO_SUBJECT}"
    rf"(?: for me| from me)?{_THAT}"
    rf"|{_POLITE}let {_TABLE} know{_THAT}"
    rf"|(?:(?:to|for) {_TABLE}|to all|table talk|shout|heckle)(?=\s*:)|@(?:all|everyone|here)"
    r"|say(?!,)"
)
# The words come first: "say hi to everyone".
AROUND = rf"{_POLITE}(?:say|wish) (?P<words>.+?) to (?:{_TABLE}|all)(?: for me| from me)?(?:,? please)?\W*"
# After an ordinary "say", these ask us to repeat ourselves, or to write to one person.
NOT_FOR_THE_TABLE = (
    r"(?:(?:that|it) )?(?:again|what|when|no more)(?:,? please)?\W*$"
    r"|(?:hi|hello|hey|thanks|thank you|sorry|bye|goodbye) to |.* for me\W*$"
)
POLITENESS = (
    r"\W*(?:(?:ok(?:ay)?|great|yes|sure|oh)\W+)*"
    r"(?:thank|thx|many thanks|cheers|got it|will do|sounds good|no (?:problem|worries|rush)|sorry)"
)
UNSAY = (
    "unsay, unsay that, unsay it, take back my remark, take my remark back, delete my remark, "
    "remove my remark, delete my comment, remove my comment, take back what i said, delete what i said"
)
