"""What guests ask of us or of their host in Spanish, and the talk that needs nothing."""

import re

from partyhost.conversation.reading.english.talk import word_set
from partyhost.conversation.reading.talk.cues import Cue, Cues

_NEGATIONS = dict.fromkeys(["no", "nunca"], 9)
_MESSAGES = r"(?:mensaje|texto|correos|emails?|mails|notificaciones|recordatorios|spam|nada)"
_THESE = r"(?:(?:mas|estos|los|sus|tus|ningun|todos|tantos) )*"
_WRITE = r"(?:escrib|mand|envi|contact|molest|text[e]|mensaje)"
# "No me manda" is a complaint, where "no me mande" is an order.
_AGAIN = r"(?:vuelva[sn]? a|siga[sn]?)"
_DO_NOT_SEND = rf"(?:mand|envi)(?:e[sn]?|eis|ar(?:me)?)|{_AGAIN} (?:mand|envi)(?:ar|ando)"
_DO_NOT_WRITE = (
    rf"escrib(?:a[sn]?|ais|ir(?:me)?)|(?:contact|molest|texte)(?:e[sn]?|eis|ar(?:me)?)|{_AGAIN} {_WRITE}\S+"
)

# PARA and NO are ordinary answers. "No más" has its space taken out.
STOP_WORDS = word_set("alto baja parar cancelar detener nomas desuscribir desuscribirme darmedebaja")
MAY_BE_A_STOP = re.compile(
    r"\b(?:alto|baja|parar|cancel|deten|no ?mas\b|desus|suscrip|mensajes|msj|sms|textos|correos|e?mails|spam"
    r"|notific|recordatorios|escrib[ai]|texte|contact|molest|de (?:la|esta|su|tu) lista|en paz|equivoca"
    r"|(?:mi|este|de) numero|numero incorrecto|no (?:me|nos) (?:mand|envi|sig|vuelv)|de (?:mand|envi)ar"
    r"|recibir|que me (?:mand|envi|sig)|stop)"
)
_ASKING = r"(?:^|(?:puedes|pueden|podrian?s?|favor de|quiero que|pido que|dije que) )"
STOP = Cues(
    Cue(
        16,
        rf"{_ASKING}(?:dej|par)(?:a|e|en|ar|ad|es) de {_WRITE}[ai]r(?:me|nos)?(?: {_THESE}{_MESSAGES}| mas"
        r"|$)",
        rf"{_ASKING}no (?:me |nos )?(?:{_DO_NOT_SEND}|{_DO_NOT_WRITE})"
        rf"(?: {_THESE}{_MESSAGES}(?: mas)?| (?:nunca )?mas)(?: a este numero)?$",
        rf"{_ASKING}no (?:me |nos )(?:{_DO_NOT_WRITE})$|^no (?:{_DO_NOT_WRITE}) a este numero",
        rf"no (?:quiero|deseo|queremos) (?:(?:recibir|seguir recibiendo) {_THESE}{_MESSAGES}"
        rf"|{_THESE}(?!nada){_MESSAGES}|que me (?:sigan )?{_WRITE}\S+(?: {_THESE}{_MESSAGES}| mas|$))",
        rf"^(?:no mas|basta de|alto a|(?:cancel|deten|par)\S+) {_THESE}(?!nada){_MESSAGES}$",
        r"(?:dar|da|de|den|dad)(?:me|nos) de baja|me (?:doy|das|dan|den|quiero dar|pueden dar) de baja"
        r"|^dar de baja",
        r"^(?:quiero|solicito) (?:la )?baja$|^(?:baja|alto|parar) ya$",
        r"cancel\S+ (?:mi |la )?suscripcion|desuscrib\S+",
        r"(?:quit|sac|borr|elimin)(?:a|e|en|ar|ad)(?:me|nos) de (?:la|esta|su|tu) lista(?! de invitados)",
        r"(?:quit|sac|borr|elimin)(?:a|e|en|ar|ad) (?:mi|este) numero|^dej(?:a|e|en)me en paz",
        r"^(?:(?:tiene|tienes|tienen|es) (?:el |un )?)?numero (?:equivocado|incorrecto)$"
        r"|equivoc\S+ de numero(?<!que de numero)",
    ),
    Cue(-16, r"equivoc\S+|incorrecto", when="has_number"),
    Cue(-16, r"la lista", when="!brief"),
    # One also leaves a gym, or goes on sick leave.
    Cue(
        -16,
        r"de baja (?:medica|laboral|(?:del?|en) (?!(?:\S+ ){0,2}"
        rf"(?:{_MESSAGES}|<fiesta>|listas?|servicio|sistema|esto|todo|aqui|numero|inmediato|vez)\b)\S+)",
    ),
    Cue(
        -16,
        r"no (?:\S+ ){0,3}(?:de baja|dejen?s? de|borr\S+|quit\S+|saqu\S+)|si (?!please)\S+|como|cuando",
        r"hasta|despues de|antes de|de (?:noche|madrugada)|(?:en|por) la noche|cada|tan|tantos|durante"
        r"|mientras",
        r"temprano|ahorita|hoy|gift|paquete|a (?:NAME|mi <familiar>)",
    ),
    Cue(-16, r"^(?!(?:me )?(?:pued|podri))\S+", when="asked"),
)
BESIDE_A_STOP = Cue(1, r"^(?:ya|ahora|dije|no me interesa|no quiero|ya no|basta)$")

WEARING = (
    r"(?:yo\s+)?(?:(?:voy|vengo|ir[eé]|estoy|ando)\s+(?:vestid[oa]\s+)?de|llevo(?:\s+puest[oa])?(?:\s+ropa)?"
    r"|traigo|visto\s+de)(?=\s+(?:rojo|roja|negro|negra)\b)"
)
WEARS = Cues(
    Cue(
        12,
        r"^(?:i |hoy )*(?:estoy usando|(?:tengo|traigo|llevo) puest[oa]s?|me puse"
        r"|(?:estoy|voy) vestid[oa] con) (?:\S+ ){0,3}(?:roj|negr)[oa]s?",
        when="!asked",
    ),
    strange=0,
)
PHRASES = {
    "commands": {"": "ayuda, comandos, opciones, el menu, informacion, que puedo decir, que puedo escribir"},
    "look": {"": "ver, tablero, el tablero, como vamos, como va, como va el juego, como va todo"},
    "rules": {"": "las reglas, regla, instrucciones, las instrucciones"},
    "more": {"": "ver mas, mas opciones, el resto, muestra mas"},
    "news": {
        "all": "todos los avisos, avisos todo",
        "mine": "avisos mios, mis avisos, solo mis avisos",
        "least": "menos avisos, avisos minimo, sin avisos, pocos avisos",
    },
    "erase": {
        "": "borrar mis datos, borra mis datos, borren mis datos, eliminar mis datos, elimina mis datos"
    },
    "unsay": {"": "borra mi comentario, quita mi comentario, borra lo que dije, retiro lo dicho"},
}
_CHOOSE = r"(?:elige|elegi|elija|elijan|escoge|escoja|escojan|decide|decidi|elegir|escoger)"
PICK = Cues(
    Cue(
        12, rf"{_CHOOSE}(?: tu| vos| uno| algo| lo que sea)? por mi|^{_CHOOSE} (?:tu|vos|usted)$|sorprendeme"
    ),
    Cue(
        7,
        rf"(?:tu|vos) {_CHOOSE}|al azar|(?:me )?da (?:igual|lo mismo)|^(?:el que sea|lo que sea|cualquiera)$",
        r"(?:lo|el) que (?:tu )?quieras|hazlo por mi",
        when="turn",
    ),
    Cue(-12, r"el resto|en adelante|mis turnos"),
    doubts=_NEGATIONS,
)
PLAY_FOR_ME = Cues(
    Cue(
        12,
        r"(?:jueg(?:a|ue|uen)|juga|jugar|sigan?|sigue|termina)(?: \S+){0,4} (?:por mi|en mi lugar)",
        when="playing",
    ),
    Cue(9, rf"{_CHOOSE} (?:\S+ ){{0,4}}(?:el resto|en adelante|mis turnos)", when="playing"),
    Cue(-4, r"NAME|<familiar>|alguien|si"),
    doubts=_NEGATIONS,
)
MORE_TIME = Cues(
    Cue(
        12,
        r"mas tiempo|(?:un|unos|\d+|dos|cinco|otro) momento|^momento$|(?:un )?poco mas|dame (?:chance"
        r"|tiempo)",
        r"^(?:espera|esperen|espere|esperate|esperame|esperenme|aguanta\S*|pera|perame|banca\S*|ahorita"
        r"|ya voy)",
        r"(?:estoy|sigo|ando) (?:pensando|decidiendo)\S*|^pensando$|deja(?:me)? (?:pensar|ver|pienso)\S*",
        r"no me (?:decido|salten|saltes)|no estoy list[oa]|(?:ya|ahorita) (?:vuelvo|regreso|vengo)",
        when="turn",
    ),
)
UNDO = Cues(
    Cue(12, r"^(?:deshacer|deshaz|deshace)(?:lo| eso| lo ultimo| mi \S+(?: \S+)?)?$|^deshazlo$"),
    Cue(
        7,
        r"deshacer\S*|deshaz\S*|(?:borra|ignora|cancela|anula|olvida) (?:eso|lo (?:ultimo|anterior))$",
        r"(?:por|fue un) error$|sin querer|dejalo como estaba|^me equivoque$",
    ),
    Cue(
        7,
        r"me equivoque|(?:quise|queria) (?:decir|abrir|robar\S*)(?: \S+)*|cambiar mi (?:jugada|eleccion"
        r"|respuesta)",
        when="playing !turn",
    ),
    doubts={"no": 9},
)
FOR_HOST = Cues(
    Cue(12, r"misma (?:address )?(?:que|de) (?:la de )?NAME|vivo con NAME", when="address"),
    Cue(
        10,
        r"llam(?:a|e|en|ar)me|marcame|hablame|me (?:llamas|llame|llames|marcas|puedes llamar)|persona real"
        r"|ayud(?:a|e|en)me",
        r"hablar con (?:HOST|alguien|una?|el|la)|(?:dile|decile|digale|avisale|avisa|preguntale"
        r"|pidele) a HOST",
        r"necesito ayuda|(?:me )?(?:puedes|pueden) ayudar\S*|HOST (?:debe|deberia|tiene que) saber",
        r"(?:lleg|conect|entr|un[io])\S* (?:\S+ ){0,4}tarde|voy (?:\S+ )?(?:tarde|retrasad[oa]|atrasad[oa])",
        r"me (?:voy a )?(?:retras|atras|demor)\S+|(?:empiecen|comiencen|arranquen|sigan) sin",
        r"(?:irme|salir\S*|me voy|me ire|ir) (?:\S+ ){0,2}(?:temprano|antes)|solo (?:\S+ ){1,3}(?:momento"
        r"|hora)",
        r"(?:llevar|llevo|traer|invitar|agregar|anadir|incluir|ir|voy) (?:a|con) (?:mi|mis|un"
        r"|una) <familiar>",
        r"<familiar> (?:\S+ ){0,2}(?:<ir>|unirse|viene|quiere)|(?:venir|ir|jugar|participar) mi <familiar>",
        r"alergi\S+|gluten|celiac[oa]|vegan[oa]|vegetarian[oa]|silla de ruedas|sord[oa]|subtitulos",
        r"no (?:me alcanza|tengo (?:dinero|plata|lana|internet|wifi|camara|computadora|ordenador|senal"
        r"|zoom))",
        r"no (?:me )?(?:funciona|sirve|carga|abre|deja|conecta|anda|jala)|no (?:se )?(?:oye|escucha|oigo"
        r"|escucho|veo|ve)",
        r"no (?:me )?(?:puedo|logro) (?:entrar|conectar\S*|abrir el (?:enlace|link)|ver|oir|escuchar"
        r"|acceder)",
        r"se (?:me )?(?:congelo|trabo|corto|cayo|colgo|corta|fue (?:la luz|el internet))|me saco"
        r"|sala de espera",
        r"mi (?:nuevo )?(?:numero|correo|email) (?:nuevo )?(?:es|cambio)|cambie de (?:numero|correo)",
        r"mi nombre (?:\S+ ){0,2}(?:mal|escribe)|mal mi nombre|injusto|no es justo|trampa|queja|reembols\S+"
        r"|aduana",
        r"confundid[oa]|no me (?:llegan|estan llegando) los|solo si",
    ),
    Cue(10, r"hospital|emergencia|urgencias|funeral|fallecio|cirugia|operan", when="!rsvp"),
    Cue(10, r"(?:NAME|<familiar>) no (?:puede|podra|va|viene|ira)", when="planning"),
    Cue(
        10,
        r"(?:misma|igual) (?:\S+ ){0,3}(?:siempre|antes|pasado)|(?:HOST|tu|ella) (?:\S+ ){0,2}(?:tienes?"
        r"|sabes?)",
        r"l[ao] (?:tiene|sabe) HOST",
        when="address",
    ),
    Cue(
        10,
        r"(?:tengo|tenemos) que (?:ir|irme|irnos|salir)|me voy$|saltenme|pausa\S*|bateria|pila",
        when="playing",
    ),
    Cue(
        10,
        r"no (?:l[oa] )?(?:puedo|podre|voy a poder|pude) (?:\S+ ){0,2}(?:<enviar>|ir al)|devolvieron"
        r"|regresaron",
        r"envio (?:\S+ ){0,4}(?:MONEY|caro|carisimo)|(?:caro|carisimo|cobran) (?:\S+ ){0,3}(?:envio"
        r"|<enviar>)",
        r"agotad[oa]|retrasad[oa]|se me (?:rompio|perdio|cayo)|address (?:\S+ ){0,3}(?:mal|incorrecta"
        r"|incompleta|no)",
        when="finished",
    ),
    Cue(
        -10,
        r"no (?:\S+ ){1,3}tarde|no (?:me llames|le digas)|a HOST (?:\S+ ){0,2}(?:thanks|hola)|espero|lol$",
    ),
    strange=0,
)
LATER = Cues(
    Cue(
        6,
        r"todavia|luego|despues|manana|pronto|ahorita|mas tarde|al momento|en (?:un|unos) (?:momento|dias)",
        r"(?:esta|la proxima|la otra|el fin de|este fin de) semana|el (?:lunes|martes|miercoles|jueves"
        r"|viernes|finde)",
        r"(?:estoy|sigo|ando) (?:\S+ )?(?:pensando|decidiendo|buscando|viendo|esperando|manejando"
        r"|trabajando)\S*",
        r"no (?:me |l[oa] )?(?:he|hemos) \S+[ai]do|no (?:l[oa] )?(?:compre|compro|tengo|decido|mande|envie)$",
        r"no (?:me )?(?:ha llegado|llega|llegó|llego)(?: nada| <paquete>)?$|no se me ocurre|^pendiente$"
        r"|^nada$",
        r"(?:voy a|tengo que|dejame|deja|me falta) (?:ir a )?(?:ver|pensar|buscar|checar|revisar|comprar"
        r"|elegir|<enviar>)\S*",
        r"(?:te|les?) (?:aviso|digo|cuento)|no (?:lo )?se|ni idea|un momento|^espera\S*|dame (?:unos|un"
        r"|tiempo|chance)|estoy en (?:eso|ello)",
        r"estoy en (?:el|la|una?) (?:trabajo|junta|reunion|clase|tienda|calle)|ocupad[oa]",
        r"l[oa]s? (?:mando|envio|mandare|enviare|compro|pienso|veo)",
        when="!asked",
    ),
    strange=0,
)
CHAT = Cues(
    Cue(
        5,
        r"thanks|agrade\S+|lol|guau|yupi|wow|orale|dios mio|no manches|madre mia|hijole|caray|ostras|uf",
        r"bien|buen[oa]?s?|genial|perfecto|excelente|increible|divertid\S+|emocion\S*|nervios\S*|envidia"
        r"|risa",
        r"(?:lind|bonit|hermos|precios|buenisim|padrisim|chid|chul|maravillos|barbar)[oa]s?|chevere|guay"
        r"|bacan",
        r"que (?:padre|pena|lastima|suerte|mal[oa]?|ganas|ilusion|alegria|detalle)|feliz|felices|felicidades",
        r"suerte|bendiciones|abrazos?|besos?|saludos?|adios|chao|chau|hasta (?:luego|pronto|manana)"
        r"|nos vemos",
        r"(?:te|l[oa]s) (?:quiero|amo|extrano)|encant[oa]n?|cuidate|cuidense|de nada|igualmente|disfrut\S+",
        r"no (?:hay (?:problema|prisa|de que)|pasa nada|te preocupes)|espero|ojala|entendido|enterad[oa]"
        r"|anotado",
        r"recibido|listo|de acuerdo|como (?:estas|estan)|broma|sorpresa|secreto|diviertan\S*|ya veo|que tal",
        r"ladron\S*|venganza|trampos[oa]|malvad[oa]|no puede ser|no puedo esperar|vas a ver|apur\S+"
        r"|es mi[oa]",
        r"^(?:ay|ah|uy|pues|bueno|hola|pero|oye|mira|ya|eh|mm+|aja|vaya|dale|va|sale|claro|mija|amiga)$",
    ),
    Cue(5, r"rob\S+|quit\S+|NAME|HOST", when="playing !asked"),
    # The kind word in "una taza muy bonita" is part of the gift's name.
    Cue(-5, r"(?:un|una|unos|unas) (?!abrazo|beso|saludo|gusto|placer|buen|gran|fuerte)\S+ \S+", when="gift"),
    Cue(-5, r"^(?!como (?:estas|estan)|que tal).*\S \S+", when="asked"),
    strange=0,
)
WISHES_WELL = Cue(
    1, r"^(?:thanks|feliz|felices|espero|ojala|buen[oa]s|suerte|saludos|nos|hasta|que|no|besos)"
)
SPOILER = Cue(
    1,
    r"gift|regal\S+|compr\S+|llev\S+|traer|traigo|pedi\S*|envol\S+|envuelt\S+|cambi\S+|cost\S+|precio|limite",
    r"MONEY|LINK|tarjeta|se (?:ok|puede)|permit\S+|esta bien",
)
ARRANGEMENTS = Cue(
    1,
    r"^(?:host )?(?:donde|cuando|a que hora|que dia|cuanto dura|quien|quienes)"
    r"(?: (?:es|sera|empieza|comienza|termina|van?|vienen?|mas|a|ir|el|la|<fiesta>|nos|vemos))*$",
)
GREETING = Cue(1, r"^(?:(?:host|hola|oye|thanks|sorry) ?)+$")
NEED = Cue(
    1,
    r"no (?:me |l[oa] )?(?:puedo|podre|podemos|pude|voy a poder|tengo|quiero|encuentro|entiendo"
    r"|se como)(?! creer| esperar)",
    r"necesit\S+|please|ayuda\S*|problema|error|equivoc\S+|mal|rot[oa]|perdi\S*|preocup\S+|molest\S+"
    r"|incomod\S+",
    r"para que sepas|te aviso que|prefiero|preferiria|quisiera|HOST|(?:tengo|tenemos) que|mud[oe]|mudanza",
    r"enferm[oa]|de viaje|cancel\S+|dos veces|demasiado|nunca|cerrad[oa]|imposible|urgente",
)
