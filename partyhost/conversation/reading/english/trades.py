"""Trades between guests, once the game is over."""

import re

from partyhost.conversation.reading.english.talk import word_set
from partyhost.conversation.reading.talk.cues import Cue, Cues

VERBS = word_set("trade swap swop switch exchange trading swapping switching")
# A part that has only these leaves its name to the next: "TRADE: Ben".
LEAD_IN = VERBS | word_set("with w for")
# After one of these, "Will" and "May" are names.
BEFORE_A_NAME = VERBS | word_set("with ask offer would does and from")
# A quick first test of whether a message may answer an offer, which saves looking one up.
MAY_ANSWER = re.compile("accept|decline", re.IGNORECASE)

_NEGATIONS = dict.fromkeys(word_set("not never no"), 9)
_HEDGES = dict.fromkeys(word_set("if unless maybe might probably only or"), 8)
_ASKED = Cue(-16, r"\S+", when="asked")
_TRADE = r"(?:trade|swap|swop|(?:switch|exchange)(?= (?:\S+ ){0,4}(?:with|for|gift)\b))"
_IT = r"(?:(?:the|my|that|this|your|his|her|NAME S) )?(?:trade |swap )?(?:offer|trade|swap|request)"

TRADE = Cues(
    Cue(
        13,
        rf"^{_TRADE}",
        rf"(?:can|could|may|shall) <i> (?:\S+ )?{_TRADE}|let (?:us|me) {_TRADE}|<i> (?:will|would) {_TRADE}",
        rf"(?:want|like|love|wish|hoping|willing|happy|possible|keen|way|offer) to {_TRADE}",
        rf"(?:would|will|can|could|might) (?:\S+ ){{1,3}}{_TRADE}",
        r"(?:up for|interested in|open to|mind|consider|fancy) (?:a )?(?:trade|swap|trading|swapping)",
        rf"(?:ask|see if) (?:\S+ ){{1,6}}{_TRADE}",
        rf"(?:offer|propose|request|make|do) (?:\S+ ){{0,2}}a {_TRADE}",
        when="won",
    ),
    Cue(
        8,
        rf"{_TRADE}|trades|traded|trading|swapped|swapping|swopped",
        r"(?:rather|prefer to|can <i>|could <i>) (?:have|get) (?:NAME|HOST) S",
        r"(?:(?:can|could|may) <i> (?:have|get|take)|(?:rather|prefer to|like to|love to) have|<i> want) "
        r"(?:what |(?:the|that) (?:\S+ ){1,3})(?:NAME|HOST) (?:got|have|won|ended up with)",
        r"(?:have|get|take|want|like) (?:NAME S|HOST S|what NAME) (?:\S+ ){0,4}instead",
        r"(?:give|offer) (?:NAME|HOST|him|her) (?:mine|my (?:\S+ ){0,3}\S+) (?:for|in exchange)",
        when="won",
    ),
    Cue(
        -13,
        r"(?:gift|yankee|great|fun|good|nice|lovely|best|next|year S|for the) (?:swap|trade)(?! with)",
        rf"(?:not|never) (?:\S+ ){{0,3}}{_TRADE}",
        r"address|phone|emails?|seats?|next year|(?:should|could|would) have",
        r"trader|trade show|swap meet",
    ),
    doubts=_NEGATIONS,
    strange=0,
)
ACCEPT = Cues(
    Cue(16, rf"^(?:<i> )?accept(?:ed)?(?: it| {_IT})?$|^(?:trade|swap|offer) accepted$", when="won|offered"),
    Cue(
        16,
        r"accept(?:ed)?|^(?:it be a |you (?:have |got )+a )?deal$|^agreed?$|let us do it|<i> will take it",
        rf"(?:^yes |^ok |^sure |let us |<i> (?:will|can) |(?:happy|glad|love|like) to ){_TRADE}"
        r"(?: it| gift| with (?:you|him|her|them))?$",
        r"(?:do|make|yes to|agree to) (?:the|that|this) (?:trade|swap)|(?:he|she|NAME) can have (?:it|mine)",
        when="offered",
    ),
    _ASKED,
    doubts=_NEGATIONS | _HEDGES | {"not": 16},
    strange=3,
)
# It would be too loose a yes to an invitation, but straight after an offer it is plain.
GO_AHEAD = Cue(
    1,
    r"^(?:(?:yes|ok|sure(?: thing)?|of course|absolutely|definitely|all right|fine|go (?:on|ahead|for it)"
    r"|do it|sounds (?:good|great)|works for me|fine (?:by|with) me)(?: |$))+$",
)
DECLINE = Cues(
    Cue(16, rf"^(?:<i> )?(?:declined?|reject|refuse)(?: it| {_IT})?$", when="won|offered"),
    Cue(
        16,
        r"declined?|no (?:deal|trade|swap)|no to the (?:trade|swap)|^(?:<i> (?:will )?)?pass$|not interested",
        r"(?<!not )(?:keep|keeping|stick with|sticking with|hang on to) (?:mine|it|what i|(?:my|the) \S+)",
        rf"not (?:(?:want|wish|going|like|to|be) )*(?:{_TRADE}|trading|swapping|accept)|rather not$",
        r"turn (?:<it>|him|her|NAME) down",
        r"hands off|in (?:your|his|her|their) dreams|dream on|over my dead body|not for (?:me|sale)$",
        r"^<i> (?:like|love|prefer|be happy with) (?:mine|what i (?:have|got))(?: better| more| too much)?$",
        when="offered",
    ),
    _ASKED,
    doubts=_HEDGES,
    strange=1,
)
ABOUT_THE_OFFER = Cues(
    Cue(
        18,
        r"(?:what|which) (?:\S+ ){0,2}would \S+ (?:be )?(?:get|getting|have|end up|lose)",
        r"(?:what|which) (?:\S+ ){0,6}(?:(?:give|giving) (?:up|away)|offering|offered|on offer|in return)",
        r"(?:what|which) (?:be |was )?(?:the |this |that |his |her |NAME S )?(?:offer|trade|swap|deal)$",
        r"(?:what|which gift|which one) (?:do|did) (?:NAME|he|she|they) want|^for what$|^which (?:gift|one)$",
        r"(?:how long|when) (?:\S+ ){0,5}(?:decide|answer|think|run out|expire)",
        rf"what (?:\S+ ){{0,4}}if <i> (?:accept|say yes|{_TRADE})",
        when="offered",
    ),
)
WITHDRAW = Cues(
    Cue(
        16,
        r"^withdraw(?: it)?$",
        rf"(?:withdraw|cancel|retract|take back|call off|forget|scrap|undo|never mind) {_IT}",
        rf"(?:take {_IT} back|call {_IT} off)",
        when="won",
    ),
    Cue(
        14,
        rf"withdraw|(?:not|no longer) (?:want|wish) to {_TRADE}",
        r"(?:keep|keeping) (?:mine|it|my \S+) after all",
        when="offering",
    ),
    Cue(8, r"never mind|changed my mind|forget it|(?:keep|keeping) (?:mine|my \S+)", when="offering"),
    doubts={"not": 16},
)
