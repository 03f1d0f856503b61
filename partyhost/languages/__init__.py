"""The languages that we speak. Nothing outside a language's own modules tests its code."""

from django.utils import translation

from partyhost.languages.english import ENGLISH as ENGLISH
from partyhost.languages.korean import KOREAN
from partyhost.languages.language import Language
from partyhost.languages.spanish import SPANISH

LANGUAGES = {language.code: language for language in (ENGLISH, SPANISH, KOREAN)}


def choices() -> list[tuple[str, str]]:
    return [(language.code, language.name) for language in LANGUAGES.values()]


def active() -> Language:
    """The language that Django has active, which is that of whoever is being written for."""
    return LANGUAGES.get((translation.get_language() or "").partition("-")[0], ENGLISH)


def keyword(english: str) -> str:
    """A keyword as its reader is taught it."""
    return active().words_for(english)[0]


def taught(reply: str) -> str:
    """An option's English reply, such as "OPEN 3", as its reader is taught it."""
    word, space, rest = reply.partition(" ")
    return keyword(word) + space + rest
