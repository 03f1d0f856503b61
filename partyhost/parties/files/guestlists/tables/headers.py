"""Finds a table's header row and what each column holds."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from django.utils.translation import gettext_lazy as _

from partyhost.parties.files.guestlists import vocabulary
from partyhost.parties.files.guestlists.entries import Record
from partyhost.parties.files.guestlists.limits import MAX_COLUMNS
from partyhost.parties.files.guestlists.values.contacts import holds_contact, is_blank
from partyhost.parties.files.guestlists.vocabulary import fold, mentions

ROWS_SEARCHED = 30
NAMES = frozenset({"name", "first", "last", "nickname"})
CONTACTS = frozenset({"phone", "email", "contact"})
ANSWERS = frozenset({"rsvp", "status", "note", "included", "excluded", "tick"})
DECOY = "decoy"
GUEST, BOOKER, PARENT = "", "booker", "parent"

# What the host can say that a column holds.
CHOICES = {
    "name": _("Name"),
    "first": _("First name"),
    "last": _("Last name"),
    "phone": _("Mobile number"),
    "email": _("Email"),
    "contact": _("Phone or email"),
    "rsvp": _("Coming or not"),
    "in_room": _("In the room or far away"),
    "household": _("Household"),
    "address": _("Address"),
    "address_part": _("Town, postcode or country"),
    "birthday": _("Birthday"),
    "language": _("Language"),
    "partner.name": _("A second guest's name"),
    "partner.phone": _("A second guest's mobile"),
    "partner.email": _("A second guest's email"),
    DECOY: _("Not used"),
}
_SHOWN_AS = {"middle": "first", "nickname": "name", "whole_address": "address"} | dict.fromkeys(
    ANSWERS, "rsvp"
)


@dataclass(frozen=True)
class Column:
    title: str
    kind: str = ""
    """A key of `vocabulary.HEADERS`, one of ANSWERS, "in_room", DECOY to ignore it, or "" if unknown."""
    exact: bool = False
    """The whole header is one that we know, and does not merely hold a keyword."""
    whose: str = GUEST
    """A key of `vocabulary.ROLES`, with a number if there are several such people."""
    written: str = ""
    """The header as it was typed. `title` is the same after `fold`."""
    is_headed: bool = False
    is_chosen: bool = False
    """The host has said what it holds."""
    marks_with_rings: bool = False
    """O is a yes, as it is in Korea and Japan, and so X is a no and not a tick."""
    is_spare: bool = False
    """Read only where a better column of its kind is empty."""

    @property
    def choice(self) -> str:
        """The nearest of CHOICES. Empty for a column that no header explains."""
        kind = _SHOWN_AS.get(self.kind, self.kind)
        if self.whose == BOOKER or self.kind == "note" or (self.whose == PARENT and kind in NAMES):
            return DECOY
        if self.whose not in (GUEST, PARENT):
            kind = f"partner.{'name' if kind in NAMES else kind}"
        return kind if kind in CHOICES else DECOY if self.is_headed else ""

    @property
    def is_family(self) -> bool:
        return self.whose.partition(" ")[0] in vocabulary.FAMILY

    @property
    def label(self) -> str:
        """For `contacts.rank`. "Spouse" is left out, since these numbers are read as the spouse's own."""
        return "mobile" if self.is_chosen else self.title.replace("spouse", "")

    def ignored(self) -> "Column":
        return replace(self, kind=DECOY, exact=False)

    def chosen_as(self, choice: str) -> "Column":
        whose, _dot, kind = choice.rpartition(".")
        return replace(self, kind=kind, whose=whose, exact=True, is_chosen=True)


@dataclass(frozen=True)
class Header:
    number: int
    columns: list[Column]

    @property
    def kinds(self) -> set[str]:
        return {column.kind for column in self.columns} - {"", DECOY, "note"}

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
    for place, record in enumerate(records[:ROWS_SEARCHED]):
        number, cells = record.number, record.cells[:MAX_COLUMNS]
        if any(map(holds_contact, cells)):
            below_guests = True
            continue
        header = Header(number, [read_column(cell[:300]) for cell in cells])
        # "Mum, not coming" is a guest and her answer.
        if len(header.kinds - ANSWERS - {"in_room"}) > 1:
            convincing = bool(header.kinds & (NAMES | CONTACTS))
        else:
            convincing = not below_guests and _is_convincing_alone(header, number == records[0].number)
        is_form = sum(cell.rstrip().endswith("?") for cell in cells) > 1 and bool(header.kinds & NAMES)
        below = records[place + 1].cells if records[place + 1 :] else []
        if convincing or (not below_guests and (is_form or _names_what_is_below(header, below))):
            headers.append(header)
    return max(headers, key=lambda header: header.strength, default=None)


def _names_what_is_below(header: Header, below: list[str]) -> bool:
    """One known title over a number or an email address makes a header, whatever the others say."""
    if header.is_one_cell or len(below) != len(header.columns):
        return False
    over_contacts = [
        column for column, cell in zip(header.columns, below, strict=True) if holds_contact(cell)
    ]
    return any(
        (column.kind in CONTACTS and not is_blank(column.written))
        or mentions(column.title, vocabulary.SERIALS)
        for column in over_contacts
    )


def _is_convincing_alone(header: Header, is_first_row: bool) -> bool:
    """Whether one known title makes a header. Far down a list of names, "Gast" is more likely a person."""
    for column in header.columns:
        if column.kind in NAMES | CONTACTS:
            plain = column.title in ("name", "names", "full name")
            asked = column.title.startswith(("what ", "your "))
            if column.whose not in (GUEST, "visitor", "attendee") and "name" not in column.title:
                continue
            if plain or asked or (column.exact and (is_first_row or not header.is_one_cell)):
                return True
    return False


@lru_cache(maxsize=1024)
def read_column(cell: str) -> Column:
    title = fold(cell)
    # The aside in "Name (as on your gift tag)" says nothing about the column.
    main = fold(
        re.split(r"(?<=.)[(\[?\n]| - (?=[a-z][^?]*$)", re.sub(r"\+ ?1\b", " plus one ", cell).strip())[0]
    )
    main = re.sub(r"(?<=\w )names\b", "name", main)
    whose, rest = _whose(main)
    if rest != main:
        found = _read_words(rest, rest) if set(rest.split()) - vocabulary.FILLER else Column("", "name", True)
    else:
        found = _read_words(title, main)
    if found.kind in ("", DECOY) or not found.exact:
        asks_for_more = found.kind in CONTACTS or (found.kind in NAMES and "name" in main)
        if kind := "" if asks_for_more else _kind_of_answer(rest):
            found = Column("", kind)
    if whose and found.kind in NAMES:
        found = replace(found, exact=found.exact or whose in ("companion", *vocabulary.FAMILY))
    if found.kind in ANSWERS and whose in (BOOKER, PARENT):
        # Such as a subscription's "billing active".
        found, whose = Column("", found.kind if found.kind in ("rsvp", "status") else DECOY), GUEST
    return replace(found, title=title, whose=whose, written=cell, is_headed=True)


def _whose(main: str) -> tuple[str, str]:
    """Whom a header is about, and its other words. "Guest 2 email" and "Name 2" are about a second person."""
    if main in vocabulary.HEADERS["name"]:
        return "visitor" if main in vocabulary.ROLES["visitor"] else GUEST, main
    for role, cues in vocabulary.ROLES.items():
        if cue := max((cue for cue in cues if f" {cue} " in f" {main} "), key=len, default=""):
            words = f" {main} ".replace(f" {cue} ", " ").split()
            number = next((word for word in words if word.isdigit() and word != "1"), "")
            rest = " ".join(word for word in words if not word.isdigit() and word not in cues | {"of"})
            return f"{role} {number}" if number and role not in (BOOKER, PARENT) else role, rest
    if numbered := re.fullmatch(r"((?:first |last |full )?name|person|adult) (\d)\b(.*)", main):
        rest = (numbered[1] if "name" in numbered[1] else "") + numbered[3]
        return GUEST if numbered[2] == "1" else f"partner {numbered[2]}", rest.strip()
    return GUEST, main


def _kind_of_answer(main: str) -> str:
    if main in vocabulary.TICKS:
        return "tick"
    if main in vocabulary.EXCLUDED:
        return "excluded"
    if main in vocabulary.INCLUDED:
        return "included"
    if main in vocabulary.RSVP_ALONE or (
        mentions(main, vocabulary.RSVP) and not mentions(main, vocabulary.NOT_RSVP)
    ):
        return "rsvp"
    if mentions(main, vocabulary.IN_PERSON | vocabulary.FROM_AFAR):
        return "in_room"
    return "status" if mentions(main, vocabulary.STATUSES) else "note" if main in vocabulary.NOTES else ""


def _read_words(title: str, main: str) -> Column:
    core = " ".join(word for word in main.split() if word not in vocabulary.FILLER)
    for kind, phrases in vocabulary.HEADERS.items():
        if phrases & {title, main, core}:
            return Column(title, kind, exact=True)
    parts = set(core.split()) - vocabulary.IN_ADDRESS_HEADERS
    if parts & vocabulary.ADDRESS_PARTS and parts - {"street"} <= vocabulary.ADDRESS_PARTS:
        return Column(title, "address" if "street" in parts else "address_part")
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
