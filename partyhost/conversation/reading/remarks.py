"""Finding the table talk in a message, before anything in it can be read as a move or a command."""

import re
from typing import NamedTuple

from .english import requests, table_talk
from .keywords import with_english_keywords
from .languages import LEXICONS, in_any_language
from .words import is_shouted

_GAP = r"(?![\w'’])(?:\s*(?::(?![()DP](?!\w))|,)|\s+[–—-](?=\s))?\s*"
_KEYWORD = re.compile(rf"[^\w\"“]*(?:{table_talk.KEYWORD}){_GAP}", re.IGNORECASE)
_OPENER = re.compile(rf"\s*(?:{in_any_language(table_talk.OPENERS)}){_GAP}", re.IGNORECASE)
_AROUND = [re.compile(lexicon[table_talk.AROUND], re.IGNORECASE) for lexicon in LEXICONS.values()]
_NOT_FOR_THE_TABLE = re.compile(rf"\s*say\s+(?:{table_talk.NOT_FOR_THE_TABLE})", re.IGNORECASE)
_ON_A_LATER_LINE = re.compile(rf"\n\s*(?:SAY|[Ss]ay(?=:)){_GAP}(?=\S)")
_AFTER_AN_ANSWER = re.compile(rf"(?:\n|(?<=[\d,.!;]) )\s*(?:SAY|[Ss]ay(?=:)){_GAP}(?=\S)")
_PAUSE = re.compile(r"[\d,.!;] ")
_FOR_THE_HOST = re.compile(rf"\W*(?:{requests.HOST})\b", re.IGNORECASE)
_POLITENESS = re.compile(in_any_language(table_talk.POLITENESS), re.IGNORECASE)
# In another language, UNSAY, TALK OFF and TALK ON may start with the word for SAY, and must not pass for it.
_KEYWORDS = ("SAY", "HOST", "UNSAY", "TALK OFF", "TALK ON")
_SHORTEST_BANTER = 3  # words
_IN_QUOTES = re.compile(r"[\"“]([^\"“”]+)[\"”]")


class Spoken(NamedTuple):
    words: str
    by_keyword: bool = True
    before: str = ""  # what the message says first, to be read as usual


def remark_in(text: str, *, is_asked: bool = False) -> Spoken | None:
    """`text` is without its greeting and signature. A remark runs to its end."""
    text = with_english_keywords(text, _KEYWORDS)
    if around := next(filter(None, (each.fullmatch(text) for each in _AROUND)), None):
        return Spoken(around["words"], by_keyword=text.startswith("SAY"))
    if found := _KEYWORD.match(text):
        # On a phone that writes only capitals, SAY AGAIN is no keyword.
        is_plea = is_shouted(text) and _NOT_FOR_THE_TABLE.match(text)
        return None if is_plea else Spoken(_rest(found))
    if (found := _OPENER.match(text)) and not _NOT_FOR_THE_TABLE.match(text):
        return Spoken(_rest(found), by_keyword=False)
    if is_asked and (pause := _PAUSE.search(text)):
        text = text[: pause.end()] + with_english_keywords(text[pause.end() :], _KEYWORDS)
    found = (_AFTER_AN_ANSWER if is_asked else _ON_A_LATER_LINE).search(text)
    if found and not _FOR_THE_HOST.match(text):
        return Spoken(_rest(found), before=text[: found.start()].strip())
    return None


def opens_with_say(text: str) -> bool:
    """Whether it starts with SAY. If so it is never an automatic reply or an opt-out, whatever follows."""
    return bool(_KEYWORD.match(with_english_keywords(text, _KEYWORDS)))


def may_be_banter(text: str) -> bool:
    """Whether small talk is more than a word or two, and more than politeness to us."""
    return len(text.split()) >= _SHORTEST_BANTER and not _POLITENESS.match(text)


def _rest(found: re.Match[str]) -> str:
    rest = found.string[found.end() :].strip()
    quoted = _IN_QUOTES.fullmatch(rest)
    return quoted[1] if quoted else rest if rest.strip(".!") else ""
