"""Which rows of a list are guests already, and what each would change."""

from collections import defaultdict
from typing import Any

from django.utils.translation import gettext as _

from partyhost.languages import LANGUAGES
from partyhost.parties import guests
from partyhost.parties.files.guestlists import Row
from partyhost.parties.files.guestlists.checking import is_same_address
from partyhost.parties.files.guestlists.tables.headers import CHOICES
from partyhost.parties.files.guestlists.values.names import spelling_key
from partyhost.parties.models import Guest, Party
from partyhost.parties.parsing.phones import show_phone
from partyhost.parties.problems import fingerprint
from partyhost.web.guest_import.lines import COLUMNS, FAR, PLACES, ROOM, Line


def contacts(person: Guest | Row) -> list[str]:
    return [contact for contact in (person.phone, person.email) if contact]


def match(rows: list[Row], listed: list[Guest]) -> list[Guest | None]:
    """The guest that each row is. Of several rows with a guest's name, only the likeliest is that guest."""
    namesakes = defaultdict(list)
    for guest in listed:
        if not guest.erased_at:
            namesakes[spelling_key(guest.name)].append(guest)
    pairs = [
        (place, guest)
        for place, row in enumerate(rows)
        if row.name and not row.repeated
        for guest in namesakes[spelling_key(row.name)]
    ]
    pairs.sort(key=lambda pair: _likeness(rows[pair[0]], pair[1]), reverse=True)
    matches: list[Guest | None] = [None] * len(rows)
    matched = set()
    for place, guest in pairs:
        if not matches[place] and guest not in matched:
            matches[place] = guest
            matched.add(guest)
    return matches


def new_details(party: Party, guest: Guest | None, row: Row) -> dict[str, Any]:
    """What the row has that is not stored. An empty cell erases nothing, and a guest keeps their spelling."""
    details = {column: value for column in COLUMNS if (value := getattr(row, column))}
    if row.rsvp and _takes_answer(guest, row.rsvp):
        details["rsvp"] = row.rsvp
    if row.in_room is not None and party.place == Party.Place.MIXED:
        details["in_room"] = row.in_room
    if not guest:
        return details
    details.pop("name", None)
    return {column: value for column, value in details.items() if not _is_stored(guest, column, value)}


def home_of(guest: Guest | None, row: Row) -> tuple[str, str]:
    """The household that they would be in, and the address that they would bring to it."""
    if not guest:
        return row.household or "", row.address or ""
    if guest.household and (not row.household or _is_stored(guest, "household", row.household)):
        return row.household or guest.household.name, row.address or ""
    return row.household or "", row.address or guest.home_address


def show(line: Line, guest: Guest, row: Row) -> None:
    """Tells the host what the row would change."""
    line.is_known = True
    details, replaced = new_details(guest.party, guest, row), []
    if home_of(guest, row)[0] and guest.home_address:
        details.pop("address", None)  # A second address for a household is asked about separately.
    for column, value in details.items():
        old = _stored(guest, column)
        words = {
            "what": CHOICES[column],
            "old": _worded(guest, column, old),
            "new": _worded(guest, column, value),
        }
        if old or column == "in_room":
            replaced.append((column, old))
            line.changes.append(_("%(what)s: %(old)s becomes %(new)s.") % words)
        else:
            line.changes.append(_("%(what)s: %(new)s is added.") % words)
    line.shown = fingerprint(guest.pk, replaced) if replaced else ""
    if "phone" in details and guest.consented:
        line.changes.append(_("The new number counts as agreeing to texts only with the tick above."))
    elif (guest.phone or row.phone) and not guest.consented:
        line.changes.append(_("The tick above would record that they agreed to texts."))
    if contacts(guest) and contacts(row) and not set(contacts(guest)) & set(contacts(row)):
        message = _(
            "We take this for %(name)s, who is a guest already. Add an initial if it is someone else."
        )
        line.doubts.append(message % {"name": guest.name})


def _likeness(row: Row, guest: Guest) -> tuple[bool, ...]:
    shares_a_contact = bool(set(contacts(row)) & set(contacts(guest)))
    return shares_a_contact, guests.name_key(row.name or "") == guests.name_key(guest.name), not row.reason


def _takes_answer(guest: Guest | None, rsvp: str) -> bool:
    if not guest:
        # A host who ticks someone that the list left out wants them asked.
        return rsvp != Guest.Rsvp.OUT
    return not guest.table_id and (rsvp == Guest.Rsvp.OUT or guest.rsvp == Guest.Rsvp.UNKNOWN)


def _stored(guest: Guest, column: str) -> Any:
    if column == "household":
        return guest.household.name if guest.household else ""
    return guest.home_address if column == "address" else getattr(guest, column)


def _is_stored(guest: Guest, column: str, value: Any) -> bool:
    old = _stored(guest, column)
    if column == "household":
        return spelling_key(old) == spelling_key(value)
    return is_same_address(old, value) if column == "address" else bool(old == value)


def _worded(guest: Guest, column: str, value: Any) -> str:
    if column == "in_room":
        return str(PLACES[ROOM if value else FAR])
    if column == "language" and value:
        return LANGUAGES[value].name
    if column == "rsvp":
        return str(Guest.Rsvp(value).label)
    return show_phone(value, guest.party.region) if column == "phone" and value else str(value)
