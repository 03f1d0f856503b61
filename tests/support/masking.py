"""A made-up catalogue in which no letter of ours is Latin, so that any English left over stands out."""

import gettext
import re

from django.utils.translation import trans_real

_KEPT = r"\{\w*\}|%(?:\(\w+\))?[sd%]|<[^>]*>|&\w+;|^Reply|^Result"
_LOOKALIKES = {letter: chr(0x430 + place) for place, letter in enumerate("abcdefghijklmnopqrstuvwxyz")}
_LINE_STARTS = {"Reply": "답장:", "Result": "결과"}


def masked(message):
    def mask(found):
        return _LINE_STARTS.get(found[0]) or _LOOKALIKES.get(found[0].lower(), found[0])

    return re.sub(f"{_KEPT}|[A-Za-z]", mask, message.rpartition("\x04")[2])


class Masking(gettext.NullTranslations):
    def gettext(self, message):
        return masked(message)

    def ngettext(self, one, many, count):
        return masked(one if count == 1 else many)

    def to_language(self):
        return "ko"


def mask_korean(monkeypatch):
    """Korean, because its dates and keywords have no Latin letters either."""
    monkeypatch.setitem(trans_real._translations, "ko", Masking())
