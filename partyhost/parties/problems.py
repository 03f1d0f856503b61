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
    """A short hash of what a page showed. Its form sends it back, so that a change since can be noticed."""
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]
