"""How many segments a text is billed as."""

import re
import string

_SINGLE = frozenset(
    string.ascii_letters
    + string.digits
    + "\n\r !\"#$%&'()*+,-./:;<=>?@_¡£¤¥§¿ÄÅÆÇÉÑÖØÜßàäåæèéìñòöøùüΓΔΘΛΞΠΣΦΨΩ"
)
_DOUBLE = frozenset("\f|[]\\^{}~€")
_GSM = _SINGLE | _DOUBLE
_UNACCENTED = str.maketrans("áíóúÁÍÓÚºª", "aiouAIOUoa")
_LINK = re.compile(r"://|www\.|@")


def is_gsm(text: str) -> bool:
    """Whether it fits GSM-7. One character outside it makes the whole text UCS-2."""
    return _GSM.issuperset(text)


def as_sent(text: str, drops_accents: bool) -> str:
    """Accents are dropped only when they are all that keeps it out of GSM-7, and never from a link."""
    if not drops_accents or is_gsm(text):
        return text
    words = re.split(r"(\s)", text)
    plain = "".join(word if _LINK.search(word) else word.translate(_UNACCENTED) for word in words)
    return plain if is_gsm(plain) else text


def count(text: str, drops_accents: bool = False) -> int:
    text = as_sent(text, drops_accents)
    if is_gsm(text):
        units, alone, joined = len(text) + sum(map(text.count, _DOUBLE)), 160, 153
    else:
        units, alone, joined = len(text.encode("utf-16-le", "surrogatepass")) // 2, 70, 67
    return 1 if units <= alone else -(-units // joined)
