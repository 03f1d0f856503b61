"""The grammar of Spanish talk. Cues see words in the plain forms given here, mostly without accents."""

import re

from partyhost.conversation.reading.english import talk as english
from partyhost.conversation.reading.english.talk import forms, word_set

# An accent is kept only where it tells two words apart: "llegó" is "it came", and "llego" is "I come".
SPELLINGS = forms("""
    yes: sí sip sipi sipo sii siii sep simon sisi sisas yes | si: si | no: nop nel nones nope nou noup
    ok: vale okey okei oki okis oka okk ok | and: y | i: yo
    please: por_favor porfa porfavor porfis porfi xfa xfavor x_favor x_fa por_fa pls plis
    thanks: gracias grax grasias gracia graciass grcs muchas_gracias mil_gracias muchisimas_gracias
    sorry: perdon perdona perdone perdonen disculpa disculpe disculpen disculpas lo_siento lo_siento_mucho
    sorry: lo_lamento lo_lamento_mucho mil_disculpas
    maybe: tal_vez talvez quizas quiza a_lo_mejor alomejor capaz posiblemente chance
    gift: regalo regalito regalos obsequio | address: direccion domicilio direc dire direcion
    tracking: rastreo seguimiento guia trackeo | paquete: paquetes paquetito encomienda pakete
    que: q k ke qe | porque: xq pq porq xk | por: x | para: pa | tambien: tb tmb tambn | de: d
    bien: bn | estoy: toy | estas: tas | voy: boi voi | quiero: kiero | quien: kien | aqui: aki aca
    cuando: qndo cdo | donde: dnd | ahi: alli alla | manana: mnn | mensaje: mensajes msj msjs textos sms
    numero: num nro | momento: momentito momentico ratito rato segundito segundo seg minuto minutito minutos
    enlace: liga | todavia: aun todabia | no se: nose | ahorita: orita horita
    llegó: llegó | envió: envió | mandó: mandó | compró: compró | dejó: dejó | él: él
    ups: upps | usted: ud uds ustedes | ya: yaa | o sea: osea | no hay: nohay
""")
BY_NEIGHBOUR = {"ya": ("", "ya"), "y": ("_", "y"), "s": ("_", "si")}
LAUGHTER = rf"{english.LAUGHTER}|a?(?:j+[aeis]+){{2,}}j*|ja|xd+"
ABBREVIATIONS = word_set("""
    av avda col cp depto dpto dept num nro no int ext sr sra srta dr dra fracc edo mz lt pta urb izq izda dcha
    esq edif apto blvd cda priv calz prol pje ctra pza cra aprox gral sta sto
""")

DOLLARS = f"{english.DOLLARS}|d[oó]lar(?:es)?|dlls?|dls"
MONEY_WORDS = f"{DOLLARS}|{english.MONEY_WORDS}|pesos?|pesitos|mxn|varos|soles|pavos"
_UNITS = "uno?|dos|tres|cuatro|cinco|seis|siete|ocho|nueve"
AMOUNT_WORDS = (
    rf"{english.AMOUNT_WORDS}|(?:treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa)"
    rf"(?:\ y\ (?:{_UNITS}))?"
    rf"|veinti\w+|dieci\w+|veinte|diez|once|doce|trece|catorce|quince|cien|{_UNITS}"
)

FILLERS = word_set("""
    pues pos bueno oye oiga mira ay uy uf eh ah pero tambien muy mucho realmente definitivamente totalmente
    absolutamente finalmente ya ahora entonces ademas lamentablemente desafortunadamente desgraciadamente
    sinceramente honestamente hola amiga amigo mija mijo hija hijo querida querido carino corazon guapa
    che wey guey nomas po justo exactamente apenas recien igual super si
""")
TALK = word_set("""
    tu vos usted él ella nosotros nosotras ellos me te le les lo nos se es son soy somos era fue sera seria
    estoy esta estas estamos estan estaba estare estaremos he ha hemos han has hay habia tengo tienes tenes
    tiene tenemos tenia puedo puede puedes podes podemos pueden podre podria podremos pude quiero quiere
    quieres queremos queria voy va vas vamos van ir ire iremos iba hago hacer hace hice debo necesito creo
    pienso sabe sabes sabia digo dice dije dijo aviso veo ver espero gusta gustaria encanta encantaria
    que quien quienes cual cuales cuando donde como cuanto cuanta cuantos porque si nunca tampoco ni
    todavia luego despues manana hoy ayer anoche ahorita pronto ya aqui ahi algo nada nadie alguien esto eso
    idea ojala claro seguro tambien llegó llego llega envie envió mande mandó compre compró recibi
    llevo llevar llevare lleva traigo comprar enviar mandar pensando buscando dime dejame cuenta entiendo
    cuesta costo gaste dale listo perfecto genial pero
""")
COMMON = (
    FILLERS
    | TALK
    | word_set("""
    no a al ante con contra de del desde en entre hacia hasta para por segun sin sobre el la los las un
    una unos
    unas uno dos tres mi mis tus su sus nuestro nuestra mio mia tuyo suyo este ese esa estos esos esas aquel
    otro otra otros otras todo toda todos todas cada mismo misma mas menos poco tanto tan solo o u e
    aunque asi
    bien mal mejor buena buen buenas buenos nuevo nueva primero ultimo proximo proxima siguiente antes
    vez veces ano dia dias semana noche tarde hora horas fecha momento tiempo fin lunes martes miercoles
    jueves
    viernes sabado domingo diciembre navidad fiesta intercambio juego evento reunion llamada videollamada
    invitacion gente persona personas invitados mensaje correo numero enlace limite precio presupuesto maximo
    paquete turno pregunta lista nombre telefono cosa cosas gusto placer supuesto verdad favor parte lugar
    conmigo contigo cuenten cuentas contar conta asistir asistire participar participo jugar juega venir viene
    vienen estar ser dar doy decir saber poder tener gastar confirmo confirmar confirmado apunto sumo anoto
    toca sigue empieza comienza falta faltan pasa paso queda quedo acabo acaba llegado llegar enviado mandado
    recibido comprado envio mando regalar traer poner puse pongo pasas mandas dices recuerdas olvide
    gustaria encantada encantado feliz felices lindo linda bonito bonita hermoso precioso padre chevere
    increible excelente ganas pena lastima saludos abrazo besos adios nos vemos ambos ambas juntos van
    correcto cierto exacto acuerdo obvio final cambio aproximadamente alrededor casi total les sea estaria
    podras podrias puedas pueda quisiera sigo tenga tengas haya vaya sido estado hecho temprano mientras
""")
)
NEGATIONS = word_set("no nunca tampoco ni jamas")

IN_NAMES = word_set("""
    el la los las de del al y e o u en con para por un san dos tres buena buen buenos buenas nuevo nueva
    linda lindo bonita bonito hermoso padre paso fiesta feliz felices navidad domingo amigo amiga mi mia este
    vale pa k q d x dire simon nel sep liga chance tas toy col ser van ha he lo le te se es su tu con sin todo
    todos hay era son mas sea sido mira poco solo ante ir ver dice has dime mando pronto dale che po ah eh ay
    super final total favor real hora dias dia grande sobre mal bien nada uno video estado precio aviso
    """)
BORROWED = word_set("si una gracias hola adios muchas claro bueno perfecto unas unos saludos besos")

_WH = "que|quien|quienes|cual|cuales|cuando|donde|adonde|como|cuanto|cuanta|cuantos|cuantas"
QUESTION = re.compile(rf"(?:(?:a|de|en|para|por|con|hasta) )?(?:{_WH}) |{english.QUESTION.pattern}")
