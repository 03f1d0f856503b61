"""The rows of a guest list's preview, as they are shown and as they come back."""

from dataclasses import dataclass, field

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from partyhost.parties.files.guestlists import MAX_GUESTS, Row
from partyhost.parties.files.guestlists.checking import MOST_SKIPPED, check_entry
from partyhost.parties.files.guestlists.entries import Entry, Phone
from partyhost.parties.models import Guest
from partyhost.parties.problems import fingerprint

COLUMNS = ("name", "phone", "email", "household", "address", "birthday", "language")
_CARRIED = ("origin", "sheet", "rsvp", "reason", "skipped", "shown", "settlement", "place", "source")

ROOM, FAR = "room", "far"
PLACES = {ROOM: _("In the room"), FAR: _("Far away")}

# What becomes of an address that is not its household's.
KEEP, MOVE, APART = "keep", "move", "apart"
SETTLEMENTS = {
    KEEP: _("Keep the household's address"),
    MOVE: _("Use this row's for the whole household"),
    APART: _("They live apart from that household"),
}


@dataclass
class Line:
    number: int
    typed: dict[str, str]
    wanted: bool
    origin: str = ""
    """A fingerprint of the row as first read, so that the browser can restore the host's edits to it."""
    source: str = ""
    """The line of the list that it was read from, if that is to be shown."""
    sheet: str = ""
    rsvp: str = ""
    place: str = ""
    reason: str = ""
    skipped: str = ""
    shown: str = ""
    """A fingerprint of the stored values that the host was told this row replaces."""
    settlement: str = ""
    doubts: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    clash: str = ""
    is_known: bool = False
    is_refused: bool = False
    garbled: bool = False

    @classmethod
    def of(cls, row: Row, *, skipped: bool = False) -> "Line":
        line = cls(row.number, row.typed, wanted=not (row.repeated or row.reason), sheet=row.sheet)
        line.origin = fingerprint(row.typed, row.repeated, row.reason)
        line.rsvp, line.reason, line.skipped = row.rsvp or "", row.reason, "yes" if skipped else ""
        line.place = "" if row.in_room is None else ROOM if row.in_room else FAR
        line.doubts, line.garbled = [] if row.reason else [*row.problems, *row.marks], row.garbled
        line.source = row.source
        return line

    @property
    def needs_a_look(self) -> bool:
        return bool(self.doubts or self.clash)

    def read(self, region: str) -> Row:
        name, phone, email, household, address, birthday, language = (self.typed[c].strip() for c in COLUMNS)
        phones, emails = [Phone(phone)] if phone else [], [email] if email else []
        answer = self.rsvp if self.rsvp in Guest.Rsvp.values else ""
        entry = Entry(
            self.number, name, phones, emails, household, address, birthday, language, answer=answer
        )
        entry.in_room = self.place == ROOM if self.place in PLACES else None
        return check_entry(entry, region)


def lines_in(data: QueryDict) -> list[Line]:
    """The rows as the host left them."""
    lines = []
    for place in range(MAX_GUESTS + MOST_SKIPPED):
        if f"{place}-name" in data:
            typed = {column: data.get(f"{place}-{column}", "") for column in COLUMNS}
            number = data.get(f"{place}-number", "")
            line = Line(
                int(number[:9]) if number.isdecimal() else place + 1, typed, f"{place}-wanted" in data
            )
            for key in _CARRIED:
                setattr(line, key, data.get(f"{place}-{key}", ""))
            lines.append(line)
    return lines
