"""How a host puts her commands in Spanish: whole clauses, without accents."""

import re

from partyhost.conversation.reading.english.talk import word_set
from partyhost.conversation.reading.spanish.hosting import lengths
from partyhost.conversation.reading.talk.cues import Cues
from partyhost.conversation.reading.talk.typed_cues import Typed

_PLEASE = r"por favor|porfa(?:vor|s)?|porfis|xfa|pls|please"
_ASKING = (
    rf"(?:(?:{_PLEASE}|ok|okay|vale|dale|bueno|listo|oye|pues|entonces|ya|ahora|mejor|si|y|ups|perdon|venga"
    r"|(?:me |le |les |lo |nos )?(?:puedes|puede|podes|podrias?|podemos)|vamos a|hay que|tenemos que"
    r"|quiero|quisiera|necesito|necesitamos|es hora de|creo que|favor de) )*"
)
_ENDING = (
    rf"(?: (?:{_PLEASE}|gracias|ya|ahora|ahorita|mismo|pues|entonces"
    rf"|nomas|(?:(?:en|de|para|a) )?(?:la )?TABLE))*"
)
_GAME = (
    r"(?:(?:el|este) (?:juego|intercambio)|(?:la|esta) (?:partida|ronda|fiesta)|juego|partida|todo|the game)"
)
_CLOCK = r"(?:el reloj|los relojes|el tiempo|el cronometro)"
_NAMES = r"NAME(?: (?:[ye] )?(?:a )?NAME)*"
_WHOM = rf"(?:a )?{_NAMES}"
_ALL = r"a (?:tod[oa]s|todo el mundo|la gente|(?:todos )?(?:los|mis) (?:invitados|demas))|al resto"
_REPLY = r"(?:respond|contest|confirm)\w+"
_SILENT = (
    rf"a (?:l[oa]s que|quien(?:es)?) (?:faltan?(?: (?:por|de) \w+)?|(?:aun |todavia )?no (?:han? )?{_REPLY})"
)
_INVITATIONS = r"(?:(?:todas|las?|sus?|una|mis) )*invitacion(?:es)?"
_SEND = r"(?:re)?(?:mand|envi)(?:a|ar|e|emos|amos)(?:les?)?|vuelve a (?:mandar|enviar)(?:les?)?"
_AGAIN = r"(?: (?:otra vez|de nuevo))?"
_WHILE = (
    r"(?:(?:un|una|unos|otro|dos|tres|cinco|diez|\d+|poco|poquito|par|de|mas) )*"
    r"(?:minut\w+|min|moment\w+|rat\w+|segund\w+|tiempo|tantito|poco|hora|dia)(?: (?:mas|extra))?"
)
_MOVE = r"(?:jugada|movimiento|turno|robo|cambio|eleccion|tirada|paso)"
_LEAVE_OUT = rf"(?:sin|menos|excepto|deja fuera a) {_NAMES}"
_REMARK = (
    r"(?:(?:el|ese|este|su) )?(?:ultimo )?(?:comentario|mensaje|chiste)(?: de NAME)?"
    r"|lo que (?:dijo|escribio) NAME"
)
_TALK = r"(?:(?:el|la|los) )?(?:chat|charla|comentarios|platica)"
_BY_COUNTRY = r"(?:por|segun (?:el|su)) pais(?:es)?"
_LENGTH = (
    rf"(?:(?:como|unos|unas|menos de|maximo|solo) )*(?:(?:\d\S*|{'|'.join(filter(None, lengths.AMOUNTS))}) )*"
    rf"(?:\d+[a-z]+|{lengths.UNIT})(?: y medi[ao]| (?:y )?\d+(?: min\w*)?)?"
)
_DRAW = r"(?:sorteo|intercambio|amigo (?:secreto|invisible))"
_START = (
    r"(?:empezar|empie(?:za|ce)n?|empeza|empecemos|empezamos|comenzar|comien(?:za|ce)n?|comencemos|comenzamos|begin"
    r"|inici(?:ar?|e|emos|amos)|arranc(?:ar?|amos)|arranque(?:mos)?)"
)
_PAUSE = r"(?:paus(?:ar?|e|emos|amos|alo)|congelar?|suspend(?:e|er))"
_STOP = r"(?:par(?:ar?|en?|emos)|det(?:en|ener|enga|engan|engamos)|cancel(?:ar?|en|emos)|alto a)"
_SKIP = r"(?:salt(?:ar?|e|emos|amos|ea|ear)(?:te|se|nos|l[oae])?|skip|omit(?:e|ir)|brinca(?:te|r)?)"
_UNDO = r"(?:deshacer|deshaz|deshace|deshaga|deshagamos|anular?|revertir|revierte|undo)"


def _whole(*patterns: str, weight: int = 12, when: str = "") -> Typed:
    return Typed(weight, *(f"{_ASKING}(?:{pattern}){_ENDING}" for pattern in patterns), when=when)


def _opening(*patterns: str, when: str = "") -> Typed:
    """With a few words more, it is checked."""
    return Typed(8, *(rf"{_ASKING}(?:{pattern})(?: \S+){{1,7}}" for pattern in patterns), when=when)


# Of two that score alike, the first wins.
CUES = {
    "commands": Cues(
        _whole(
            r"(?:(?:muestra|manda|da|envia)me |ver )?(?:(?:el|los|la|lista de) )*"
            r"(?:menu|comandos|ayuda|opciones)",
            r"que (?:comandos )?(?:te )?puedo (?:mandar|enviar|escribir|hacer|decir)(?:te)?(?: aqui)?",
            r"(?:cuales son (?:los|mis)|que) (?:comandos|opciones)(?: hay| tengo)?",
        )
    ),
    "needs": Cues(
        _whole(
            r"(?:(?:que|hay|tengo|algo|algun|mis|los|ver|muestrame) )*pendientes?",
            r"(?:hay|tengo)(?: algun[oa]?s?)? (?:preguntas?|dudas?|mensajes?"
            r"|solicitud(?:es)?)(?: nuev\w+| para mi)?",
            r"alguna (?:pregunta|duda)|alguien (?:me necesita|(?:me )?(?:pregunto|escribio)(?: algo)?)",
        )
    ),
    "who": Cues(
        _whole(
            r"(?:(?:muestra|manda|da|envia|pasa)me |ver )?(?:la )?lista"
            r"(?: de (?:invitados|asistentes|confirmados))?",
            r"(?:dime )?(?:quien(?:es)?|cuant[oa]s(?: personas| invitados)?|cuanta gente)"
            r"(?: (?:mas|ya|si|no|aun|todavia|han?|se))* "
            rf"(?:vienen?|van?(?: a (?:venir|ir|jugar|participar|asistir))?"
            rf"|participan?|faltan?(?: (?:por|de) .+)?"
            rf"|{_REPLY}|apunt\w+|(?:dijo|dijeron|dicho) que (?:si|no)|somos)"
            rf"(?: (?:aun|todavia|hasta|a la fiesta))*",
            rf"(?:todos|NAME) (?:ya )?(?:han? )?{_REPLY}|(?:han? )?(?:respond|contest|confirm)"
            rf"(?:o|io|aron|ieron|ado|ido) (?:todos|NAME)",
            r"a quien(?:es)? (?:estamos |seguimos )?esper\w+|como van las (?:respuestas|confirmaciones)",
        ),
        _whole(r"quien(?:es)? juegan?|cuantos (?:juegan|jugadores(?: hay| somos)?)", when="planning"),
        _whole(rf"estado|como (?:vamos|va(?: {_GAME})?)|quien sigue", when="!plays"),
        _whole(r"a quien le toca|de quien es el turno|quien (?:juega|tiene el turno)", when="!plays|tables"),
        _whole(r"quien(?:es)? (?:\S+ ){0,3}(?:envi|mand|recib)\w+(?: (?:su|el) \w+)?", when="finished"),
        _whole(
            r"(?:quien(?:es)?|cuant[oa]s|todos) (?:\S+ ){0,3}(?:visto|vio"
            r"|vieron|compr\w+|envi\w+|mand\w+)(?: \S+)*",
            rf"como va el {_DRAW}",
            when="drawn",
        ),
    ),
    "invite": Cues(
        _whole(
            rf"(?:vuelve a |re)?invit(?:ar?|e|emos|alos)(?: (?:{_ALL}|{_WHOM}))?{_AGAIN}",
            rf"(?:{_SEND})(?: (?:{_ALL}|{_WHOM}))?{_AGAIN} {_INVITATIONS}"
            rf"(?: (?:{_ALL}|(?:a|de) {_NAMES}))?{_AGAIN}",
        ),
        _opening(r"invitar", r"invita a", rf"(?:{_SEND}) {_INVITATIONS}"),
    ),
    "remind": Cues(
        _whole(
            rf"(?:recordar|recuerda|recorda|insiste|apura)(?:les?)?(?: (?:{_ALL}|{_SILENT}|{_WHOM}))?"
            rf"(?: que (?:{_REPLY}|le toca|es su turno|juegue))?(?<!recuerda)",
            rf"(?:(?:{_SEND}) )?(?:(?:un|el|otro|los) )?recordatorios?(?: (?:{_ALL}|{_SILENT}|{_WHOM}))?",
            rf"(?:dale|dales) un (?:toque|empujon\w*) (?:{_ALL}|{_SILENT}|{_WHOM})",
        ),
        _opening(rf"(?:recordar|recuerda)(?:les?)? (?:{_SILENT}|{_WHOM})", rf"(?:{_SEND}) un recordatorio"),
    ),
    "resume": Cues(
        _whole(rf"(?:reanud(?:ar?|e|emos|amos)|despausar?)(?: {_GAME})?|quitar? la pausa"),
        _whole(
            r"(?:continu(?:ar?|e|emos|amos)|sigamos|seguimos|seguir|sigan"
            r"|retom(?:ar?|emos|amos)|que (?:siga|continue))"
            rf"(?: (?:con )?{_GAME}| jugando)?",
            r"(?:se acabo|termino|fin de) (?:la pausa|el descanso)|volvamos (?:al juego|a jugar)",
            when="paused",
        ),
        _whole(
            rf"{_START}(?: {_GAME})?{_AGAIN}|sigue|adelante|a jugar|volvimos"
            rf"|regresamos|estamos (?:listos|de vuelta)",
            weight=8,
            when="paused",
        ),
        _opening("reanudar?"),
    ),
    "begin": Cues(
        _whole(
            rf"(?:que )?{_START}(?: ya)?(?: {_GAME}| a jugar)?"
            rf"(?: (?:pero )?sin (?!mi\b|nosotros).+| con l[oa]s que .+"
            rf"| (?:pero |y )?{_LEAVE_OUT})?",
            when="!paused",
        ),
        _whole(
            rf"(?:(?:ha(?:z|cer|ga|gamos|ce)|realizar?|{_START}) el sorteo|sorte(?:ar?|emos)(?: los nombres)?"
            r"|sacar? los (?:nombres|papelitos))(?: sin (?!mi\b).+)?",
            when="draw planning",
        ),
        _whole(rf"juguemos|(?:a )?jugar|estamos listos|(?:pero )?{_LEAVE_OUT}", weight=8, when="planning"),
        _opening(rf"{_START} {_GAME}", when="planning"),
    ),
    "pause": Cues(
        _whole(
            rf"(?:{_PAUSE}(?: (?:{_GAME}|{_CLOCK}))?|(?:pon|poner|ponle|pongamos)"
            rf"(?: {_GAME})?(?: en)? pausa(?: {_GAME}| al juego)?"
            r"|(?:hagamos|hacemos|haz|hacer|tom(?:emos|emonos|amos|ar)) (?:una?) (?:pequen[oa] |breve )?"
            rf"(?:pausa|descanso|receso|break)|descansemos)(?: (?:por |de )?{_WHILE})?",
            rf"{_STOP} (?:{_GAME} (?:por )?{_WHILE}|{_WHILE} {_GAME})"
            rf"|(?:paremos|pausa) {_WHILE}(?: {_GAME})?",
        ),
        _whole(r"(?:una? )?(?:pausa|descanso|receso)|tiempo fuera|paremos", weight=9, when="playing"),
        _opening(rf"{_PAUSE}|(?:hagamos|tomemos) una? (?:pausa|descanso)"),
    ),
    "wait": Cues(
        _whole(
            rf"esperar|(?:esper(?:ar?|en?|emos)(?:le)?|wait)(?: {_WHILE})? {_WHOM}(?: {_WHILE})?",
            rf"(?:da|dar|de|demos)les? (?:{_WHOM} {_WHILE}|{_WHILE}(?: (?:{_WHOM}|{_ALL}))?)"
            rf"|dar? {_WHILE} {_WHOM}",
            rf"(?:mas tiempo|tiempo extra) (?:para|a) (?:{_NAMES}|todos)|{_NAMES} necesitan? {_WHILE}",
            r"(?:extiende|extender|alargar?) el (?:tiempo|turno|plazo)(?: (?:de|a|para) NAME)?",
            rf"no (?:te )?saltes {_WHOM}(?: todavia| aun)?",
        ),
        _whole(r"mas tiempo", when="!plays"),
        _whole(rf"esper(?:a|en|emos)(?: {_WHILE})?", weight=8, when="!plays"),
    ),
    "skip": Cues(
        _whole(
            rf"{_SKIP}(?: {_WHOM}| (?:(?:el|su|este|ese|mi) )?turno(?: de NAME)?)?(?: esta vez)?|saltame",
            r"(?:jueg(?:a|ue)|jugar|elige) por (?:NAME|el|ella)|pasar? el turno de NAME",
            r"(?:sigamos|seguimos|sigue|seguir|continu\w+) sin (?:NAME|el|ella)",
        ),
        _whole(
            r"(?:(?:pasa|pasemos) al |que juegue el |el )?siguiente(?: jugador)?|no esperes (?:mas|a NAME)",
            r"pas(?:a|e|ar|emos) (?:a|de) NAME",  # which may also be "go on to"
            weight=8,
            when="playing",
        ),
        _whole(r"saltar? a \S+|saltar \S+", weight=7, when="!plays"),
        _opening(rf"{_SKIP} {_WHOM}"),
    ),
    "undo": Cues(
        _whole(
            r"(?:deshacer|deshaz(?:lo)?|undo)(?: eso| lo ultimo| (?:lo de |a )?NAME| lo que hizo NAME)?",
            rf"(?:{_UNDO}|cancelar?|regresar?)(?: (?:la|el|esa|ese|su|mi))?"
            rf"(?: ultim[oa])? {_MOVE}(?: anterior| de NAME)?",
            rf"(?:retroced(?:e|er|amos)|regres(?:a|emos)|vuelve) una? {_MOVE}(?: atras)?",
        ),
        _whole(r"(?:vuelve|volver|marcha) atras|retrocede", weight=8, when="!plays"),
        _whole(r"(?:deja )?que NAME (?:repita(?: su \w+)?|vuelva a \w+|(?:juegue|elija) otra vez)", weight=8),
        _whole(rf"(?:reabr(?:e|ir)|vuelve a abrir) {_GAME}", when="finished"),
    ),
    "finish": Cues(
        _whole(
            rf"(?:terminar|terminemos|finaliz(?:ar?|emos))(?: ya)?(?: {_GAME})?(?: aqui| antes)?",
            rf"(?:termin[ae]|acab(?:ar?|emos)|cierra|cerrar|cerremos)"
            rf"(?: ya)? (?:con )?{_GAME}(?: aqui| antes)?",
            rf"da(?:r|mos)? por terminad[oa] {_GAME}",
        ),
        _whole(
            rf"termina|terminamos|se acabo(?: {_GAME})?|fin del juego"
            rf"|hasta aqui(?: llegamos)?|dejemoslo (?:aqui|asi)",
            weight=8,
            when="playing|paused",
        ),
        _opening(rf"(?:terminar?|terminemos) {_GAME}"),
        _whole(
            rf"(?:terminar?|cierra|cerrar)(?: {_GAME}| el {_DRAW})?(?: sin (?:revelar|decir).*)?",
            when="drawn",
        ),
    ),
    "rematch": Cues(
        _whole(r"(?:(?:hagamos|juguemos|jugamos|jugar|hacer) )?(?:(?:la|una) )?revancha(?: .+)?"),
        _whole(
            r"(?:juguemos|jugamos|jugar)(?: \S+){0,4} (?:otra vez|de nuevo)(?: .+)?"
            r"|(?:volvamos|volver) a jugar(?: .+)?",
            r"(?:(?:juguemos|jugamos|jugar|hagamos) )?(?:otr[ao] (?:partida|ronda|juego)"
            r"|una (?:partida |ronda )?mas)(?: de .+)?",
            r"(?:juguemos|jugamos) otra",
            when="finished",
        ),
    ),
    # It may mean PAUSE or FINISH, and PARAR alone is an opt-out.
    "stop": Cues(
        _whole(
            rf"{_STOP} (?:(?:el|este) juego|la (?:partida|fiesta)|de jugar|{_CLOCK})(?: ya)?", "alto al juego"
        )
    ),
    "talk off": Cues(
        _whole(
            rf"(?:apagar?|desactivar?|quitar?|cierra|cerrar|silenciar?|sin|no mas) {_TALK}|silenciar? a todos"
        )
    ),
    "talk on": Cues(
        _whole(
            rf"(?:(?:vuelve a )?(?:(?:re)?activar?|prender?|enciende|encender|abre|abrir|permit(?:e|ir))"
            rf"|con) {_TALK}{_AGAIN}"
        )
    ),
    "mute": Cues(
        _whole(rf"(?:silenciar?|silencie|mutear?|mute|callar?) {_WHOM}|silencial[oa]"),
        _whole(r"silenciar(?: (?:a )?\S+)?", when="!plays"),
        _opening(rf"silenciar? {_WHOM}"),
    ),
    "unmute": Cues(
        _whole(
            rf"(?:(?:dar|da|dale|devuelvele) (?:la )?voz|desmutear?|desilenciar?"
            rf"|quita(?:r|le)? el silencio) (?:{_WHOM}|a todos)",
            rf"deja (?:hablar {_WHOM}|que NAME (?:hable|vuelva a hablar)){_AGAIN}",
        )
    ),
    "hide": Cues(
        _whole(
            r"(?:ocultar?|oculte|esconder?)(?: eso| (?:lo de |a )?NAME)|ocultalo",
            rf"(?:ocultar?|esconder?|borrar?|eliminar?|quitar?) (?:{_REMARK})",
        )
    ),
    "unhide": Cues(
        _whole(rf"mostrar (?:a )?NAME|(?:mostrar|muestra|vuelve a mostrar) (?:{_REMARK}){_AGAIN}")
    ),
    "time off": Cues(_whole(r"(?:sin|quitar? el) limite de tiempo", when="planning")),
    "time": Cues(
        _whole(
            rf"(?:tiempo|time) (?:de )?(?:{_LENGTH}|\d\S*)",
            rf"(?:solo |solamente |nada mas |nomas )?(?:tenemos|hay|nos quedan?) {_LENGTH}"
            rf"(?: para .+| maximo| nada mas)?",
            rf"(?:haz )?que (?:{_GAME} )?(?:dure|quepa en|termine en) {_LENGTH}"
            rf"|ajustar?(?:l[oa]| {_GAME}) a {_LENGTH}",
            rf"(?:terminar|acabar) en {_LENGTH}",
            rf"cuanto (?:tiempo )?(?:va a )?(?:dura|tarda|toma|lleva)(?:r|ra|ria)?(?: {_GAME})?",
            when="planning",
        ),
        _whole(rf"(?:solo )?tengo {_LENGTH}", weight=8, when="planning"),
    ),
    "countries off": Cues(_whole(rf"(?:no|sin|quita) (?:\S+ ){{0,3}}{_BY_COUNTRY}|mezclar? los paises")),
    "countries": Cues(
        _whole(
            rf"(?:(?:sienta|sentar|separa|agrupa|divid|organiza|haz|hacer|arma)\w* (?:\S+ ){{0,3}}"
            rf"|(?:una )?mesas? )?{_BY_COUNTRY}",
            r"una mesa para cada pais",
        )
    ),
    "admit": Cues(
        _whole(
            rf"(?:aceptar?|aprueba|aprobar|agregar?|anad(?:e|ir)) {_WHOM}|(?:admite|acepta)l[oa]s?",
            rf"deja(?:r|l[oa]s?)? (?:entrar|jugar|pasar|unirse)(?: {_WHOM})?"
            rf"|(?:deja )?que (?:entre|juegue|se una) NAME",
            r"(?:deja que )?NAME (?:entre|juegue|puede (?:entrar|jugar|venir))",
            when="joining",
        ),
        _whole(
            rf"(?:agregar?|anad(?:e|ir)|mete|meter|incluye|incluir|sumar?) {_WHOM}(?: (?:al|en el) {_DRAW})?",
            rf"{_NAMES} (?:si |tambien )?quieren? (?:entrar|participar)",
            when="drawn",
        ),
        _whole(rf"(?:admitir|admite|admit) {_WHOM}"),
    ),
    "decline": Cues(
        _whole(
            rf"rechazal[oa]s?|no (?:l[oa]s? )?(?:dejes entrar|admitas|aceptes)(?: {_WHOM})?", when="joining"
        ),
        _whole(rf"rechazar? {_WHOM}"),
    ),
    "drop": Cues(
        _whole(
            rf"(?:excluir|excluye|sacar?|quitar?|eliminar?|drop) {_WHOM}(?: del {_DRAW})?",
            rf"{_NAMES} (?:se (?:sale|salio|baja|bajo|retira)|ya no (?:participa|juega|va a participar)"
            rf"|(?:se )?quiere salir(?:se)?)(?: del {_DRAW})?",
            when="drawn",
        )
    ),
    "call off": Cues(
        _whole(
            r"(?:cancelar?|anular?|repite|repetir|rehacer|rehaz) el sorteo|(?:vuelve|volver) a sortear",
            r"(?:sortear?|(?:haz|hacer|hagamos) el sorteo) (?:otra vez|de nuevo)",
            when="drawn",
        )
    ),
    "reveal": Cues(
        _whole(
            r"revel(?:ar?|emos)(?: (?:a )?(?:todos )?los (?:santas|nombres|amigos \w+)"
            r"| todo| el sorteo| quien.+)?",
            r"(?:haz|hacer|hagamos) la revelacion",
            when="draw",
        )
    ),
    "budget": Cues(
        _whole(
            r"(?:(?:sub(?:e|ir)|aumentar?|pon|poner) )?(?:el )?presupuesto (?:a |en )?\d\S*(?: segmentos)?"
        )
    ),
}

MYSELF = Typed(1, r".*\b(?:saltame|(?:salt|desha|anul|rev|cancel|regres|undo)\w* mi)\b.*")
EVERYONE = Typed(1, r".*\b(?:tod[oa]s|todo el mundo)\b(?! las invit).*")
WITHOUT = Typed(1, r".*\b(?:sin|con l[oa]s que)\b.*")
ABSENT = Typed(
    1,
    rf".*\b{_LEAVE_OUT}\b.*",
    r".*NAME (?:ya )?(?:no (?:viene|va|puede|juega|esta|llega)|esta enferm[oa])\b.*",
)
SECOND_THOUGHTS = Typed(
    1,
    r".*\b(?:(?:j[aei]){2,}j?|lol|xd|broma|mentira|olvidalo|(?:todavia|aun|mejor) no)\b.*|no",
    r"(?:pero )?(?:si \S|cuando|despues|luego|manana|en cuanto|a las|en \d|a menos).*",
)
TABLE = re.compile(r"(?:mesa|table) (\S+)")
TABLE_NUMBERS = {word: str(n) for n, word in enumerate(["uno", "dos", "tres", "cuatro", "cinco", "seis"], 1)}
BEFORE_A_NAME = word_set("a sin de por saltar recordar invitar admitir rechazar excluir silenciar esperar")
REFERS_BACK = Typed(1, r".*\b(?:\w{2,}l[oae]s?|su|el|ella)\b.*")
INTERJECTION = Typed(1, r"espera|esperen")
ONLY_NAMES = Typed(1, rf"(?:[ye] )?{_WHOM}")
STRANGER = re.compile(r"invitar? (?:a )?(?!tod[oa]s|l[oa]s )(?P<name>\w+(?: \w+)?)", re.IGNORECASE)
