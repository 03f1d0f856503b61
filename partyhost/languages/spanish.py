"""Spanish: its names, keywords and cost, and the words of a request for a language."""

from partyhost.languages.language import Asking, Language
from partyhost.languages.spanish_style import STYLE, VOICE

SPANISH = Language(
    code="es",
    name="Español",
    asked_for_as=("Spanish", "español", "castellano", "스페인어"),
    style=STYLE,
    voice=VOICE,
    abbreviations=("sp", "spa", "esp", "span"),
    extra_segments=2,
    cost=1.4,
    cost_without_accents=1.05,
    line_starts={"Reply": "Responde", "Result": "Resultado"},
    miswordings={
        r"[a-z](?:[oa]s?/[oa]s?|\([oa]s?\)|@s?)(?![\w.])": "marks a gender. Word it so that it needs none",
        "[«»ºª“”‘’…–—]": "has a sign that makes a text dearer. Use plain punctuation",
    },
    asking=Asking(
        itself="idiomas?|lenguas?|lenguaje",
        courtesies=(
            "por favor|porfavor|porfa|porfis|x ?favor|xfa|pf|gracias|muchas|hola|buenas(?: tardes| noches)?|"
            "buenos dias|perdon|disculp[ae]n?|oye|oiga|si|no(?= ,)|mejor|solo|solamente|ahora|otra vez|"
            "de nuevo|yo|ay|pues|es que|plis|nomas|pur[oa]|mij(?:it)?[oa]|oigan|"
            "senor(?:ita|a)?|no (?:les? |te |lo )?entiendo(?: nada| esto| bien)?"
            "(?! (?:casi |nada |esto |bien |muy |mucho )*(?:en |el |al |del? )?§)|"
            "me|nos|para mi|quiero|queremos|quisiera|prefiero|preferimos|preferiria|necesito|gustaria|"
            "pued(?:o|es?|en)|podri(?:a|as|an)|podemos|se puede|es posible|cambi\\w+|volver|usar|al?"
        ),
        telling=(
            "en(?= §)|habl(?:o|as?|an|amos|en?|ar)(?:me|nos)?|escrib\\w+|mensajes?|textos?|correos?|"
            "tradu\\w+|"
            "version|entiendo|entiendes?|entienden|leo|respond\\w+|contest\\w+|hay|tienen|tienes"
        ),
        fillers=(
            "el|la|lo|los|las|mis?|esto|eso|todo|todos|que|de|y|pero|con|ustedes|usted|tu|mand\\w+|envi\\w+|"
            "pon(?:er|ga|gan)?(?:me|nos)?(?:los?)?|"
            "recibir|jugar|juego|seguir|ser|sea|es(?= (?:el )?§)|"
            "decirlo|di(?:me)?lo|repet\\w+|repit\\w+|explic\\w+|como|disponible"
        ),
        refusals=(
            "no (?:le )?(?:hablo|hablamos|entiendo|entendemos|se|sabemos|leo|quiero) "
            "(?:muy |(?:casi )?nada (?:de )?)?(?:bien |mucho |leer |hablar )?"
            "(?:el |en |al )?§(?: (?:muy )?bien)?|(?:en (?:vez|lugar) del?|no en|del?) §"
        ),
    ),
    # None has an accent, which would cut the segment that teaches it to 70 characters.
    keywords={
        # Answers to a question
        "OPEN": "ABRIR",
        "STEAL": "ROBAR",
        "SWAP": "CAMBIAR",
        "KEEP": "CONSERVAR",
        "DRAW": "SACAR",
        "ROLL": "LANZAR",
        "LEFT": "IZQUIERDA",
        "RIGHT": "DERECHA",
        "LOCK": "ASEGURAR",
        "STAY": "SEGUIR",
        "ROCK": "PIEDRA",
        "PAPER": "PAPEL",
        "SCISSORS": "TIJERA",
        "MORE": "MAS",
        # A guest's commands
        "IN": "VOY|VUELVO",
        "OUT": "NO VOY|SALGO",
        "MAYBE": "TAL VEZ",
        "IN PERSON": "PRESENCIAL",
        "FAR AWAY": "A DISTANCIA",
        "GIFT": "REGALO",
        "ADDRESS": "DIRECCION",
        "WEAR": "ROPA",
        "LOOK": "ESTADO",
        "RULES": "REGLAS",
        "COMMANDS": "MENU",
        "NEWS": "AVISOS",
        "NEWS ALL": "AVISOS TODOS",
        "NEWS MINE": "AVISOS PROPIOS",
        "NEWS LEAST": "AVISOS MINIMOS",
        "UNDO": "DESHACER",
        "HOST": "RECADO",
        "SAY": "DECIR",
        "UNSAY": "QUITAR",
        "ERASE": "BORRAR",
        "ERASE FOR GOOD": "BORRAR PARA SIEMPRE",
        "SENT": "ENVIADO",
        "GOT": "RECIBIDO",
        "ORDER": "PEDIR",
        "ORDERED": "PEDIDO",
        "POST": "CORREO",
        "SEPARATE": "SEPARAR",
        "TOGETHER": "JUNTAR",
        "TRADE": "TRUEQUE",
        "ACCEPT": "ACEPTAR",
        "DECLINE": "RECHAZAR",
        "WITHDRAW": "RETIRAR",
        # In a draw
        "MATCH": "SORTEO",
        "SEEN": "VISTO",
        "WISH": "DESEO",
        "WISHES": "DESEOS",
        "UNWISH": "TACHAR",
        "ASK": "PREGUNTAR",
        "SANTA": "SANTA",
        "NOTES OFF": "SIN NOTAS",
        "NOTES ON": "CON NOTAS",
        "BOUGHT": "COMPRADO",
        "NOT BOUGHT": "SIN COMPRAR",
        "VOLUNTEER": "ME OFREZCO",
        # A host's commands
        "WHO": "LISTA",
        "INVITE": "INVITAR",
        "REMIND": "RECORDAR",
        "ADMIT": "ADMITIR",
        "DROP": "EXCLUIR",
        "TELL": "ANUNCIAR",
        "ANSWER": "CONTESTAR",
        "NEEDS": "PENDIENTES",
        "BUDGET": "PRESUPUESTO",
        "MUTE": "SILENCIAR",
        "UNMUTE": "DAR VOZ",
        "HIDE": "OCULTAR",
        "UNHIDE": "MOSTRAR",
        "TALK OFF": "SIN CHARLA",
        "TALK ON": "CON CHARLA",
        "TIME": "TIEMPO",
        "TIME OFF": "SIN TIEMPO",
        "COUNTRIES": "PAISES",
        "COUNTRIES OFF": "SIN PAISES",
        "BEGIN": "EMPEZAR",
        "PAUSE": "PAUSA",
        "RESUME": "REANUDAR",
        "WAIT": "ESPERAR",
        "SKIP": "SALTAR",
        "FINISH": "TERMINAR",
        "REMATCH": "REVANCHA",
        "REVEAL": "REVELAR",
    },
)
