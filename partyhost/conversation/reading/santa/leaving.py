"""Dropping out of a draw."""

import re

from partyhost.conversation.reading.english.santa import openings
from partyhost.conversation.reading.languages import lexicon_of
from partyhost.conversation.reading.talk.cues import uncommon_words


def gives_a_reason(text: str) -> bool:
    """Whether a clause is about something other than leaving."""
    lexicon = lexicon_of(text)
    leaving = re.compile(lexicon.either(openings.LEAVING), re.IGNORECASE)
    clauses = re.split(rf"(?i)[,.;!\n]|{lexicon.either(openings.BECAUSE)}", text)
    return any(
        uncommon_words(each, lexicon) and each.split()[2:] and not leaving.search(each) for each in clauses
    )
