"""Replies made only of known words that are still no answer: "thanks Cleo", "nice socks", "OK, bye"."""

from collections.abc import Sequence

from partyhost.conversation.reading import english
from partyhost.conversation.reading.words import phrases

from .clues import Clue, Kind

_BEFORE_A_NAME = phrases(
    "the, my, with, w, um, umm, uh, hm, hmm, hmmm, ooh, actually, obviously, the one, gift"
)
_BESIDE_A_YES = english.POLITENESS | phrases("oh, um, well, then, now, so, and")


def is_chatter(clues: Sequence[Clue]) -> bool:
    """A verb shows that a choice is meant. A number, a name or a yes must stand nearly alone."""
    kinds = [clue.kind for clue in clues]
    if _has_another_subject(clues):
        return True
    if Kind.VERB in kinds:
        return False
    if Kind.NUMBER in kinds:
        # "Nice 1" and "thanks for the 1" choose nothing.
        before = clues[: kinds.index(Kind.NUMBER)]
        return Kind.WISH not in kinds and any(clue.kind is Kind.PLEASANTRY for clue in before)
    names = [place for place, kind in enumerate(kinds) if kind in (Kind.PLAYER, Kind.THING)]
    # "Cleo lol" only laughs at Cleo, and "OK thanks" only acknowledges.
    beside = english.THANKS if names else english.LAUGHS
    if any(clue.kind is Kind.PLEASANTRY and _phrase(clue) not in beside for clue in clues):
        return not names or Kind.WISH not in kinds
    if not names:
        return any(
            clue.kind in (Kind.PADDING, Kind.WISH) and _phrase(clue) not in _BESIDE_A_YES for clue in clues
        )
    return Kind.WISH not in kinds and any(
        clue.kind in (Kind.PADDING, Kind.PLEASANTRY) and _phrase(clue) not in _BEFORE_A_NAME
        for clue in clues[: names[0]]
    )


def _has_another_subject(clues: Sequence[Clue]) -> bool:
    """True for "Cleo will swap" and "Cleo and I want to swap", but not for a terse "Cleo swap"."""
    verbs = [clue for clue in clues if clue.kind is Kind.VERB and clue.text != "wrapped"]
    return bool(verbs) and clues[0].kind is Kind.PLAYER and (len(clues) > 2 or verbs[0].size > 1)


def _phrase(clue: Clue) -> tuple[str, ...]:
    return tuple(clue.text.split())
