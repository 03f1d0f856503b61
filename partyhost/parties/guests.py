"""Adding, changing and removing guests and households. The caller holds the party's lock."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from notifications import consent, contacts
from notifications.channels.registry import TRANSPORTS
from partyhost.parties import gifts, validation
from partyhost.parties.models import Gift, Guest, Household, Party
from partyhost.parties.models.fields import new_link_token
from partyhost.parties.parsing.emails import read_email
from partyhost.parties.parsing.phones import read_phone
from partyhost.parties.parsing.text import tidy
from partyhost.parties.problems import Problem

MOST_GUESTS = 1000


def of(party: Party) -> QuerySet[Guest]:
    """The party's guests, with what it takes to reach them."""
    return party.guests.select_related("household__carer")


def name_key(name: str) -> str:
    """Names that differ only in case or spacing could not be told apart in a reply."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold()


def add_guest(party: Party, **values: Any) -> Guest:
    """`phone` and `email` are as typed, and `household` is a Household or its name."""
    return add_guests(party, [values])[0]


def add_guests(party: Party, rows: Iterable[Mapping[str, Any]]) -> list[Guest]:
    """Add all of them, or raise a Problem whose `row` is the place of the first that is wrong."""
    present = list(party.guests.values_list("name", "seat"))
    taken = {name_key(name) for name, _seat in present}
    last_seat = max((seat for _name, seat in present), default=0)
    added: list[Guest] = []
    for place, values in enumerate(rows):
        guest = Guest(party=party, seat=last_seat + place + 1)
        try:
            _fill(guest, values, taken)
        except Problem as problem:
            problem.row = place
            raise
        taken.add(name_key(guest.name))
        added.append(guest)
        if len(present) + len(added) > MOST_GUESTS:
            raise Problem(_("A party can have at most 1,000 guests."))
    Guest.objects.bulk_create(added)
    _complete_households(party, added)
    _record_consent(added)
    return added


def update_guest(guest: Guest, **values: Any) -> None:
    others = guest.party.guests.exclude(pk=guest.pk).values_list("name", flat=True)
    _fill(guest, values, {name_key(name) for name in others})
    if guest.household and guest.address and ("address" in values or not guest.household.address):
        update_household(guest.household, address=guest.address)
        guest.address = ""
    guest.save()
    Household.objects.filter(carer=guest).filter(~Q(pk=guest.household_id or 0)).update(carer=None)
    _record_consent([guest])


def remove_guest(guest: Guest) -> None:
    if guest.table_id:
        raise Problem(_("%(name)s has a seat in the game. Let them leave instead.") % {"name": guest.name})
    for gift in Gift.objects.filter(bringer=guest):
        gifts.remove_gift(gift)
    guest.delete()


def replace_link(guest: Guest) -> None:
    """End the guest's personal link, and free their name to be taken again."""
    guest.token, guest.claimed_at = new_link_token(), None
    guest.save(update_fields=["token", "claimed_at"])


def set_address(guest: Guest, address: str) -> None:
    """A household has one address, whichever member gives it."""
    if guest.party.purged_at:
        raise Problem(_("This party is over, and keeps no addresses any more."), "address")
    if guest.household:
        update_household(guest.household, address=address)
    update_guest(guest, address="" if guest.household else address)
    # Whoever has to send to it gets their reminders afresh.
    guest.party.parcels.filter(sent_at=None, gifts__winner=guest).update(reminders=0)


def household_named(party: Party, name: str) -> Household:
    known = (home for home in party.households.all() if name_key(home.name) == name_key(name))
    if home := next(known, None):
        return home
    home = Household(party=party)
    try:
        update_household(home, name=name)
    except Problem as problem:
        raise Problem(problem, "household") from None
    return home


def update_household(home: Household, **values: Any) -> None:
    validation.fill(home, values)
    others = home.party.households.exclude(pk=home.pk).values_list("name", flat=True)
    if name_key(home.name) in map(name_key, others):
        raise Problem(_("There is already a household called %(name)s.") % {"name": home.name}, "name")
    if home.carer and home.carer.household_id != home.pk:
        raise Problem(_("%(name)s is not in this household.") % {"name": home.carer.name}, "carer")
    home.save()


def _fill(guest: Guest, given: Mapping[str, Any], taken: set[str]) -> None:
    values = dict(given)
    for field, read in (("phone", lambda text: read_phone(text, guest.party.region)), ("email", read_email)):
        if field in values:
            try:
                values[field] = read(values[field]) if (values[field] or "").strip() else ""
            except Problem as problem:
                raise Problem(problem, field) from None
    if isinstance(home := values.get("household"), str):
        values["household"] = household_named(guest.party, home) if home.strip() else None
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


def _record_consent(guests: Iterable[Guest]) -> None:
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
