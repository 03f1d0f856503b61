"""A sentence that its writer then calls a joke is not read."""

from collections.abc import Sequence
from dataclasses import replace

from partyhost.conversation.reading.english import coming
from partyhost.conversation.reading.words import Pause

from .parts import Part


def without_jokes(parts: Sequence[Part]) -> list[Part]:
    """What follows the joke starts afresh. With nothing after it, the word "joke" is left as chat."""
    kept: list[Part] = []
    is_fresh = False
    for part in parts:
        if kept and not part.marked and (at := coming.JOKE.match(part)):
            _drop_last_sentence(kept)
            rest = part.cut(at.stop)
            is_fresh = not rest
            if rest or part is parts[-1]:
                kept.append(replace(rest or part, pause=Pause.SENTENCE))
        else:
            kept.append(replace(part, pause=Pause.SENTENCE) if is_fresh else part)
            is_fresh = False
    return kept


def _drop_last_sentence(parts: list[Part]) -> None:
    """A laugh or a "no" may stand between it and the word "joke"."""
    has_words = False
    while parts:
        part = parts.pop()
        has_words |= not {*part.words} <= {"lol", "no"}
        if has_words and part.pause >= Pause.SENTENCE:
            return
