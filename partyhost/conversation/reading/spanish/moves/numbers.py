"""Spanish numbers, as a glossary lists them. "Un", "una" and "uno" are left to its rules."""

from partyhost.conversation.reading.moves.glossary import each

_SMALL = """
    cero|zero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
"""
_TENS = "veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa"
_JOINED = {10: "dieci diesi", 20: "veinti venti"}
_PLACES = "primer segund tercer cuart quint sext septim octav noven decim undecim duodecim"
_SHORT_ENDINGS = "r d r t t t m v n m m m"


def _cardinals() -> dict[int, str]:
    small = [word.replace("|", ",") for word in _SMALL.split()]
    numbers = dict(enumerate(small)) | {100: "cien"}
    for tens, word in [(10, "diez"), *zip(range(20, 100, 10), _TENS.split(), strict=True)]:
        numbers.setdefault(tens, word)
        for unit in range(6 if tens == 10 else 1, 10):
            joined = "".join(f"{start}{small[unit]}," for start in _JOINED.get(tens, f"{word}i").split())
            numbers[tens + unit] = joined + each(word, "y", f"{small[unit]}, {unit}")
    return numbers | {n: each("cero, zero" if n == 1 else "_, cero, zero", small[n]) for n in range(1, 10)}


def _ordinals() -> dict[int, str]:
    numbers = {}
    for place, (stem, short) in enumerate(zip(_PLACES.split(), _SHORT_ENDINGS.split(), strict=True), 1):
        forms = [stem + ending for ending in ("o", "a", "os", "as")]
        forms += [f"{place}{middle}{ending}" for middle in ("", short, "er") for ending in "oa"]
        numbers[place] = ",".join([*forms, stem, f"{place}er"] if place in (1, 3) else forms)
    return numbers


NUMBERS = {str(number): listed for number, listed in _cardinals().items()} | {
    f"{place}th": listed for place, listed in _ordinals().items()
}
