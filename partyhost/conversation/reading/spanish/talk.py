"""The grammar and everyday words of Spanish talk. Cues see words in the plain forms given here."""

import re

from partyhost.conversation.reading.english import talk as english
from partyhost.conversation.reading.english.talk import forms, word_set
from partyhost.conversation.reading.spanish.moves import numbers

# An accent is kept only where it tells two words apart: "llegó" is "it came", and "llego" is "I come".
SPELLINGS = forms("""
    yes: sí síí sííí sip sipi sipo sii siii siiii sep simon sisi sisas | no: nop nel nones nou noup nopi
    ok: vale okey okei oki okis oka okk | and: y | i: yo
    please: por_favor porfa porfavor porfis porfi xfa xfavor x_favor x_fa por_fa plis
    thanks: gracias grax grasias grcs muchas_gracias mil_gracias muchisimas_gracias
    sorry: perdon perdona perdone perdonen disculpa disculpe disculpen disculpas lo_siento lo_siento_mucho
    sorry: lo_lamento lo_lamento_mucho mil_disculpas
    maybe: tal_vez talvez quizas quiza a_lo_mejor alomejor capaz posiblemente igual_y en_una_de
    gift: regalo regalito regalos obsequio | address: direccion domicilio direc dire direcion direcciones
    tracking: rastreo seguimiento guia trackeo | paquete: paquetes paquetito encomienda pakete
    que: q k ke qe | porque: xq pq porq xk por_que x_que | por: x | para: pa | tambien: tb tmb tambn
    bien: bn | estas: tas | voy: voi | quiero: kiero | quien: kien | aqui: aki aca | de: d
    cuando: qndo cdo | donde: dnd | ahi: alli alla | mensaje: mensajes msj msjs textos sms mensajitos
    numero: num nro | momento: momentito momentico ratito rato segundito seg minuto minutito minutos
    enlace: liga | todavia: aun todabia | no se: nose | ahorita: orita horita | usted: ud uds ustedes
    hoy: esta_manana esta_tarde | temprano: en_la_manana por_la_manana | manana: mnn | tengo: tngo
    finalmente: al_final | osea: o_sea | btw: por_cierto | actually: en_realidad la_verdad de_hecho
    nuevamente: otra_vez de_nuevo | porsupuesto: por_supuesto desde_luego | hola: ola holi holis
    llegó: llegó yegó | llego: yego | envió: envió | mandó: mandó | compró: compró | él: él | té: té
    costo: me_costo | costaron: me_costaron | salio: me_salio | salieron: me_salieron
    matecito: mate | buenosaires: buenos_aires | dé: dé | si: si | has: has | tomo: tomo | u: u
    recibi: recivi resibi
""")
# Going by "the word before_the word after".
BY_NEIGHBOUR = {
    "ya": ("", "ya"),
    "y": ("", "y"),
    "te": (r"(?:de|para|un|el)_.*|_", "té"),
    "no": (r"(?!MONEY)[^\d_]+_\d+", "numero"),
    "ay": (r".*_(?:estare|estaremos|nos|voy)", "ahi"),
    "hay": (r".*_(?:estare|estaremos|nos|voy)", "ahi"),
    "segundo": (r"un_.*", "momento"),
    "ups": (r"(?:ay)?_(?!\d).*", "oops"),
}
LAUGHTER = rf"{english.LAUGHTER}|a?(?:j+[aeis]+){{2,}}j*|ja|xd+"
ABBREVIATIONS = word_set("""
    c of av avda col cp depto dpto dept numero int ext sr sra srta dr dra fracc edo mz mza lt pta urb izq izda
    dcha esq edif apto blvd cda priv calz prol pje ctra pza cra aprox gral sta sto del mpio cd bo ing lic
""")

DOLLARS = f"{english.DOLLARS}|d[oó]lar(?:es)?|dolaritos|dlls?|dls"
MONEY_WORDS = f"{DOLLARS}|{english.MONEY_WORDS}|pesos?|pesitos|mxn|varos|soles|pavos"
_UNITS = "uno?|dos|tres|cuatro|cinco|seis|siete|ocho|nueve"
AMOUNT_WORDS = (
    rf"{english.AMOUNT_WORDS}|(?:treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa)"
    rf"(?:\ y\ (?:{_UNITS}))?|veinti\w+|dieci\w+|veinte|diez|once|doce|trece|catorce|quince|cien|{_UNITS}"
)
AMOUNTS = {
    " ".join(words.split()): int(number)
    for number, listed in numbers.NUMBERS.items()
    for words in listed.split(",")
    if number.isdecimal() and words.strip()
} | {"un": 1}

FILLERS = word_set("""
    pues pos bueno oye oiga mira ay uy uf eh ah pero tambien muy mucho realmente definitivamente totalmente
    absolutamente finalmente ya ahora entonces ademas lamentablemente desafortunadamente desgraciadamente
    sinceramente honestamente hola amiga amigo mija mijo mijita querida querido carino guapa che wey guey
    nomas po justo exactamente apenas recien igual super si osea nuevamente
""")
TALK = word_set("""
    vos usted él ella nosotros nosotras ellos me te le les lo nos se es son soy somos era fue sera seria
    estoy esta estas estamos estan estaba estare estaremos he ha hemos han has hay habia tengo tienes tenes
    tiene tenemos tenia puedo puede puedes podes podemos pueden podre podria podremos pude quiero quiere
    quieres queremos queria voy va vas vamos van ir ire iremos iba hago hace hice debo necesito creo ando
    pienso sabe sabes sabia digo dije dijo aviso veo espero gusta gustaria encanta encantaria parece
    que quien quienes cual cuales cuando donde como cuanto cuanta cuantos porque si nunca tampoco ni
    todavia luego despues manana hoy ayer anoche ahorita ya aqui ahi algo nada nadie alguien esto eso
    ojala seguro tambien llegó llego llega envie envió mande mandó compre compró recibi sigo depende
    llevo llevare lleva traigo comprar pensando buscando dime dejame entiendo avisame espera esperame
    cuesta costo gaste dale listo pero entendido ninguno ninguna cualquier cualquiera ocurre pensarlo
    dame deja cancelo confirmo acepto prefiero decido elijo busco encuentro mando envio pongo llamame
    tuve estuve fui vi di puse pedi dio hizo habra tendre hare avisa manda pasame mandame favor
""")
COMMON = (
    FILLERS
    | TALK
    | word_set("""
    no a al ante con contra de del desde en entre hacia hasta para por segun sin sobre el la los las un una
    unos unas uno dos tres mi mis tu tus su sus nuestro nuestra mio mia tuyo suyo este ese esa estos esos esas
    otro otra otros otras todo toda todos todas cada mismo misma mas menos poco tanto tan solo o u e aunque
    asi bien mal mejor buena buen buenas buenos nuevo nueva primero ultimo proximo proxima siguiente antes
    vez veces ano dia dias semana noche tarde hora horas fecha momento tiempo fin lunes martes miercoles
    jueves viernes sabado domingo diciembre navidad fiesta fiestas intercambio juego evento reunion llamada
    videollamada invitacion gente persona personas invitados mensaje correo numero enlace limite precio
    presupuesto maximo paquete turno pregunta lista nombre telefono cosa cosas gusto placer porsupuesto verdad
    favor parte lugar conmigo contigo cuenta cuenten cuentas contar conta asistir asistire participar
    participo jugar juega venir viene vienen estar ser dar doy decir saber poder tener gastar confirmo
    confirmar confirmado apunto sumo anoto toca sigue empieza comienza falta faltan pasa queda quedo
    acabo acaba llegado llegar enviado mandado recibido comprado envio mando regalar traer poner puse pongo
    pasas mandas dices dice recuerdas olvide encantada encantado feliz felices lindo linda bonito bonita
    hermoso precioso chevere increible excelente ganas pena lastima saludos abrazo besos adios vemos ambos
    ambas juntos correcto cierto exacto acuerdo obvio cambio aproximadamente alrededor casi total sea estaria
    podras podrias puedas pueda quisiera tenga tengas haya vaya sido estado hecho temprano mientras hacer ver
    llevar enviar mandar idea claro perfecto genial pronto siempre algun alguna llevamos hablar duda emocion
    vivo vivimos trabajo eres entro pierdo suena sorpresa explicame
    probablemente principio posible probable chance ayuda comandos opciones reglas instrucciones apuntame
    anotame confirmada encantaria imposible equivoque deshacer elige escoge avisos datos podras tendria
    asistencia participacion dolares pesos costaron salio salieron fueron despache entregue llegaron alcanza
    dado pasado darle tipo manera forma minimo dinero encanto gusto recordar repetir decirme pasar sé dé
""")
)
NEGATIONS = word_set("no nunca tampoco ni jamas")

OWN_SPELLING = re.compile(r"^(?:calle|avenida|avda|colonia|urb|depto|cdmx|a?(?:j[aei]){2,}j?)$")
OWN_MARKS = re.compile(r"[¿¡º]|\bsí\b|^\W*(?:vale|dale|(?-i:[Vv]a))\W*$|\bno va\b|\bC/ ?\w", re.IGNORECASE)
# With the words that are English too.
IN_NAMES = word_set("""
    chance final nose okk sms yo han hoy mil sumo contra di vi nos fa manda dado aires pesos placer aki
    el la los las de del al y e o u en con para por un san dos tres buena buen buenos buenas nuevo nueva
    linda lindo bonita bonito hermoso fiesta feliz felices navidad domingo amigo amiga mi mia este
    vale pa k q d x dire simon nel sep liga tas ya van ha he lo le te se es su tu con sin todo todos hay era
    son mas sea mira poco solo ante ir ver dice has dime mando pronto dale che po ah eh ay super total favor
    hora dia sobre mal bien nada uno tomo ola holi tb aca alla ella ali tan ando idea les ma fin ano
    pos vos sus ese esa soy para sera carino querida nones oka sip nop ni té va vas ire pasa persona
""")
BORROWED = word_set("si una gracias hola adios muchas claro bueno perfecto unas unos saludos besos manana")

_WH = "que|quien|quienes|cual|cuales|cuando|donde|adonde|como|cuanto|cuanta|cuantos|cuantas"
# With no accent and no mark, "que", "como" and "cuando" ask only before certain words.
_ASKS = (
    r"(?:(?:a|de|en|para|por|con|hasta|desde|como de) )?(?:(?:quien|quienes|cual|cuales|cuant[oa]s?)"
    r" (?!sea |me alegr|antes )|(?:donde|adonde) (?!sea |quieras )"
    r"|cuando (?:$|es |era |sera |seria |va |van |vamos |voy |hay |tengo que |debo |empieza|comienza|jugamos "
    r"|(?:me |nos |le )?(?:toca|llega|llegara|llegaria) |se (?:hace|juega|abre)|(?:lo )?(?:mando|envio) $)"
    r"|como (?:es |era |va |van |voy |vamos |funciona|hago |le hago |se |puedo |entro |juego |respondo "
    r"|me (?:conecto|uno|meto)|estas |esta |consegu|tienes |tienen |quedo |asi |(?:lo )?(?:mando|envio) )"
    r"|que (?:$|es |son |era |horas? |dia |fecha |hago |hay |tengo |tiene|debo |puedo |gift |address |numero "
    r"|paso |pasa |sigue |significa |tipo |puse |dije |quiere|necesit|llevo |onda |queda|opciones |abrio "
    r"|saco |gane |cartas |han? |precio |falta |mas |cosa |respondo |contesto |juego |clase |paqueteria "
    r"|(?:me|le|te) (?:toco|toca|salio|dije|di|falta|van?) |se (?:hace|puede|supone|regala|lleva) ))"
    r"|(?:a|de|en|para) que |(?:hasta|para|desde) cuando "
)
QUESTION = re.compile(
    rf"{_ASKS}|porque (?:me (?:escrib|mand|lleg)|tien\S+ mi|necesit\S+ mi)|se (?:puede|vale) "
    r"|(?:me |nos )?(?:puedes|podes|podrias|pasas|recuerdas|repites) |sabes (?:si|a|cu\S+|d?onde|qu\S+) "
    r"|hay (?:algun\S* |un )?(?:limite|tope|presupuesto) |alguien (?:sabe|puede) |eres |sos "
    rf"|{english.QUESTION.pattern}"
)
_STARTS = (
    r"(?:voy|vamos) a (?:llevar|regalar|dar|llegar)|(?:mi|el) (?:nuev[oa] )?(?:gift|address) (?:es|sera|va)"
    r"|(?:me |nos )?(?:costo|costaron|salio|salieron)|vivo en|cuent[ae]n? con(?:migo)?|ahi (?:estare\S*|nos)"
    r"|(?:te|les?) (?:aviso|confirmo|digo)|(?:luego|despues|manana) (?:te|les?|lo)|me encant[oa]n?|llevare"
    r"|please(?= $)|besos|saludos|(?:la|el) tracking (?:es|CODE)|a que hora|diles?|no (?:puedo|voy|podre)"
    r"|tengo|tenemos|estoy|estamos|estare(?! ahi)"
)
STARTS_A_CLAUSE = re.compile(
    rf"(?:{_STARTS}) |(?:pero|porque|aunque|sino) |(?:es|asi|ya) que "
    r"|(?:cuanto|cuando|donde|quien|quienes|cual) (?:es|son|hay|era|sera|va|van|mas|tengo|debo|se|me|puedo) "
    rf"|and (?:{_STARTS}|{_WH}|mi (?:gift|address|\S+ (?:es|va|no|lleva))|SHARER|i|llevo|ya|me|te|les?|se"
    r"|esta"
    r"|(?:el|la) (?:gift|address|enlace|link|precio|de SHARER|mio|limite)|(?:para|de) (?:SHARER|mi)|aqui"
    r"|todavia"
    r"|compre|tengo|estoy|vivo|voy|es|de gift) "
    rf"|{english.STARTS_A_CLAUSE.pattern}"
)
ENDS_A_CLAUSE = re.compile(
    r"(?:para|de) (?:mi|SHARER|mi parte) and$|(?<!las)(?<!no)(?<!que)(?<!and) thanks$|^no lol$"
)
NEEDS_MORE = re.compile(
    rf"(?:^|\s)(?:{_WH}|si|no|se|ni|de|del|en|con|para|por|hasta|el|la|los|las|lo|le|te|me|nos|mi|tu|su|un"
    r"|una"
    r"|o|pero|porque|ya|todavia|tampoco|nunca|sabes|saber|dime|decir\S*|dices|recuerdas?|creo|es|muchas|mil"
    r"|luego|despues|manana|ahorita|tambien|ahi|nuev[oa]|das?|dale|dile|diles|las|darle|siempre|vez|ano"
    r"|noche|semana|fecha"
    rf"|dia|creo|temo)$|{english.NEEDS_MORE.pattern}"
)
GOES_ON_ASKING = re.compile(r"and (?:i|SHARER)$|(?!pero|porque|and|thanks|es que|cua|donde|quien|a que)")

_MY_VERBS = "voy puedo podre ire llevo llevare quiero estoy estare compre tengo vivo asistire conmigo"
FIRST_PERSON = word_set(f"mi mio mia {_MY_VERBS}")
ALL_OF_US = word_set("nosotros nosotras ambos vamos podemos podremos iremos estaremos llevamos")
THIRD_PERSON = {"él": "i", "ella": "i", "su": "mi", "suyo": "mio"}
LABEL_WORDS = word_set("de para soy habla aqui parte dice")
BEFORE_A_SUBJECT = word_set("que porque")
THE_OTHER_ONE = frozenset(
    f"{whose} {kin}"
    for whose in ("mi", "nuestro", "nuestra")
    for kin in word_set("hijo hija nino nina nene nena esposo esposa marido mujer pareja nieto nieta")
) | {"el nino", "la nina"}
FOR_WHOM = re.compile(rf"(?:para|de) SHARER|{english.FOR_WHOM.pattern}")
AFTER_A_NAME = word_set("va no lleva puede quiere yes si tambien")
INTRODUCTION = re.compile(rf"(?:soy|habla) SHARER|{english.INTRODUCTION.pattern}")
TOGETHER = re.compile(rf"(?:SHARER|\bi) ni (?:i|SHARER)\b|{english.TOGETHER.pattern}")

CLASSES = {
    "yo": r"^|(?:i|we|nosotros|nosotras|dos|ambos|todos|que) ",
    "que": _WH,
    "fiesta": r"fiesta|intercambio(?: de gift)?|juego|evento|reunion|llamada|videollamada|posada|zoom|cosa",
    "ir": r"ir|asistir|participar|venir|jugar|acompanar\S*|unirme|unirnos|conectarme|conectarnos|estar ahi",
    "paquete": r"(?:(?:el|la|los|las|mi|mis|tu|su|un|una|nuestro) )?(?:paquete|gift|caja|envio|THING)"
    r"|(?:el|la) mi[oa]",
    "enviar": r"(?:envi|mand|despach)ar(?:l[oae]s?|sel[oa]s?)?",
    "correo": "correos?|paqueteria|mensajeria|oficina postal|buzon|estafeta|ups|usps|fedex|dhl|seur|mrw|oca"
    "|andreani|chilexpress|starken|servientrega|redpack",
    "familiar": r"espos[oa]|marido|mujer|novi[oa]|pareja|hij[oa]s?|nin[oa]s?|herman[oa]s?|mama|papa|madre"
    r"|padres?|papas|amig[oa]s?|prim[oa]s?|sobrin[oa]s?|niet[oa]s?|abuel\S+|ti[oa]s?|suegr[oa]s?|cunad[oa]"
    r"|bebe|vecin[oa]|familia|acompanante|polol[oa]|companer[oa]",
    "dime": r"dime|decime|digame|dices|decir(?:me)?|(?:pas|mand|envi|reenvi|compart|d)(?:a|e)(?:me|s|n)"
    r"|(?:pas|mand|envi|reenvi|d|record)ar(?:me)?|recuerda(?:me|s)|repite(?:me|s)?|repetir(?:me)?|necesito"
    r"|perdi|olvide|olvido|encuentro|ocupo",
}
