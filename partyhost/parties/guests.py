"""Adding, changing and removing guests and households. The caller holds the party's lock."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from notifications import consent, contacts
from notifications.channels.registry import TRANSPORTS
from partyhost.parties import gifts, shared_phones
from partyhost.parties.models import Gift, Guest, Household, Pairing, Party
from partyhost.parties.models.fields import new_link_token
from partyhost.parties.parsing import validation
from partyhost.parties.parsing.emails import read_email
from partyhost.parties.parsing.languages import read_language
from partyhost.parties.parsing.phones import read_phone
from partyhost.parties.parsing.text import tidy
from partyhost.parties.problems import Problem, in_row

MOST_GUESTS = 1000


def of(party: Party) -> QuerySet[Guest]:
    """The party's guests, with what it takes to reach them."""
    return party.guests.select_related("household__carer")


def name_key(name: str) -> str:
    """Names that differ only in case or spacing could not be told apart in a reply."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold()


def find_guest(party: Party, name: str) -> Guest | None:
    """The guest whose name would make `add_guest` refuse this one."""
    key = name_key(name)
    return next((guest for guest in party.guests.all() if name_key(guest.name) == key), None)


def add_guest(party: Party, **values: Any) -> Guest:
    """`phone` and `email` are as typed, and `household` is a Household or its name."""
    return add_guests(party, [values])[0]


def add_guests(party: Party, rows: Iterable[Mapping[str, Any]]) -> list[Guest]:
    """Add all of them, or raise a Problem whose `row` is the place of the first that is wrong."""
    present = list(party.guests.values_list("name", "seat"))
    taken = {name_key(name) for name, _seat in present}
    last_seat = max((seat for _name, seat in present), default=0)
    homes = _households_by_name(party)
    added: list[Guest] = []
    for place, values in enumerate(rows):
        guest = Guest(party=party, seat=last_seat + place + 1)
        with in_row(place):
            _fill(guest, values, taken, homes)
        taken.add(name_key(guest.name))
        added.append(guest)
        if len(present) + len(added) > MOST_GUESTS:
            raise Problem(_("A party can have at most 1,000 guests."))
    Household.objects.bulk_create([home for home in homes.values() if not home.pk])
    Guest.objects.bulk_create(added)
    _complete_households(party, added)
    shared_phones.settle_languages(party, added)
    _record_consent(added)
    return added


def update_guest(guest: Guest, **values: Any) -> None:
    """Whoever leaves a household keeps its address and time zone, unless their next one has its own."""
    others = guest.party.guests.exclude(pk=guest.pk).values_list("name", flat=True)
    left, address, called = guest.household, guest.home_address, guest.name
    homes = _households_by_name(guest.party) if isinstance(values.get("household"), str) else {}
    _fill(guest, values, {name_key(name) for name in others}, homes)
    if guest.household and not guest.household.pk:
        guest.household.save()
    if guest.party.started_at and guest.name != called:
        guest.earlier_names = sorted({*guest.earlier_names, called})
    home = guest.household
    if home != left:
        guest.address = guest.address if "address" in values else address
        if left and "timezone" not in values and not (home and home.timezone):
            guest.timezone = guest.timezone or left.timezone
    if home and guest.address and ("address" in values or not home.address):
        update_household(home, address=guest.address)
    if home and (home != left or "address" in values):
        guest.address = ""
    guest.save()
    if values.keys() & shared_phones.DECIDING_FIELDS:
        shared_phones.settle_languages(guest.party, [guest])
    if left and home != left:
        hand_over(left, guest)
    _record_consent([guest])


def housemates_of(guest: Guest) -> list[Guest]:
    return (
        list(of(guest.party).filter(household=guest.household).exclude(pk=guest.pk))
        if guest.household
        else []
    )


def wards_of(guest: Guest) -> list[Guest]:
    """The members of their household who get their messages through them."""
    is_carer = guest.household and guest.household.carer_id == guest.pk
    return [other for other in housemates_of(guest) if other.spoken_for_by == guest] if is_carer else []


def may_move_out(guest: Guest) -> bool:
    """Whether they may leave their household on their own: not if that would cut off anyone's messages."""
    return guest.spoken_for_by == guest and not wards_of(guest)


def next_carer(home: Household, leaver: Guest | None = None) -> Guest | None:
    """Who could take the household's messages: a member with a phone or email, at best one who is coming."""
    reachable = home.members.filter(approved=True).exclude(phone="", email="")
    others = (guest for guest in reachable if guest != leaver)
    return min(others, key=lambda guest: guest.rsvp == Guest.Rsvp.OUT, default=None)


def hand_over(home: Household, leaver: Guest) -> None:
    """If the leaver was the household's carer, choose another."""
    if (cared_for := Household.objects.filter(pk=home.pk, carer=leaver)).exists():
        home.carer = next_carer(home, leaver)
        cared_for.update(carer=home.carer)


def is_in_draw(guest: Guest) -> bool:
    return guest.party.is_draw and Pairing.objects.filter(giver=guest).exists()


def is_named_in_draw(guest: Guest) -> bool:
    """Whether a pairing refers to them, as its giver or as a stand-in who dropped out after sending."""
    named = Q(giver=guest) | Q(gift__bringer=guest)
    return guest.party.is_draw and Pairing.objects.filter(named).exists()


def remove_guest(guest: Guest) -> None:
    if guest.table_id:
        raise Problem(_("%(name)s has a seat in the game. Let them leave instead.") % {"name": guest.name})
    if is_in_draw(guest):
        words = _("%(name)s is in the draw. Take them out of it first, on the Party tab.")
        raise Problem(words % {"name": guest.name})
    if is_named_in_draw(guest):
        words = _("The draw still needs %(name)s on the list. You can erase their details instead.")
        raise Problem(words % {"name": guest.name})
    for gift in Gift.objects.filter(bringer=guest):
        gifts.remove_gift(gift)
    if guest.household:
        hand_over(guest.household, guest)
    guest.delete()
    shared_phones.settle_languages(guest.party)


def replace_link(guest: Guest) -> None:
    """End the guest's personal link, and free their name to be taken again."""
    guest.token, guest.claimed_at = new_link_token(), None
    guest.save(update_fields=["token", "claimed_at"])


def why_no_addresses(party: Party) -> str:
    return "" if party.keeps_addresses else _("This party is over, and keeps no addresses any more.")


def require_addresses(party: Party) -> None:
    if why := why_no_addresses(party):
        raise Problem(why, "address")


def set_address(guest: Guest, address: str) -> None:
    """A household has one address, whichever member gives it."""
    require_addresses(guest.party)
    if guest.household:
        update_household(guest.household, address=address)
    update_guest(guest, address="" if guest.household else address)
    # Whoever has to send to it gets their reminders afresh.
    guest.party.parcels.filter(sent_at=None, gifts__winner=guest).update(reminders=0)


def find_household(party: Party, name: str) -> Household | None:
    return _households_by_name(party).get(name_key(name))


def set_households(party: Party, rows: Iterable[Mapping[str, Any]]) -> list[Household]:
    """Give each household, found or made by `name`, its row's values. A Problem has the `row` at fault."""
    homes = _households_by_name(party)
    addresses = {home: home.address for home in homes.values()}
    changed = []
    for place, row in enumerate(rows):
        values = dict(row)
        with in_row(place):
            home = _find_or_build(party, homes, values.pop("name"))
            validation.fill(home, values)
            if "carer" in values:
                _check_carer(home)
        changed.append(home)
    Household.objects.bulk_update([home for home in changed if home.pk], ["address", "timezone", "carer"])
    Household.objects.bulk_create([home for home in homes.values() if not home.pk])
    _forget_members_addresses([home for home, address in addresses.items() if home.address != address])
    return changed


def update_household(home: Household, **values: Any) -> None:
    address = home.address
    validation.fill(home, values)
    others = home.party.households.exclude(pk=home.pk).values_list("name", flat=True)
    if name_key(home.name) in map(name_key, others):
        raise Problem(_("There is already a household called %(name)s.") % {"name": home.name}, "name")
    _check_carer(home)
    home.save()
    if home.address != address:
        _forget_members_addresses([home])


def remove_household(home: Household) -> None:
    """Each member keeps its address and time zone."""
    for guest in of(home.party).filter(household=home):
        update_guest(guest, household=None)
    home.delete()


def _households_by_name(party: Party) -> dict[str, Household]:
    return {name_key(home.name): home for home in party.households.all()}


def _find_or_build(party: Party, homes: dict[str, Household], name: str) -> Household:
    """A new one is added to `homes`, unsaved."""
    if name_key(name) not in homes:
        home = Household(party=party)
        try:
            validation.fill(home, {"name": name})
        except Problem as problem:
            raise Problem(problem, "household") from None
        homes[name_key(name)] = home
    return homes[name_key(name)]


def _check_carer(home: Household) -> None:
    if home.carer and not (home.pk and home.carer.household_id == home.pk):
        raise Problem(_("%(name)s is not in this household.") % {"name": home.carer.name}, "carer")


def _forget_members_addresses(homes: Sequence[Household]) -> None:
    """A member's own address would otherwise show again if the household's were ever emptied."""
    Guest.objects.filter(household__in=homes).update(address="")


def _fill(guest: Guest, given: Mapping[str, Any], taken: set[str], homes: dict[str, Household]) -> None:
    """Read and check the typed values, saving nothing. `taken` has the `name_key` of every other guest."""
    values = dict(given)
    readers: dict[str, Callable[[str], str]] = {
        "phone": lambda text: read_phone(text, guest.party.region),
        "email": read_email,
        "language": read_language,
    }
    for field, read in readers.items():
        if field in values:
            try:
                values[field] = read(values[field]) if (values[field] or "").strip() else ""
            except Problem as problem:
                raise Problem(problem, field) from None
    if isinstance(home := values.get("household"), str):
        values["household"] = _find_or_build(guest.party, homes, home) if home.strip() else None
    validation.fill(guest, values)
    if name_key(guest.name) in taken:
        message = _("There is already a guest called %(name)s. Add an initial to tell them apart.")
        raise Problem(message % {"name": guest.name}, "name")


def _complete_households(party: Party, added: list[Guest]) -> None:
    """A household takes what it lacks from its first member who has it: address, time zone, a contact."""
    homes = party.households.in_bulk({guest.household_id for guest in added if guest.household_id})
    for guest in added:
        if guest.household_id:
            guest.household = home = homes[guest.household_id]
            home.address, home.timezone = home.address or guest.address, home.timezone or guest.timezone
            if not home.carer_id and guest.approved and (guest.phone or guest.email):
                home.carer = guest
    Household.objects.bulk_update(homes.values(), ["address", "timezone", "carer"])


def _record_consent(guests: Sequence[Guest]) -> None:
    numbers = {
        (transport.key, address)
        for transport in TRANSPORTS.values()
        for guest in guests
        if transport.needs_consent
        and (address := getattr(guest, transport.address_kind))
        and guest.consented
        and guest.approved
        and not guest.party.rehearsal
    }
    if numbers:
        consent.record(list(contacts.find(numbers).values()), "The host stated that the guest agreed")


def set_rsvp(guest: Guest, rsvp: str) -> None:
    if rsvp not in Guest.Rsvp.values:
        raise Problem(_("Choose whether they are coming."))
    if guest.table_id and rsvp != Guest.Rsvp.IN:
        raise Problem(_("The game has started, and %(name)s has a seat in it.") % {"name": guest.name})
    guest.rsvp = rsvp
    guest.save(update_fields=["rsvp"])
