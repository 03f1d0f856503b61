"""How people give a gift, a price and an address in Spanish."""

import re

from partyhost.conversation.reading.english import details as english
from partyhost.conversation.reading.english.talk import forms, word_set
from partyhost.conversation.reading.talk.cues import Cue

_A = r"(?= (?:un|una|unos|unas|este|esta|estos|estas|dos) )"
_WILL = r"(?:(?:voy|vamos|va) a |pienso |quiero |decidi |planeo )"

# With no article after it, "mi regalo es caro" and "llevo prisa" name no gift, so they are only likely.
_A_THING = r"(?= (?:un|una|unos|unas|el|la|los|las|este|estos|dos|\d\S*) |$)"
_GIFT_IS = (
    r"(?:(?:^|mi |el |nuestro |nuevo )gift (?:(?:para|de|que) (?:\S+ ){1,4}?)?(?:ahora )?"
    r"|^(?:el (?:mio|de me)|lo mio|mi (?:aporte|aportacion)) )(?:va a ser|van a ser|seran?|serian?|es|son)"
)
_I_BRING = (
    rf"(?:(?:<yo>|^de gift )(?:les? )?(?:{_WILL}(?:llevar|regalar|traer|aportar|dar(?= un))"
    r"|llev(?:o|are|amos|aremos)(?! \S+ (?:dias|horas|semanas|momento|anos|tiempo))"
    r"|traigo|traere|regalare(?:mos)?|regalamos)|^i (?:lleva|llevara|regala|regalara|trae|da))"
    r"(?: de gift| como gift)?"
)

GIFT_LEADS = (
    Cue(
        7,
        r"(?:cambi\S+|actualiza\S*|corrige) (?:(?:mi|el) gift|el mio)(?: de(?: \S+){1,4}?)? (?:a|por)",
        rf"{_GIFT_IS}{_A_THING}|^(?:and )?el (?:mio|de me){_A}",
        r"^(?:i |mi |nuestro |nuevo |el )?gift(?: (?:de|para) (?:me|los dos|ambos|mi parte))?"
        r"(?! (?:de|para|es|son|seran?|serian?|van?|que|me|los|ambos) )",
    ),
    Cue(6, rf"{_I_BRING}{_A_THING}"),
    Cue(
        5,
        r"(?:cambi(?:o|e|a|ar|alo|ala|arlo|amelo)|reemplaz\S+|sustitu\S+)(?: (?:el|la|los"
        r"|las)(?: \S+){1,3}?)? (?:a|por)",
        rf"(?:mejor|siempre) (?:que sea|pon|ponle|llevo|voy a llevar|sera)|mejor{_A}|que sea{_A}",
        r"en (?:vez|lugar) del?(?: \S+){1,4}? (?:llevo|llevare|voy a llevar|sera|pon|compre)",
    ),
    Cue(
        4,
        _GIFT_IS,
        _I_BRING,
        r"<yo>(?:les? |me )?(?:(?:he|hemos) (?:comprado|elegido|conseguido)|acabo de comprar"
        rf"|{_WILL}(?:comprar|poner|hacer)"
        r"|compre|compramos|consegui|encontre|elegi|escogi|pedi|hice|teji|prepare|pille|decidi por|pongo|doy)"
        r"(?: de gift)?",
        rf"^(?:es|son|seran?|serian?|va a ser|i|para me|de me|de mi parte|tengo|pon|ponle|anota|apunta){_A}",
        r"^(?:es|son|seran?|va a ser)|(?:gaste|pague) (?:\S+ ){0,2}(?:MONEY|\d\S*) (?:en|por)|^de gift",
        rf"(?:digo|quise decir|creo que|and compre|and i){_A}",
    ),
)
GIFT_ENDS = Cue(
    1,
    r"para (?:el|la) <fiesta>$|para el intercambio|(?:para|de) (?:me|mi|mi parte|todos|los dos|ambos)$",
    r"(?:como|es mi|sera mi) gift|de gift$|este ano|esta vez|en (?:vez|lugar) del?|no (?:un|una|el|la)|lol",
    r"que (?:me |les? )?(?:cost\S+|compre|encontre|hice|vi|tengo|tenia|salio|ok|cuesta)",
    r"(?:en|por) (?:amazon|etsy|ebay|mercado libre|mercadolibre|oferta|rebaja|linea|internet)|ayer|hoy"
    r"|manana",
    r"que \S+ i(?: mism[oa])?$",
    r"la semana pasada|(?:por|de|a|en) (?:unos |como |solo )?(?:9|\d\d)$|espero|si|creo|ya|finalmente",
    r"para (?:regalar|llevar|dar)$|(?:please|thanks|entonces|tambien|actually|i|x+|ok|HOST|and|pues|mejor|btw"
    r"|sorry|maybe|yes|no|verdad|amiga|mija|eh|po|nomas|ahora)$",
)
BUYING = Cue(1, r"compre|compramos|comprado|comprar|consegui|encontre|pedi|pille")
SHOP = Cue(1, r"en (?!forma |color |polvo|grano|miniatura)\S+(?: \S+){0,3}$")
NO_NAME_STARTS = word_set("en de del para por comprado envuelto enviado pendiente listo")
BEFORE_A_NAME = word_set("""
    un una unos unas el la los las este estos mi pues bueno mejor ya tambien entonces pero solo
    finalmente probablemente ah ay eh si ahora
""")
COMMON_THINGS = word_set("juego")
DESCRIBES = word_set("que")
NO_GIFT = Cue(
    1,
    r"^(?:\S+ )?<familiar>$|^(?:\S+ )?(?:sorpresa|secreto|misterio|pregunta|problema|duda|idea|cita"
    r"|gripe?a?)$",
    r"^(?:<fiesta>)$|^(?:cambio|correccion|precio|limite|presupuesto|ideas?|sugerencias?|pendiente"
    r"|ocupad[oa])",
    r"^(?:en|a|al|de|del|para|por|con|sin|sobre|hasta|desde|tu|su|todo|todos|muy|mas|menos|casi|NAME|HOST)",
    r"^\S+ (?:un|una|unos|unas)",
    # A verb that we do not list still shows by its ending.
    r"^\S{3,}(?:[ae]ndo|[aei]r(?:l[oae]s?|me|te|nos)|[aei]mos|aste|iste|[aei]ron|mente)(?<!comando)",
    r"^(?:comprad|envuelt|enviad|recibid|anotad|enterad|list|guardad)[oa]s?",
)
UNDECIDED = Cue(1, r"por (?:decidir|definir|ver|confirmar)|todavia$|no se$")
REMARK = Cue(1, r"^(?:de|como|unos|muy|super|bien|bastante|nuev[oa]|nada|\S+[ai]d[oa]s?|\S+isim[oa]s?)")
MENTION = Cue(1, r"(?:por|con|gustar|encantar|quiere\S*) (?:un|una|unos|unas|este|esta|mi)(?= )")
NO_MENTION = Cue(1, r"no|nunca|si|necesito|busc\S+|esper\S+|ano pasado|pregunt\S+|<familiar>|momento|estoy")
GAVE_UP = Cue(1, r"^(?:i )?(?:iba a|pense|pensaba|queria|casi|devolvi)|ano pasado")
FOR_GIVING = Cue(1, r"gift|regalar|envuelt[oa]|compre|elegi|pedi")
CORRECTS = Cue(
    1,
    r"actually|mejor|cambi\S+|en (?:vez|lugar)|correccion|corrijo|quise|oops|equivoque|error|mal|espera",
    r"sorry|nuev[oa]|reemplaz\S+|digo|devolvi|siempre|finalmente",
)
REPLACES = Cue(
    1,
    r"en (?:vez|lugar)|cambi(?:o|e) de|correccion|quise decir|devolvi|reemplaz\S+|nuevo gift",
    r"cambi\S+ (?:mi|el) gift|no (?:un|una)",
)
SECOND_THOUGHTS = Cue(
    1, r"^(?:no )?espera|actually|^(?:no |o )?mejor|pensandolo|olvidalo|broma|^digo|quise decir"
)
HEDGES = Cue(1, r"maybe|probablemente|creo|pienso|pensando|o|si|seria|ojala|tambien$|todos|quiero")

PRICE_WORDS = word_set("""
    me nos costo costaron cuesta cuestan salio salieron sale ok precio pague gaste fue fueron es son era eran
    de por en a como unos mas o menos aproximadamente aprox alrededor casi solo total el la lo mi mio que con
    valor valio compre pon ponle cambia olvide digo quise decir su un
""")
PRICE_LEAD = Cue(1, r"cost\S+|cuestan?|salio|salieron|precio|pague|gaste|fueron|fue|por|como|unos|valor")
NOT_A_PRICE = Cue(1, r"limite|presupuesto|envio|debo|maximo|tope|gastar|mucho|demasiado|caro|tengo")
PAYING = word_set("pague gaste")

_MY_ADDRESS = (
    r"(?:(?:mi|nuestra|la|nueva|aqui|va|esta|es|te|paso|dejo|mando|i) )*address"
    r"(?: (?:nueva|postal|correcta))?"
)
ADDRESS_LEAD = Cue(
    1,
    r"address(?: (?:nueva|postal|correcta|de envio|es|seria|sera|ahora|a|por))*",
    r"(?:vivo|vivimos|estoy|estamos) en(?: (?:la|el))?|mud(?:e|amos) a(?: la)?",
    r"(?:mand|envi)(?:a|e|en|ar)(?:me)?l[oa](?: \S+){0,2} a(?: la)?|(?:<enviar>|manden|envien) a",
)
ADDRESS_KEYWORD = Cue(
    1,
    rf"^{_MY_ADDRESS}(?: es)?(?! de | del )",
    r"^(?:i |ahora )?(?:vivo|vivimos) en(?=.* \d)",
    r"^es(?= (?!(?:una?|el|la|de|a|como|para) )(?:[^\d\s]+ ){1,4}\d{1,5}$)",
)
NOT_HOME = Cue(
    1, r"NAME|fiesta|remitente|correo|tienda|deje|ahorita|envie|mande|vivia|antes|vieja|anterior|no"
)
_BEFORE_ITS_NAME = (
    "calle|avenida|avda|av|ave|paseo|plaza|pza|camino|carretera|ctra|carrera|cra|calzada|calz|bulevar|blvd"
    "|boulevard|privada|priv|cerrada|cda|prolongacion|prol|andador|circuito|retorno|pasaje|pje|ronda|travesia"
    "|rambla|glorieta|carrer|jiron|jr|diagonal|transversal|callejon|gran via|urb|urbanizacion|apartado"
)
STREETS = f"{english.STREETS}|{_BEFORE_ITS_NAME}"
STREET = Cue(
    1,
    rf"(?:\d\S* (?=calle|av))?(?:{_BEFORE_ITS_NAME}|^c) (?:\S+ ){{0,6}}?(?:\d\S*|s n|sn)",
    rf"\d\S* (?!(?:momento|horas?|dias?|de|en|a|para|por|and|o)\b)(?:\S+ ){{0,4}}?(?:{english.STREETS})",
    *english.STREET.patterns[1:],
)
UNNAMED_STREET = Cue(1, r"^(?!(?:MONEY|unos|como|son|a|el \d|las \d))(?:[^\d\s]\S* ){1,5}\d{1,5}\S?")
AFTER_POSTCODE = Cue(1, r"^\S+(?: \S+){0,4}$")
BUILDING = Cue(
    1,
    r"edificio|edif|torre|bloque|residencial|condominio|manzana|mz|lote|urb|urbanizacion|fracc\S*|colonia"
    r"|col|barrio",
    *english.BUILDING.patterns,
)
_UNIT_WORDS = "depto|dpto|depa|departamento|apto|apartamento|interior|int|piso|puerta"
UNIT = re.compile(
    rf"\b(?:{_UNIT_WORDS})\b\.?(?: (?:n[uú]mero|es|el))* ?#?(?:\d+[º°ª]?-?(?: ?(?-i:[A-Z])|[a-z])?(?!\w)"
    rf"|[a-z]-?\d+\b|(?-i:[A-Z])\b)|{english.UNIT.pattern}",
    re.IGNORECASE,
)
UNIT_WORD = re.compile(rf"\b(?:{_UNIT_WORDS})\b|{english.UNIT_WORD.pattern}", re.IGNORECASE)
UNIT_FILLERS = re.compile(rf"{english.UNIT_FILLERS.pattern}| (?:n[uú]mero|es|el)\b", re.IGNORECASE)
ZIP = Cue(1, r"codigo postal|cp|c p|zip")
COUNTRY = Cue(
    1,
    r"^(?:estados unidos|ee uu|eeuu|eua|espana|mexico|argentina|chile|uruguay|colombia|peru|puerto rico|pr"
    r"|republica dominicana|venezuela|ecuador|guatemala|el salvador|costa rica|cuba)$",
)
INSTEAD = (
    re.compile(
        r"(?P<new>\d[\w-]*)[ ,]+\(?(?:y )?(?:no|en (?:vez|lugar) del?) (?:el )?(?P<old>\d[\w-]*)", re.I
    ),
    re.compile(r"no es (?:el )?(?P<old>\d[\w-]*)[ ,]+(?:es|sino) (?:el )?(?P<new>\d[\w-]*)", re.I),
    *english.INSTEAD,
)
COMPLAINT = re.compile(
    r"(?:(?:le|est[aá]|me) )?(?:falta|falt[oó]|mal|incorrecta|incompleta)\b[\s,:.-]*(?:(?:el|la) )?"
    rf"|{english.COMPLAINT.pattern}"
)
FORMER = Cue(1, r"vieja|anterior|no|en (?:vez|lugar) de|vivia|antes|era")
ANOTHERS = Cue(
    1, r"él|ella|su|suyo|de (?:mi|la) <familiar>|del? (?:nin[oa]|peque\S*|chiquit[oa]|mayor|menor)"
)
SENT_THERE = Cue(
    1,
    r"envie|mande|enviado|despache",
    r"no (?:me |l[oa] )*(?:mand|envi)\S+|no viv(?:o|imos)|(?:<familiar>|NAME) (?:\S+ )?viven?",
)
MOVED_FROM = Cue(1, r"(?:mud|cambi)\S+ del? (?:\S+ ){0,5}?\d\S* (?:\S+ ){0,5}?(?:a la|al?)(?= .*\d)")
OWN_ADDRESS = Cue(1, r"(?:^|mi |nuestra |nueva )address|vivo|vivimos|mude|mudamos")
ABOUT_A_PARCEL = Cue(1, r"dejaron|vecin[oa]|porter\S+|NAME|paquete|entreg\S+|envie|mande")

COLOUR_WORDS = forms("""
    red: rojo roja rojos rojas | black: negro negra negros negras | both: ambos ambas dos
    neither: ninguno ninguna ningun nada | nor: ni | or: o | but: pero | only: solo | maybe: quizas quiza vez
    blue: azul verde blanco blanca gris amarillo amarilla cafe marron rosa morado naranja
""")
