"""How people give a gift, a price and an address."""

import re

from partyhost.conversation.reading.talk.cues import Cue

_I_WILL = r"<me>(?:(?:be|will|shall|have|going to|decided to|plan to|planning on|planning to|would like to|want to|ended up) )*"

# The gift's name follows each of these. The first that matches counts.
GIFT_LEADS = (
    Cue(
        12,
        r"(?:change|switch|swap|update|changing|switching|changed|switched|swapping|correct) (?:my gift|the gift|gift|mine)"
        r"(?: from (?:\S+ ){1,4}?)? ?(?:to|for)",
        r"(?:^|my |our |the |new )gift (?:(?:for|from) (?:\S+ ){1,3}?)?(?:be going to be|will be|would be|be now|be)",
        r"^(?:for )?(?:i |my |our |new )?gift(?: (?:for|from) (?:both of us|us|me|the <party>)(?: both)?)?",
        r"^(?:my contribution|mine|ours) (?:be|will be)",
    ),
    Cue(
        11,
        rf"{_I_WILL}(?:bring|bringing|giving|gifting|contribute|contributing)",
        r"put <us> down (?:for|with)",
    ),
    Cue(
        9,
        r"(?:make|change|switch|changed|changing|update) <it>(?: to)?|(?:change|switch|switching|switched|changed|changing) to",
        r"<i> meant|(?:should|supposed to) (?:be|say)",
        when="!gift",
    ),
    Cue(
        8,
        rf"{_I_WILL}(?:(?:go|going|went) (?:with|for)|(?:decided|settled) on|picked (?:up|out)|put(?:ting)? in|wrapped(?: up)?"
        r"|give|get|getting|got|bought|buy|buying|ordered|found|picked|chose|chosen|grabbed|made|making|knitted|purchased|do|doing"
        r"|sending|send|regifting|snagged)",
        r"^(?:<it>|they) (?:be going to be|will be|be)|^<i> (?:have got|have|want to give)|^(?:how about|let us (?:say|do|go with)|put(?: down)?)",
    ),
    Cue(6, r"^i(?: be)?", when="gift"),
)
# The name stops at one of these.
GIFT_ENDS = Cue(
    1,
    r"(?:for|to) (?:the|this) (?:\S+ )?<party>|(?:for|from) (?:<us>|everyone|you|both)|(?:as|for|be) (?:my|the|our) gift|this (?:year|time)",
    r"instead|rather than|not (?:a|an|the)|after all|lol|i (?:think|guess|made|found|got|bought)|(?:that|which) (?:i|cost\S*|was)",
    r"(?:on|off|from|at) (?:amazon|etsy|ebay|sale|clearance)|online|yesterday|today|last (?:night|week)|(?:for|at) (?:about |like |only )?\d+\S*$",
    r"(?:please|thanks|then|now|too|also|actually|i|me|x+|ok|dear|HOST|and|it be)$|hope|if",
)
# After a verb of buying, the shop is not part of the name.
BUYING = Cue(1, r"got|bought|found|ordered|picked|grabbed|purchased|snagged")
SHOP = Cue(1, r"(?:from|at) \S+(?: \S+){0,3}$")
# "Gift" is part of these names, and not the keyword.
AFTER_GIFT = frozenset(
    [
        "card",
        "cards",
        "certificate",
        "cert",
        "voucher",
        "basket",
        "set",
        "box",
        "bag",
        "hamper",
        "pack",
        "tin",
    ]
)
ARTICLES = frozenset(
    ["a", "an", "the", "some", "this", "these", "my", "like", "just", "probably", "maybe", "actually"]
)
# What follows these describes the gift, in any words.
DESCRIBES = frozenset(["that", "which", "saying", "called", "named", "titled"])
NO_GIFT = Cue(
    1,
    r"<kin>$|^(?:\S+ )?(?:surprise|secret|mystery|question|problem|issue|idea|meeting|appointment|cold|flu|covid|headache)$",
    r"^(?:limit|budget|ideas?|suggestions?|wrapp(?:ed|ing)|bought|ordered|sorted|ready|pending|coming|under|over|home|busy|stuck)",
    r"^(?:in|on|at|to|for|with|of|about|out|up|back|off|from|by|your|so|too|very|all|still|none|no|not)(?= |$)",
    r"to be decided|yet|know$",
)
CORRECTS = Cue(
    1,
    r"actually|instead|change\S*|switch\S*|correction|meant|oops|scratch|rather|update|make <it>|typo|wrong|wait|sorry|new",
)
HEDGES = Cue(1, r"maybe|probably|might|thinking|either|or|if|unless|wish|was going|would have")

PRICE_WORDS = frozenset(
    [
        "it",
        "that",
        "they",
        "be",
        "was",
        "cost",
        "costs",
        "costing",
        "price",
        "priced",
        "paid",
        "spent",
        "for",
        "about",
        "around",
        "approx",
        "approximately",
        "roughly",
        "like",
        "only",
        "just",
        "under",
        "total",
        "at",
        "came",
        "to",
        "i",
        "me",
        "the",
        "my",
        "mine",
        "gift",
        "worth",
        "of",
        "in",
        "all",
        "with",
        "tax",
        "sale",
        "on",
        "ish",
        "exactly",
        "and",
        "each",
        "so",
        "value",
        "ran",
        "set",
        "back",
        "got",
        "bought",
        "change",
        "make",
        "put",
        "should",
        "say",
        "meant",
        "forgot",
        "add",
        "correction",
        "way",
        "by",
    ]
)
PRICE_LEAD = Cue(
    1, r"cost\S*|price\S*|paid|spent|(?:<it>|they|mine|gift) (?:was|be|came to)|for|about|around"
)
NOT_A_PRICE = Cue(1, r"limit|budget|shipping|postage|owe|venmo|afford|max|cap|spend|too much|a lot")

ADDRESS_LEAD = Cue(
    1,
    r"address(?: (?:be|to|should be|will be|have changed to|changed to|now))*|<i> (?:live|be|be living|reside|stay) (?:at|on)",
    r"(?:<send>|deliver|sent|go)(?: \S+){0,3} to(?: <us> at)?|moved to|moving to|use",
)
ADDRESS_KEYWORD = Cue(
    1, r"^(?:(?:my|our|the|new|home|mailing|postal|shipping|correct|i|here be) )*address(?: be)?"
)
NOT_HOME = Cue(
    1, r"NAME|party|meet|parked|post office|store|shop|dropped|right now|sent|used to|old|no longer|not"
)
STREETS = (
    "st|street|ave|av|avenue|rd|road|blvd|boulevard|dr|drive|ln|lane|way|ct|court|pl|place|ter|terr|terrace|cir|circle"
    "|hwy|highway|pkwy|parkway|sq|square|trail|trl|loop|close|crescent|cres|gardens|grove|row|mews|parade|pde|alley|plaza"
    "|route|pike|broadway|walk|hill|park|green|heights|ridge|quay|marg|nagar|cove|crossing|run|path|rise|view"
)
STREET = Cue(
    1,
    rf"\d\S* (?!(?:minute|hours?|days?|weeks?|people|more|of|in|on|at|to|for|the|a|and|or|i|pm)\b)(?:\S+ ){{0,4}}?(?:{STREETS})",
    r"(?:po|p o) box \d+|(?:rr|rural route) \d+|\d+ (?:rue|calle|avenida|via|rua)|(?:calle|avenida|rua) (?:\S+ ){1,4}\d+",
    r"\S+(?:strasse|str|straat|weg|gatan|vej|gasse|platz) \d+\S?",
)
# Korean, Japanese and Chinese addresses have numbers beside the words for road, district or block.
EASTERN_STREET = re.compile(r"[시도구군] .{0,30}(?:로|길|동) ?\d|[都道府県市区].{0,20}\d+(?:丁目|番|号|-\d)")
BUILDING = Cue(
    1,
    r"flat|apt|unit|suite|floor|cottage|house|farm|building|towers?|apartments|residency|block|plot|c o|attn",
)
UNIT = re.compile(
    r"(?:\b(?:apt|apartment|appt|unit|suite|ste|flat|floor|room|bldg|building)\b\.?(?: (?:number|no\.?|is|should be))* ?#?|#)"
    r" ?(?P<number>\d+-?[a-z]?\b|[a-z]-?\d+\b|(?-i:[B-HJ-Z])\b|[b-h]$)"
    r"|\b(?:\d+(?:st|nd|rd|th)|ground|first|second|third|top) floor\b",
    re.IGNORECASE,
)
ZIP = Cue(1, r"zip|postal code|post code|pin code")
COUNTRY = Cue(
    1,
    r"^(?:usa?|u s(?: a)?|united \S+|uk|england|scotland|wales|(?:northern )?ireland|canada|australia|new zealand|india"
    r"|germany|france|spain|italy|mexico|japan|(?:south )?korea|netherlands)$",
)
# "It is 46, not 44."
INSTEAD = (
    re.compile(
        r"(?P<new>\d[\w-]*)(?: [a-z]+){0,2}[ ,]+\(?(?:not|instead of) (?P<old>\d[\w-]*)", re.IGNORECASE
    ),
    re.compile(r"(?P<new>\w+)[ ,]+\(?(?:not|instead of) (?P<old>\w+)", re.IGNORECASE),
)
UNIT_WORD = re.compile(r"\b(?:apt|apartment|unit|suite|flat)\b", re.IGNORECASE)

COLOURS = frozenset(["blue", "green", "white", "grey", "gray", "yellow", "brown", "pink", "purple", "orange"])
NEITHER = frozenset({"neither", "none", "nothing"})
