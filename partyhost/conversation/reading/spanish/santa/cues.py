"""The cues of a Secret Santa in Spanish: whole clauses, without accents."""

from partyhost.conversation.reading.talk.cues import Cues
from partyhost.conversation.reading.talk.typed_cues import Typed

_BEFORE = (
    r"(?:(?:y|pero|oye|oiga|hola|ok|si|pues|bueno|entonces|ya|al final"
    r"|perdon|disculpa|listo|por favor|porfa|yo"
    r"|gracias|(?:me )?(?:puedes|podrias|puede) (?:decir|recordar)(?:me)?"
    r"|dime|recuerdame|me (?:dices|recuerdas)"
    r"|(?:quiero|quisiera) saber|sabes|no (?:recuerdo|me acuerdo(?: de)?|se)"
    r"|(?:se )?(?:me )?olvid[eo](?: de)?) )*"
)
_AFTER = (
    r"(?: (?:por favor|porfa|gracias|ya|otra vez|de nuevo|entonces|a mi|yo|este ano|hoy|ayer|(?:j[aei])+|lol"
    r"|(?:en el|del|para el) (?:sorteo|intercambio)))*"
)
_FRIEND = r"amig[oa] (?:secret[oa]|invisible)"
_SANTA = r"(?:mi )?santa(?: secret[oa])?"
_PERSON = rf"(?:NAME|HOST|mi persona|my person|mi {_FRIEND}|(?:la persona que|quien) me toco|el|ella)"
_DRAW = rf"(?:sorteo|intercambio|{_FRIEND})"
_GIFT = r"(?:(?:el|su|mi|un|los) )?(?:regal(?:it)?os?|obsequio)"
_FOR = rf"(?: (?:de|para|a) {_PERSON}| de los dos)?"
_NOTES = r"(?:(?:las|mas|los|sus) )?(?:notas|notitas|mensajes anonimos|(?:notas|mensajes) de mi santa)"


def _said(weight: int, *patterns: str, when: str = "") -> Typed:
    return Typed(weight, *(f"{_BEFORE}(?:{pattern}){_AFTER}" for pattern in patterns), when=when)


def _holds(words: str) -> Typed:
    return Typed(1, rf".*\b(?:{words})\b.*")


IN = Cues(
    _said(16, rf"(?:metan?me|meteme|(?:anota|apunta|incluye|agrega)me|entro|le entro) (?:al|en el) {_DRAW}"),
    _said(
        9,
        r"(?:quiero|quisiera|me gustaria) (?:entrar|participar|unirme)|cambie de (?:opinion|idea)",
        when="finished !won",
    ),
    _said(
        15,
        r"(?:todavia|aun) (?:puedo|me puedo) (?:entrar|participar|unir\w*|apuntar\w*)",
        when="finished !won",
    ),
)
OUT = Cues(
    _said(
        16, rf"(?:saca|quita|borra|saquen|quiten)me del {_DRAW}|este ano (?:no(?: participo| puedo)?|paso)"
    ),
    _said(
        9,
        r"me (?:salgo|bajo|retiro)|(?:me )?(?:quiero|tengo que|necesito) (?:salir|retirar|bajar)(?:me)?",
        r"no (?:puedo|quiero|voy a(?: poder)?|podre) participar",
    ),
)
ABSENT = _holds(
    r"no (?:voy a poder|podre|puedo|voy a) (?:ir|asistir|estar|llegar)"
    r"|no (?:ire|estare|voy a la)|me (?:pierdo|perdere) la"
)
STILL_GIVES = _holds(
    r"(?:pero|igual|aun asi|de todos modos)(?: \S+){0,3} (?:particip|mand|envi|regal|entr)\w+"
)
SWAP = Cues(
    _said(
        16,
        rf"(?:(?:me )?(?:puedo|podria|puedes|pueden|quiero|quisiera)|se puede) cambiar(?:me)?"
        rf"(?: (?:de|mi|el|la|a) (?:persona|nombre|{_FRIEND})| con \S+| a NAME)?",
        r".*\b(?:dar|dame|das|quiero|tocar|toque|asignar)\w* (?:a )?(?:otra persona|otro nombre|alguien mas)",
        r"me toco (?:mi (?:ex|propio nombre|espos[oa]|pareja)|a mi mism[oa])|cambiame (?:de|la) persona",
        when="finished",
    )
)
WHEN = Cues(
    _said(
        16,
        r"(?:(?:para|hasta) )?(?:cuando|que (?:dia|fecha)) (?:\S+ ){0,4}"
        r"(?:abr|entreg|envi|mand|compr)\w+(?: \S+){0,2}",
        r"(?:cual es la |hay )?fecha (?:limite|de entrega)|cuando es el intercambio",
    )
)
WHEN_DRAWN = Cues(
    _said(
        17,
        r"(?:cuando|que dia|a que hora) (?:\S+ ){0,4}(?:sorteo|sortea\w*"
        r"|nombres|papelitos|quien (?:me|nos) (?:toc\w+))",
        when="planning",
    )
)
WHEN_REVEALED = Cues(
    _said(
        18,
        r"(?:cuando|que dia) (?:\S+ ){0,4}revela\w*(?: \S+){0,4}",
        rf"cuando (?:\S+ ){{1,3}}quien (?:(?:es|era|fue) (?:{_SANTA}|mi {_FRIEND})"
        rf"|me (?:regala|regalo|tiene))",
    )
)
LIMIT = Cues(_said(9, r"(?:me )?puedo (?:pasar(?:me)?|gastar (?:mas|menos))(?: \S+){0,4}"))
RULES = Cues(_said(16, rf"(?:que es|como funciona|como se juega) (?:el |un |al |esto del )?{_DRAW}"))
PARCEL = Cues(_said(14, r"(?:todavia |aun )?no (?:me )?(?:ha llegado|llega|llego) nada", when="to_get"))
NEVER_CAME = Cues(
    _said(18, rf"nunca (?:me )?(?:llego|recibi) {_GIFT}|{_GIFT} nunca (?:me )?llego", when="to_get")
)
SEEN = Cues(
    _said(
        14,
        r"visto|(?:lo )?(?:vi|lei|he visto)|enterad[oa]|entendido|anotado|mensaje recibido",
        r"(?:vi|lei|recibi) (?:el (?:mensaje|nombre)|quien me toco)"
        r"|no (?:le )?(?:dire|digo) (?:nada|a nadie)",
        when="!asked",
    ),
    _said(14, r"recibido", when="!asked !on_its_way"),
)
MATCH = Cues(
    _said(
        16,
        r"(?:a )?quien (?:me (?:toco|toca|ha tocado|salio|habia tocado|asignaron)"
        r"|saque|tengo)(?: (?:regalar|dar|comprar)\w*)?",
        r"(?:a|para) quien (?:le )?(?:(?:tengo que|debo|voy a|me toca|hay que) )?"
        r"(?:regal|compr|d(?=oy|ar))\w+"
        rf"(?: {_GIFT})?",
        rf"(?:quien|cual) (?:es|era) mi (?:persona|{_FRIEND})"
        rf"|de quien soy (?:el |la )?(?:santa|{_FRIEND})|mi persona",
        r"que nombre me (?:toco|salio)|(?:me )?sigue (?:siendo|tocando) NAME",
        r"no (?:me (?:ha )?lleg\w+|recibi|he recibido|tengo) (?:el|mi|ningun) nombre",
    ),
    _said(
        18,
        rf"le (?:llego|ha llegado)(?: {_GIFT})? a {_PERSON}|(?:a )?NAME (?:ya )?(?:recibio|le llego) {_GIFT}",
        when="finished asked",
    ),
)
WHO_HAS_ME = Cues(
    _said(
        17,
        rf"quien (?:es|era|fue|sera) {_SANTA}|quien fue mi {_FRIEND}|a quien le (?:toque|he tocado|sali)",
        r"quien me (?:tiene|saco|regala|regalo|va a regalar|tiene que regalar)"
        r"|quien (?:tiene|saco) mi nombre",
        r"(?:a )?quien le toco (?:a )?(?:NAME|HOST|cada \w+)"
        r"|(?:a )?quien (?:tiene|saco) (?:a )?(?:NAME|HOST)",
    ),
    _said(17, rf"(?:es )?(?:NAME|HOST) (?:es )?{_SANTA}|{_SANTA} es (?:NAME|HOST)", when="asked"),
)
WISHES = Cues(
    _said(
        16,
        rf"que (?:quiere|pidio|desea|le gusta(?:ria)?)(?: (?:a )?{_PERSON})?(?: de regalo)?",
        r"(?:(?:(?:quiero|puedo) )?ver |(?:muestra|manda|ensena|pasa|da)me "
        r"|cual(?:es)? (?:es|son) |que (?:hay|tengo) en )?"
        rf"(?:(?:mis?|sus?|las?|los) )?(?:listas?(?: de deseos)?|deseos?)(?: de {_PERSON})?",
        rf"que (?:le )?(?:puedo |podria )?(?:regal|compr)(?:o|ar|arle)(?: a {_PERSON})?",
        rf"(?:{_PERSON} )?tiene (?:una )?(?:lista(?: de deseos)?|deseos)"
        rf"|(?:alguna idea|ideas) (?:de regalo|para {_PERSON})",
    )
)
BOUGHT = Cues(
    _said(
        16,
        rf"(?:(?:se )?l[oa]s? |le )?(?:compre|compramos|he comprado)(?: {_GIFT})?{_FOR}"
        rf"|(?:{_GIFT} )?(?:(?:ya )?(?:esta|lo tengo) )?comprado",
        rf"(?:tengo(?: listo)?|consegui|envolvi) su regalo"
        rf"|(?:tengo|consegui) el regalo (?:de|para) {_PERSON}",
        when="!asked",
    ),
    _said(
        9,
        rf"(?:tengo(?: listo)?|consegui|envolvi) {_GIFT}|{_GIFT} (?:ya )?(?:esta )?(?:listo|envuelto)",
        r"(?:le )?compre (?:a NAME )?(?:una?|un[oa]s|algo)\b.*",
        when="!asked finished !on_its_way",
    ),
)
NOT_BOUGHT = Cues(
    _said(
        17,
        rf"(?:todavia |aun )?no (?:l[oa] |le )?(?:he comprado|compre|compro)"
        rf"(?: {_GIFT}| nada)?{_FOR}(?: todavia| aun)?",
        rf"me falta comprar(?:lo| {_GIFT})?",
        when="!asked",
    )
)
NOTES_OFF = Cues(
    _said(
        16, rf"(?:sin|no mas|desactivar?|apagar?) {_NOTES}|(?:silenciar?|bloquear?) a {_SANTA}", when="!asked"
    ),
    _said(
        9,
        rf"no (?:quiero(?: recibir)?|me (?:mandes|manden|envies|pases)) (?:mas )?{_NOTES}(?: de {_SANTA})?",
        rf"(?:no quiero que {_SANTA} me escriba|que {_SANTA} (?:ya )?no me escriba)(?: mas)?",
    ),
)
NOTES_ON = Cues(
    _said(16, rf"(?:con|(?:re)?activar?|permit(?:e|ir)|enciende|prende|vuelve a activar) {_NOTES}")
)
VOLUNTEER = Cues(
    _said(16, r"me ofrezco(?: (?:de|como) voluntari[oa])?", when="!asked"),
    _said(
        9, r"(?:soy |puedo ser )?voluntari[oa]|me ofrezco .+|puedo (?:cubrir|reemplazar)\w*", when="!asked"
    ),
)
COMPLAINT = _holds(
    r"incomod\w+|groser\w+|ofensiv\w+|inapropiad\w+|acos\w+|reportar|denunciar|(?:dile|avisa\w*) a HOST"
)
NEGATION = _holds(r"no|nunca|nadie|tampoco|imposible")
BOTH = _holds(r"ambos|los dos")
