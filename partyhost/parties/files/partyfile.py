"""The party file: its format, and making parties from it. docs/party-files.md describes it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any, Literal

import msgspec
from django.contrib.auth.models import User
from django.utils.translation import gettext as _
from msgspec import Struct

from games.registry import DRAWS
from partyhost import languages
from partyhost.parties import gifts, guests, host_contacts, planning
from partyhost.parties.files.guestlists.checking import is_same_address
from partyhost.parties.models import Gift, Guest, HostContact, Party, Wish
from partyhost.parties.parsing.currencies import currency_for
from partyhost.parties.parsing.languages import read_language
from partyhost.parties.problems import Problem, in_row
from partyhost.parties.santa import exclusions, wishes

FORMAT = 1
LARGEST_FILE = 20_000_000


class Entry(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    def given(self, *without: str) -> dict[str, Any]:
        fields = msgspec.structs.asdict(self)
        return {name: value for name, value in fields.items() if value is not None and name not in without}


class GiftEntry(Entry):
    name: str | None = None
    price: Decimal | None = None
    description: str | None = None
    link: str | None = None
    kind: str | None = None


class HouseholdEntry(Entry):
    name: str
    address: str | None = None
    timezone: str | None = None
    carer: str | None = None


class GuestEntry(Entry):
    name: str
    phone: str | None = None
    email: str | None = None
    consented: bool | None = None
    household: str | None = None
    address: str | None = None
    timezone: str | None = None
    language: str | None = None
    in_room: bool | None = None
    birthday: date | None = None
    wearing: str | None = None
    news: str | None = None
    prefers_email: bool | None = None
    rsvp: str | None = None
    table: int | None = None
    gift: GiftEntry | None = None
    wishes: list[str] | None = None


class PartyEntry(Entry, kw_only=True):
    format: Literal[1] | None = None
    name: str
    game: str
    options: dict[str, Any] | None = None
    host_name: str | None = None
    host_phone: str | None = None
    host_email: str | None = None
    note: str | None = None
    remote: bool | None = None
    place: str | None = None
    venue: str | None = None
    video_url: str | None = None
    starts_at: str | None = None
    starts_itself: bool | None = None
    deliver_by: date | None = None
    region: str | None = None
    timezone: str | None = None
    language: str | None = None
    drops_accents: bool | None = None
    currency: str | None = None
    price_limit: Decimal | None = None
    price_minimum: Decimal | None = None
    over_limit: str | None = None
    pace: str | None = None
    turn_seconds: int | None = None
    quiet_from: str | None = None
    quiet_until: str | None = None
    sms_budget: int | None = None
    shuffle_seats: bool | None = None
    table_size: int | None = None
    tables_by_country: bool | None = None
    minutes_to_play: int | None = None
    days_to_play: int | None = None
    first_player: str | None = None
    first_guest: str | None = None
    table_talk: bool | None = None
    passes_notes: bool | None = None
    households: list[HouseholdEntry] = []
    guests: list[GuestEntry]
    gifts: list[GiftEntry] = []


EXPORTED_ONLY = ("id", "status", "tables", "parcels", "trades", "for_host", "remarks", "draw", "stand_ins")


def read_party_file(data: bytes) -> list[tuple[str, PartyEntry]]:
    """Each party with its path in the file, for error messages."""
    if len(data) > LARGEST_FILE:
        raise Problem(_("A party file can be at most 20 MB."))
    try:
        parsed = json.loads(data, parse_float=str)
    except (ValueError, RecursionError) as error:
        raise Problem(_("This is not valid JSON: %(error)s") % {"error": error}) from None
    found = (
        {f"$[{n}]": party for n, party in enumerate(parsed)} if isinstance(parsed, list) else {"$": parsed}
    )
    if not found:
        raise Problem(_("The file holds no party."))
    return [(path, _entry(path, party)) for path, party in found.items()]


def _entry(path: str, party: object) -> PartyEntry:
    if isinstance(party, dict):
        if party.get("format") not in (None, FORMAT):
            raise Problem(_("%(path)s.format: this release reads format 1 only.") % {"path": path})
        party = {name: value for name, value in party.items() if name not in EXPORTED_ONLY}
    try:
        return msgspec.convert(party, PartyEntry)
    except msgspec.ValidationError as error:
        cause, _at, place = str(error).partition(" - at `$")
        raise Problem(f"{path}{place.rstrip('`')}: {cause}") from None


def load_party(entry: PartyEntry, owner: User | None, path: str = "$") -> tuple[Party, list[str]]:
    """Store the party, inside the caller's transaction. Also returns any warnings."""
    values = entry.given("format", "remote", "first_guest", "households", "guests", "gifts")
    values.setdefault("place", Party.Place.REMOTE.value if entry.remote else Party.Place.ROOM.value)
    values.setdefault("currency", currency_for(entry.region or "US"))
    if entry.first_guest:
        values.setdefault("first_player", Party.FirstPlayer.NAMED.value)
    starts_at = values.pop("starts_at", None)
    options = values["options"] = dict(entry.options or {})
    of_guests = {
        name: options.pop(name) for name in exclusions.IN_A_FILE if entry.game in DRAWS and name in options
    }
    hosts = {kind: values.pop(f"host_{kind}", "") for kind in HostContact.Kind.values}
    with _at(path):
        values["language"] = read_language(entry.language or "") or languages.ENGLISH.code
        party = planning.create_party(owner, **(values | {"starts_itself": False}))
        moment = _moment(starts_at, party) if starts_at else None
        planning.update_party(party, starts_at=moment, starts_itself=bool(entry.starts_itself))
        for kind, typed in hosts.items():
            if typed.strip():
                host_contacts.take_on_trust(party, kind, typed)

    rows = [
        guest.given("gift", "table", "wishes") | {"planned_table": guest.table or 0} for guest in entry.guests
    ]
    with _at(f"{path}.guests"):
        added = guests.add_guests(party, rows)
    by_name = {guests.name_key(guest.name): guest for guest in added}

    with _at(f"{path}.households"):
        guests.set_households(party, _household_rows(entry, by_name))
    with _at(path):
        if first := _named(by_name, entry.first_guest, "first_guest"):
            planning.update_party(party, first_guest=first)
        exclusions.load(party, of_guests)
    _load_wishes(entry, added, path)
    return party, [*_second_addresses(party, entry, path), *_load_gifts(party, entry, added, path)]


def _household_rows(entry: PartyEntry, by_name: dict[str, Guest]) -> Iterator[dict[str, Any]]:
    for place, home in enumerate(entry.households):
        with in_row(place):
            carer = _named(by_name, home.carer, "carer")
        yield home.given("carer") | ({"carer": carer} if carer else {})


def _load_wishes(entry: PartyEntry, added: list[Guest], path: str) -> None:
    new = []
    for place, (listed, guest) in enumerate(zip(entry.guests, added, strict=True)):
        with _at(f"{path}.guests[{place}]"):
            new += wishes.new_wishes(guest, listed.wishes or [])
    Wish.objects.bulk_create(new)


def _second_addresses(party: Party, entry: PartyEntry, path: str) -> Iterator[str]:
    """A warning for each guest whose address gave way to their household's."""
    for place, (listed, guest) in enumerate(zip(entry.guests, guests.of(party).order_by("pk"), strict=True)):
        if listed.address and guest.household and not is_same_address(listed.address, guest.home_address):
            warning = _('The household %(name)s has one address, so "%(kept)s" is used instead.')
            facts = {"name": guest.household.name, "kept": guest.home_address}
            yield f"{path}.guests[{place}].address: {warning % facts}"


def _load_gifts(party: Party, entry: PartyEntry, added: list[Guest], path: str) -> list[str]:
    """Returns the warnings about their prices."""
    brought = [(f"{path}.guests[{n}].gift", added[n], guest.gift) for n, guest in enumerate(entry.guests)]
    supplied = [(f"{path}.gifts[{n}]", None, gift) for n, gift in enumerate(entry.gifts)]
    new, warnings = [], []
    for place, bringer, listed in [*brought, *supplied]:
        if listed:
            new.append(gift := Gift(party=party, bringer=bringer))
            with _at(place):
                if warning := gifts.fill_gift(gift, listed.given()):
                    warnings.append(f"{place}.price: {warning}")
    with _at(f"{path}.gifts"):
        gifts.add_gifts(party, new)
    return warnings


def _moment(text: str, party: Party) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
        return (moment if moment.tzinfo else moment.replace(tzinfo=party.zone)).astimezone(UTC)
    except (ValueError, OverflowError):
        raise Problem(_("Write a date and time such as 2026-12-19T19:00."), "starts_at") from None


def _named(by_name: dict[str, Guest], name: str | None, field: str) -> Guest | None:
    if name and guests.name_key(name) not in by_name:
        raise Problem(_("There is no guest called %(name)s.") % {"name": name}, field)
    return by_name[guests.name_key(name)] if name else None


@contextmanager
def _at(path: str) -> Iterator[None]:
    """Starts any Problem's message with its place in the file, such as "$.guests[2].phone"."""
    try:
        yield
    except Problem as problem:
        row = "" if problem.row is None else f"[{problem.row}]"
        field = "." + problem.field.replace("planned_table", "table") if problem.field else ""
        raise Problem(f"{path}{row}{field}: {problem}") from None
