"""Finds a table's header row and what each column holds."""

import re
from dataclasses import dataclass
from functools import lru_cache

from partyhost.parties.files.guestlists import vocabulary
from partyhost.parties.files.guestlists.contacts import holds_contact
from partyhost.parties.files.guestlists.entries import Record
from partyhost.parties.files.guestlists.limits import MAX_COLUMNS
from partyhost.parties.files.guestlists.vocabulary import fold, mentions

ROWS_SEARCHED = 30
NAMES = frozenset({"name", "first", "last", "nickname"})
CONTACTS = frozenset({"phone", "email", "contact"})
DECOY = "decoy"


@dataclass(frozen=True)
class Column:
    title: str
    kind: str = ""
    exact: bool = False


@dataclass(frozen=True)
class Header:
    number: int
    columns: list[Column]

    @property
    def kinds(self) -> set[str]:
        return {column.kind for column in self.columns} - {"", DECOY}

    @property
    def is_one_cell(self) -> bool:
        return sum(bool(column.title) for column in self.columns) == 1

    @property
    def strength(self) -> tuple[int, int, int]:
        exact = sum(column.exact for column in self.columns)
        return len(self.kinds), exact, sum(bool(column.title) for column in self.columns)


def find_header(records: list[Record]) -> Header | None:
    """The row near the top that names the most kinds of column."""
    headers = []
    below_guests = False
    for number, cells in records[:ROWS_SEARCHED]:
        cells = cells[:MAX_COLUMNS]
        if any(map(holds_contact, cells)):
            below_guests = True
            continue
        header = Header(number, [read_column(cell[:300]) for cell in cells])
        if len(header.kinds) > 1:
            convincing = bool(header.kinds & (NAMES | CONTACTS))
        else:
            convincing = not below_guests and _is_convincing_alone(header, number == records[0].number)
        if convincing:
            headers.append(header)
    return max(headers, key=lambda header: header.strength, default=None)


def _is_convincing_alone(header: Header, is_first_row: bool) -> bool:
    """Further down a list of bare names, "Gast" or "Guest" is more likely somebody."""
    for column in header.columns:
        if column.kind in NAMES | CONTACTS:
            plain = column.title in ("name", "names", "full name")
            asked = column.title.startswith(("what ", "your "))
            if plain or asked or (column.exact and (is_first_row or not header.is_one_cell)):
                return True
    return False


@lru_cache(maxsize=1024)
def read_column(cell: str) -> Column:
    title = fold(cell)
    # The aside in "Name (as on your gift tag)" says nothing about the column.
    main = fold(re.split(r"(?<=.)[(\[?\n]| - (?=[a-z])", cell.strip())[0])
    core = " ".join(word for word in main.split() if word not in vocabulary.FILLER)
    for kind, phrases in vocabulary.HEADERS.items():
        if phrases & {title, main, core}:
            return Column(title, kind, exact=True)
    if mentions(re.sub(r"\bemail id\b", "email", main), vocabulary.DECOYS):
        return Column(title, DECOY)
    kinds = [kind for kind, phrases in vocabulary.KEYWORDS.items() if mentions(main, phrases)]
    if kinds[:2] == ["email", "phone"]:
        return Column(title, "contact")
    if kinds and kinds[0] in CONTACTS:
        return Column(title, kinds[0])
    if mentions(main, vocabulary.WORK) or re.match(r"address \d|other |web |ip ", main):
        return Column(title, DECOY)
    return Column(title, kinds[0] if kinds else "name" if mentions(main, vocabulary.NAME_KEYWORDS) else "")
