"""Ordering a gift from a shop near its winner, in place of posting it."""

from partyhost.conversation.reading.english.talk import word_set
from partyhost.conversation.reading.talk.cues import Cue, Cues

_NEGATIONS = dict.fromkeys(word_set("not never"), 9)
_HEDGES = dict.fromkeys(word_set("if unless maybe might probably or"), 4)
_WORDS = r"(?:\S+ ){0,6}?"
_SHOP = r"(?:shop|store|retailer|seller|website|site|amazon|etsy|ebay)"
_THEM = r"(?:NAME|him|her|them)"
# "I'll order it online" may be to the bringer's own door, but these cannot.
_NEAR_THEM = (
    rf"locally|direct(?:ly)?|straight to|over there|(?:near|close to) {_THEM}|local {_SHOP}"
    r"|(?:NAME S|his|her|their) (?:country|end|side)"
    rf"|(?:instead of|rather than) (?:<send>|sending|mailing|posting|shipping)"
)
_SOMETHING_ELSE = Cue(
    -14, r"(?:turn|playing|what|which|the) order of|in order|out of (?:order|stock)|sold out"
)

ORDER = Cues(
    Cue(14, r"^(?:order(?: it)?(?: locally| local| online)?|local(?:ly)?|buy local(?:ly)?)$", when="won"),
    Cue(
        13,
        rf"(?:order|ordering|buy|buying|purchase) {_WORDS}(?:{_NEAR_THEM})",
        rf"(?:order|ordering) {_WORDS}instead$",
        when="to_send !ordering",
    ),
    Cue(
        8,
        r"(?:order|ordering|reorder) (?:<parcel>|one|another|something|online|from|for|the same|NAME)",
        rf"(?:buy|buying|get|purchase|find|source) {_WORDS}(?:{_NEAR_THEM}|online|there$"
        rf"|(?:from|off|on|at|through|via) (?:\S+ ){{0,2}}{_SHOP}(?: \S+)?)",
        rf"(?:have|get|let|use) (?:\S+ ){{0,2}}{_SHOP} (?:to )?(?:<send>|deliver\S*)|drop ?ship",
        rf"(?:have|get) (?:<parcel>|one) (?:delivered|sent) (?:direct(?:ly)?|straight|from|to {_THEM})",
        when="to_send !ordering",
    ),
    Cue(-3, r"\S+", when="asked"),
    _SOMETHING_ELSE,
    doubts=_NEGATIONS | _HEDGES,
    strange=0,
)
# Having ordered a gift counts as having sent it.
ORDERED = Cues(
    Cue(14, r"^ordered(?: it)?(?: locally)?(?: CODE| LINK)?$", when="won"),
    Cue(
        13,
        r"<me>(?:have )?(?:ordered|placed (?:the|my|an) order)",
        r"(?:<parcel>) (?:be|was|have been) ordered|order (?:be |was |have been )?(?:placed|in$|confirmed)",
        when="ordering",
    ),
    Cue(13, rf"ordered {_WORDS}(?:{_NEAR_THEM})", when="to_send"),
    Cue(8, r"ordered|bought|purchased|paid for", when="ordering"),
    Cue(
        8,
        r"ordered",
        rf"(?:bought|purchased) {_WORDS}(?:{_NEAR_THEM})",
        rf"{_SHOP} (?:be|will) (?:<send>|sending|shipping|deliver\S*)",
        when="to_send",
    ),
    Cue(-14, r"(?:NAME|HOST|they|he|she|you|who|someone) (?:have )?(?:ordered|bought)"),
    Cue(-14, r"\S+", when="asked"),
    doubts=_NEGATIONS | _HEDGES | dict.fromkeys(word_set("yet tomorrow once when"), 9),
    strange=0,
)
POST = Cues(
    Cue(14, r"^(?:post|mail)(?: it)?$", when="won"),
    Cue(
        13,
        rf"(?:<send>|sending|mailing|posting|shipping) {_WORDS}(?:myself|ourselves|after all|instead$)",
        when="ordering",
    ),
    Cue(
        8,
        r"(?:will|rather|going to|want to|better|can <i>) (?:post|mail) (?:<parcel>|mine)",
        r"(?:cancel|forget|scrap|undo) (?:the |my )?order(?:ing)?",
        r"not (?:(?:be|going|want|to) )*(?:order|ordering)",
        when="ordering",
    ),
    Cue(-3, r"\S+", when="asked"),
    doubts=_NEGATIONS | _HEDGES,
    strange=0,
)
