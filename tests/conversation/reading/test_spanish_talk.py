"""Spanish as it is texted, and what each message changes. The wordings are model-labelled."""

import pytest
from django.utils import translation

from partyhost.conversation.incoming import commands
from partyhost.conversation.reading import answer_to_check

from .situations import PARCELS, changes, read, standing

# A question mark stands for a check.
CHANGES = {
    ("invited", "in"): """
        Sí, claro que sí! | si | Siii | SI VOY | si claro | claro | ¡Por supuesto! | cuenta conmigo
        me apunto
        Ahí estaré 🎄 | si ahi estare gracias | ay estare | Yo sí voy | dale, me sumo | contá conmigo | voy
        Hola Mina, confirmo mi asistencia. Saludos, Ann | No me lo pierdo por nada | simón, le entro | vale
        Buenas tardes,⏎⏎Con mucho gusto asistiré.⏎⏎Un abrazo,⏎Ann | sí, vamos los dos | claro q si
        SI MIJA AHI ESTAREMOS BESOS TU ABUELA | apúntame porfa | Sí puedo | de una | cómo no | sí, gracias
        yes, ahí estaré | sí voy, ¿cuánto hay que gastar? | si voy a ir | Sí! Qué emoción | obvio que voy
        Sí, te aviso qué llevo | IN | count me in | yes please | I am in
        no hay problema, ahí estaré | Sí voy pero mi hermana no puede | quiero participar | Confirmado
    """,
    ("invited", "in?"): """
        nos vemos ahí | OK gracias | creo que sí | si puedo | no puedo faltar | suena bien | me gustaría ir
        si me gustaria participar | claro, dime
    """,
    ("invited", "out"): """
        no puedo, lo siento | No voy a poder ir | no gracias | NO PUEDO | esta vez paso | no cuenten conmigo
        Lo siento, no podré asistir | no voy a poder, tengo trabajo | yo no voy | no podemos ir este año
        Hola! Gracias por invitarme pero no puedo ese día | no puedo xq trabajo
        NO PUEDO MIJA ESTOY ENFERMA | no puedo tengo trabajo
        este año no, gracias | lamentablemente no voy a poder participar
    """,
    ("invited", "out?"): """
        no creo que pueda ir | ese día trabajo | será para la próxima | tengo otro compromiso | creo que no
        me encantaría, pero estaremos en la playa
    """,
    (
        "invited",
        "maybe",
    ): "tal vez | quizás | puede ser | a lo mejor | Igual sí, pero no lo sé seguro | No sé todavía, te aviso",
    ("invited", "maybe?"): """
        Si no trabajo, sí | si Ben va, me apunto | si termino temprano voy
        probablemente sí | Sí, pero no es seguro
        no sé si pueda | depende del trabajo | déjame ver | no estoy segura | luego te confirmo | voy si puedo
        tengo que checar con mi esposo | si puedo voy
    """,
    ("invited", ""): """
        voy manejando | voy al súper | Ben no puede ir | ¿va Cleo? | gracias | no entiendo | hola | jajaja
        ¿puedo ir con mi novio? | estoy en una junta | ¿y si no puedo? | no sé qué es esto | mi hermana sí va
    """,
    ("invited", "in; gift vela $12; address Calle Olmo 3, 28001 Madrid"): """
        Sí! Voy a llevar una vela ($12). Vivo en Calle Olmo 3, 28001 Madrid. Gracias!
        si voy, mi regalo es una vela de $12 y mi direccion es Calle Olmo 3, 28001 Madrid
    """,
    ("asked gift", "gift tetera 18$"): """
        voy a llevar una tetera, me costó 18 dólares | mi regalo es una tetera de 18 dolares
        llevo una tetera me costo 18 dlls | REGALO tetera, 18 dólares
        compré una tetera en Amazon por 18 dólares
        regalo una tetera, me salió en 18 dólares | llevaré una tetera que me costó como 18 dólares
    """,
    ("asked gift", "gift juego de mesa"): """
        Voy a regalar un juego de mesa | mi regalo va a ser un juego de mesa jajaja | regalo un juego de mesa
        Hola Mina, yo llevo un juego de mesa. Gracias! | REGALO juego de mesa⏎Besos, tu abuela
        de regalo voy a llevar un juego de mesa | llevo un juego de mesa, espero que les guste
    """,
    ("asked gift", "gift caja de chocolates?"): """
        una caja de chocolates | caja de chocolates | ya compré una caja de chocolates
        es una caja de chocolates
        pues una caja de chocolates | creo que voy a llevar una caja de chocolates
    """,
    (
        "asked gift",
        "gift tarjeta de regalo de Target $25",
    ): "mi regalo es una tarjeta de regalo de Target, $25",
    ("asked gift", "gift taza muy bonita?"): "una taza muy bonita",
    ("asked gift", "gift caro?"): "mi regalo es caro",
    ("asked gift", "gift taza?"): "llevo una vela, o mejor una taza",
    ("asked gift", "gift mate"): "les voy a regalar un mate",
    ("asked gift", "gift set de té?"): "un set de té",
    ("asked gift", "gift taza que dice Te quiero?"): "voy a llevar una taza que dice Te quiero",
    ("asked gift", "gift vela https://shop.example/v"): "llevo una vela https://shop.example/v",
    ("asked gift", "out"): "al final no voy a poder ir | siempre no voy, perdón | ya no puedo ir",
    ("asked gift", ""): """
        todavía no lo compro | aún no sé | REGALO no sé todavía | ni idea | lo estoy pensando | gracias!
        ¿puede ser una botella de vino? | no voy a llevar una tetera | mañana lo compro | es sorpresa | listo
        no puedo ir a la tienda hoy | no voy a poder comprarlo hasta el viernes | qué padre
        mi hermana lleva vino
        se vale regalar alcohol | ando buscando | luego te digo | llevo tres días buscando | entendido
        cualquier cosa | déjame pensarlo | voy a llevar a mi hijo | buenas noches | ahorita te digo
    """,
    ("asked address", "address Calle Olmo 12, 3º B, 28001 Madrid"): """
        Calle Olmo 12, 3º B, 28001 Madrid | mi dirección es Calle Olmo 12, 3º B, 28001 Madrid. Gracias!
        Vivo en Calle Olmo 12, 3º B, 28001 Madrid | Claro, es Calle Olmo 12, 3º B, 28001 Madrid
    """,
    ("asked address", "address Av. Insurgentes Sur 1602, Col. Del Valle, C.P. 03100, CDMX"): """
        Av. Insurgentes Sur 1602, Col. Del Valle, C.P. 03100, CDMX
        DIRECCIÓN: Av. Insurgentes Sur 1602, Col. Del Valle, C.P. 03100, CDMX, gracias
        mándalo a Av. Insurgentes Sur 1602, Col. Del Valle, C.P. 03100, CDMX porfa
    """,
    ("asked address", "address 44 Bergen St Apt 3, Brooklyn NY 11201"): """
        vivo en el 44 Bergen St Apt 3, Brooklyn NY 11201
        mi direccion es 44 Bergen St Apt 3, Brooklyn NY 11201
        Aquí va: 44 Bergen St Apt 3, Brooklyn NY 11201 gracias
    """,
    ("asked address", "address Corrientes 1234, Buenos Aires"): "vivo en Corrientes 1234, Buenos Aires",
    ("asked address", "address Corrientes 1234, Buenos Aires?"): "Corrientes 1234, Buenos Aires",
    (
        "asked address",
        "address Av. Providencia 1234, Of. 5, Santiago",
    ): "Av. Providencia 1234, Of. 5, Santiago",
    ("asked address", "address C/ Mayor 5, 2º izq., 50001 Zaragoza, España"): """
        C/ Mayor 5, 2º izq., 50001 Zaragoza, España
    """,
    ("asked address", "address Urb. Las Flores, Calle 3 B-12, Bayamón PR 00959"): """
        Urb. Las Flores, Calle 3 B-12, Bayamón PR 00959
    """,
    ("asked address", "address Hidalgo 25, Valle Hermoso?"): "Es Hidalgo 25, Valle Hermoso",
    ("asked address", "gift 22$"): "me costó 22 dólares | fueron 22 dolares | costó veintidós dólares",
    ("asked address", "gift bufanda"): "mejor voy a llevar una bufanda | cambia mi regalo por una bufanda",
    ("asked address", ""): """
        la misma del año pasado | Mina ya la tiene | ¿para qué necesitan mi dirección? | luego te la paso
        vivo en Madrid | me estoy mudando | llego a las 7, gracias
    """,
    ("all set", "address 7 Mill Rd, depto 3B, Dover DE 19901"): "perdón, es depto 3B | DIRECCION depto 3B",
    ("all set", "address 9 Mill Rd, Dover DE 19901?"): "es el 9, no el 7",
    ("all set", ""): "gracias, nos vemos | qué emoción | la fiesta es en Calle Olmo 12? | una pregunta",
    ("shared", "ann gift vela; tim gift lego"): """
        Ann: REGALO vela⏎Tim: REGALO lego | yo llevo una vela y Tim lleva un lego
        mi regalo es una vela y el de Tim es un lego | VOY A LLEVAR UNA vela Y TIM VA A LLEVAR UN lego
    """,
    ("shared", "tim gift lego"): "el regalo de Tim es un lego | mi hijo va a llevar un lego",
    ("shared", "tim out"): "Tim no va | TIM NO PUEDE IR | mi hijo no va a poder ir",
    ("shared", "tim gift lego $15"): "Tim lleva un lego, me costó $15",
    ("shared", "tim out?"): "Tim está enfermo, no va a poder",
    ("shared", "ann out"): "no puedo ir",
    ("shared", "out"): "no podemos ir | Tim y yo no vamos a poder ir",
    ("shared, invited", "ann in; tim out"): "yo sí voy pero Tim no puede ir",
    ("turn", "pick"): "elige por mí | escoge tú",
    ("turn", "play"): "juega por mí",
    ("waiting", "undo?"): "me equivoqué",
    ("to send", "sent"): """
        ya lo envié | Ya lo mandé! | lo mande ayer | ya mandé el paquete | acabo de enviarlo | Enviado
        lo dejé en el correo esta mañana | listo, ya está enviado | ya se lo mandé a Cleo | sí ya lo despaché
    """,
    ("to send", "got?"): "Recibido | ya me llego | ya nos llegó hoy",
    ("to send", "sent?"): "ya va en camino | ya salió | envíe el paquete a mi casa",
    ("to send", "sent 9400111899223344556677"): """
        ya lo envié, el número de rastreo es 9400111899223344556677 | la guía es 9400111899223344556677
        lo mandé por USPS 9400111899223344556677 | enviado, seguimiento 9400111899223344556677
    """,
    ("to send", ""): """
        lo mando mañana | todavía no lo he enviado | no lo envié | cuando lo mande te aviso
        ¿ya lo envió Ben?
        le mandé un mensaje a Mina | Ben ya lo mandó | voy a enviarlo el lunes | ¿mande?
        quieres que lo envie
        entendido, gracias. lo envío el lunes | ya casi lo mando | le envié mi dirección a Ben | hoy lo envio
    """,
    ("on its way", "got"): "ya llegó | ya me llego el paquete | lo recibí hoy | acaba de llegar",
    ("on its way", "got gracias!"): "ya llegó, ¡gracias! | ya llego gracias!",
    ("on its way", "got Me encantó, muchas gracias"): "Ya llegó mi regalo. Me encantó, muchas gracias",
    ("on its way", ""): """
        todavía no ha llegado | no me ha llegado nada | aun no llega | ¿ya llegó? | espero que llegue pronto
        me llegó el número de rastreo, gracias | te aviso cuando llegue | dice entregado pero no hay nada
        ya le llegó a Cleo | llego mañana a casa | ojalá llegue mañana | nunca llegó
    """,
}
MEANINGS = {
    ("invited", "about"): """
        ¿quién eres? | quien es | no entiendo, ¿qué es esto? | de que se trata | eres Mina? | quién organiza
        ¿cómo conseguiste mi número? | esto es una estafa? | quien me escribe | de parte de quién?
    """,
    (
        "invited",
        "when",
    ): "¿cuándo es? | a q hora es | que dia es la fiesta | es el sábado? | a qué hora empieza",
    ("invited", "limit"): """
        ¿cuánto hay que gastar? | de cuanto es el regalo | cual es el presupuesto | hay limite de precio
        ¿de cuánto tiene que ser el regalo? | cuanto debo gastar | son 25 dólares verdad?
        de cuanta plata es?
    """,
    (
        "invited",
        "where",
    ): "dónde es? | me pasas el link | cual es el enlace de zoom | es por zoom? | como me conecto",
    (
        "invited",
        "coming",
    ): "quién más va? | quienes van a ir | ¿va Cleo? | cuántos somos | quien ha confirmado",
    ("invited", "rules"): "cómo se juega | cuales son las reglas | como funciona esto? | explícame",
    ("invited", "how long"): "cuánto dura el juego?",
    ("invited", "sending"): "¿tengo que enviarlo por correo? | como se manda el regalo",
    ("invited", "commands"): "AYUDA | ayuda por favor | menú",
    ("invited", "for host"): """
        LLÁMAME | ¿puedo llevar a mi novio? | soy alérgica al gluten | sí, pero voy a llegar tarde
        dile a Mina que me llame | no me funciona el enlace
    """,
    (
        "invited",
        "question",
    ): "¿va a haber comida? | se puede regalar alcohol | ¿puede ser una tarjeta de regalo?",
    ("all set", "entered"): "qué regalo puse? | que dirección tienes | ¿te llegó mi dirección?",
    ("all set", "page"): "pásame el enlace de mi página",
    ("all set", "now"): "y ahora qué | falta algo? | qué tengo que hacer",
    ("all set", "wear"): "voy de rojo | llevo ropa negra",
    ("turn", "wait"): "un momento | espérame | dame un minuto porfa | estoy pensando | necesito más tiempo",
    ("turn", "now"): "qué hago | cuáles son mis opciones?",
    ("turn", "turn length"): "cuánto tiempo tengo?",
    ("waiting", "turn"): "cuándo me toca | a quién le toca? | ya me toca? | quién sigue | a quien esperamos",
    ("waiting", "look"): "quién tiene la tetera? | qué tiene Cleo | qué regalos hay | cómo vamos",
    ("waiting", "standings"): "quién va ganando",
    ("waiting", "own cards"): "qué cartas tengo",
    ("waiting", "chat"): "jajaja | qué ladrón | gracias | qué divertido",
    (
        "to send",
        "sending",
    ): "a dónde lo mando? | cuál es la dirección | a quien se lo envio | me pasas la dirección",
    ("to send", "for host"): "el envío cuesta $60, es carísimo | no puedo enviarlo",
    ("to send", "order locally"): "mejor lo pido por Amazon directo a su casa",
    (
        "on its way",
        "parcel",
    ): "dónde está mi regalo? | cuando llega | tienes el número de rastreo? | ya lo mandaron?",
    ("on its way", "for host"): "llegó roto | dice entregado pero no hay nada | creo que se perdió",
    ("on its way", "later"): "todavía no ha llegado | aun no llega",
}

# By the guest's tags once the game is over.
AFTERWARDS = {
    ("to_send", "offer trade"): "TRUEQUE Cleo | quiero cambiar mi regalo con Cleo | ¿Ben querrá cambiar?",
    ("to_send", "order locally"): "PEDIR | prefiero comprarlo en una tienda cerca de su casa",
    ("to_send ordering", "ordered"): "PEDIDO | ya lo pedí",
    ("to_send ordering", "post"): "CORREO | mejor lo mando yo por correo",
    ("offered", "accept offer"): "ACEPTAR | acepto | trato hecho | sí, cambiamos",
    ("offered", "decline offer"): "RECHAZAR | no acepto | me quedo con el mío | no quiero cambiar",
    ("offered", "accept offer?"): "acepto si me da los dos",
    ("offered", ""): "¿qué me ofrece? | déjame pensarlo",
    ("offering", "withdraw offer"): "RETIRAR | cancela mi oferta | ya no quiero cambiar",
    ("has_sent", "not sent?"): "perdón, todavía no lo he enviado",
    ("has_got", "not got?"): "en realidad no me ha llegado",
    ("to_send shares", "send apart?"): "SEPARAR | el mío va por separado",
    ("to_send shares", "send together?"): "JUNTAR | los mando juntos",
}


def cases(table):
    return [
        (
            when,
            expected,
            [text.strip().replace("⏎", "\n") for text in texts.strip().replace("\n", "|").split("|")],
        )
        for (when, expected), texts in table.items()
    ]


@pytest.fixture(autouse=True)
def _in_spanish():
    with translation.override("es"):
        yield


@pytest.mark.parametrize(("when", "expected", "texts"), cases(CHANGES))
def test_what_a_message_changes(when, expected, texts):
    assert {text: found for text in texts if (found := changes(text, when)) != expected} == {}


@pytest.mark.parametrize(("when", "word", "texts"), cases(MEANINGS))
def test_what_a_message_asks(when, word, texts):
    found = {text: [said.word for said in read(text, when)] for text in texts}
    assert {text: words for text, words in found.items() if word not in words} == {}


@pytest.mark.parametrize(("tags", "word", "texts"), cases(AFTERWARDS))
def test_trades_orders_and_corrections(tags, word, texts):
    situation = standing(f"finished won {tags}", **PARCELS)
    found = {
        text: " ".join(
            said.word + "?" * (not said.sure)
            for said in commands.read(text, situation)
            if commands.may_change(said)
        )
        for text in texts
    }
    assert found == dict.fromkeys(texts, word)


@pytest.mark.parametrize(
    ("answer", "texts"),
    [
        (
            "yes",
            [
                "sí",
                "si",
                "vale",
                "dale",
                "Sí, correcto",
                "así es",
                "está bien",
                "claro que sí",
                "👌 Está bien",
            ],
        ),
        ("no", ["no", "no, gracias", "mejor no", "claro que no", "no es eso", "sí, pero no", "está mal"]),
        ("", ["sí, pero espera", "si puedo te aviso", "no sé", "¿sí?", "todavía no"]),
    ],
)
def test_an_answer_to_a_check(answer, texts):
    assert {text: found for text in texts if (found := answer_to_check(text)[0]) != answer} == {}
