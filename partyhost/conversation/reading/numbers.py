"""Numbers as people write them. They are read exactly, and never corrected."""

import re

from .words import Phrase

_UNITS = "zero one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_ROUND = "twenty thirty forty fifty sixty seventy eighty ninety"
_PLACES = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"

SMALL = {word: value for value, word in enumerate(f"{_UNITS} {_TEENS}".split())}
_TENS = {word: 10 * value for value, word in enumerate(_ROUND.split(), 2)}
_ORDINALS = {word: value for value, word in enumerate(_PLACES.split(), 1)}


def cardinal(texts: Phrase) -> tuple[int, int] | None:
    """The number that the words start with, and how many words it takes."""
    first, second = (*texts, "", "")[:2]
    if re.fullmatch(r"[0-9]{1,9}", first):
        return int(first), 1
    if first in _TENS:
        return (_TENS[first] + SMALL[second], 2) if 0 < SMALL.get(second, 0) < 10 else (_TENS[first], 1)
    return (SMALL[first], 1) if first in SMALL else None


def ordinal(text: str) -> int | None:
    digits = re.fullmatch(r"([0-9]{1,3})(?:st|nd|rd|th)", text)
    return int(digits[1]) if digits else _ORDINALS.get(text)
