"""Ordering a gift from a shop near its winner, in Spanish."""

from partyhost.conversation.reading.english.talk import word_set
from partyhost.conversation.reading.talk.cues import Cue, Cues

_DOUBTS = dict.fromkeys(word_set("no nunca"), 9) | dict.fromkeys(word_set("si maybe o creo"), 4)
_WORDS = r"(?:\S+ ){0,6}?"
_ORDER = r"(?:ped|compr|encarg|orden)[ai]r(?:l[oae]s?|sel[oa]s?)?|pido|pedire|compro|comprare|encargo"
_ORDERED = r"pedi|encargue|ordene|he pedido|hice el pedido"
_SHOP = (
    r"(?:en|por|de|desde) (?:una |la )?(?:tienda|amazon|etsy|ebay|mercado libre|mercadolibre|internet|linea)"
)
_NEAR_THEM = (
    r"localmente|direct(?:o|amente)|cerca de|tienda local|en su (?:pais|ciudad)"
    r"|en (?:vez|lugar) de (?:<enviar>)"
)

ORDER = Cues(
    Cue(13, rf"(?:{_ORDER}) {_WORDS}(?:{_NEAR_THEM})", when="to_send !ordering"),
    Cue(
        8,
        rf"(?:{_ORDER}) {_WORDS}(?:{_SHOP}|online|ahi$)",
        r"(?:mejor|prefiero) (?:l[oa] pido|pedirl[oa])",
        when="to_send !ordering",
    ),
    Cue(-3, r"\S+", when="asked"),
    Cue(-14, r"agotad[oa]|cajas?|cinta|estampillas|sellos|etiqueta"),
    doubts=_DOUBTS,
    strange=0,
)
ORDERED = Cues(
    Cue(13, rf"{_ORDERED}|pedido (?:hecho|realizado|confirmado)|esta pedido", when="ordering"),
    Cue(13, rf"(?:{_ORDERED}) {_WORDS}(?:{_NEAR_THEM})", when="to_send"),
    Cue(8, r"compre|comprado|pague", when="ordering"),
    Cue(
        8, rf"l[oa]s? (?:{_ORDERED})|hice el pedido|(?:{_ORDERED}|compre) {_WORDS}(?:{_SHOP})", when="to_send"
    ),
    Cue(-14, r"pedi (?:a|que|ayuda|la address)|cajas?|etiqueta"),
    Cue(-14, r"\S+", when="asked"),
    doubts=_DOUBTS | dict.fromkeys(word_set("todavia manana cuando"), 9),
    strange=0,
)
POST = Cues(
    Cue(13, rf"(?:<enviar>|mando|envio) {_WORDS}(?:i(?: mism[oa])?$|por correo)", when="ordering"),
    Cue(8, r"(?:cancel|olvid)\S+ (?:el|mi) pedido|no (?:l[oa] )?(?:voy a pedir\S*|pido)", when="ordering"),
    Cue(-3, r"\S+", when="asked"),
    doubts=_DOUBTS,
    strange=0,
)
