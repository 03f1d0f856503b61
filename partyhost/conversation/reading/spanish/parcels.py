"""Parcels that have gone, come, broken or gone missing, in Spanish."""

from partyhost.conversation.reading.english.talk import word_set
from partyhost.conversation.reading.talk.cues import Cue, Cues

_NOT_YET = dict.fromkeys(word_set("no nunca nada ni tampoco manana todavia luego despues pronto"), 9)
# Without its accent, "envié" is also what follows "que" and "cuando".
_NOT_SO = dict.fromkeys(
    word_set(
        "que cuando cuanto espero ojala casi maybe voy va debe deberia hasta esperando olvide pense sin"
    ),
    9,
) | {"si": 3, "apenas": 3, "creo": 3}
_ASKED = Cue(-12, r"\S+", when="asked")
_IT = r"(?:(?:se |te )?l[oae]s? )"
_I_SENT = r"(?:envie|mande|despache|shipp?ee|(?:he|hemos) (?:enviado|mandado|despachado))"
_CAME = r"(?:llegó|llego|llegaron|ha llegado|han llegado|acaba de llegar|acaban de llegar)"
_WENT_BACK = r"(?:me |lo |la )+(?:devolvieron|regresaron)|devuelt[oa]|al remitente|reboto"

SENT = Cues(
    Cue(
        12,
        rf"(?:^si )?{_IT}{_I_SENT}(?=$| (?:hoy|ayer|anoche|el|por|con|a|al|en|desde|hace|temprano|CODE"
        r"|LINK))",
        rf"(?:^si )?{_IT}?{_I_SENT} (?:hoy |ayer )?<paquete>|^(?:si )?ya {_I_SENT}$",
        rf"{_IT}?acab(?:o|amos) de (?:<enviar>)(?: <paquete>)?(?=$| (?:por|con|hoy|a))",
        r"^(?:<paquete> )?(?:(?:esta|fue|quedo|ha sido) )?(?:enviad|mandad|despachad)[oa]s?(?=$| (?:hoy"
        r"|ayer|por))",
        rf"(?:{_IT}(?:deje|lleve|puse|eche|entregue)|(?:deje|lleve|puse|eche|entregue) <paquete>)"
        r"(?: hoy| ayer)? (?:en|al?|por) (?:el |la )?(?:oficina de )?<correo>",
        r"<paquete> (?:salio|va en camino)",
        when="to_send|has_sent",
    ),
    Cue(
        8,
        rf"{_I_SENT}(?<!^mande)|(?:enviad|mandad|despachad)[oa]s?|(?:enviamos|mandamos) (?:ayer|<paquete>)",
        r"(?:va|esta|van) (?:en|de) camino|^en camino|va para ahi|^(?:salio|se fue)|se (?:envió|envio|mandó"
        r"|mando)$",
        r"mi <familiar> (?:ya )?l[oa] (?:envió|mandó|llevo)|l[oa] (?:envió|mandó) mi <familiar>"
        r"|hice el envio",
        r"acabo de (?:dejar|llevar|poner|entregar)\S*|se (?:envió|mandó)",
        r"(?:fui|vengo|pase) (?:al?|del?|por) (?:la |el )?<correo>|^(?:listo|hecho|ya esta|ya quedo)$",
        rf"{_IT}(?:entregue|lleve|deje|enviamos|mandamos)|se l[oa] di|esta en (?:el )?<correo>",
        when="to_send",
    ),
    Cue(-12, r"(?:mensaje|texto|email|mail|whatsapp|address|nota|foto|dinero|enlace|link|saludos|un correo)"),
    Cue(-12, r"(?:NAME|HOST|él|ella) (?:\S+ ){0,2}(?:envió|mandó|envio|mando|ha)|me (?:\S+ )?(?:ha|han)"),
    Cue(-12, r"que (?:bueno|bien)|alegr\S+"),
    # "Envíe el paquete" is an order.
    Cue(-5, r"a mi (?:casa|address)|^(?:envie|mande) .*please"),
    Cue(-4, r"camino|enviad[oa]|salio|listo", when="on_its_way"),
    _ASKED,
    doubts=_NOT_YET,
    before=_NOT_SO,
)
GOT = Cues(
    Cue(
        12,
        rf"^(?:si )?(?:me |nos )?{_CAME}(?: <paquete>)?(?=$| (?:hoy|ayer|bien|todo|perfect|thanks|sano|en))",
        rf"<paquete> (?:me )?{_CAME}|(?:me |nos )?{_CAME} <paquete>",
        rf"{_IT}(?:recibi|recibimos|he recibido|acabo de recibir)|acabo de recibirl[oa]",
        r"(?:recibi|recibimos|he recibido|acabo de recibir|tengo|abri) <paquete>|<paquete> recibid[oa]",
        when="on_its_way",
    ),
    Cue(
        8,
        rf"{_CAME}(?! tarde| a (?:las|casa|mi casa and)| en (?:\d+|un))|recibi|recibimos|recibid[oa]s?"
        r"|entregaron"
        r"|trajeron",
        rf"{_IT}(?:tengo|tenemos|abri|recogi|estrene|estoy usando)|(?:esta|estaba) (?:aqui|en (?:la"
        r"|mi) puerta)",
        r"en mis manos|(?:me|nos) (?:encant|fascin)\S+|me gusto|nos gusto",
        r"thanks por (?:el|la|los|las|mi) (?!aviso|info|dato|ayuda|noticia|fiesta|juego$|invitacion"
        r"|actualiz)\S+",
        when="on_its_way",
    ),
    Cue(
        8,
        rf"<paquete> (?:me )?{_CAME}|(?:{_CAME}|recibi) (?:mi|el) (?:gift|paquete|mio)"
        r"|^(?:(?:me )?llegó|recibido)$",
        rf"^(?:me|nos) {_CAME}(?=$| (?:hoy|ayer|bien|thanks|esta))",
        when="to_get",
    ),
    Cue(-12, r"tracking|mensaje|texto|email|notificacion|aviso|numero|enlace|address|recordatorio|codigo"),
    Cue(
        -12,
        rf"les? {_CAME}|(?:NAME|HOST|<familiar>) (?:\S+ )?(?:recibio|{_CAME})|{_CAME} (?:mi |la )?<familiar>",
    ),
    Cue(-12, _WENT_BACK, r"encantaria"),
    Cue(-4, r"dice|aparece|marca|sale|figura"),
    _ASKED,
    doubts=_NOT_YET,
    before=_NOT_SO,
)
DAMAGED = Cue(
    1,
    r"(?:rot|quebrad|danad|aplastad|golpead|abollad|rajad|mojad|derretid|defectuos|vaci|incomplet|estrellad"
    r"|maltratad|destrozad|equivocad)[oa]s?|se (?:rompio|quebro|derramo)|pedazos|anicos",
    r"no (?:funciona|sirve|prende|enciende|anda|me queda)|(?:le )?faltan? (?:un|una|la|el|piezas)"
    r"|no es lo que",
    when="finished",
)
MISSING = Cue(
    1,
    _WENT_BACK,
    r"nunca (?:me )?(?:llegó|llego|recibi|lo recibi)|no (?:hay|habia) nada|no (?:esta|estaba"
    r"|aparece)(?: aqui| ahi|$)",
    r"perdid[oa]|perdio|perdieron|extravi\S+|robaron|no (?:l[oa] )?encuentro (?:el paquete|mi|$)",
    r"(?:dice|aparece|marca|sale|figura) (?:\S+ ){0,4}(?:entregado|entregaron|entrego)|atorado|atascado"
    r"|retenido",
    r"no se (?:mueve|ha movido|actualiza)|otra (?:casa|address)|(?:\d+|dos|tres) semanas|sigue sin|sigo sin",
    when="finished",
)
UNHARMED = Cue(1, r"(?:no|nada|sin|ni) (?:\S+ ){0,2}(?:rot[oa]|rompio|danad[oa]|danos?)|espero|ojala")
TRACKING = Cue(1, r"tracking|<correo>|el (?:numero|codigo)|folio|comprobante|localizador")
NOT_TRACKING = Cue(
    1, r"mi (?:nuevo )?numero|llam\S+|telefono|celular|cel|movil|pedido|cuenta|etiqueta|manana|no"
)
THANKS = Cue(
    1,
    r"thanks|agrade\S+|encant\S+|fascin\S+|gust[oa]|amo|ame|adoro|perfect[oa]s?|genial|increible|detall\S+",
    r"(?:hermos|precios|bonit|lind|divin|maravillos|delicios|buenisim|padrisim|bellisim|bell|chul|ric)[oa]s?",
    r"favorit[oa]|feliz|content[oa]|lo maximo|chevere|una pasada|espectacular",
)
RELAY = Cue(
    1,
    r"^(?:and |please )*(?:diles?|decile|digale|dale|dales)(?: a (?:NAME|HOST|quien \S+ \S+))?(?: que| las)?",
)
SECOND_THOUGHTS = Cue(1, r"^(?:pero|aunque|solo que|resulta)|un paquete|una caja|broma|en (?:mis|tus) suenos")
UNKIND = Cue(
    1, r"^pero|no(?! tenias| hacia| puedo creer)|entre (?:nos|tu)|fe[oa]|horrible|odio|barat[oa]|rar[oa]"
)
PRIVATE = Cue(1, r"costo|pague|gaste|precio|mude|mudo|vivo|address|\d{3}\S*|\d+\.\d+")

_GIFT = r"(?:(?:el|la|los|las|mi) )?THING|(?:el|la|lo) de NAME|el gift de NAME|el mio|el otro(?: gift)?"
SEPARATE_AHEAD = Cue(1, rf"^(?:separate|separa\S*|saca) (?:{_GIFT})", when="won")
GOES_ALONE = Cue(
    1, r"por separado|aparte|(?:otra|otro|su propi[oa]|dos) (?:cajas?|paquete)|no caben?", when="shares"
)
LEFT_OUT = Cue(
    1, r"no (?:venia|venian|estaba|vino|iba) (?:en (?:la|el) (?:caja|paquete)|a?dentro)", when="won"
)
LEFT_OUT_AHEAD = Cue(
    1, rf"(?:no (?:venia|vino|meti|inclui)|olvid[eo] (?:meter|poner|incluir)|sin) (?:{_GIFT})", when="won"
)
NOT_WITH_IT = Cue(1, rf"falt(?:a|o|aba) (?:{_GIFT})", when="shares")
ONLY_AHEAD = Cue(1, rf"solo (?:me )?(?:llegó|llego|venia|vino|recibi|envie|mande) (?:{_GIFT})", when="shares")
TOGETHER = Cue(
    1, r"(?:<enviar>|mando|envio|van) (?:\S+ ){0,3}junt[oa]s|(?:misma caja|mismo paquete)", when="won"
)
NOT_SENT = Cue(
    1,
    rf"(?:no|nunca) {_IT}?(?:{_I_SENT}|mando|envio|ha salido)(?: <paquete>| todavia|$)",
    r"todavia (?:l[oa] tengo|tengo <paquete>)|olvid[eo] (?:<enviar>)",
    when="has_sent !asked",
)
NOT_COME = Cue(
    1,
    rf"(?:no|nunca) (?:me )?{_IT}?(?:{_CAME}|llega|recibi|he recibido|recibo)(?: <paquete>| todavia| nada|$)",
    when="has_got !asked",
)
OF_ANOTHER = Cue(1, r"(?:NAME|HOST|él|ella|<familiar>) (?:todavia )?(?:no|nunca)")
NOT_LEFT_OUT = Cue(1, r"no falt\S+|espero|todavia")
NAMES_NO_GIFT = word_set("el la los las un una de del con para por en mi lo ya que me paquete caja juego")
