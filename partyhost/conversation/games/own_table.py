"""How a game describes the table of rows that a host may write for it. The editor knows only this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.functional import Promise
from msgspec import Struct


class TypedRow(Struct, frozen=True):
    """A row as it was typed, which may be unfit to play."""

    text: str = ""
    do: tuple[str, ...] = ()
    count: str = "1"


class Stock(Struct, frozen=True):
    title: str
    blurb: str
    rows: tuple[TypedRow, ...]


class OwnTable(ABC):
    option = "table"  # where it is among the game's options
    title: Promise | str
    invitation: Promise | str  # for a button that leads to the editor
    advice: Promise | str
    # The only numbers of rows that it may have, with their names. With none, rows are added and removed.
    sizes: Mapping[int, Promise | str] = {}
    has_copies = False  # so its rows are cards, which can be printed and cut out
    most_rows: int
    most_effects: int
    most_copies: int
    longest_text: int

    @abstractmethod
    def stock(self) -> list[Stock]:
        """Where it has `sizes`, there is one of each."""

    @abstractmethod
    def row_name(self, place: int, size: int) -> str:
        """Such as "Roll of 7". Places count from 0."""

    def odds(self, place: int, size: int) -> str:
        """How often the row comes up, where its place decides that."""
        return ""

    @abstractmethod
    def effects(self) -> dict[str, dict[str, str]]:
        """Each effect in plain words, under headings."""

    def text_of(self, row: TypedRow) -> str:
        """As its reader sees it, which for a stock row is in their language."""
        return row.text

    def untranslated(self, row: TypedRow) -> TypedRow:
        """The reverse of `text_of`, for a row that comes back from the editor."""
        return row

    @abstractmethod
    def what_it_does(self, row: TypedRow) -> str: ...

    @abstractmethod
    def faults(self, row: TypedRow) -> dict[str, str]:
        """A sentence for each of its fields that is wrong."""

    @abstractmethod
    def size_fault(self, size: int) -> str: ...

    @abstractmethod
    def typed(self, stored: Any) -> tuple[TypedRow, ...]:
        """From the option's JSON."""

    @abstractmethod
    def stored(self, rows: Sequence[TypedRow]) -> Any:
        """The option's JSON, for rows with no faults."""
