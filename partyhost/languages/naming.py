"""A language as a list or a file names it: by any of its names or codes, in any case, with accents or not."""

import re
import unicodedata

from partyhost.languages import LANGUAGES
from partyhost.languages.language import Language


def plain(text: str) -> str:
    """Without case, accents or other combining marks."""
    parts = unicodedata.normalize("NFKD", text.casefold())
    return unicodedata.normalize("NFC", "".join(part for part in parts if not unicodedata.combining(part)))


def named(text: str) -> Language | None:
    """Of several, as in "French/Spanish", the first that we speak. "es-MX" and "Spanish (US)" count."""
    for listed in re.split(r"[,;/&+|]", plain(text)):
        # A code stands alone or before its region: inside a sentence "en" and "es" are words.
        code = re.fullmatch(
            r"\s*([a-z]{2,4})\.?(?:[-_ ](?:[a-z]{2}|[a-z]{4}|\d{3}))*(?:\.utf-?8)?\s*", listed
        )
        for word in re.findall(r"\w+", listed):
            for language in LANGUAGES.values():
                if word in map(plain, (language.name, *language.asked_for_as)):
                    return language
        for language in LANGUAGES.values():
            if code and code[1] in (language.code, *language.abbreviations):
                return language
    return None


def ours() -> str:
    """A list of our languages, each under its own name, which needs no translating."""
    return ", ".join(language.name for language in LANGUAGES.values())
