"""Made-up catalogues for our other languages, so that a test can tell them apart whatever their wording."""

import gettext
import re

import pytest
from django.utils.translation import trans_real

MARKS = {"es": "ü", "ko": "û"}


class Marked(gettext.NullTranslations):
    """Our own words have its mark for u."""

    def __init__(self, code):
        super().__init__()
        self.code = code

    def gettext(self, message):
        kept, mark = r"\{[^}]*\}|%\(\w+\)|<[^>]*>|u", MARKS[self.code]
        return re.sub(kept, lambda found: mark if found[0] == "u" else found[0], message.split("\x04")[-1])

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def to_language(self):
        return self.code


def languages_in(text):
    """Going by the word "you", which nearly every message has."""
    marks = {"en": "u", **MARKS}
    return {code for code, mark in marks.items() if re.search(rf"\b[Yy]o{mark}r?\b", text)}


@pytest.fixture
def made_up(monkeypatch):
    for code in MARKS:
        monkeypatch.setitem(trans_real._translations, code, Marked(code))
