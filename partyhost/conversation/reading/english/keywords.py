"""Where a keyword's own words start and end, as regular expressions over what was typed."""

import re

from partyhost.conversation.reading.english.talk import word_set

KEYWORD = re.compile(
    r"\b(?:my )?(?P<word>gift|address|sent)(?![\w'’])(?P<gap>[*”]?[ :,=]*(?:[-–—] +)?\n?)", re.IGNORECASE
)
# Before a keyword in small letters there may only be a name.
LABEL = re.compile(r"\W*(?:[^\W\d]+(?: \w+)? ?[:,–—-] *)?")
# "Gift" is part of these names, and not the keyword.
AFTER_GIFT = word_set("card cards certificate cert voucher basket set box bag hamper pack tin")
PROSE = re.compile(
    r"(?:is|was|will|would|has|should|from|for|to|limit|budget|ideas?|exchange|the same|same|changed?|i"
    r"|we)\b",
    re.IGNORECASE,
)
UNDECIDED = re.compile(
    r"\b(?:yet|later|soon|idk|dunno|tbd|not sure|no idea|know|tomorrow|pending)\W*$", re.IGNORECASE
)
TALK_RESUMES = re.compile(
    r"(?:[,.!;:]\s+|\s+[(–—-]\s*|\s*\n\s*)(?:(?:and|but|so|also) )?"
    r"(?:i\b|im (?!\w+ \d)|we\b|it\b|its |my |thanks|thank you|thx|please|can (?:i|you|we)|could |let me"
    r"|see you"
    r"|hope(?:fully| (?:this|that|you|it|they|every))|if |what|when |who |how |is (?:it|that|there)|does "
    r"|do (?:i|you|we) "
    r"|which |that |lol|love you|yes\b)"
    r"|\s+(?:it (?:was|cost)|lol|haha|thanks|thank you|please|love you|and (?:i|my)|btw)\b"
    r"|\s+(?-i:GIFT|ADDRESS)\b(?= *:| \d| .*(?-i:[a-z]))"
    r"|[.,\n]\s*(?:gift|address)\b(?! (?:card|box|set|bag))|\n[^\n,\d]{1,30}:",
    re.IGNORECASE,
)
SECOND_THOUGHTS = re.compile(
    r"\b(?:no wait|oops|i meant?|actually|scratch that|instead|not \d)", re.IGNORECASE
)
SENTENCE_END = re.compile(r"(?<=\w{3})(?<!\bMrs)(?<!\bVol)[.!]+\s+(?=\w)", re.IGNORECASE)
BEFORE_TRACKING = re.compile(r"(?:it\b)?[ :,.!#-]*(?:(?:tracking|number|no\b|is|via)[ :#.]*)*", re.IGNORECASE)
ARTICLE = re.compile(r"(?:an?|the|some) (?=\S)|(?:AN?) (?=[^a-z]*$)")

# The keywords that `reading/keywords.py` finds in other languages, for a guest's command.
FOR_GUESTS = frozenset(
    {"IN PERSON", "FAR AWAY", "NEWS ALL", "NEWS MINE", "NEWS LEAST", "ERASE FOR GOOD"}
) | word_set("""
    IN OUT MAYBE GIFT ADDRESS WEAR LOOK RULES MORE COMMANDS NEWS UNDO HOST SAY UNSAY ERASE SENT GOT ORDER
    ORDERED POST SEPARATE TOGETHER TRADE ACCEPT DECLINE WITHDRAW
""")
# After one of these, all the rest of the message is the writer's own words.
TAKE_THE_REST = word_set("HOST SAY GOT ASK SANTA TELL ANSWER")
# The keywords that a value may follow.
TAKE_WORDS = TAKE_THE_REST | word_set("""
    GIFT ADDRESS WEAR SENT ORDERED SEPARATE TRADE WISH UNWISH INVITE REMIND ADMIT DROP BUDGET MUTE UNMUTE HIDE
    UNHIDE TIME WAIT SKIP
""")
TAKES_THE_REST = re.compile(rf"(?m)^\W*(?:\w+: ?)?(?P<word>{'|'.join(sorted(TAKE_THE_REST))})\b")
MAY_COME_LATER = word_set("GIFT ADDRESS SENT GOT")  # need not start their line
NEED_CAPITALS: frozenset[str] = frozenset()  # keywords whose word in another language is also an everyday one
# By English keyword, a pattern for what must follow a language's word for it, which may be ordinary too.
VALUES: dict[str, str] = {}
