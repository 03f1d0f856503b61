"""What a host's message is read against, and what it turns out to ask for."""

from collections.abc import Mapping

from msgspec import Struct


class Gathering(Struct, frozen=True):
    """One of her parties, as the reader sees it. Its `tags` are what a cue's `when` tests.

    They include its status, and "plays" if she is a guest too.
    """

    names: Mapping[int, str]  # by guest
    tags: frozenset[str] = frozenset()
    waiting: frozenset[int] = frozenset()  # the guests whose messages she has yet to answer


class Instruction(Struct, frozen=True):
    """A host command's key in the table, and what went with it. A check stores these."""

    word: str
    text: str = ""
    guests: tuple[int, ...] = ()
    sure: bool = True
    namesakes: tuple[int, ...] = ()  # a name in it fits all of these
    myself: bool = False
    everyone: bool = False
    without: bool = False  # leave out those named, or else those who have not answered
    table: int = 0
    address: str = ""  # of a guest to be added
    also: str = ""  # a second command in the same message
    otherwise: "Instruction | None" = None  # what to offer after a NO
