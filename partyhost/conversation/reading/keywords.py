"""Every language's keywords as the English ones, so that each works just as its English one does."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from .english import keywords
from .languages import OTHERS
from .lexicon import Lexicon
from .words import LONGEST_TEXT, fold, is_shouted

_QUOTES = "\"'“”‘’«»「」*"
_IN_QUOTES = re.compile(rf"\s*[{_QUOTES}]([^{_QUOTES}]+)[{_QUOTES}][\s.!]*")
_STARTS_A_LINE = re.compile(r"[^\w\n]*(?:[^\W\d]+(?: \w+)? ?[:–—-] *)?")
_ENDS_ITS_LINE = re.compile(r"[^\w\n?？]*(?:\n|$)")
_ENDS_ITS_CLAUSE = re.compile(r" *[,.!;]")
_GAP = re.compile(r"[ –—-]*(?::\s*)?")
_MOST_KEYWORDS = 40


class _Keyword(NamedTuple):
    english: str
    lexicon: Lexicon
    letters: str
    pattern: re.Pattern[str]


def with_english_keywords(text: str, wanted: Collection[str] = keywords.FOR_GUESTS) -> str:
    """ "REGALO una tetera" as "GIFT una tetera". `wanted` are the English keywords that may be meant.

    A keyword counts alone on its line, or before a colon, or in capitals among small letters. Otherwise it
    may be an ordinary word, so it must start a line and be followed by its language's `keywords.VALUES`.
    """
    return _rewritten(text[:LONGEST_TEXT], frozenset(wanted)) or text


@lru_cache(maxsize=16)  # One message is read several times over.
def _rewritten(text: str, wanted: frozenset[str]) -> str | None:
    """None if it has no keyword of another language."""
    composed = unicodedata.normalize("NFC", text)
    quoted = _IN_QUOTES.fullmatch(composed)
    inner = quoted[1] if quoted else composed
    pieces: list[str] = []
    end, value_start = 0, None
    for found, keyword in _candidates(inner, wanted):
        # In "mi regalo: ropa", the second is the gift.
        is_value = value_start is not None and bool(_GAP.fullmatch(inner, value_start, found.start()))
        value_start = found.end() if keyword.english in keywords.TAKE_WORDS else None
        if found.start() < end or is_value or not _is_meant(inner, found, keyword):
            continue
        joins = inner[found.end() : found.end() + 1].isalnum()
        pieces += [inner[end : found.start()], keyword.english, " " * joins]
        end = found.end()
        if keyword.english in keywords.TAKE_THE_REST:
            break
    return "".join([*pieces, inner[end:]]) if pieces else None


def _candidates(text: str, wanted: frozenset[str]) -> Iterator[tuple[re.Match[str], _Keyword]]:
    """Each place where a keyword may stand, in order, and the longer first where two start together.

    The matches are in a copy of the text without accents, which has the same length.
    """
    plain = text.translate({ord(c): each if len(each := fold(c)) == 1 else c for c in set(text)})
    unspaced = plain.replace(" ", "")
    present = [keyword for keyword in _listed(wanted) if keyword.letters in unspaced]
    found = [(match, keyword) for keyword in present for match in keyword.pattern.finditer(plain)]
    found.sort(key=lambda each: (each[0].start(), -each[0].end()))
    stop = keywords.TAKES_THE_REST.search(text)
    yield from (each for each in found[:_MOST_KEYWORDS] if not stop or each[0].start() < stop.start("word"))


@cache
def _listed(wanted: frozenset[str]) -> list[_Keyword]:
    return [
        _Keyword(english, lexicon, fold(word).replace(" ", ""), _pattern(word))
        for lexicon in OTHERS
        for english in sorted(wanted)
        for word in lexicon.language.words_for(english)
        if word != english
    ]


def _pattern(word: str) -> re.Pattern[str]:
    # A script without capitals is also written without spaces.
    spaced, ending = (" +".join(word.split()), r"(?!\w)")
    if not word.isupper():
        spaced, ending = " *".join(word.replace(" ", "")), ""
    return re.compile(rf"(?<!\w)(?P<quote>[{_QUOTES}])?{spaced}{ending}(?(quote)[{_QUOTES}])", re.IGNORECASE)


def _is_meant(text: str, found: re.Match[str], keyword: _Keyword) -> bool:
    typed, after = text[found.start() : found.end()], text[found.end() :]
    before = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
    is_first = bool(_STARTS_A_LINE.fullmatch(before))
    stands_out = typed.isupper() and not is_shouted(text)
    if keyword.english in keyword.lexicon[keywords.NEED_CAPITALS] and not typed.isupper():
        return False
    if is_first and _ENDS_ITS_LINE.match(after):
        return True
    if keyword.english not in keywords.TAKE_WORDS:
        return is_first and stands_out and bool(_ENDS_ITS_CLAUSE.match(after))
    if after.lstrip(" ").startswith(":") or found["quote"]:
        return is_first or not before.rstrip()[-1].isalnum() or stands_out
    value = keyword.lexicon[keywords.VALUES].get(keyword.english)
    may_come_later = keyword.english in keywords.MAY_COME_LATER

    def has_value() -> bool:
        return bool(value and re.match(value, fold(after)))

    if stands_out:
        return is_first or _follows_a_pause(before) or (may_come_later and has_value())
    if value:
        return (is_first or (may_come_later and _follows_a_pause(before))) and has_value()
    return is_first and not any(map(str.islower, typed)) and not after[0].isalnum()


def _follows_a_pause(before: str) -> bool:
    return before.rstrip()[-1:] in tuple(".!;,")
