"""A guest list on its way in: previewed, mended by the host, then saved whole.

Nothing is stored in between. The preview is a form that carries every row.
"""

from dataclasses import dataclass, field
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from partyhost.parties import guests
from partyhost.parties.files.guestlists import MAX_GUESTS, GuestList, Row
from partyhost.parties.files.guestlists.checking import LONGEST_NAME, check_entries
from partyhost.parties.files.guestlists.entries import Entry, Phone
from partyhost.parties.models import Guest, Household, Party
from partyhost.parties.problems import Problem

COLUMNS = ("name", "phone", "email", "household", "address", "birthday")


@dataclass
class Line:
    """One row of the preview."""

    number: int
    typed: dict[str, str]
    wanted: bool
    doubts: list[str] = field(default_factory=list)
    note: str = ""
    garbled: bool = False


def preview(party: Party, found: GuestList) -> list[Line]:
    listed = _listed(party)
    matched = {guest for row in found.rows if (guest := _same_person(row, listed))}
    # A contact that belongs to nobody else in this list may be the same person under another name.
    others = {
        contact: guest for guest in listed.values() if guest not in matched for contact in _contacts(guest)
    }
    lines = []
    for row in found.rows:
        line = Line(
            row.number, row.typed, wanted=not row.repeated, doubts=list(row.problems), garbled=row.garbled
        )
        if guest := _same_person(row, listed):
            line.wanted, line.doubts = bool(_new_details(guest, row)), []
            line.note = (
                _("Already a guest. New details will be added.") if line.wanted else _("Already a guest.")
            )
        elif other := next((others[contact] for contact in _contacts(row) if contact in others), None):
            message = _(
                "%(name)s is a guest with the same phone or email. Tick this row if it is someone else."
            )
            line.wanted, line.doubts = False, [message % {"name": other.name}]
        elif row.name and guests.name_key(row.name) in listed:
            line.doubts.append(_name_taken(row.name))
        lines.append(line)
    return lines


def lines_in(data: QueryDict) -> list[Line]:
    """The rows as the host left them."""
    lines = []
    for place in range(MAX_GUESTS):
        if f"{place}-name" in data:
            typed = {column: data.get(f"{place}-{column}", "") for column in COLUMNS}
            number = data.get(f"{place}-number", "")
            lines.append(
                Line(int(number[:9]) if number.isdecimal() else place + 1, typed, f"{place}-wanted" in data)
            )
    return lines


def save(party: Party, lines: list[Line], *, consented: bool) -> tuple[int, int]:
    """Gives how many guests were added, and how many were there already. The caller holds the lock.

    Raises a Problem if any row cannot be used, having written the reason among that row's doubts.
    """
    listed = _listed(party)
    wanted = [line for line in lines if line.wanted]
    rows = check_entries([_entry(line) for line in wanted], party.region).rows
    taken = set(listed)
    new, known = [], []
    for line, row in zip(wanted, rows, strict=True):
        if _is_unusable(row):
            line.doubts = row.problems
        elif row.repeated:
            continue
        elif guest := _same_person(row, listed):
            known.append((guest, row))
        elif guests.name_key(row.typed["name"]) in taken:
            line.doubts = [_name_taken(row.typed["name"])]
        else:
            taken.add(guests.name_key(row.typed["name"]))
            new.append(row)
    if any(line.doubts for line in wanted):
        raise Problem(_("Nothing is saved yet. Mend the marked rows, empty what is wrong, or untick them."))
    homes: dict[str, Household] = {}
    added = [
        _housed(party, homes, _details(row)) | {"consented": consented and bool(row.phone)} for row in new
    ]
    guests.add_guests(party, added)
    for guest, row in known:
        if details := _housed(party, homes, _new_details(guest, row)):
            guests.update_guest(guest, **details, **({"consented": consented} if "phone" in details else {}))
    return len(new), len(known)


def _listed(party: Party) -> dict[str, Guest]:
    return {guests.name_key(guest.name): guest for guest in guests.of(party)}


def _entry(line: Line) -> Entry:
    name, phone, email, household, address, birthday = (line.typed[column].strip() for column in COLUMNS)
    phones, emails = [Phone(phone)] if phone else [], [email] if email else []
    return Entry(line.number, name, phones, emails, household, address, birthday)


def _is_unusable(row: Row) -> bool:
    unread = any(row.typed[column] and not getattr(row, column) for column in COLUMNS)
    return unread or not row.name or len(row.name) > LONGEST_NAME


def _contacts(person: Guest | Row) -> list[str]:
    return [contact for contact in (person.phone, person.email) if contact]


def _same_person(row: Row, listed: dict[str, Guest]) -> Guest | None:
    """The guest of that name, unless their contacts show them to be someone else."""
    guest = listed.get(guests.name_key(row.name or ""))
    if not guest or guest.erased_at:
        return None
    pairs = [
        (ours, theirs)
        for ours, theirs in ((guest.phone, row.phone), (guest.email, row.email))
        if ours and theirs
    ]
    return guest if not pairs or any(ours == theirs for ours, theirs in pairs) else None


def _details(row: Row) -> dict[str, Any]:
    return {column: getattr(row, column) for column in COLUMNS if getattr(row, column)}


def _new_details(guest: Guest, row: Row) -> dict[str, Any]:
    has = {column: getattr(guest, column) for column in COLUMNS} | {"address": guest.home_address}
    return {column: value for column, value in _details(row).items() if not has[column]}


def _housed(party: Party, homes: dict[str, Household], details: dict[str, Any]) -> dict[str, Any]:
    """The first address given for a household serves all of it."""
    if "household" not in details:
        return details
    key = guests.name_key(details["household"])
    if key not in homes:
        homes[key] = guests.household_named(party, details["household"])
    home = homes[key]
    if "address" in details and not home.address:
        guests.update_household(home, address=details["address"])
    return details | {"household": home, "address": ""}


def _name_taken(name: str) -> str:
    return _("Another guest is called %(name)s. Add an initial to tell them apart.") % {"name": name}
