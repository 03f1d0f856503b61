"""Yes, no and maybe in Spanish: to an invitation, or to a check. And where they will be."""

from partyhost.conversation.reading.talk.cues import Cue, Cues

_NEGATIONS = dict.fromkeys(["no", "nunca", "tampoco", "ni", "nadie", "ojala"], 9)
# Without its accent, "sí" is also "if".
_HEDGES = dict.fromkeys(
    [
        "si",
        "maybe",
        "creo",
        "probablemente",
        "espero",
        "o",
        "depende",
        "cuando",
        "puede",
        "siempre",
        "igual",
        "principio",
    ],
    4,
)
_ASKED = Cue(-6, r"\S+", when="asked")
_SI = "(?:yes|si)"
_THERE = (
    r"(?: (?:a la|al|en el|en la|a tu|a su|del|de la) <fiesta>| (?:este|ese|esta|esa|por esta) \S+| el \S+"
    r"| con (?:usted|gusto|mucho gusto)| siempre| ahi| seguro| sin falta| despues de todo| thanks| me"
    r"| l[oa]s dos| todos)*$"
)
_CAN_NOT = (
    r"no (?:puedo|podemos|podre|podremos|(?:voy|vamos) a poder|(?:me|nos) (?:sera|es|va a ser) posible)"
)
_NOT_SAYING = r"(?:no|nunca) (?:te |les? )?(?:digo|dije|he dicho|estoy diciendo) que"
_WOULD_NOT_MISS = r"(?:ni (?:loc[oa]|de broma|muert[oa])|por nada(?: del mundo)?|nunca) me lo pi?erd\S+"
_HERE = "en persona|presencial(?:mente)?"
_AFAR = (
    "a distancia|en linea|online|virtual(?:mente)?|(?:en )?remot[oa](?:mente)?|desde (?:mi )?(?:casa|lejos)"
    "|por (?:zoom|video|videollamada|llamada|internet|meet|teams)"
)

YES = Cues(
    Cue(
        11,
        rf"^(?:{_SI} )*(?:yes|si$)(?: yes)*",
        rf"^(?:{_SI} )?(?:claro|porsupuesto|obvio|obviamente|seguro|como no|a huevo)(?: que {_SI})?$",
        rf"^(?:{_SI} )?(?:(?:claro|seguro|obvio|porsupuesto|digo|dije) )?que {_SI}$|^si (?:please|thanks"
        r"|seno\S*)",
        rf"^(?:{_SI} )?con (?:mucho |todo )?gusto$|^si (?:claro|porsupuesto)|es un {_SI}|^(?:i|pero"
        rf"|pues) {_SI}$",
        r"(?<!que )yes$",
    ),
    Cue(
        10,
        r"^(?:dale|va|sale|orale(?: va)?|de una|va que va|sale and ok|de acuerdo|encantad[oa]s?)$",
        when="alone",
    ),
    Cue(
        8,
        r"^(?:dale|va|sale|orale|andale|venga|de una|listo|hecho|bueno|ya po|ok|adelante|hazlo|hagale)$",
        r"^(?:ok|dale|claro|porsupuesto)|yes|de acuerdo|porque no$|afirmativo|sin duda|con gusto",
        r"^(?:es |esta |todo )?(?:correct[oa]|exacto|cierto|perfecto|genial|bien|excelente)$",
        r"(?:asi|eso|ese|esa) (?:es|mismo|misma)$|(?:esta|me parece|suena) (?:bien|perfecto|genial"
        r"|divertido)",
        r"^confirm(?:o|ado|ada)$|^encantad[oa]s?|^si (?:es|esta|ese|esa|eso|lo|por)|^si ok|^guardal[oa]",
    ),
    Cue(6, rf"(?:creo|supongo|pienso|dije) que {_SI}"),
    Cue(-12, _NOT_SAYING),
    Cue(-4, r"recibi\S*|(?:vi|lei) (?:tu|el)|proximo ano|soy|digame|diga|dime"),
    Cue(-9, r"(?:NAME|<familiar>|él|ella) (?:dice que |dijo que )?(?:yes|si)(?! que)"),
    _ASKED,
    doubts=_NEGATIONS | _HEDGES | {"espera": 9, "chance": 9, "mal": 9, "creo": 1, "si": 1},
)
NO = Cues(
    Cue(9, r"^(?:no )?solo (?:para mi|la mia|i)$"),
    Cue(11, r"^no(?: no)*(?: thanks| senora?)?$|^no thanks|^(?:i|pero) no$|es un no$|(?:digo|dije) que no"),
    Cue(
        8,
        r"(?:claro|porsupuesto|obvio|creo|temo|supongo) que no$|^(?:mejor|asi|eso|ese|esa|siempre) no$",
        r"^no (?:es (?:asi|eso|ese|esa|correct[oa]|cierto)|esta bien|lo (?:creo|hagas|guardes|cambies))$",
        r"^(?:es |esta )?(?:incorrect[oa]|mal|equivocad[oa])$|^(?:negativo|para nada|nunca|jamas)$",
        r"^(?:dejalo|olvidalo|cancelalo)(?: asi)?$|de ninguna manera|ni (?:hablar|loc[oa])",
    ),
    Cue(-9, rf"(?:{_SI}|maybe) (?:o|and) no"),
    Cue(-12, _NOT_SAYING, _WOULD_NOT_MISS),
    _ASKED,
    doubts=_HEDGES | {"yes": 9, "creo": 1, "todavia": 9},
)
IN = Cues(
    Cue(
        12,
        rf"<yo>(?:{_SI} )?(?:(?:claro|porsupuesto|obvio|seguro|siempre|con (?:mucho )?gusto) (?:que )?"
        rf"(?:{_SI} )?)?"
        r"(?:voy|vamos|ire|iremos|asist(?:o|ire|iremos|imos)|particip(?:o|amos|are|aremos)|juego|jugamos|jalo"
        r"|(?:le )?entr(?:o|amos)|(?:voy|vamos) a (?:poder )?(?:<ir>|estar)|(?:quiero"
        rf"|queremos) (?:<ir>)){_THERE}",
        rf"(?:^{_SI} )?(?:me|nos) (?:apunt|sum|anot|prend)(?:o|amos)|(?:^{_SI} )?(?:me uno|nos unimos)",
        rf"(?:^{_SI} )?(?:cuent(?:a|e|en|as)|conta|contad|contar) (?:conmigo|con nosotr[oa]s|con me)",
        rf"(?:^{_SI} )?ahi (?:estare|estaremos|(?:voy|vamos) a estar)|<yo>estare(?:mos)? (?:ahi|presentes?)",
        r"(?:ap[u]nt|anot|sum|incluy)(?:a|e|en|ad)(?:me|nos)|(?:estoy|estamos) (?:a?dentro|puest[oa]s?)$",
        r"confirm(?:o|amos|ada) (?:mi |nuestra |la )?(?:asistencia|participacion|presencia)"
        r"|asistencia confirmada",
        r"no (?:me|nos) l[oa] (?:pierdo|perdemos|perderia|perderiamos|voy a perder)(?: por nada)?",
        rf"<yo>(?:yes |claro que {_SI} |claro que )(?:puedo|podemos)(?: (?:<ir>))?{_THERE}",
        rf"^i (?:{_SI} )?(?:va|viene|juega|participa|va a (?:<ir>)){_THERE}",
        when="planning",
    ),
    Cue(12, r"^(?:volvi|regrese|(?:estoy|ando) de (?:vuelta|regreso))$", when="!planning"),
    Cue(10, r"^(?:estoy )?aqui(?: estoy)?$|(?:puedo|quiero|vuelvo a) jugar", when="away"),
    Cue(
        10,
        rf"^(?:{_SI} )?(?:confirm(?:o|amos|ad[oa]s?)|acept(?:o|amos)(?: la invitacion)?|presente)$",
        r"^i tambien$|(?:me|nos) encantaria(?: (?:<ir>))?$",
        when="rsvp",
    ),
    Cue(
        8,
        rf"<yo>(?:{_SI} )?(?:puedo|podemos|podre|podremos)(?: (?:<ir>))?{_THERE}",
        r"no (?:faltare|faltaremos|falto|(?:voy a(?: poder)?|puedo|pienso) faltar)"
        r"|como (?:no voy a ir|voy a faltar)",
        r"no me lo (?:puedo|quiero|pienso) perder",
        _WOULD_NOT_MISS,
        when="rsvp|declined",
    ),
    Cue(8, r"ahi (?:me|nos) tien\S+|(?:feliz|encantad[oa]) de (?:<ir>)|l[oa]s acompano", when="rsvp"),
    Cue(8, r"cambie de (?:opinion|idea)|cambiaron (?:los|mis) planes", when="declined"),
    Cue(
        7,
        r"no puedo esperar$|nos vemos|ahi (?:te|l[oe]s) veo|ahi (?:estoy|estamos|andare|caigo)|(?:que"
        r"|muchas|tengo) ganas",
        r"(?:^si )?(?:me|nos) (?:encantaria|gustaria|late|tinca|copa|interesa)|(?:estoy|estamos) (?:libres?"
        r"|list[oa]s?)",
        r"(?:voy|vamos|ire|iremos|asistire|participo)(?! a (?!ir|la <fiesta>|asistir|participar))"
        r"(?! (?:al?|en|de|para|por|camino|\S+ndo|ver|tarde)\b)|(?:quiero|voy a|vamos a) (?:<ir>)(?! al?\b)",
        r"agendado|(?:en|a) (?:mi|el) calendario|acepto|confirmo(?! luego| manana| despues)",
        when="rsvp",
    ),
    Cue(
        -9,
        r"(?:te|les?|luego|manana|despues) confirmo|(?:NAME|<familiar>) (?:yes )?(?:va|viene|quiere|puede)",
    ),
    _ASKED,
    doubts=_NEGATIONS | _HEDGES,
)
OUT = Cues(
    Cue(-12, rf"(?:{_HERE})$", when="mixed"),
    Cue(
        12,
        rf"<yo>(?:siempre |esta vez |este ano )?(?:{_CAN_NOT}|no (?:voy|vamos) a|no (?:quiero|queremos))"
        rf" (?:<ir>){_THERE}",
        r"<yo>(?:siempre |esta vez |este ano )?no (?:voy|vamos|ire|iremos|asist(?:o|ire|iremos)"
        rf"|particip(?:o|are|amos|aremos)|le entro|(?:me|nos) apunt\S+){_THERE}",
        r"no (?:cuent(?:es|en|e)|conteis) (?:conmigo|con nosotr[oa]s|con me)",
        rf"^(?:me|nos) (?:bajo|bajamos|salgo|retiro|borro){_THERE}|^(?:estoy|quedo) a?fuera$",
        r"^(?:i )no (?:va|viene|juega|participa|ira|(?:puede|podra|va a(?: poder)?"
        rf"|quiere) (?:<ir>)){_THERE}",
        r"(?:me|nos) (?:es|sera|va a ser) imposible (?:<ir>)",
        when="planning",
    ),
    Cue(12, r"^me (?:salgo|retiro|bajo)(?: del juego)?$", when="playing"),
    Cue(
        11,
        rf"<yo>(?:esta vez |este ano |ese dia |esa \S+ )?{_CAN_NOT}{_THERE}",
        rf"^(?:i |esta vez |este ano )*paso{_THERE}|^(?:esta vez|este ano) no$|no (?:me|nos) interesa$",
        when="rsvp",
    ),
    Cue(
        8,
        rf"(?:{_CAN_NOT}|no (?:voy|vamos) a|no (?:quiero|pienso|alcanzo a|llego a)) (?:<ir>)",
        rf"no creo (?:que (?:pueda|podamos|vaya|vayamos)|poder)(?: (?:<ir>))?{_THERE}",
        rf"<yo>(?:siempre )?no (?:(?:voy|vamos) a (?:poder(?: estar)?|estar)|podre|estare(?:mos)?){_THERE}",
        r"(?:tengo|tendre|voy a tener|tenemos) que (?:cancelar|bajarme|faltar|declinar)$|me lo voy a perder",
        r"(?:cancel|retir)[oa] mi (?:asistencia|participacion|lugar)|(?:borra|saca|quita)me del? <fiesta>",
        r"^(?:i )?(?:i|me) no (?:puede|podra|va a poder)$|^no (?:va|viene|puede(?: ir)?) me$|^(?:siempre"
        r"|ya) no puedo$",
        when="planning",
    ),
    Cue(
        7,
        r"(?:para|sera|hasta|en) (?:la proxima|otra(?: ocasion)?)|(?:el )?(?:proximo|otro) ano|ano que viene",
        r"(?:ese|esa) (?:dia|noche|fecha|semana|fin) (?:\S+ ){0,2}(?:trabajo|tengo|estoy|estare|viajo|salgo)",
        r"(?:trabajo|tengo|estoy|estare|estaremos|viajo|voy a estar) (?:\S+ ){0,4}(?:ese|esa) (?:dia|noche"
        r"|fecha)",
        r"(?:otro|un) compromiso|otros planes|(?:estare|estaremos|a estar|estoy) (?:de viaje|fuera)$",
        r"(?:me|nos) (?:es|sera) imposible|^imposible$|ojala pudiera|sin mi$|no (?:es lo mio|tengo ganas)",
        r"no (?:me (?:va a dar|da|dara) tiempo|(?:voy a estar|estare) en (?:la ciudad|el pais|casa))",
        r"no (?:llego|alcanzo|me da)$|no me (?:viene|queda) bien",
        when="rsvp",
    ),
    Cue(
        8,
        rf"^{_CAN_NOT}(?: (?:<ir>))?(?! \S+[aei]r(?:l[oae]s?|me|te)?\b| con\b| mas\b)",
        r"prefiero no(?: (?:<ir>)|$)|voy a (?:pasar|tener que pasar|faltar)$|me lo pierdo"
        r"|tengo que decir que no",
        r"no la (?:voy a hacer|hago|armo)|no (?:voy a|vamos a) (?:llegar|alcanzar)$|(?:para|pa) la otra",
        r"(?:estoy|estare|estamos|estaremos) (?:fuera|de (?:viaje|vacaciones))(?: (?:esa|ese|esos|esas) \S+"
        r"|$)",
        when="rsvp",
    ),
    Cue(
        8,
        rf"^no (?:va|viene|(?:puede|podra|va a poder|va a)(?: (?:<ir>))?){_THERE}",
        r"^i (?:no|tampoco)$",
        r"(?:dice|dijo|avisa)(?: me)? que (?:siempre )?no (?:va|viene|(?:puede|podra|va a poder|va a)"
        rf"(?: (?:<ir>))?){_THERE}",
        when="planning named",
    ),
    Cue(-12, _WOULD_NOT_MISS),
    Cue(-8, r"(?:NAME|<familiar>|él|ella|ellos) (?:no|tampoco)|(?:empiecen|comiencen|arranquen) sin"),
    Cue(
        -9,
        r"temprano|antes|tarde|a tiempo|hasta|todavia|ahorita|enlace|link|(?:<ir>) al? (?!la <fiesta>"
        r"|<fiesta>)\S+",
    ),
    _ASKED,
    doubts=_HEDGES | {"se": 8, "seguro": 8, "segura": 8, "caso": 8, "maybe": 8, "puede": 8},
)
_IF_I_CAN = r"(?:pueda|puedo|podre|podamos|podemos|podremos|vaya|voy|vayamos|ire|llegue|alcance)"
MAYBE = Cues(
    Cue(13, r"^(?:puede ser|maybe(?: yes| si| vaya| pueda| voy)?)$", when="planning rsvp"),
    Cue(13, r"(?:ponme|anotame|apuntame|dejame) (?:como|en) (?:un )?(?:maybe|duda)", when="planning"),
    Cue(
        9,
        rf"no (?:se|estoy segur[oa]|sabemos) (?:todavia )?(?:si|de si|de que|que) {_IF_I_CAN}"
        rf"(?: a)?(?: poder)?(?: (?:<ir>))?{_THERE}",
        rf"(?:maybe|puede que|es (?:posible|probable) que|chance) (?:no )?{_IF_I_CAN}(?: (?:<ir>))?{_THERE}",
        r"no estoy segur[oa] de (?:poder )?(?:<ir>)",
        when="planning",
    ),
    Cue(
        9,
        r"maybe(?! (?:el|la|para|en) (?:la )?(?:proxim|otr|ano))|puede (?:ser|que)|no (?:estoy"
        r"|estamos) segur[oa]s?",
        r"no (?:lo )?(?:se|sabemos)(?: todavia| bien)?$|no (?:se|sabemos) si|depende|veremos|quien sabe",
        r"(?:tengo|tenemos|tendria) que (?:ver|checar|revisar|consultar|preguntar|mirar|confirmar|pensar)\S*",
        r"(?:dejame|deja|voy a) (?:ver|checar|checo|revisar|reviso|pensar|consultar|mirar)\S*|lo (?:pienso"
        r"|pensare)",
        r"(?:te|les?) (?:aviso|confirmo|digo)|(?:luego|manana|despues) confirmo|no (?:te |les )?(?:prometo"
        r"|aseguro)",
        r"no (?:te |les )?puedo (?:confirmar|asegurar|prometer)\S*|(?:voy a|lo) (?:intentar|tratar)\S*"
        r"|intentare",
        r"tratare|hare lo posible|^(?:probablemente|chance|ojala|en duda|chance and \S+)$|(?:voy|ire) si"
        r"|si puedo (?:voy|ire)",
        when="rsvp",
    ),
    Cue(
        9,
        r"(?:probablemente|igual|en principio|(?:seguro|probable) es que) (?:yes|si|no)$|es (?:posible"
        r"|probable)$",
        r"no (?:lo )?se (?:seguro|con certeza)|no es seguro|^vere$|vamos a ver$|(?:ojala|espero) (?:pueda"
        r"|poder)",
        r"creo que (?:puedo|podre)|^si (?:\S+ ){2,5}(?:voy|ire|me apunto)$",
        when="rsvp",
    ),
    Cue(-9, r"(?:segur[oa]|se) (?:de )?(?:la hora|que (?:llevar|gift|regalar)|como|donde|cuando)|tarde$"),
    Cue(-9, r"gift|llevo|compro|llevar|regalar|address"),
    Cue(-5, r"\S+", when="asked"),
)


def _place(words: str, *others: Cue) -> Cues:
    will_be = r"(?:(?:voy|vamos) a )?(?:<ir>|estar|voy|vamos|ire|estare|estaremos|juego|participo|me conecto)"
    return Cues(
        Cue(13, rf"<yo>{will_be} (?:{words})", rf"^(?:{words})$", when="mixed"),
        Cue(8, rf"{will_be} (?:{words})", when="mixed"),
        *others,
        Cue(-9, r"NAME|<familiar>|él|ella|ellos|o|ni"),
        Cue(-9, r"\S+", when="asked"),
        doubts=_NEGATIONS | _HEDGES,
    )


IN_ROOM = _place(_HERE)
# They may not be coming at all, so the second is always checked.
FAR_AWAY = _place(_AFAR, Cue(9, rf"(?:{_CAN_NOT}|no voy a) (?:<ir>|estar) (?:{_HERE})", when="mixed"))
REGRET = Cue(1, r"lamentablemente|desafortunadamente|desgraciadamente|lastima|pena|temo|^pero|^sorry")
WISHFUL = Cue(1, r"encantaria|gustaria|quisiera|encantado|suena")
SECOND_THOUGHTS = Cue(
    1,
    r"^(?:pero )?(?:solo )?(?:si(?! claro| voy|$)|siempre (?:que|and)|a menos|salvo)|broma|no$|creo$"
    r"|no (?:lo )?se$|no es seguro|^dime$|^como si|en (?:mis|tus) suenos",
)
CONDITION = Cue(
    1,
    r"^(?:pero )?(?:solo )?si (?:no (?!te |les? )\S+|termino|salgo|me (?:dan?|dejan?)|tengo|hay|alcanzo|llego"
    r"|consigo|logro|se puede|NAME|van?|mi|todo|es (?:en|el|por|temprano))",
)
SUPPOSING = Cue(1, r"^(?:pero )?si (?!thanks|claro|quiero|quisiera|me (?:encantaria|gustaria))\S+")
TAKES_BACK = Cue(1, r"^(?:pero|espera\S*|actually|no|mejor|aunque)|en (?:vez|lugar)|broma|quise|excepto")
RETRACTS = Cue(1, r"broma|mentira|^no es cierto$|^(?:no )?espera\S*$|^digo|quise decir|pensandolo|^actually")
JOKE = Cue(
    1,
    r"^(?:(?:lol|ah|ok|no(?= mentira)) )*(?:(?:es |era )?(?:broma|mentiras?|joda|cona)|bromeo|no te creas)"
    r"(?: lol)*(?=$| (?:una?|unos|unas|mi|yes|si|no|claro|llevo|voy|es|manana|todavia)\b)",
)
