"""Dropping out of a draw."""

import re

from partyhost.conversation.reading.talk.cues import uncommon_words

_LEAVING = re.compile(r"\b(?:out|withdraw|skip|(?:do|take part in|be in) (?:this|it|the))\b", re.IGNORECASE)


def gives_a_reason(text: str) -> bool:
    """Whether a clause is about something other than leaving."""
    clauses = re.split(r"(?i)[,.;!\n]|\b(?:because|since)\b", text)
    return any(uncommon_words(each) and each.split()[2:] and not _LEAVING.search(each) for each in clauses)
