"""Tells a keyword and its value from the same thing said in the guest's own words."""

import re

from msgspec.structs import replace

from partyhost.conversation.reading.keywords import with_english_keywords
from partyhost.conversation.reading.words import is_shouted

from .meanings import Said

# The commands that can overwrite what is stored, or close a parcel's journey.
WEIGHTY = ("address", "sent", "ordered", "got")


def with_form_noted(said: Said, text: str) -> Said:
    then = said.then and with_form_noted(said.then, text)
    return replace(said, then=then, in_own_words=said.word in WEIGHTY and not _is_keyword_form(said, text))


def _is_keyword_form(said: Said, text: str) -> bool:
    """In capitals it may stand anywhere. Otherwise it starts a line, and its value follows at once."""
    text = with_english_keywords(text)
    if not is_shouted(text) and re.search(rf"\b{said.word.upper()}\b", text):
        return True
    for found in re.finditer(rf"(?im)^(?:\w+[:,] *)?{said.word}\b\W*", text):
        after = text[found.end() :]
        if said.word == "got":
            if not after or after.lower().startswith("thank"):
                return True
        elif (first := re.match(r"\w+", after)) and first[0].casefold() in said.rest.casefold():
            return True
    return False
