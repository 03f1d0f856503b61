"""Things that people will talk about after a game."""

from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from partyhost.languages import formats

MOST_IN_A_TIE = 3


@dataclass(frozen=True)
class Highlight:
    title: str
    subject: str
    detail: str


def times(count: int) -> str:
    return _("Once") if count == 1 else ngettext("%d time", "%d times", count) % count


def few(title: str, names: list[str], detail: str) -> Highlight | None:
    """A highlight for these names, or None if there are none or too many tie for it."""
    if not 0 < len(names) <= MOST_IN_A_TIE:
        return None
    return Highlight(title, formats.listed(names), detail)


def at_the_top(counts: Counter[str]) -> tuple[list[str], int]:
    """Those with the highest count, and that count."""
    top = max(counts.values(), default=0)
    return [key for key, count in counts.items() if count == top], top
