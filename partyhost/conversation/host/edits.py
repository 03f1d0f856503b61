"""Changing a party's details, with all that must follow from the change."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db.models import Q
from django.utils.translation import gettext_lazy

from notifications.outgoing import outbox
from partyhost.conversation.after import deliveries
from partyhost.conversation.host import controls, players, starting
from partyhost.conversation.outgoing.readers import Words
from partyhost.conversation.outgoing.roster import reached_at
from partyhost.conversation.play import questions, rerouting
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties import guests
from partyhost.parties.locking import changing
from partyhost.parties.models import Guest, Household, Party


@contextmanager
def editing(party_id: int) -> Iterator[Party]:
    """The party's lock, for any change to its settings, guests, households or gifts.

    Clocks, open questions and the delivery plan follow the change, and those it affects are told.
    """
    with changing(party_id) as party, deliveries.replanning(party):
        timing, addresses = _timing(party), _addresses(party)
        yield party
        if party.under_way and _timing(party) != timing:
            controls.reset_clocks(party)
        players.catch_up(party, [g for g, now in _addresses(party).items() if addresses.get(g, now) != now])
        take_in_edits(party)


def set_address(party: Party, listed: Collection[Guest], address: str) -> None:
    """Save an address that these guests gave themselves, and tell others whose plan it changes.

    The caller holds the lock.
    """
    with deliveries.replanning(party, _why(listed), but=listed):
        for guest in listed:
            guests.set_address(guest, address)


def move_house(party: Party, guest: Guest, household: Household | None, address: str) -> None:
    """Move a guest into a household, or out to an address of their own. The caller holds the lock."""
    with deliveries.replanning(party, _why([guest]), but=[guest]):
        guests.update_guest(guest, household=household, address=address)


def set_language(party: Party, listed: Collection[Guest], language: str) -> None:
    """Save a language that these guests chose themselves. The caller holds the lock."""
    for guest in listed:
        # Never offer them the language that they are leaving.
        known = sorted({*guest.offered_languages, guest.reads_in})
        guests.update_guest(guest, language=language, offered_languages=known)
    if party.under_way:
        for table_id in _tables_reading_with(party, listed):
            questions.reword(LoadedTable.at(party, table_id))


def take_in_edits(party: Party) -> None:
    """Bring held messages and open questions up to date with the host's edits.

    Call it after a change of names, contacts, languages, households, time zones or the budget.
    """
    outbox.reconsider(party.topic_id)
    if party.under_way:
        for table in LoadedTable.all(party):
            questions.reword(table)
        rerouting.reroute(party)
    elif party.status == Party.Status.DRAWN:
        starting.tell_santas(party)


def _tables_reading_with(party: Party, listed: Collection[Guest]) -> set[int]:
    """The tables of these guests, and of anyone whose messages go to the same number or address."""
    ids = [guest.pk for guest in listed]
    addresses = [address for guest in listed for address in (guest.phone, guest.email) if address]
    readers = party.guests.filter(Q(pk__in=ids) | Q(household__carer__in=ids) | reached_at(addresses))
    return {table_id for table_id in readers.values_list("table", flat=True) if table_id}


def _why(moving: Collection[Guest]) -> Words:
    """What goes before the changed plan, which would otherwise read like a reminder of the old one."""
    return gettext_lazy("An address has changed.") if any(guest.home_address for guest in moving) else ""


def _timing(party: Party) -> tuple[object, ...]:
    return party.turn_seconds, party.pace


def _addresses(party: Party) -> dict[Guest, tuple[str, str]]:
    coming = guests.of(party).exclude(rsvp=Guest.Rsvp.OUT) if party.under_way else ()
    return {guest: (guest.phone, guest.email) for guest in coming}
