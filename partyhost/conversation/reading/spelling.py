"""Which typos are small enough to correct."""

import re
from collections.abc import Collection

from rapidfuzz.distance import OSA

from .english import REAL_WORDS

_KEYS = {
    letter: (row, column + row / 2)
    for row, letters in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for column, letter in enumerate(letters)
}
_SOUND_ALIKE = ("aeiouy", "ck", "sz")
_REPEATED = re.compile(r"(.)\1+")
_LONG_WORD = 6
_VERY_LONG_WORD = 9


def meant(typed: str, known: Collection[str], ordinary: Collection[str]) -> list[str]:
    """The known words that this may be a typo of: all that are near, provided that one is a likely slip."""
    if len(typed) < 3 or not typed.isalpha() or typed in ordinary or (typed,) in REAL_WORDS:
        return []
    near = [word for word in known if word.isalpha() and _is_near(typed, word)]
    return near if any(_is_likely(typed, word) for word in near) else []


def _is_near(typed: str, word: str) -> bool:
    slips = 2 if len(word) >= _VERY_LONG_WORD else 1
    return OSA.distance(typed, word, score_cutoff=slips) <= slips or _is_stretched(typed, word)


def _is_stretched(typed: str, word: str) -> bool:
    """As "keeeep" is of "keep"."""
    may_be = len(typed) > len(word) and typed[0] == word[0] and typed[-1] == word[-1]
    return may_be and _REPEATED.sub(r"\1", typed) == _REPEATED.sub(r"\1", word)


def _is_likely(typed: str, word: str) -> bool:
    if _is_stretched(typed, word) or (
        sorted(typed) == sorted(word) and (len(word) > 3 or typed[0] == word[0])
    ):
        return True
    if len(word) < 4:
        return False
    if typed[0] != word[0]:
        # Another first letter makes another word: night, Jerry and Kerry.
        return len(typed) == len(word) and any({typed[0], word[0]} == set(pair) for pair in ("ck", "sz"))
    if len(typed) != len(word) or len(word) >= _LONG_WORD:
        return True
    return all(_are_confused(a, b) for a, b in zip(typed, word, strict=True) if a != b)


def _are_confused(one: str, other: str) -> bool:
    if any(one in group and other in group for group in _SOUND_ALIKE):
        return True
    if one not in _KEYS or other not in _KEYS:
        return False
    return all(abs(a - b) <= 1 for a, b in zip(_KEYS[one], _KEYS[other], strict=True))
