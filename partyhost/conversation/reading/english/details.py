"""How people give a gift, a price and an address."""

import re
from collections.abc import Callable

from partyhost.conversation.reading.english.talk import word_set
from partyhost.conversation.reading.talk.cues import Cue

_I_WILL = (
    r"<me>(?:(?:be|will|shall|have|going to|decided to|plan to|planning on|planning to"
    r"|would like to|want to|ended up) )*"
)

# The gift's name follows each of these. The first that matches counts, and its weight is a `Given`.
GIFT_LEADS = (
    Cue(
        7,
        r"(?:change|switch|swap|update|changing|switching|changed|switched|swapping|correct)"
        r" (?:my gift|the gift|gift|mine)(?: from(?: \S+){1,4}?)? (?:to|for)",
        r"(?:^|my |our |the |new )gift (?:(?:for|from|i) (?:\S+ ){1,4}?)?(?:be going to be|will be|would be"
        r"|(?:it )?be)",
        r"(?:make|put|list|set) (?:my gift|mine)(?: down)?(?: as| to)?",
        r"^(?:for )?(?:i |my |our |new )?gift(?: (?:for|from) (?:both of us|us|me|the <party>)(?: both)?)?",
        r"^(?:(?:my|our) (?:contribution|item|entry|offering|pick)|mine|ours) (?:be going to be|be|will be)",
    ),
    Cue(
        6,
        rf"{_I_WILL}(?:bring|bringing|giving|gifting|contribute|contributing)",
        r"(?:put|mark|have) <us> down (?:for|with)",
    ),
    Cue(
        5,
        r"(?:replace|replacing|substitute|substituting|trade|trading|exchange"
        r"|exchanging)(?: \S+){1,4}? (?:with|for)",
        r"(?:make|change|switch|changed|changing|switching|update|swap|replace) (?:<it> (?:to|for|with)"
        r"|<it>)",
        r"(?:change|switch|switching|switched|changed|changing|swapping|swapped)(?: (?:from|the"
        r"|out)(?: \S+){1,3}?)? (?:to|for)",
    ),
    Cue(
        4,
        rf"{_I_WILL}(?:(?:go|going|went) (?:with|for)|(?:decided|settled|landed) on|picked (?:up|out)"
        r"|(?:put|putting|throw|throwing) in|(?:wrapped|wrapping)(?: up)?|give|get|getting|got|bought|buy"
        r"|buying|ordered"
        r"|found"
        r"|picked|chose|chosen|grabbed|made|making|knitted|baked|purchased|do|doing|sending|send|regifting"
        r"|snagged"
        r"|meant?)",
        r"^(?:<it>|they) (?:be going to be|will be|should be|be)",
        r"^<i> (?:have got|have)(?= (?:a|an|this|some) )",
        r"<i> \S+ed(?= (?:a|an|this|some) )|(?:scratch that|wait|never mind)(?= (?:a|an) )",
        r"(?:spent|paid|blew) (?:\S+ ){0,2}(?:MONEY|\d\S*) (?:on|for)",
        r"will go (?:with|for)|(?:buying|getting)(?= (?:a|an) )|^(?:from )?my side",
        r"^(?:how about|let us (?:say|do|go with)|put(?: down)?)|(?:write|put|jot|note) down",
        r"^(?:and |then )+(?:got|bought|found|ordered|picked up)",
    ),
)
# For a language whose verb comes last: the name is before these. Their weights are `Given`s too.
GIFT_TAILS = (Cue(1, "(?!)"),)
# For a language whose amounts `numbers.py` does not read: "2만5천 원" as "25000원".
IN_DIGITS: Callable[[str], str] = str.strip
# The name stops at one of these.
GIFT_ENDS = Cue(
    1,
    r"(?:for|to) (?:the|this) (?:\S+ )?<party>",
    r"(?:for|from) (?:<us>|it|everyone|you|both|him|her|mine|my (?:own|part))",
    r"(?:as|for|be|will be) (?:my|the|our) (?:gift|contribution)|this (?:year|time|morning)|instead",
    r"rather than",
    r"not (?:a|an|the)|after all|lol|i (?:think|guess|made|found|got|bought)",
    r"(?:that|which) (?:i|cost\S*|was)",
    r"(?:on|off|from|at) (?:amazon|etsy|ebay|sale|clearance)|online|yesterday|today|tomorrow",
    r"last (?:night|week)",
    r"(?:for|at) (?:about |like |only )?(?:9|\d\d\S*)$|(?:all )?(?:ready|wrapped|picked out)(?: \S+)*$|hope",
    r"if|so",
    r"(?:put|set|tucked) (?:by|aside|away)|lined up|in mind|stashed",
    r"(?:sitting|lying|waiting) (?:in|on|around)",
    r"to (?:give|bring|contribute|put|wrap|throw)",
    r"(?:please|thanks|then|now|too|also|actually|i|me|x+|ok|dear|HOST|and|it be|already|myself|again|from"
    r"|btw|tho(?:ugh)?|tbh|ngl|fr|lol|omg|haha|yall|guys|fam|bro|dude|mate|babe|hun|love|sorry|probably"
    r"|maybe|anyway|as well"
    r"|for (?:sure|now|real)|yay|woo|hehe|cheers|ta|innit|yes|no|right)$",
)
# After a verb of buying, the shop is not part of the name.
BUYING = Cue(1, r"got|bought|found|ordered|picked|grabbed|purchased|snagged")
SHOP = Cue(1, r"(?:from|at|off) \S+(?: \S+){0,3}$")
NO_NAME_STARTS = word_set(
    "in on at of about under over all bought ordered sorted wrapped coming arrived sent"
)
BEFORE_A_NAME = word_set("""
    a an the some this these my like just probably maybe actually really so um umm uh oh ok yes and but also
    definitely totally finally lol sorry oops please now then still instead
""")
COMMON_THINGS = word_set("game box")
# What follows these describes the gift, in any words.
DESCRIBES = word_set("that which saying called named titled")
NO_GIFT = Cue(
    1,
    r"<kin>$|^(?:\S+ )?(?:surprise|secret|mystery|question|problem|issue|idea|meeting|appointment|cold|flu"
    r"|covid)$",
    r"^(?:gift )?(?:party|exchange|swap|event|thing|call|white elephant|game$)",
    r"^(?:change|update|correction|spent|paid|costs?|mine|\S+lly$|regular\S*|retail\S*|worth)|broke|down$",
    r"^(?:limit|budget|ideas?|suggestions?|wrapp(?:ed|ing)|bought|ordered|sorted|ready|pending|coming|busy"
    r"|stuck)",
    r"^(?:in|on|at|to|for|with|of|about|out|up|back|off|from|by|your|too|all|none|under|over|NAME|HOST)",
)
UNDECIDED = Cue(1, r"to be decided|yet$|not know$")
REMARK = Cue(1, r"^(?:from|like|about|brand new|super|pretty|very|all|nothing|\S+ed)")
MENTION = Cue(
    1,
    r"\S+ (?:a|an)(?= )|(?:into|over|with|for|love|want|get|getting|win\S*|meet|spotted) (?:this|these"
    r"|my)(?= )",
)
NO_MENTION = Cue(
    1,
    r"not|never|no|need|if|(?:in|on|at) (?:a|this|my)|looking|wait\S*|last year|ask|what a",
    r"(?:have|such|be|quite) an? (?:\S+ )?(?:day|time|night|week|blast|bit|lot|while)",
)
GAVE_UP = Cue(
    1,
    r"^(?:<i> )?(?:was going to|thought (?:about|of)|almost|considered|wanted|returned)(?! \S+ but)",
    r"last year",
)
FOR_GIVING = Cue(1, r"give|gift|wrapped|bought|picked|ordered")
CORRECTS = Cue(
    1,
    r"actually|instead|chang\S+|switch\S*|swap\S*|correction|meant|oops|scratch|rather|update|make <it>",
    r"typo|wrong",
    r"wait|sorry|new|replac\S+|amend\S*|i mean|returned",
)
REPLACES = Cue(
    1,
    r"instead|changed? (?:my mind|of plans?)|gift (?:change|update)|correction|meant|returned|replac\S+",
    r"scratch|rather",
    r"not (?:a|an|the)|new gift",
)
SECOND_THOUGHTS = Cue(
    1, r"^(?:no )?wait|actually|scratch|second thoughts?|never mind|kidding|jk|i meant?|make <it>"
)
HEDGES = Cue(1, r"maybe|probably|might|thinking|either|or|if|unless|wish|would have|too$|also|everyone")

PRICE_WORDS = word_set("""
    it that which they be was cost costs costing price priced paid spent for about around approx approximately
    roughly like only just under total at came to i me the my mine gift worth of in all with tax sale on ish
    exactly and each so value ran set back got bought change make put should say meant forgot add
    correction mean no wait
""")
PRICE_LEAD = Cue(
    1, r"cost\S*|price\S*|paid|spent|(?:<it>|they|mine|gift) (?:was|be|came to)|for|about|around"
)
NOT_A_PRICE = Cue(1, r"limit|budget|shipping|postage|owe|venmo|afford|max|cap|spend|too much|a lot")

ADDRESS_LEAD = Cue(
    1,
    r"address(?: (?:be|to|should be|will be|have changed to|changed to|now))*",
    r"<i> (?:live|be|be living|reside|stay) (?:at|on)",
    r"(?:<send>|deliver|sent|go)(?: \S+){0,3} to(?: <us> at)?|moved to|moving to|use",
)
ADDRESS_KEYWORD = Cue(
    1, r"^(?:(?:my|our|the|new|home|mailing|postal|shipping|correct|i|here be) )*address(?: be)?"
)
NOT_HOME = Cue(
    1,
    r"NAME|return|party|meet|parked|post office|store|shop|dropped|right now|sent|used to|old|no longer|not",
)
STREETS = (
    "st|street|ave|av|avenue|rd|road|blvd|boulevard|dr|drive|ln|lane|way|ct|court|pl|place|ter|terr|terrace"
    "|cir|circle"
    "|hwy|highway|pkwy|parkway|sq|square|trail|trl|loop|close|crescent|cres|gardens|grove|row|mews|parade"
    "|pde|alley|plaza"
    "|route|pike|broadway|walk|hill|park|green|heights|ridge|quay|marg|nagar|cove|crossing|run|path|rise|view"
)
STREET = Cue(
    1,
    r"\d\S* (?!(?:minute|hours?|days?|weeks?|people|more|of|in|on|at|to|for|the|a|and|or|i"
    rf"|pm)\b)(?:\S+ ){{0,4}}?(?:{STREETS})",
    r"(?:po|p o) box \d+|(?:rr|rural route) \d+|\d+ (?:rue|calle|avenida|via|rua)",
    r"(?:calle|avenida|rua) (?:\S+ ){1,4}\d+",
    r"\S+(?:strasse|str|straat|weg|gatan|vej|gasse|platz) \d+\S?",
)
# Korean, Japanese and Chinese addresses have numbers beside the words for road, district or block.
EASTERN_STREET = re.compile(r"[시도구군] .{0,30}(?:로|길|동) ?\d|[都道府県市区].{0,20}\d+(?:丁目|番|号|-\d)")
# For other languages: a street that is not called one, and the town that may follow a postcode.
UNNAMED_STREET, AFTER_POSTCODE = Cue(1, "(?!)"), Cue(1, "(?!)")
BUILDING = Cue(
    1,
    r"flat|apt|unit|suite|floor|cottage|house|farm|building|towers?|apartments|residency|block|plot|c o|attn",
)
UNIT = re.compile(
    r"(?:\b(?:apt|apartment|appt|unit|suite|ste|flat|floor|room|bldg|building)\b\.?(?: (?:number|no\.?|is"
    r"|should be))* ?#?|#)"
    r" ?(?P<number>\d+-?[a-z]?\b|[a-z]-?\d+\b|(?-i:[B-HJ-Z])\b|[b-h]$)"
    r"|\b(?:\d+(?:st|nd|rd|th)|ground|first|second|third|top) floor\b",
    re.IGNORECASE,
)
UNIT_FILLERS = re.compile(r" (?:number|no\.?|is|should be)\b", re.IGNORECASE)
# A language whose keyword is also its ordinary word needs more than that to tell an address from a remark.
MAY_BE_AN_ADDRESS = re.compile("|address")
# Particles that other languages glue to an address.
AFTER_A_PLACE = word_set("")
ZIP = Cue(1, r"zip|postal code|post code|pin code")
COUNTRY = Cue(
    1,
    r"^(?:usa?|u s(?: a)?|united \S+|uk|england|scotland|wales|(?:northern )?ireland|canada|australia"
    r"|new zealand|india"
    r"|germany|france|spain|italy|mexico|japan|(?:south )?korea|netherlands)$",
)
# "It is 46, not 44."
INSTEAD = (
    re.compile(
        r"(?P<new>\d[\w-]*)(?: [a-z]+){0,2}[ ,]+\(?(?:not|instead of) (?P<old>\d[\w-]*)", re.IGNORECASE
    ),
    re.compile(r"(?P<new>\w+)[ ,]+\(?(?:not|instead of) (?P<old>\w+)", re.IGNORECASE),
)
# What is said of the address that we hold, before the piece that mends it. With a capital it may be a place.
COMPLAINT = re.compile(
    r"(?:(?:is|still|missing|lacks|lacking|wrong|incorrect|incomplete|not right|needs|add|plus|the|a|my)"
    r"\b[\s,:.-]*)*"
    r"(?:missing|lacks|lacking|wrong|incorrect|incomplete|needs|add)\b[\s,:.-]*(?:(?:the|a|my) )?"
)
UNIT_WORD = re.compile(r"\b(?:apt|apartment|unit|suite|flat)\b", re.IGNORECASE)

COLOURS = frozenset(["blue", "green", "white", "grey", "gray", "yellow", "brown", "pink", "purple", "orange"])
# Other languages' words in an answer to WEAR, as the English ones that `talk/values/colours.py` reads.
COLOUR_WORDS: dict[str, str] = {}
NEITHER = frozenset({"neither", "none", "nothing"})
FORMER = Cue(1, r"old|not|instead of|moved from|used to|no longer|previous|was")
ANOTHERS = Cue(
    1, r"he|she|his|her|him|hers|their|(?:<kin>|one|man|guy) S|little (?:one|man|guy)|youngest|eldest|oldest"
)
# For other languages, the old address that comes before the new one in a clause.
MOVED_FROM = Cue(1, "(?!)")
SENT_THERE = Cue(1, r"<me>(?:have )?sent")
LONE_UNIT = re.compile(r"\d{1,4}[a-z]|[a-z]\d{1,3}")
OWN_ADDRESS = Cue(
    1,
    r"(?:^|my |our |new )(?:(?:new|home|mailing|postal|shipping|correct) )*address",
    r"<i> (?:live|have moved|moved)",
)
ABOUT_A_PARCEL = Cue(1, r"left|neighbou?r|mail room|NAME|parcel|delivered|sent")
PAYING = word_set("spent paid")
