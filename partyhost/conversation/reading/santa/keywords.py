"""A draw's keywords in other languages. Those of notes and wishes are among each language's openings."""

from partyhost.conversation.reading.english.keywords import FOR_GUESTS
from partyhost.conversation.reading.english.santa.cues import KEYWORDS
from partyhost.conversation.reading.keywords import with_english_keywords

_PLAIN = frozenset(["MATCH", "SEEN", "WISHES", "NOTES OFF", "NOTES ON", "BOUGHT", "NOT BOUGHT", "VOLUNTEER"])
_EVERY = _PLAIN.union(word.upper() for word in KEYWORDS)


def with_draw_keywords(text: str) -> str:
    return with_english_keywords(text, FOR_GUESTS | _PLAIN)


def is_only_a_keyword(text: str) -> bool:
    return with_english_keywords(text, _EVERY).strip(" .!¡\n").lower() in KEYWORDS


def opens_with_any_keyword(text: str) -> bool:
    """Even in small letters, where it may be an ordinary word."""
    first = text.split()[0].strip(":,") if text.strip() else ""
    return text.lower().startswith(KEYWORDS) or is_only_a_keyword(first)
