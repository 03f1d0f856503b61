"""Questions in Spanish whose answers we hold."""

from partyhost.conversation.reading.talk.cues import Cue, Cues

_THE_PARTY = r"(?: (?:(?:el|la) <fiesta>|esto|eso|todo))?"
_IS = r"(?:es|era|sera|seria|va a ser)"
_WHO = "(?:quien|quienes)"
_ANYONE = "(?:NAME|HOST)"
_GET = r"(?:<dime>|cual|cuales|donde|tienes|tenes|hay|quiero)"

# About the party.
ABOUT = Cues(
    Cue(
        12,
        rf"{_WHO} (?:eres|sos|es|son|habla|(?:me )?(?:escribe|manda|envia|invita|invito)"
        r"|me esta \S+ndo)(?: tu| usted| esto| HOST)?$",
        r"quien (?:l[oa] )?(?:organiza|es (?:el|la) (?:anfitrion|organizador)\S*)|con quien hablo"
        r"|de parte de quien",
        r"que es (?:todo )?(?:esto|eso|este mensaje)|de que (?:se )?(?:trata|va|es|hablas|me hablas)"
        r"|esto que es",
        r"de quien es este numero|(?:te|l[oa]) conozco|(?:como|de donde|quien) (?:\S+ ){1,3}mi numero",
        r"porque me (?:escrib|mand|lleg|est)\S+|(?:que|cual) (?:fiesta|intercambio|HOST)$",
        r"(?:no (?:se|entiendo)|ni idea) (?:de )?(?:que|quien) (?:es|eres|se trata|hablas)",
    ),
    Cue(
        11,
        r"(?:eres|sos|es) (?:tu )?HOST|^HOST$|cambiaste de numero|numero nuevo",
        r"(?:eres|sos|es) (?:esto )?(?:una? )?(?:estafa|spam|fraude|bot|robot|real|broma|maquina|persona"
        r"|humano)",
        when="asked",
    ),
)
WHEN = Cues(
    Cue(
        12,
        rf"cuando(?: (?:{_IS}|empieza|comienza|empezamos|jugamos|se (?:hace|juega)|nos vemos)){_THE_PARTY}$",
        r"(?:a |en |para )?(?:que|cual) (?:es la |era la )?(?:horas?|dia|fecha|horario)|^(?:para )?cuando$",
        r"<dime> (?:\S+ )?(?:la (?:hora|fecha)|el dia)|^(?:la )?(?:hora|fecha)$|(?:fecha"
        r"|dia) and (?:la )?hora",
        when="!finished|drawn",
    ),
    Cue(
        10,
        r"a las (?:\d\S*|siete|ocho|seis)|(?:es|era|sera) (?:hoy|manana|el (?:\d+|sabado|viernes|domingo))",
        r"zona horaria|hora (?:de|del) \S+|la (?:hora|fecha)|horario",
        when="asked planning",
    ),
    Cue(8, "cuando", when="asked planning"),
    Cue(-8, r"(?:hasta|antes de) (?:cuando|que)|limite|termina|acaba|mi (?:turno|gift)|me toca|<enviar>"),
)
HOW_LONG = Cues(
    Cue(12, rf"cuanto (?:tiempo )?(?:va a |se )?(?:dura|tarda|toma|demora)\S*{_THE_PARTY}", when="planning")
)
CLOCK = Cues(
    Cue(14, r"cuanto (?:\S+ ){1,4}(?:por|cada) turno|(?:limite de tiempo|tiempo limite)", when="!finished"),
    Cue(
        14,
        r"cuanto (?:tiempo )?(?:tengo|tenemos|me queda)(?: para \S+)?$|que pasa si no (?:contesto|respondo)",
        when="playing",
    ),
)
WHERE = Cues(
    Cue(
        12,
        rf"^(?:en )?donde$|donde (?:{_IS}|nos (?:vemos|juntamos|reunimos|conectamos)|se (?:hace"
        rf"|juega)){_THE_PARTY}$",
        r"(?:como|donde) (?:\S+ ){0,3}(?:entr(?:o|a|amos|ar)|conect(?:o|a|amos|ar\S*)"
        r"|me uno|unirme|nos unimos|me meto)",
        rf"{_GET} (?:\S+ ){{0,3}}(?:enlace|link|ubicacion|lugar)|^(?:el )?(?:enlace|link)(?: (?:de|del"
        r"|para) .*)?$",
        r"no (?:me )?(?:llegó|llego|tengo|recibi) el (?:enlace|link)",
        r"address de la (?:fiesta|llamada)|en que (?:lugar|plataforma|app|aplicacion)",
        when="!finished|drawn",
    ),
    Cue(
        11,
        r"enlace|link|ubicacion|en persona|presencial|virtual|en linea|online|(?:por|en) (?:zoom|meet"
        r"|video\S*)",
        r"en (?:la )?casa de",
        when="asked !finished|drawn",
    ),
    Cue(-8, r"(?:enlace|link) (?:del?|a|al) (?:mi )?(?:gift|producto|amazon)|compr\S+"),
)
PAGE = Cues(
    Cue(
        14,
        r"^(?:mi )?pagina(?: web)?$|^mi (?:enlace|link)$",
        rf"(?:{_GET}|enlace|link) (?:\S+ ){{0,3}}mi pagina",
    )
)
LIMIT = Cues(
    Cue(
        12,
        r"cuanto (?:\S+ ){0,5}(?:gastar\S*|gasto|gasta|gastamos|costar|invertir|valer)",
        r"(?:de|hasta) (?:a )?(?:cuanto|cuanta (?:plata|lana)|que precio|que valor)(?! tiempo)",
        r"^cuanto(?: es)?$",
        rf"(?:{_GET}|que|cuanto) (?:\S+ ){{0,3}}(?:limite|presupuesto|tope|maximo|monto|rango)",
    ),
    Cue(
        11,
        r"limite|presupuesto|tope|maximo|minimo|monto|rango|(?:puedo|debo|que) gastar|que tan caro",
        r"^(?:es|era|son|eran|hasta) (?:de )?(?:MONEY|\d\d)(?: o \S+| verdad| no)?$",
        when="asked",
    ),
    Cue(11, r"cuanto|precio", when="asked gift"),
    Cue(
        8, r"(?:tengo|hay|tenemos) que (?:llevar|comprar|regalar)(?: un| algo)?(?: gift)?$", when="asked gift"
    ),
    Cue(10, r"^(?:el )?(?:limite|presupuesto)(?: de \S+)?$"),
    Cue(-3, r"pas[oa]r?\S* del?|mas de|estricto|envio|impuestos|incluye"),
    Cue(-9, r"puse|dije|de (?:tiempo|robos)|fecha|dura\S*|tiempo"),
)
_COME = r"(?:van?|vienen?|iran?|asist\S+|particip\S+|confirm\S+|juegan|estaran?|se (?:apunt|sum|anot)\S+)"
COMING = Cues(
    Cue(
        12,
        rf"{_WHO} (?:mas |ya |han? )*(?:{_COME}|estan? invitad\S+|dij\S+ que)(?: a (?:<ir>|estar))?"
        rf"|^{_WHO} mas$",
        r"cuant[oa]s (?:personas |invitados )?(?:somos|vamos|seremos|van|vienen|hay|juegan|participan)",
        r"cuanta gente|lista de (?:invitados|participantes)|quienes son los \S+|a quien mas invit\S+",
        when="!playing",
    ),
    Cue(11, rf"{_ANYONE} {_COME}|{_COME}(?: a (?:<ir>|estar))? {_ANYONE}", when="asked planning"),
    Cue(
        18,
        r"(?:quienes|quien mas|cuantos) (?:estan? jugando|juegan?|somos)|con quien(?:es)? juego",
        when="playing",
    ),
)
ENTERED = Cues(
    Cue(
        13,
        r"(?:que|cual|cuanto) (?:\S+ ){0,4}(?:puse|dije|anote|registre|di|escribi|anotaste|guardaste"
        r"|apunte)(?: \S+)*",
        r"(?:que|cual) (?:gift|address) (?:\S+ )?(?:tienes|tienen|tenes|tengo (?:registrad|anotad"
        r"|guardad)\S+)(?: \S+)*",
        r"cual (?:es|era) mi (?:gift|address)|que (?:tienes|tienen) (?:anotado|de mi|registrado)|mis datos",
        when="planning",
    ),
    Cue(
        11,
        r"(?:tienes|tienen|tenes|recibiste|recibieron|llegó|llego|guard\S+|registr\S+|quedo(?: \S+)?|di"
        r"|mande|pase"
        r"|confirm\S+|<dime>) mi (?:gift|address|respuesta)",
        r"(?:estoy|quede) (?:confirmad|anotad|apuntad|registrad)[oa]|estoy en la lista|^confirme$",
        when="asked planning",
    ),
    Cue(
        12,
        r"que gift (?:traje|puse)|que address (?:tienes|tienen)|tienen?s? mi address",
        when="asked !planning",
    ),
)

# About the game.
TURN = Cues(
    Cue(
        13,
        r"(?:a|de) quien (?:le toca|es el turno|(?:estamos )?esper\S+)|quien (?:sigue|va|juega|falta"
        r"|esta jugando)",
        r"cuando (?:me toca|(?:es|sera|va a ser) mi turno|voy|juego|sigo|me va a tocar)"
        r"|que (?:estamos )?esper\S+",
        r"cuant[oa]s? (?:\S+ ){0,2}faltan?(?: \S+)*|(?:que|cual es mi|cual es el) (?:numero|lugar|orden"
        r"|turno)",
        when="playing",
    ),
    Cue(
        12,
        r"(?:me|le|nos) toca|mi turno|turno de|(?:sigo|voy) i|^(?:sigo|voy)$|falta mucho|me saltaron",
        r"empez(?:o|amos|aron)|seguimos|sigue el juego|en pausa",
        when="asked playing",
    ),
    Cue(12, r"cuando me toca|quien (?:empieza|va primero)|que orden", when="planning"),
)
GIFT_NUMBER = Cues(
    Cue(
        16,
        r"(?:que|cual es el) numero (?:\S+ ){0,4}(?:mi|al|el) gift|que numero (?:le )?(?:pongo|escribo)",
        when="!finished",
    )
)
LOOK = Cues(
    Cue(
        12,
        r"quien (?:l[oa]s? )?(?:tiene|se (?:quedo|llevo)|abrio|robo|saco|me (?:robo|quito))(?: \S+)*",
        r"(?:que|cual) (?:gift )?(?:tienen?|abrio|abrieron|saco|le (?:toco|salio))(?! que)(?: \S+)*",
        r"(?:que|cuales|cuantos) (?:gift )?(?:hay|quedan?|(?:se )?han (?:abierto|salido)|estan abiertos"
        r"|puedo robar)(?! que)",
        r"^(?:que|cual) (?:gift )?tengo(?: i)?$|que me perdi|en que vamos|resumen|resultados?|cuantos puntos",
        when="!planning",
    ),
    Cue(-4, r"mi (?:gift|THING)|el mio|THING", when="to_send"),
)
CARDS = Cues(
    Cue(16, r"(?:que|cuales) cartas (?:tengo|me quedan)|mis cartas|mi (?:mano|desvan)", when="playing")
)
STANDINGS = Cues(
    Cue(
        14,
        r"quien (?:gano|gana|va ganando|va primero|esta ganando)(?: el juego)?$|marcador|puntaje|puntuacion",
        r"^como voy$|^voy ganando$|en que (?:lugar|puesto) voy",
        when="!planning",
    )
)
RULES = Cues(
    Cue(
        11,
        rf"como (?:se juega|funciona|juego|jugamos|es la dinamica|va a funcionar){_THE_PARTY}"
        r"|en que consiste",
        rf"(?:{_GET}|que) (?:\S+ ){{0,3}}(?:reglas|instrucciones)|explic\S+|nunca (?:lo )?he jugado",
        r"que (?:es|significa) (?:un |el |eso de )?(?:robar|abrir|elefante blanco|intercambio)"
        r"|cuantas veces(?: \S+)*",
    ),
    Cue(9, r"(?:puedo|puede|pueden) (?:\S+ ){0,2}robar\S*(?: \S+)*|reglas", when="asked !turn"),
)
NOW = Cues(
    Cue(
        13,
        r"mis opciones|que opciones|como (?:juego|se juega|funciona|le hago|hago)|me toca$|mi turno$",
        when="turn",
    ),
    Cue(
        12,
        r"que (?:mas )?(?:hago|hacemos|(?:tengo que|debo|hay que|se supone que \S+|puedo) (?:hacer"
        r"|responder|poner"
        r"|contestar|escribir)|respondo|contesto|sigue|falta|me falta|necesitas|necesitan)(?! (?:si|con)\b)",
        r"ahora que$|como (?:respondo|contesto|confirmo|robo|abro|elijo|me apunto)|^(?:que|como|mande|eh)$",
        r"que (?:esta pasando|pasa$|paso$|quieres decir)|repite\S*$|repetir\S*(?: las opciones)?$",
    ),
    Cue(
        12,
        r"algo mas|falta algo|(?:eso )?es todo|esta todo$|(?:estoy|quedo|esta todo) list[oa]|hay alguien"
        r"|(?:hacer|necesitas) algo",
        r"^(?:se )?(?:termino|acabo)(?: el juego)?$|^hola$",
        when="asked",
    ),
    Cue(8, r"confundid[oa]|no (?:le )?(?:entiendo|entendi)(?: nada)?|estoy perdid[oa]"),
)

# About parcels.
_I_SEND = r"(?:<enviar>|mando|envio)"
SENDING = Cues(
    Cue(
        13,
        rf"(?:donde|adonde|quien|cuando|que address|cual address|que fecha|que dia) (?:\S+ ){{0,6}}{_I_SEND}",
        r"quien (?:se )?(?:gano|quedo con|llevo|tiene|le toc[oa]) (?:mi|el mio|el THING|la THING)|(?:donde"
        r"|quien) va",
        rf"{_GET} (?:\S+ ){{0,5}}(?<!mi )address|^la address(?: de \S+)?$|fecha limite|(?:hasta|para) cuando",
        rf"donde vive|^(?:a donde|adonde|a quien|para quien es)$|que (?:tengo que |debo )?{_I_SEND}"
        r"|datos de envio",
        when="to_send|has_sent",
    ),
    Cue(11, r"(?<!mi )address|codigo postal|destinatario|ganadora?", when="asked to_send"),
    Cue(
        12,
        r"(?:(?:tengo|hay|tenemos) que|debo|se) (?:<enviar>|mandan?|envian?)|(?:como|donde|quien"
        rf"|cuando) (?:\S+ ){{0,5}}{_I_SEND}",
        r"(?:para que|porque) (?:\S+ ){1,2}mi address|quien (?:\S+ ){0,2}ver? mi address|l[oa] (?:mando"
        r"|envio|llevo) o",
        r"como (?:se entregan|llegan) los gift",
        when="asked !finished",
    ),
    Cue(-6, r"mi gift|el mio|me", when="on_its_way"),
)
PARCEL = Cues(
    Cue(
        14,
        r"donde (?:esta|anda|viene|va|quedo) (?:<paquete>|mi \S+)|(?:cuando|que dia) (?:me )?(?:va a )?"
        r"(?:lleg|recib|vien)\S+",
        rf"{_GET} (?:\S+ ){{0,4}}tracking|como (?:l[oa] )?rastreo|como (?:l[oa] )?tracking|rastrear\S*",
        r"que (?:gift )?(?:me )?(?:gane|toco|van a mandar)|quien me (?:l[oa] )?(?:manda|envia|mandó|envió"
        r"|mando|va a)",
        r"(?:alguna|hay) (?:novedad|noticia)\S*|(?:que paso con|sabes? (?:algo )?de|como va) mi (?:gift"
        r"|paquete)",
        when="finished",
    ),
    Cue(
        13,
        r"mi (?:gift|paquete)|el mio|tracking|(?:mandaron|enviaron|mandó|envió|salio|viene|camino|tarda\S*"
        r"|falta)",
        r"(?:que|cual) (?:paqueteria|empresa)|llegó|llega|llegar",
        when="asked on_its_way",
    ),
    Cue(12, r"(?:mandaron|enviaron|viene) (?:mi (?:gift|paquete)|el mio)", when="asked finished"),
    Cue(-9, r"(?:tengo que|debo|necesitas|necesitan) \S+|le lleg\S+"),
)
