"""How notes and wishes open in Spanish. Matched as typed, beside the English."""

from partyhost.conversation.reading.spanish.hosting import asking

_loosely, _POLITE = asking.accents_optional, asking.POLITE
_MY_SANTA = r"(?:mi\s+)?santa(?:\s+secret[oa])?"
# People say this of the one who gives to them, and of the one that they give to.
_MY_FRIEND = r"mi\s+amig[oa]\s+(?:secret[oa]|invisible)"
_MY_PERSON = r"(?:mi\s+persona|(?:la\s+persona\s+que|quien)\s+me\s+tocó)"
_TELL = rf"{_POLITE}(?:{asking.TELL}|escríbe|escribir)(?:le)?"
_ASK = rf"{_POLITE}{asking.ASK}(?:le)?"
_ANONYMOUSLY = r"(?:,?\s+(?:anónimamente|de\s+forma\s+anónima|en\s+secreto))?"
_KIN = r"mamá|papá|mami|papi|abuel(?:it)?[oa]|tí[oa]|prim[oa]|herman[oa]|madrina|padrino|suegr[oa]"


def _to(whom: str) -> str:
    """After "pregúntale", a "que" is the start of the question."""
    to = rf"\s+a\s+{whom}{_ANONYMOUSLY}"
    return _loosely(rf"{_TELL}{to}{asking.THAT}|{_ASK}{to}|(?:nota|mensaje)\s+(?:a|para)\s+{whom}")


# Notes.
ASK = r"preguntar"
GREETS_SANTA = rf"¡?(?:querid[oa]|hola),?\s+{_MY_SANTA}"
_SAYS_TO = rf"{_POLITE}(?:dile|m[aá]ndale)\s+(?!que\b|a\s)(?P<words>.{{1,200}}?)\s+a\s+"
_END = rf"(?:\s+de\s+mi\s+parte)?(?:,?\s+(?:{asking.PLEASE}))?\W*$"
TO_SANTA = (
    rf"{_SAYS_TO}{_MY_SANTA}{_END}|{_to(_MY_SANTA)}|{GREETS_SANTA}"
    rf"|(?:a|para)\s+{_MY_SANTA}(?=\s*[:,])|{_MY_SANTA}(?=\s*[:,])"
)
PERHAPS_TO_SANTA = _loosely(
    rf"{_SAYS_TO}{_MY_FRIEND}{_END}|{_TELL}\s+a\s+{_MY_FRIEND}{asking.THAT}|querid[oa]\s+amig[oa]\s+(?:secret[oa]|invisible)"
)
TO_THEIR_SANTA = _loosely(rf"{_TELL}\s+al\s+santa\s+de\s+{{whom}}{asking.THAT}")
TO_RECIPIENT = _to(_MY_PERSON)
TO_NAMED = _to("{whom}") + r"|preguntar\W+{whom}(?=\s*[:,])"
TO_THEM = _loosely(
    rf"(?!.*\bmi\s+santa\b){_POLITE}(?:(?:{asking.TELL}le\b(?!\s+al?\s(?!qué)){asking.THAT}|{asking.ASK}le\b(?!\s+al?\s(?!qué)))"
    rf"|(?!preguntar\s){asking.ASK}(?=\s+(?:qué|cuál|si)\b))|{_ASK}\s+a\s+{_MY_FRIEND}"
)
REPLY = _loosely(rf"(?:responder?|contestar?){asking.THAT}")
BEFORE_WHOM = r"a\s+"
MENTIONS_THANKS = _loosely(
    r"\b(?:gracias|agradéce\w*|dile)\b.*\b(?:{whom}|santa|amig[oa]\s+(?:secret[oa]|invisible))\b"
)
AS_A_GUEST = _loosely(rf"^\W*(?:\w+ ){{1,3}}a (?:mi |{_MY_PERSON})")
UNSIGNED = _loosely(r"\b(?:anónim\w+|en secreto|sin firma\w*)\b")
AS_SANTA = r"¡?(?:soy|habla|de\s+parte\s+de)\s+tu\s+(?:santa|amig[oa]\s+(?:secret[oa]|invisible))\b"
NO_NOTE = _loosely(r"(?:a\s+todos|(?:al|a\s+la|a\s+quien)\s+(?:anfitri|organiza)\w*|no\s+cuesta)\b")
OF_SANTA = _loosely(
    r"(?:claus|clos|secret[oa]\W*$|(?:ya\s+|no\s+)?(?:me\s+)?(?:trajo|vino|viene|regaló|existe)"
    r"|madre|maría|fe|cruz|ana|rosa|clara|bárbara|mónica)\b"
)
HE_OR_SHE = r"él|ella"
ABOUT_THEM = _loosely(
    r"(?!.*\b(?:yo|me|mi|nos|puedo|tengo|debo|santa|vio|visto|confirm\w*|sorteo|tocó|viene|va|recibió|llegó)\b)"
    r"(?=.*\?|\W*(?:qué|cuál)\b).*\b(?:{whom})\b"
)
WHETHER = r"si\s+(?:le|quiere|tiene|puede|ya)\b"
REPORTED = (
    r"\W*si\s|(?!.*\b(?:t[uú]|te|usted)\b).*\b(?:les?\s+gustan?|usa|prefiere|quiere|tiene|necesita|calza)\b"
)
SOMEBODY_ELSE = _loosely(r"a\s+(?!qué)\w+")
SIGNED = _loosely(
    rf"(?:[.!?,]\s+|\b(?:de|tu|quiere,?)\s+)(?:{_KIN})(?:\s+\w+)?\W*$|\bsoy\s+(?:tu\s+)?(?:{_KIN})\b"
    r"|\b(?:de\s+parte\s+de|atte|atentamente|firma)\b\W*(?!tu\s+(?:santa|amig[oa]\s+(?:secret|invis))|santa)\w"
)
SIGNATURE = _loosely(
    r"(?:(?<=[.!?])|,|\s)\s*[(~–—-]*\s*(?:de\s+parte\s+de|atte|atentamente|con\s+(?:mucho\s+)?(?:cariño|amor)|saludos(?:\s+de)?"
    r"|un\s+(?:abrazo|beso)|besos|firma|te\s+quiere|(?<=[.!?]\s)(?:de|soy))[\s.,:]+(?:tu\s+\w+,?\s+)?{whom}\W*$"
)
SIGN_OFF = _loosely(
    r"\W*(?:de\s+parte\s+de|atte|atentamente|saludos|un\s+(?:abrazo|beso)|besos|abrazos|con\s+cariño|gracias)\b"
    rf"|(?:\W*tu\s+|\s*[^\w\s,]*\s*)(?:{_KIN})\W*$"
)

# Wishes.
WISH = r"deseos?|lista\s+de\s+deseos"
UNWISH = r"tachar?(?:\s+(?:el\s+)?deseo)?|(?:quitar?|borrar?|eliminar?)\s+(?:el\s+|mi\s+)?deseo"
_VERBS = (
    r"saber|participar|salir(?:me)?|entrar|cambiar(?:l[oa])?|ver|ir|ser|estar|hablar|decir\w*|preguntar\w*|dar\w*"
    r"|cancelar|confirmar|asistir|unirme|jugar|agradecer\w*|enviar\w*|mandar\w*|recibir|dejar|borrar\w*|comprar\w*"
    r"|regalar\w*|hacer\w*|pedir\w*|agregar|quitar|ayudar|retirarme|bajarme|apuntarme|seguir|volver|avisar\w*"
)
NO_WISH = rf"(?:que|a\s+tod[oa]s|les|lo\s+mejor|de\s+(?:todo\s+)?coraz[oó]n|{_VERBS})\b"
WISHFUL = r".*\b(?:feliz|felices|suerte|[eé]xitos?|bendiciones)\b"
ASKS_FOR_LIST = rf"(?:{asking.PLEASE}|otra\s+vez)\W*$|de\s+mi\s+\w+(?:\s+secret[oa])?\W*$"
MY = r"mi|la|mis"
FOR = r"para\s+"
SOMEBODYS = r"(?:de|para)\s+{whom}\W*$"
_LIST = r"(?:lista(?:\s+de\s+(?:deseos|regalos))?|deseos)"
_THANKS = rf"(?:\W+(?:{asking.PLEASE}|gracias|también))*\W*"
_ADD = r"(?:agréga(?:r|me|le)?|añade|añadir|pon(?:er|me|e)?|anota(?:r|me)?|apunta(?:r|me)?|suma|incluye)"
_REMOVE = r"(?:quita(?:r|me)?|borrar?|eliminar?|sacar?|tachar?)"
ADD_TO_LIST = (
    _loosely(
        rf"{_POLITE}{_ADD}\s+(?!mi\s+nombre|a\s)(?P<rest>.+?)\s+(?:a|en)\s+{{whose}}\s+{_LIST}{_THANKS}"
    ),
    _loosely(rf"{_POLITE}(?:{_ADD}\s+(?:a|en)|para)\s+{{whose}}\s+{_LIST}[\s:,-]+(?P<rest>\w.+)"),
    rf"{{whose}}\s+(?:{_LIST}(?=\s*:)|lista\s+de\s+deseos\s+es|deseo\s+es|deseos\s+son)[\s:,-]+(?P<rest>\w[^?]*|\S*://.+)",
)
TAKE_OFF_LIST = (
    _loosely(rf"{_POLITE}{_REMOVE}\s+(?!mi\s+n|a\s)(?P<rest>.+?)\s+de\s+{{whose}}\s+{_LIST}{_THANKS}"),
    _loosely(rf"{_POLITE}{_REMOVE}\s+de\s+mi\s+{_LIST}[\s:,]+(?P<rest>\w.*)"),
)
NUMBERS = _loosely(r"(?:[#\s,.&y]|el|la|los|números?|\d{1,4}\b)+")
EVERYTHING = r"tod[oa]s?"
ARTICLE = r"(?:el|la|l[oa]s|una?|un[oa]s|mis?)\s+"
REMOVE_NUMBERS = _loosely(
    rf"{_POLITE}{_REMOVE}\s+(?:el\s+)?(?:número\s+)?(?P<rest>#?\d{{1,2}}(?:(?:[\s,y]|el)+#?\d{{1,2}})*){_THANKS}"
)
CLEAR_LIST = _loosely(
    rf"{_POLITE}(?:borrar?|vacíar?|limpiar?|eliminar?)\s+(?:toda\s+|todos\s+)?mis?\s+{_LIST}{_THANKS}"
)
NO_LONGER = _loosely(r"\b(?:ya\s+no\s+(?:quiero|necesito)|ya\s+tengo|quita|borra|elimina|olvída(?:te)?)\b")
ONE_MORE = _loosely(r"(?:ah[\s,]+)?(?:y\s+también|y|también|además)")
WISHER = r"yo|a\s+m[ií]|"
ANY_WISHER = r"él|ella|yo|"
WOULD_LIKE = _loosely(
    r"¡?(?:(?:ah|y|también|pues|bueno)[\s,]+)*(?:a\s+)?(?:{who})\s*(?:de\s+regalo\s+)?"
    r"(?:(?:quiero|quisiera|quiere|pido|[ml]e\s+(?:gustarían?|encantarían?|vendrían?\s+bien))"
    r"(?>\s+(?:de\s+regalo|recibir(?=\s+un)|que\s+me\s+(?:regalen?|den))|)|que\s+me\s+regalen|regálenme)"
    rf"\s+(?!(?:{_VERBS}|que|a|mi|mis|eso|más|otr[oa]\s+(?:persona|nombre|amig[oa])|ayuda|mucho|todo)\b)(?P<rest>[^?]+)"
)

LEAVING = r"\b(?:sal(?:go|ir\w*)|participar|s[aá]ca\w+|sorteo|intercambio|bajo|retiro)\b"
BECAUSE = r"\b(?:porque|ya que|es que)\b"
AND = r"y|pero|tambi[eé]n|adem[aá]s"
