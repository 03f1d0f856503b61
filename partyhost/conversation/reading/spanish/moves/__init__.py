"""The Spanish of a move, apart from its verb."""

import re

from partyhost.conversation.reading.moves.glossary import NEVER, Glossary, each

from .numbers import NUMBERS
from .verbs import CARDS, VERBS

_WORDS = {
    "": """
        yo, pues, pos, bueno, entonces, ahora, ahorita, mejor, nomas, solo, simplemente, esta vez, ahora si,
        por ahora, de una vez, otra vez, de nuevo, obvio, obviamente, sin duda, eh, em, mm, mmm,
        a ver, para mi, por mi, mismo, misma, al final, creo que, digo que, pienso que, la verdad, color,
        mijo, mija, mijito, mijita, wey, guey, compa
    """,
    "for good": "para siempre, hasta el final",
    "thanks": "gracias, muchas gracias, mil gracias, grax, grs",
    "lol": "ja, jaja, jajaja, jajajaja, jeje, jejeje, jiji, jsjs, xd",
    "SORRY": "lo siento, perdon, perdona, perdoname, disculpa, lo siento mucho, ni modo",
    "hi": "hola, buenas, buenos dias, buenas tardes, buenas noches",
    "great": """
        genial, perfecto, excelente, que bien, que divertido, que emocion, que nervios, me encanta, suerte,
        buena suerte, feliz navidad, felices fiestas, saludos, besos, un abrazo, adios, chao, que bonito,
        que lindo, que padre, que chevere
    """,
    "yes": """
        sip, sii, siii, claro, claro que si, claro que, vale, dale, va, sale, venga, de acuerdo,
        por supuesto, esta bien, adelante, orale, andale, okey, oki, hagamoslo, de una, por que no, como no
    """,
    "SI": "si",
    "please": "por favor, porfavor, porfa, porfis, xfa, x favor, xfavor, plis",
    "i want": each(
        "_, me, le, lo, la, se lo, se la",
        "quiero, kiero, quisiera, queremos, prefiero, voy a, vamos a, gustaria, encantaria",
    )
    + """
        elijo, eligo, escojo, elegir, escoger, elegire, elegimos, selecciono, pido, me pido, decido, opto por,
        dame, deme, denme, voy con, voy por, me voy con, me voy por, vamos con, vamos por, me decido por,
        que sea, mi respuesta es, mi eleccion es, mi jugada es, ir por, ir con, he decidido
    """,
    "can i perhaps have": "puedo, podria, me puedo, le puedo, me das, me puedes dar",
    "perhaps i want": "me gusta, me gustan, me late, me interesa, te quito, te robo, te cambio",
    # An order to us, or what somebody else does.
    "i open perhaps": "abre",
    "i steal perhaps": "roba, quita",
    "i swap perhaps": "cambia",
    "TAKE": """
        tomo, tomar, tomare, cojo, coger, agarro, agarrar, me llevo, llevarme, me llevare, llevar,
        me lo llevo, me la llevo
    """,
    "HAVE": each("me quedo, me quedare, quedarme, quedar, nos quedamos", "_, con")
    + "me lo quedo, me la quedo, me los quedo, me las quedo, quedarmelo, quedarmela, sigo con",
    "ROBBED": "me robo, me quito",
    "the": "el, la, lo",
    "THE": "los, las",
    "OH": "ay, uy, y",
    "FOR": "por, para, pa",
    "with the": "al",
    "of the": "del",
    "A": "un, algun, alguno",
    "UNA": "una",
    "1 UNO": "uno",
    "ANY": "cualquiera, uno cualquiera, el que sea, otro, algo, el siguiente, uno mas, sorpresa",
    "of": "de",
    "OWNED": "que tiene",
    "with": "a, con, hacia",
    "this": "este, esta, ese, esa, esto, eso",
    "my": "mi, mis",
    "his": "su, sus, tus",
    "HELD": each("el, la, los, las, lo, _", "mio, mia, mios, mias")
    + each("el, la, lo", "que tengo, que ya tengo, que traje")
    + "mi regalo, mi propio regalo",
    "gift": "regalo, regalito, paquete, obsequio",
    "number": "numero, num, nro, n, opcion",
    "code name": "apodo",
    "not": "no, nunca, jamas, ni, tampoco, sin, excepto, menos, en vez de, en lugar de, nada, ya no",
    ", no ,": "nop, nel, nah, mejor no, que no, para nada, claro que no",
    "nobody": "nadie, ninguno, ninguna, con nadie, a nadie",
    "i pass": "paso",
    "i am good": "estoy bien, asi estoy bien, asi esta bien, estoy bien asi",
    "or": "o, u",
    ", but": "pero, sino",
    ", because": "porque, pq, xq, ya que",
    ", perhaps": "que",
    ", because later": "a ver que, a ver si",
    "perhaps": "quizas, quiza, tal vez, a lo mejor, supongo que",
    ", wait ,": each("_, dame, denme, espera", "un momento, un momentito, un segundo, un minuto, un seg")
    + "momento, momentito, espera, esperen, esperame, espere",
    ", actually": "digo, quise decir, en realidad, pensandolo bien, me equivoque, cambie de opinion,"
    "cambio de opinion, cambio de idea, cambio de planes, es broma, era broma, broma, mentira, mentiras",
    NEVER: """
        luego, despues, mañana, mas tarde, al rato, todavia, aun, cuando, ayer, antes, ojala, casi, iba a,
        queria, no se, cual, quien, como, donde, cuanto, cuantos, por que, minutos, horas, hora, tu,
        usted, ella, ellos, te, dile, va a, van a, quiere, quieres, tiene, tienes, es, era, fue, ha, han, he,
        robas, roban, robe, robaron, robaste, robado, abres, abri, abrio, abierto,
        cambie, saque, lance, tire, elegi, puerta, ventana, año nuevo
    """,
}
_VERB = r"(?:i \w+|open|steal|swap|keep|draw|roll|lock|stay|TAKE|HAVE)"
_COLOUR = "(?:red|orange|yellow|green|blue|purple|black)"
_RULES = (
    (r"^OH <name>$|THE \d+", NEVER),
    (r"^FOR(?= <name>$)", "perhaps"),
    (r"FOR", "with"),
    (r"THE", "the"),
    (r"OH", ""),
    (r"the not(?= \d)", "number"),  # "nº"
    # "Si" is also "if".
    (r"^SI(?= (?:please|thanks|yes|SI)|$)|(?<=yes )SI", "yes"),
    (r"^SI(?= (?:i )?(?:open|draw|roll)\b| i want| (?:the )?\d+$)", "perhaps"),
    # "Uno" is a number unless it is "one of them".
    (r"^UNA$", "1"),
    (r"UNA", "A"),
    (r"(i (?:open|steal|swap|draw)|i want (?:open|steal|swap)) 1 UNO", r"\1 A"),
    (r"(?<=i want )1 UNO$", "1 perhaps"),
    (r"UNO", ""),
    (r"^SORRY(?: <name>)?", "sorry"),
    (r"SORRY(?: <name>)?$", "sorry"),
    # Without its accent, "me robó" is "me robo".
    (r"^ROBBED(?= (?:the|A|\d+))", "i steal"),
    (r"^<name>(?: not)? (?:i \w+|TAKE|HAVE)", NEVER),
    (r"^the (?:not )?i (?!want)\w+ (?:with )?(?:my|HELD)", NEVER),
    (r"\d+ 2th|^1th(?= i )|or", NEVER),
    (r"(the|gift|<thing>) OWNED", r"\1 of"),
    (r"(?:the )?(?:gift )?of(?: the| my)? (<name>)", r"the \1"),
    (r"(the|gift) of(?: the)?(?= <thing>|\d| left| right| THING)", r"\1"),
    (rf"(?:of )?(?:the )?({_COLOUR}) (highest|lowest)", r"the \2 \1"),
    (rf"(?<=the )of(?= {_COLOUR}| hearts| diamonds| spades| clubs)", ""),
    (r"(?:card|(<thing>)) of(?: the)?(?= \S)|(?<=perhaps )the(?= <name>)", r"\1"),
    (r"(?:my|the) HELD(?: HELD)*", "HELD"),
    (r"^(.*)HAVE(?: with)?(?: (?:HELD|this(?: gift)?))?(?= for good| please| thanks| lol|$)", r"\1i keep"),
    (r"^(?:i want )?HELD$", "perhaps i keep"),
    (r"i want (?:HAVE|TAKE)|HAVE|TAKE", "i choose"),
    (r"(?:perhaps )?i want(?= i keep)", "i want"),
    # A new one, and not gift 1.
    (r"(?:(?:1|A|ANY|the) )?(?:gift )?(?:ANY )?wrapped", "wrapped"),
    (r"(i open|open) (?:A gift(?: ANY)?|(?:A )?ANY(?: gift)?|A)", r"\1"),
    (r"^(i (?:want|choose)) (?:A gift ANY|(?:A )?ANY(?: gift)?)$", r"perhaps \1 wrapped"),
    (r"A(?= seats)|(?<=i move )A$", "1"),
    (r"A(?= card| dice)|(?<=i draw )A|(?<=i roll )A", "a"),
    (r"^yes i want$", "yes"),
    (rf"({_COLOUR}) of(?= \d)", r"\1"),
    (r"A|ANY", "perhaps"),
    (r"HELD", "mine"),
    # What is denied comes after the denial, and "no le robo a Cleo" says nothing of what I do.
    (r"^not(?= thanks$|$)", "no"),
    (r"^(.+) not$", r"not \1"),
    (rf"^(.+) not ({_VERB}.*)", r"not \2 \1"),
    (r"^(not .*steal .+)", r"\1 later"),
    (r"^not (?:i want )?(?:i )?(swap|steal)(?: nobody| not)?$", r"not \1"),
)


def _units(word: str) -> list[str]:
    glued = re.fullmatch(r"([a-z]{2,})([0-9]{1,3})", word)
    return [glued[1], glued[2]] if glued else [word]


def _by_spelling(typed: str) -> str:
    """ "Robó" is somebody else's past."""
    return "yes" if typed == "sí" else NEVER if typed.endswith("ó") or typed == "él" else ""


def _unknown(word: str) -> str:
    return NEVER if re.search(r"..(?:aste|iste|aron|ieron|aban?|arias?|irias?)$", word) else ""


_ALSO_ENGLISH = "once quince al dame solo color sale pa tire mover"

GLOSSARY = Glossary(
    _WORDS | NUMBERS,
    CARDS | VERBS,
    _RULES,
    _units,
    _unknown,
    by_spelling=_by_spelling,
    also_english=_ALSO_ENGLISH.split(),
)
