"""The cues of a Secret Santa. `openings.py` has those of notes and wishes."""

from collections.abc import Collection

from partyhost.conversation.reading.english import coming, questions
from partyhost.conversation.reading.talk.cues import Cue, Cues, Score
from partyhost.conversation.reading.talk.parts import Part

KEYWORDS = ("seen", "ask", "santa", "wish", "wishes", "unwish", "bought", "notes", "volunteer", "match")

_PERSON = r"(?:my (?:person|match|giftee|recipient|name|pick)|he|she|they)"
_DRAW = r"(?:<it>|(?:the|this) (?:gift )?(?:secret santa|exchange|draw|drawing|hat|swap)|secret santa)"
_ASKED = Cue(-12, r"\S+", when="asked")
_OF_OTHERS = Cue(
    -12, r"(?:NAME|HOST|he|she|they|everyone|people|<kin>) (?:\S+ ){0,2}(?:bought|purchased|seen)"
)


class _With(Cues):
    """The cues of a game's command, with more for a draw. Another language lists only the added ones."""

    def __init__(self, usual: Cues, *more: Cue) -> None:
        super().__init__(*usual.cues, *more, doubts=usual.doubts, before=usual.before, strange=usual.strange)
        self._usual = usual

    def score(self, part: Part, tags: Collection[str]) -> Score:
        usual = part.lexicon.own(self._usual)
        scores = [super().score(part, tags), *([usual.own_score(part, tags)] if usual else [])]
        return max(scores, key=lambda score: score.points)


IN = _With(
    coming.IN,
    Cue(12, r"(?:put|add|throw) (?:my name|our names|<us>) (?:in|into|to) the (?:hat|draw|drawing)"),
    Cue(
        9,
        r"(?:put|add) (?:my name|<us>)(?: in)?|<i> can (?:do <it>|<attend>)|sign <us> up|changed my mind",
        r"<i> (?:want|would like|would love) (?:in|to (?:join|take part|be in))",
        when="finished !won",
    ),
    Cue(
        15,
        r"too late (?:for me )?to (?:join|sign up|get in)|(?:can|could) (?:i|we) join",
        when="finished !won",
    ),
    Cue(6, r"(?:can|could) you (?:put|add) (?:my name|<us>)", when="finished !won"),
)
OUT = _With(
    coming.OUT,
    Cue(
        12,
        r"^(?:<i> )?can not this (?:year|time)$|skip <us>(?: this (?:year|time))?$",
        r"(?:leave|take|keep|pull) (?:my name|our names) out",
    ),
    Cue(
        9,
        rf"(?:can not|not able to|unable to|not want to) (?:do|afford|be in|take part in) {_DRAW}",
        r"(?:drop|back|pull|bow|dropping|backing|pulling|bowing) out|withdraw|take <us> out|<i> want out",
    ),
)
# They will not be there when gifts are opened, which need not take them out of the draw.
ABSENT = Cue(
    1,
    r"(?:can|will) not (?:be able to )?(?:make (?:it|the|\S+day)|come|attend|be (?:there|at))",
    r"(?:to|will) miss the|not (?:be )?coming",
)
STILL_GIVES = Cue(1, r"still (?:\S+ ){0,3}(?:do|send|mail|give|take part|participate|be in|in|join|draw)")
SWAP = Cues(
    Cue(
        12,
        r"(?:can|could|may|might) (?:i|we) (?:swap|switch|trade|redraw|re draw|draw again|keep NAME)",
        r"(?:a different|another|a new) (?:name|person|match|giftee|recipient)",
        r"(?:given|have|get) someone else",
        r"(?:swap|switch|trade|change) (?:names?|with|my (?:person|match|name))|^(?:swap|redraw|re draw)$",
        r"(?:got|have|drew) my (?:ex|own name)|(?:got|drew) myself",
        when="finished",
    ),
    strange=0,
)
WHEN = _With(
    questions.WHEN,
    Cue(
        12,
        r"(?:when|what (?:date|day)) (?:\S+ ){0,6}(?:opened|open|opening|due|<send>|sent)(?: it)?(?: by)?",
        r"deadline|due date",
        when="asked",
    ),
)
WHEN_DRAWN = Cues(
    Cue(
        14,
        r"(?:when|what (?:date|day|time)|how soon) (?:\S+ ){0,5}(?:draw|drawn|drawing|names?|match|matches)",
        r"when (?:\S+ ){1,3}(?:find out|know|told|hear) whom? (?:i|we) (?:have|got|give|be buying)",
        when="asked planning",
    )
)
WHEN_REVEALED = Cues(
    Cue(
        15,
        r"(?:when|what (?:date|day|time)) (?:\S+ ){0,4}(?:reveal|revealed)",
        r"(?:when|will|do) (?:\S+ ){1,3}(?:find out|know|learn|told) who "
        r"(?:(?:have|had|got|drew) (?:me|us|whom?)|(?:\S+ ){1,3}santas?)",
        when="asked",
    )
)
LIMIT = _With(
    questions.LIMIT,
    Cue(9, r"(?:go|spend|be) (?:a (?:bit|little) )?(?:over|more than|under|less than)", when="asked"),
)
RULES = _With(
    questions.RULES, Cue(13, r"what be (?:a )?secret santa$|how do (?:a )?secret santa work", when="asked")
)
PARCEL = _With(
    questions.PARCEL,
    Cue(11, r"nothing (?:have )?(?:come|came|arrived)(?: yet)?$", when="to_get"),
)
NEVER_CAME = Cues(
    Cue(
        15,
        r"^my (?:secret santa )?(?:gift|parcel) (?:have )?never (?:came|come|arrived|showed up|turned up)$",
        r"^(?:i )?(?:have )?never (?:got|received) (?:my|a|any) (?:secret santa )?(?:gift|parcel)$",
        when="to_get",
    )
)
SEEN = Cues(
    Cue(
        11,
        r"^(?:i )?(?:have )?(?:seen|saw|read)(?: it| that| this)?$",
        r"^(?:noted|understood)$",
    ),
    Cue(11, r"^seen\b", r"^(?:will do|on it|roger(?: that)?|message received)$"),
    Cue(
        11,
        r"^(?:i )?(?:have )?seen (?:my|mine|them|both)(?: \S+)?$|^got (?:them|both)$",
        r"(?:got|received|saw|read|receipt of) (?:the|my|your) (?:name|match|assignment|message|text|email)",
        r"lips be sealed|secret be safe",
    ),
    Cue(11, r"^received$", when="!on_its_way"),
    _ASKED,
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
        r"^(?:do i still have|be it still|be i still (?:buying for|giving to)) (?:NAME|my person)$",
        r"(?:who|whom) (?:be we|we be|i be) (?:buying|giving|shopping)|who do we have",
        r"(?:not|never) (?:seen?|get|got|received?|have) (?:a|any|my|the) (?:name|match)",
    ),
    Cue(
        15,
        r"(?:have|did) (?:NAME|he|she|my person) (?:got|gotten|get|received?|had) "
        r"(?:it|(?:my|the|his|her) (?:gift|parcel))",
        r"(?:have|did) (?:it|(?:my|the) (?:gift|parcel)) (?:reach|reached|(?:get|got) to) (?:NAME|him|her)",
        when="finished",
    ),
)
WHO_HAS_ME = Cues(
    Cue(
        13,
        r"who (?:be|was) my (?:secret )?santa",
        r"who (?:have|got|drew|picked|pulled) (?:me|my name)",
        r"who (?:be|was) (?:i be|NAME S) (?:secret )?santa$|who had (?:me|my name)",
        r"who (?:do|did) (?:NAME|HOST|everyone) (?:have|get|draw|pick)|who (?:have|got|drew) (?:NAME|whom?)$",
        r"who my (?:secret )?santa (?:be|was)",
        r"^(?:be|was) (?:my (?:secret )?santa (?:NAME|HOST)|(?:NAME|HOST) my (?:secret )?santa)",
        r"^(?:do|did) (?:NAME|HOST) (?:have|get|draw|pick) (?:me|my name)$",
        r"who be (?:buying|giving|shopping)(?: \S+){0,2} (?:for|to) me",
    )
)
WISHES = Cues(
    Cue(
        12,
        rf"what (?:do|would|did) (?:{_PERSON}|NAME) (?:want|like|wish|ask)",
        r"(?:show|see|send|what be|what be on)(?: me)?(?: \S+){0,3} (?:wishlist|wish list|wishes|list)",
        r"^(?:my |their |his |her )?(?:wishlist|wish list|wishes|wish|list|lists)$",
        r"what (?:should|do|can) i (?:get|buy)(?= for| him| her| them| NAME|$)|(?:any|gift) ideas",
        rf"(?:do|did|have) (?:{_PERSON}|NAME) (?:\S+ ){{1,2}}(?:wishlist|wish list|wishes|list)",
    )
)
BOUGHT = Cues(
    Cue(11, r"^(?:i )?(?:have )?(?:already )?(?:bought|purchased)(?: it| (?:the|a|my|his|her|their) gift)?$"),
    Cue(
        11,
        r"(?:bought|purchased|got|have|found|wrapped) (?:his|her|their|NAME S) gift",
        r"done (?:my )?shopping|(?:bought|got) NAME (?:his|her|their|a) gift",
    ),
    Cue(
        8, r"<me>(?:got|found|made) (?:him|her|NAME) (?:a|an|some|something)|picked up (?:my|a|the) gift for"
    ),
    Cue(8, r"<me>(?:got|have|found) (?:the|a|both) gift$", when="finished !on_its_way"),
    _ASKED,
    _OF_OTHERS,
    Cue(8, r"bought|purchased", r"(?:gift|it) be wrapped", r"shopping (?:be )?done"),
    doubts={"not": 9, "never": 9, "will": 9, "if": 6},
)
NOT_BOUGHT = Cues(
    Cue(12, r"(?:not|never) (?:yet )?(?:bought|buy|purchased)(?: it| anything| a gift)?(?: yet)?"),
    _ASKED,
    _OF_OTHERS,
)
NOTES_OFF = Cues(
    Cue(12, r"^(?:mute|mute notes|notes off|no notes|no more notes|turn off notes|turn notes off)$"),
    Cue(11, r"(?:mute|block) (?:my )?(?:secret )?santa"),
    Cue(
        8,
        r"(?:no more|not want(?: any| more| these)*) (?:notes|questions)",
        r"(?:not (?:want|send|forward|pass on)|no|stop) (?:\S+ ){0,3}(?:notes|anonymous \S+)",
        r"(?:make|get) (?:my )?(?:secret )?santa (?:to )?stop",
    ),
    _ASKED,
)
NOTES_ON = Cues(Cue(12, r"^(?:unmute|unmute notes|notes on|turn on notes|turn notes(?: back)? on)$"))
VOLUNTEER = Cues(
    Cue(12, r"^(?:i (?:will )?)?volunteer$"),
    Cue(8, r"volunteer", r"(?:can|will|could|happy to) (?:stand|step|fill) in"),
    _ASKED,
    doubts={"not": 9},
)
# For a reply to a note that has just come.
COMPLAINT = Cue(
    1, r"creepy|creeping|rude|inappropriate|offensive|harass\S*|uncomfortable|report|(?:tell|let) HOST"
)
NEGATION = Cue(1, r"not|no|never|unable|nobody")
BOTH = Cue(1, r"both")
# Small talk that is no acknowledgement, in a language where one pleasant word makes a sentence small talk.
DIGRESSES = Cue(1, r"(?!)")
