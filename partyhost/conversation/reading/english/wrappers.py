"""What people put around a message, as regular expressions over what they typed."""

import re

from partyhost.conversation.reading.english.talk import word_set

GREETINGS = (
    "hi+|hiya|hello+|hullo|hallo|hey+|heya|howdy|greetings|yo|g'?day|namaste|dear(?:est)?"
    r"|good (?:morning|afternoon|evening|day)|(?:morning|afternoon|evening)(?= \w+[,!]|[,!])"
)
EVERYBODY = r"there|all(?= *[,!\n])|everyone|everybody|guys|folks|team|dear|honey|again|sir|madam|ma'?am"
FORMAL = (
    "(?:with )?(?:(?:kind|kindest|best|warm|warmest|many) )?(?:regards|wishes)|all the best|all best|best"
    "|(?:yours )?(?:sincerely|faithfully|truly)|respectfully|warmly|cordially|rgds"
)
WARM = (
    "(?:(?:with|much|lots of|all my|all our) )?love(?: you| ya| u| always)?|luv"
    "|(?:hugs|kisses)(?: and kisses)?"
    "|x+|(?:xo)+x?|god bless(?: you)?|blessings|take care|talk soon|see you soon|yours|your"
)
THANKS = (
    "(?:many )?(?:thanks|thank you|thx)(?: (?:so|very) much| again| a lot| in advance| kindly)?|cheers|ta"
)
# How an employer's notice below a mail begins.
LEGAL = re.compile(
    r"\W*(?:(?:confidentiality|legal|privacy) (?:notice|note|statement)\b|disclaimer:"
    r"|(?:the (?:information|contents?) (?:\w+ ){1,3})?this (?:e-?mail|message|communication)\b"
    r"(?=.*\b(?:confidential|privileged)\b).*\b(?:intended|addressee|recipient|attachments?)\b)",
    re.I | re.S,
)
# What guests sign themselves, when it is not the name on the list.
KIN = word_set("""
    mom mum mam mommy mummy mama mother dad daddy papa grandma granny gran nana nanna nan grammy gram gma
    grandmother grandpa grandad granddad gramps pop pops aunt auntie aunty uncle oma opa abuela abuelo nonna
""")
ADDRESS_FOLLOWS = re.compile(r"(?:address(?: is)?|\bto|below|follows|here you go|here it is)\W*$|:$", re.I)
# Marks that a phone wrote down as they were dictated.
DICTATED = {
    ",": r" comma\b",
    ".": r" (?:full stop\b|period(?=\s*$| (?:i|it|we|my|the|and|thanks?)\b))",
    "?": r" question mark\b",
    "!": r" exclamation (?:point|mark)\b",
    "\n": r" new (?:line|paragraph)\b",
}
