"""How many segments a text is billed as."""

import string

_SINGLE = frozenset(
    string.ascii_letters
    + string.digits
    + "\n\r !\"#$%&'()*+,-./:;<=>?@_¡£¤¥§¿ÄÅÆÇÉÑÖØÜßàäåæèéìñòöøùüΓΔΘΛΞΠΣΦΨΩ"
)
_DOUBLE = frozenset("\f|[]\\^{}~€")
_GSM = _SINGLE | _DOUBLE


def is_gsm(text: str) -> bool:
    """Whether it fits GSM-7. One character outside it makes the whole text UCS-2."""
    return _GSM.issuperset(text)


def count(text: str) -> int:
    if is_gsm(text):
        units, alone, joined = len(text) + sum(map(text.count, _DOUBLE)), 160, 153
    else:
        units, alone, joined = len(text.encode("utf-16-le", "surrogatepass")) // 2, 70, 67
    return 1 if units <= alone else -(-units // joined)
