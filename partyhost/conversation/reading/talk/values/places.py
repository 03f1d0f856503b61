"""Which words can be a piece of an address."""

import re

from partyhost.conversation.reading.english import details, talk
from partyhost.conversation.reading.talk.parts import Part
from partyhost.conversation.reading.talk.tokens import CODE, LINK, MONEY, POSTCODE

_MOST_WORDS_IN_A_LINE = 10
TYPED_POSTCODE = re.compile(
    r"(?<=\s)(?:\d{5,6}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]\w\d?)(?a:\b)(?!.*\d{5})", re.I
)


def end_of_place(part: Part, start: int) -> int:
    """Where talk takes over from the address."""
    street = details.STREET.match(part)
    for place in range(max(start, street.stop if street else 0), len(part.words)):
        word, token = part.words[place], part.tokens[place]
        is_state = re.fullmatch(talk.STATES, part.source[token.start : token.end])
        if word in part.lexicon[details.AFTER_A_PLACE]:
            return place
        if (is_talk(part, place) or word in (MONEY, LINK, CODE, "gift", "instead", "now")) and not is_state:
            return part.start_of_word(place) if not details.COUNTRY.match(part) else len(part.words)
        if word == POSTCODE and not part.lexicon[details.UNIT].search(part.source[token.end : part.end]):
            tail = part.cut(place + 1)
            return len(part.words) if tail and details.COUNTRY.match(tail) else place + 1
    return len(part.words)


def is_talk(part: Part, place: int) -> bool:
    """With a capital in the middle of a line, "Hope" and "Will" are names."""
    token = part.tokens[place]
    typed = part.source[token.start : token.end]
    is_name = place > 0 and typed.istitle() and token.text not in ("i", "it", "thanks", "thank", "please")
    return token.text in part.lexicon[talk.TALK] and not is_name


def is_place(part: Part, *, whole: bool = True) -> bool:
    end = end_of_place(part, 0)
    if whole and end < len(part.words) and not _is_an_ending(part, end):
        return False
    words = part.words[:end]
    has_a_name = any(word not in part.lexicon[talk.COMMON] or word in (POSTCODE, "NAME") for word in words)
    return (
        has_a_name
        and len(words) <= _MOST_WORDS_IN_A_LINE
        and not (part.asked and not whole and not part.marked)
    )


def _is_an_ending(part: Part, place: int) -> bool:
    """Glued to Latin letters, as in "Brooklyn이에요"."""
    script, start = part.lexicon.script, part.tokens[place].start
    return bool(script and place and re.match(f"[a-zA-Z][{script}]", part.source[start - 1 :]))


def has_address_marks(typed: str) -> bool:
    """A number, several parts, or a script that has no need of either."""
    return bool(re.search(r"[\d,\n\u0370-\u1fff\u2e80-\ud7ff]", typed))
