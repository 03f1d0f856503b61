"""Made-up catalogues, for tests that must hold whatever the real translations say.

With the `made_up` fixture, `languages_in` tells which languages a text is in. With `masking`, Korean has no
Latin letters, so any English that was never marked for translation stands out.
"""

import gettext
import re
from functools import partial

import pytest
from django.utils.translation import trans_real

# Each language spells "you" with a u of its own.
MARKS = {"es": "ü", "ko": "û"}
_PLACEHOLDERS_AND_MARKUP = r"\{\w*\}|%(?:\(\w+\))?[sd%]|<[^>]*>|&\w+;"
_CYRILLIC = {letter: chr(0x430 + place) for place, letter in enumerate("abcdefghijklmnopqrstuvwxyz")}
_LINE_STARTS = {"Reply": "답장:", "Result": "결과"}


class Catalogue(gettext.NullTranslations):
    """Translates every message by passing its English through `respell`."""

    def __init__(self, code, respell):
        super().__init__()
        self.code, self.respell = code, respell

    def gettext(self, message):
        # pgettext puts its context before this separator.
        return self.respell(message.rpartition("\x04")[2])

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def to_language(self):
        return self.code

    def install_for_test(self, monkeypatch):
        monkeypatch.setitem(trans_real._translations, self.code, self)


def marked(code, message):
    def mark(found):
        return MARKS[code] if found[0] == "u" else found[0]

    return re.sub(f"{_PLACEHOLDERS_AND_MARKUP}|u", mark, message)


def languages_in(text):
    """Going by the word "you", which nearly every message has."""
    marks = {"en": "u", **MARKS}
    return {code for code, mark in marks.items() if re.search(rf"\b[Yy]o{mark}r?\b", text)}


def masked(message):
    def mask(found):
        return _LINE_STARTS.get(found[0]) or _CYRILLIC.get(found[0].lower(), found[0])

    return re.sub(f"{_PLACEHOLDERS_AND_MARKUP}|^Reply|^Result|[A-Za-z]", mask, message)


@pytest.fixture
def made_up(monkeypatch):
    for code in MARKS:
        Catalogue(code, partial(marked, code)).install_for_test(monkeypatch)


@pytest.fixture
def masking(monkeypatch):
    """It replaces Korean, whose dates and keywords have no Latin letters either."""
    Catalogue("ko", masked).install_for_test(monkeypatch)
