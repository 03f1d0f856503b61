"""Refusals that a person can understand."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager


class Problem(ValueError):
    """Something that a person can mend. The message names the cause; `field` names where, if anywhere."""

    def __init__(self, message: object, field: str = "") -> None:
        super().__init__(str(message))
        self.field = field
        self.row: int | None = None


class Stale(Problem):
    """The page or question that this came from has been overtaken."""


@contextmanager
def in_row(place: int) -> Iterator[None]:
    """Notes on a Problem which of several rows it is about, counting from 0."""
    try:
        yield
    except Problem as problem:
        problem.row = place
        raise


def fingerprint(*shown: object) -> str:
    """What a form carries, to tell later whether what it showed has gone stale."""
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]
