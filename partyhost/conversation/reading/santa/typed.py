"""Matching the start of a message, so that the rest stays as it was typed."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from partyhost.conversation.reading.english.santa import openings
from partyhost.conversation.reading.languages import in_any_language
from partyhost.conversation.reading.words import fold
from partyhost.languages import finding

# The mark in "ASK: tea?" is ours, but those in "ASK :)" and "WISH .5 mm leads" are theirs.
_GAP = r"(?![\w'’])(?:\s*[:,;!.–—-]+(?=\s|$)|[:,;!.–—-]+)?\s*"
_ALIKE = {each[0]: each for each in ("aàáâãäå", "cç", "eèéêë", "iìíîï", "nñ", "oòóôõö", "uùúûü")}


class Circle(Struct, frozen=True):
    """The people that a writer may speak of."""

    recipients: tuple[str, ...] = ()
    host: str = ""
    others: tuple[str, ...] = ()
    sharers: Mapping[str, str] = {}  # by key, when several guests use the contact
    last_note: Literal["", "from santa", "from recipient"] = ""  # if that is what we last sent them


STRANGERS = Circle()


def after(opening: str, text: str) -> str | None:
    """The writer's own words, if the text starts with this pattern."""
    found = _compiled(opening).match(text)
    return (found.groupdict().get("words") or text[found.end() :]).strip() if found else None


@lru_cache(maxsize=1024)
def _compiled(opening: str) -> re.Pattern[str]:
    return re.compile(rf"\s*(?:{opening}){_GAP}", re.IGNORECASE)


def starts(pattern: str, text: str) -> bool:
    return bool(re.match(pattern, text, re.IGNORECASE))


@lru_cache(maxsize=4096)
def called(name: str) -> str:
    """A pattern for the name: whole or as friends say it, with or without accents, and with any title."""
    forms = dict.fromkeys([name, *finding.short_forms(name.split()[0])])
    return f"(?:(?:{'|'.join(map(with_any_accents, forms))})(?:{in_any_language(openings.TITLE)})?)"


def names(text: str, name: str, ending: str = "") -> bool:
    return bool(re.search(finding.as_a_word(called(name) + ending), text, re.IGNORECASE))


def naming(pattern: str, name: str) -> str:
    """The pattern with this name in place of `{whom}`."""
    return pattern.replace("{whom}", called(name))


def with_any_accents(word: str) -> str:
    """A pattern for the word, in which each letter may have any accent or none."""
    alike = ("".join(sorted({letter, *_ALIKE.get(fold(letter), "")})) for letter in word)
    cased = (each.upper() if letter.isupper() else each for letter, each in zip(word, alike, strict=True))
    return "".join(f"[{each}]" if each[1:] else re.escape(each) for each in cased)


def is_marked(text: str, rest: str) -> bool:
    """Whether the keyword before `rest` stands out, by capitals or a colon."""
    keyword = text.rstrip().removesuffix(rest)
    return ":" in keyword or (keyword.isupper() and not rest.isupper())
