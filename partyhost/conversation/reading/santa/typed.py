"""Matching the start of a message, so that the rest stays as it was typed."""

import re
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

# The mark in "ASK: tea?" is ours, but those in "ASK :)" and "WISH .5 mm leads" are theirs.
_GAP = r"(?![\w'’])(?:\s*[:,;!.–—-]+(?=\s|$)|[:,;!.–—-]+)?\s*"


class Circle(Struct, frozen=True):
    """The people that a writer may speak of."""

    recipients: tuple[str, ...] = ()
    host: str = ""
    others: tuple[str, ...] = ()
    sharers: Mapping[str, str] = {}  # by key, when several guests use the contact
    last_note: Literal["", "from santa", "from recipient"] = ""  # if that is what we last sent them


STRANGERS = Circle()


def after(opening: str, text: str) -> str | None:
    found = re.match(rf"\s*(?:{opening}){_GAP}", text, re.IGNORECASE)
    return text[found.end() :].strip() if found else None


def starts(pattern: str, text: str) -> bool:
    return bool(re.match(pattern, text, re.IGNORECASE))


def called(name: str) -> str:
    return f"(?:{re.escape(name)}|{re.escape(name.split()[0])})"


def is_marked(text: str, rest: str) -> bool:
    """Its keyword stands out, by capitals or a colon."""
    keyword = text.rstrip().removesuffix(rest)
    return ":" in keyword or (keyword.isupper() and not rest.isupper())
