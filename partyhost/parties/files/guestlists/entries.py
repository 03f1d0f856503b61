"""What every format is read into: one person's values, still as they were typed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from partyhost.parties.files.guestlists.questions import Question


class Record(NamedTuple):
    """A row of cells, numbered as a spreadsheet would show it."""

    number: int
    cells: list[str]
    heading: str = ""
    set_aside: str = ""
    """Why its owner does not count it, such as that it is struck out."""
    is_list: bool = False
    """Its cells are people, and not one person's details."""
    label: str = ""
    """What stood before such a list, as "Table 1" might."""
    aside: str = ""
    doubts: tuple[str, ...] = ()

    def doubting(self, doubt: str) -> "Record":
        return self._replace(doubts=(*self.doubts, doubt)) if doubt else self


class Phone(NamedTuple):
    """A number as it was typed, with any word that says which it is, such as "work"."""

    text: str
    label: str = ""


@dataclass
class Entry:
    number: int
    name: str = ""
    phones: list[Phone] = field(default_factory=list)
    emails: list[str] = field(default_factory=list)
    household: str = ""
    address: str = ""
    birthday: str = ""
    language: str = ""
    sheet: str = ""
    answer: str = ""
    """Whether they are coming, as one of the constants in answers.py."""
    in_room: bool | None = None
    aside: str = ""
    """A note beside the name, such as "bringing dessert"."""
    notes: list[str] = field(default_factory=list)
    """Remarks that are not kept, such as a Notes cell. They may name somebody else."""
    details: list[str] = field(default_factory=list)
    """Other cells and messages, in which a name is usually no guest's: a manager's, a street's."""
    skipped: bool = False
    """Not taken for a guest at all."""
    reason: str = ""
    """Why they are skipped or not coming."""
    doubts: list[str] = field(default_factory=list)
    beside: dict[str, str] = field(default_factory=dict)
    """The words beside each contact, which may say whose it is."""

    @property
    def has_contact(self) -> bool:
        return bool(self.phones or self.emails)

    def overlaps(self, other: "Entry") -> bool:
        """Whether both have a phone, or both an email, which suggests two people."""
        return bool((self.phones and other.phones) or (self.emails and other.emails))

    def add_contacts(self, other: "Entry") -> None:
        self.phones += other.phones
        self.emails += other.emails
        self.beside |= other.beside


class FoundColumn(NamedTuple):
    """A column as it is shown to the host, who may say that it holds something else."""

    key: str
    title: str
    samples: list[str]
    choice: str
    sheet: str = ""


class Reading(NamedTuple):
    """What a reader made of a file or a sheet."""

    entries: list[Entry]
    columns: list[FoundColumn]
    questions: Sequence[Question] = ()
    lines: Sequence[tuple[int, str]] = ()
    """The lines that were read as free text, each with its number."""
