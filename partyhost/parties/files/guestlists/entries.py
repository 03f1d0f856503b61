"""What every format is read into: one person's values, still as they were typed."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Record(NamedTuple):
    """A row of cells, numbered as a spreadsheet would show it."""

    number: int
    cells: list[str]


class Phone(NamedTuple):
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
    left_out: str = ""
    sheet: str = ""

    @property
    def has_contact(self) -> bool:
        return bool(self.phones or self.emails)

    def overlaps(self, other: "Entry") -> bool:
        return bool((self.phones and other.phones) or (self.emails and other.emails))

    def add_contacts(self, other: "Entry") -> None:
        self.phones += other.phones
        self.emails += other.emails
