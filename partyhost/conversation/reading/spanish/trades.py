"""Trades between guests once the game is over, in Spanish."""

from partyhost.conversation.reading.english.talk import word_set
from partyhost.conversation.reading.talk.cues import Cue, Cues

VERBS = word_set("trueque cambiar cambio cambiarle cambiarlo intercambiar intercambio cambia cambiamos")
LEAD_IN = VERBS | word_set("con por a")
BEFORE_A_NAME = VERBS | word_set("con a de")

_NEGATIONS = dict.fromkeys(word_set("no nunca ni"), 9)
_HEDGES = dict.fromkeys(word_set("si maybe solo o creo"), 8)
_ASKED = Cue(-16, r"\S+", when="asked")
_TRADE = r"(?:inter)?cambiar(?:l[oae]s?|sel[oa])?|hacer (?:un |el )?(?:trueque|cambio|intercambio)"
_IT = r"(?:el|la|mi|su|tu|ese|esa) (?:oferta|propuesta|trueque|cambio|intercambio)"

TRADE = Cues(
    Cue(
        13,
        rf"^(?:trade|trueque)|^(?:{_TRADE})(?= (?:\S+ ){{0,4}}(?:con|por)\b)",
        rf"(?:quiero|quisiera|gustaria|encantaria|puedo|podria|podemos|puede) (?:{_TRADE})"
        r"(?=$| (?:\S+ ){0,5}(?:con|por|a|gift)\b)",
        rf"(?:NAME|HOST) (?:\S+ ){{0,2}}(?:quiere|querra|querria) (?:{_TRADE})",
        r"(?:propon|ofre[cz])\S+ (?:\S+ ){0,3}un (?:trueque|cambio|intercambio)",
        when="won",
    ),
    Cue(
        8,
        rf"trueque|(?:{_TRADE}|cambio|cambia|cambiamos|cambiaria) (?:\S+ ){{0,5}}(?:(?:con|a|de) (?:NAME"
        r"|HOST))",
        r"(?:prefiero|preferiria) (?:el|la|lo|los|las) (?:\S+ ){0,3}de (?:NAME|HOST)",
        when="won",
    ),
    Cue(-13, r"address|telefono|numero|talla|idioma|proximo ano|thanks por"),
    doubts=_NEGATIONS,
    strange=0,
)
ACCEPT = Cues(
    Cue(16, rf"^(?:i |l[oa] )?acept(?:o|amos|ado)(?: {_IT})?$", when="offered"),
    Cue(
        16,
        r"(?:^si )?acepto|trato hecho|^(?:hecho|trato)$|hagamoslo|(?:^si )?(?:cambiemos|cambiamos)$",
        r"(?:se|te) l[oa] cambio$|(?:^yes |^si |^dale |^ok )(?:quiero )?(?:cambio|cambiar)$",
        when="offered",
    ),
    _ASKED,
    doubts=_NEGATIONS | _HEDGES | {"no": 16},
    strange=3,
)
GO_AHEAD = Cue(
    1,
    r"^(?:(?:yes|si|ok|dale|va|claro(?: que (?:yes|si))?|porsupuesto|de acuerdo|esta bien|me parece bien"
    r"|adelante|con gusto)(?: |$))+$",
)
DECLINE = Cues(
    Cue(
        16,
        rf"rechaz(?:o|ado)(?: {_IT})?|no (?:l[oa] )?acepto|no hay trato|^(?:i )?paso$|no me interesa",
        r"(?<!no )(?:me quedo|prefiero quedarme) con (?:el|la|lo|los|las|mi|mis) \S+",
        rf"no (?:l[oa] )?(?:(?:quiero|voy a) (?:{_TRADE})|cambio)|prefiero (?:no|el mio)$|ni (?:loc[oa]"
        r"|de broma)",
        when="offered",
    ),
    _ASKED,
    doubts=_HEDGES,
)
ABOUT_THE_OFFER = Cues(
    Cue(
        18,
        r"(?:que|cual) (?:\S+ ){0,3}(?:ofrece|ofrecen|daria|recibiria|tocaria|a cambio|oferta|trueque)",
        r"(?:cuanto tiempo|hasta cuando) (?:\S+ ){0,4}(?:decidir|responder|contestar|pensar\S*)",
        r"que pasa si (?:acepto|cambio|digo que)",
        when="offered",
    ),
)
WITHDRAW = Cues(
    Cue(16, rf"(?:retir|cancel|anul|olvid)(?:o|a|ar|en) {_IT}", when="won"),
    Cue(14, rf"no quiero (?:{_TRADE})", when="offering"),
    Cue(
        8, r"olvidalo|me arrepenti|cambie de (?:opinion|idea)|me quedo con (?:el|la|mi) \S+", when="offering"
    ),
    doubts={"no": 16},
)
