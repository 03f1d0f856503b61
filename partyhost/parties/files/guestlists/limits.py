"""What is too much, or not a guest list at all."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from django.utils.translation import gettext as _

from partyhost.parties.problems import Problem

MAX_GUESTS = 1000
MAX_BYTES = 5 * 1024 * 1024
MAX_ROWS = 5 * MAX_GUESTS  # A guest may take several lines.
MAX_COLUMNS = 300
MAX_LOOSE_CELLS = 30 * MAX_GUESTS  # Those under no header, each of which is looked into.

T = TypeVar("T")


def at_most(count: int, items: Iterable[T]) -> list[T]:
    """Stops reading as soon as there are too many."""
    taken = list(islice(items, count + 1))
    if len(taken) > count:
        message = _("This list is too long: the limit is %(most)s guests. Keep only the people you invite.")
        raise Problem(message % {"most": f"{MAX_GUESTS:,}"})
    return taken


def not_a_list() -> Problem:
    return Problem(
        _("This kind of file cannot be read as a guest list. Use CSV, Excel or vCard, or paste the guests.")
    )
