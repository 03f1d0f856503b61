"""A guest list on its way in: previewed, mended by the host, then saved whole.

Nothing is stored in between. The preview is a form that carries every row.
"""

from collections import Counter
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from partyhost.parties import guests
from partyhost.parties.files.guestlists import GuestList, Row
from partyhost.parties.files.guestlists.checking import is_same_address
from partyhost.parties.files.guestlists.values.names import LONGEST_NAME, spelling_key
from partyhost.parties.models import Guest, Household, Party
from partyhost.parties.problems import Problem
from partyhost.web.guest_import import changes
from partyhost.web.guest_import.lines import APART, COLUMNS, MOVE, SETTLEMENTS, Line


class Saved(NamedTuple):
    added: int
    known: int
    changed: int


def preview(party: Party, found: GuestList) -> list[Line]:
    listed = list(guests.of(party))
    matches = changes.match(found.rows, listed)
    # A contact that belongs to nobody else in this list may be the same person under another name.
    unmatched = set(listed) - set(matches)
    others = {contact: guest for guest in unmatched for contact in changes.contacts(guest)}
    taken = {spelling_key(guest.name) for guest in listed}
    lines = [Line.of(row) for row in found.rows]
    for line, row, guest in zip(lines, found.rows, matches, strict=True):
        if guest:
            changes.show(line, guest, row)
            if row.rsvp == Guest.Rsvp.OUT:
                # What they told us themselves may be newer than the list.
                line.wanted = guest.is_undecided and not guest.table_id
        elif not line.wanted:
            continue
        elif other := next(filter(None, map(others.get, changes.contacts(row))), None):
            message = _(
                "%(name)s is a guest with the same phone or email. Tick this row if it is someone else. "
                "To update %(name)s from it, tick it and give it that name."
            )
            line.wanted = False
            line.doubts.append(message % {"name": other.name})
        elif row.name and spelling_key(row.name) in taken:
            line.doubts.append(_name_taken(row.name))
    _find_clashes(party, [each for each in zip(lines, found.rows, matches, strict=True) if each[0].wanted])
    return lines + [Line.of(row, skipped=True) for row in found.skipped]


def save(party: Party, lines: list[Line], *, consented: bool) -> Saved:
    """The caller holds the lock.

    Raises a Problem if any row cannot be used, having written the reason among that row's doubts.
    """
    listed = list(guests.of(party))
    wanted = [line for line in lines if line.wanted]
    rows = [line.read(party.region) for line in wanted]
    taken_in = list(zip(wanted, rows, changes.match(rows, listed), strict=True))
    _refuse_faults(party, taken_in, listed)
    homes = _save_households(party, taken_in)
    new, known = [], []
    for line, row, guest in taken_in:
        details = changes.new_details(party, guest, row)
        _house(homes, details, line, guest, row)
        if details.get("phone") or (consented and guest and guest.phone and not guest.consented):
            # Agreement goes with a number, so a new number has only what the host says now.
            details["consented"] = consented
        if guest:
            known.append((guest, details, line.settlement == MOVE))
        else:
            new.append(details)
    guests.add_guests(party, new)
    for guest, details, _moves in known:
        if details:
            _update(guest, details)
    return Saved(len(new), len(known), sum(bool(details) or moves for _guest, details, moves in known))


TakenIn = list[tuple[Line, Row, Guest | None]]


def _refuse_faults(party: Party, taken_in: TakenIn, listed: list[Guest]) -> None:
    # The host may know that José and Jose are two people, so only the very same name is refused.
    taken = Counter(guests.name_key(guest.name) for guest in listed)
    for line, row, guest in taken_in:
        shown, name = line.shown, guests.name_key(row.typed["name"])
        if guest:
            changes.show(line, guest, row)
        if _is_unusable(row):
            line.doubts, line.is_refused = row.problems, True
        elif row.address and not party.keeps_addresses:
            line.doubts, line.is_refused = [_("Empty the address.")], True
        elif guest and line.shown not in ("", shown):
            line.doubts.append(_("This would replace what is stored. Check it, then add the guests again."))
            line.is_refused = True
        elif not guest:
            taken[name] += 1
            if taken[name] > 1:
                line.doubts, line.is_refused = [_name_taken(row.typed["name"])], True
    _find_clashes(party, taken_in)
    if not party.keeps_addresses and any(row.address for _line, row, _guest in taken_in):
        words = _("Nothing is saved yet. %(why)s Empty them, or leave their column out.")
        raise Problem(words % {"why": guests.why_no_addresses(party)})
    if any(
        line.is_refused or (line.clash and line.settlement not in SETTLEMENTS) for line, *_rest in taken_in
    ):
        raise Problem(_("Nothing is saved yet. Mend the marked rows, empty what is wrong, or untick them."))


def _find_clashes(party: Party, taken_in: TakenIn) -> None:
    """A household has one address, so the host must say what becomes of a second."""
    addresses = {spelling_key(home.name): home.address for home in party.households.all()}
    moves: dict[str, str] = {}
    for line, row, guest in taken_in:
        home, address = changes.home_of(guest, row)
        key = spelling_key(home)
        if home and address:
            held = addresses[key] = addresses.get(key) or address
            if not is_same_address(held, address):
                message = _(
                    'The household %(name)s has the address "%(held)s", and this row has "%(address)s".'
                )
                line.clash = message % {"name": home, "held": held, "address": address}
        is_moving = line.clash and line.settlement == MOVE
        if is_moving and not is_same_address(moves.setdefault(key, address), address):
            line.doubts.append(_("Another row gives this household a new address too. Choose one."))
            line.is_refused = True
        line.settlement = line.settlement if line.clash else ""


def _save_households(party: Party, taken_in: TakenIn) -> dict[str, Household]:
    """Make those that are new, and store their addresses. Gives all that the rows name, by `spelling_key`."""
    stored = {spelling_key(home.name): home for home in party.households.all()}
    wanted: dict[str, dict[str, str]] = {}
    for line, row, guest in taken_in:
        name, address = changes.home_of(guest, row)
        if not name or line.settlement == APART:
            continue
        home = stored.get(key := spelling_key(name))
        values = wanted.setdefault(key, {"name": home.name if home else name})
        has_address = "address" in values or (home and home.address)
        if address and (not has_address or line.settlement == MOVE):
            values["address"] = address
    return dict(zip(wanted, guests.set_households(party, wanted.values()), strict=True))


def _house(
    homes: dict[str, Household], details: dict[str, Any], line: Line, guest: Guest | None, row: Row
) -> None:
    """Puts the household itself among the details, and the address where it belongs."""
    name, address = changes.home_of(guest, row)
    if line.settlement == APART:
        details.update(household=None, address=address)
    elif name:
        details.pop("address", None)
        if "household" in details:
            details["household"] = homes[spelling_key(name)]


def _update(guest: Guest, details: dict[str, Any]) -> None:
    if details.get("household"):
        guest.address = ""  # It is the household's by now, unless the host chose to keep that one.
    address = details.pop("address", "")
    guests.update_guest(guest, **details)
    if address:
        guests.set_address(guest, address)


def _is_unusable(row: Row) -> bool:
    unread = any(row.typed[column] and not getattr(row, column) for column in COLUMNS)
    return unread or not row.name or len(row.name) > LONGEST_NAME


def _name_taken(name: str) -> str:
    return _("Another guest is called %(name)s. Add an initial to tell them apart.") % {"name": name}
