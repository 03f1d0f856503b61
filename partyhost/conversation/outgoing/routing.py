"""Which contact carries a guest's messages, and which guests a contact speaks for."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet, Value

import prepared
from notifications import contacts
from notifications.channels import registry
from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact
from notifications.outgoing.budgets import OVER_BUDGET
from partyhost.conversation.outgoing.roster import Roster, reached_at
from partyhost.parties.models import Guest, HostContact, Party


class Roles(NamedTuple):
    guest_in: list[int]  # parties, newest first
    may_host: bool  # some party lists it as a host's contact, confirmed or not


class Directory:
    """The contacts of some of a party's guests, read in one query."""

    def __init__(self, party: Party, listed: Iterable[Guest]) -> None:
        self.party = party
        self._live = [] if party.rehearsal else registry.live()
        self.is_practice = not self._live
        wanted = {guest.pk: self._addresses(guest) for guest in listed}
        pairs = {pair for addresses in wanted.values() for pair in addresses}
        found = contacts.find(pairs) if pairs else {}
        self._contacts = {pk: [found[pair] for pair in addresses] for pk, addresses in wanted.items()}

    def contacts(self, guest: Guest) -> list[Contact]:
        """Every contact that might carry their messages, the preferred one first."""
        return self._contacts[guest.pk]

    def route(
        self,
        guest: Guest,
        *,
        prefer: Contact | None = None,
        skip: Collection[str] = (),
        invitation: bool = False,
    ) -> Contact | None:
        """The contact to write to now, if any works. `skip` names channels that have just failed."""
        obstacles = {
            contact: self.obstacle(contact, invitation=invitation)
            for contact in self.contacts(guest)
            if contact.channel not in skip
        }
        usable = [contact for contact, obstacle in obstacles.items() if not obstacle]
        # With no other way, a text waits for the budget to be raised, and so does its clock.
        unpaid = [contact for contact, obstacle in obstacles.items() if obstacle == OVER_BUDGET]
        return prefer if prefer in usable else next(iter(usable or unpaid), None)

    def obstacle(self, contact: Contact, *, invitation: bool = False) -> str:
        """Why we cannot write to it, as a code for `errors.explain`; "" when we can."""
        if contact.consent == Contact.Consent.STOPPED:
            return "stopped"
        transport, topic = TRANSPORTS[contact.channel], self.party.topic
        if error_code := contact.error_code or transport.refusal(contact.address):
            return error_code
        may_invite = invitation and contact.consent == Contact.Consent.UNKNOWN
        if transport.needs_consent and contact.consent != Contact.Consent.GIVEN and not may_invite:
            return "no_consent"
        return OVER_BUDGET if transport.costs_money and topic.segments_used >= topic.segment_limit else ""

    def opted_out(self, guest: Guest) -> bool:
        return any(contact.consent == Contact.Consent.STOPPED for contact in self.contacts(guest))

    def _addresses(self, guest: Guest) -> list[tuple[str, str]]:
        if guest.erased_at or not guest.approved:
            return []
        owner = guest.spoken_for_by
        ways = sorted(self._live, key=lambda way: owner.prefers_email and way.address_kind != "email")
        real = [(way.key, address) for way in ways if (address := getattr(owner, way.address_kind))]
        real.sort(key=lambda pair: TRANSPORTS[pair[0]].is_one_way(pair[1]))
        # Practice phones stand in for phones, until real ones can be reached.
        if real or any(way.address_kind == "phone" for way in ways):
            return real
        return [(registry.PRACTICE.key, practice_address(guest))]


def routes(party: Party, listed: Collection[Guest]) -> dict[int, Contact | None]:
    directory = Directory(party, listed)
    return {guest.pk: directory.route(guest) for guest in listed}


def practice_address(guest: Guest) -> str:
    """A practice phone belongs to one party, so nothing typed on it reaches another, or a real number."""
    return f"{guest.party_id}/{guest.written_to_at}"


def parties_of(contact: Contact) -> list[int]:
    """The parties in which this contact speaks for a guest, newest first."""
    return roles_of(contact).guest_in


def roles_of(contact: Contact) -> Roles:
    """In one query, so that a reply costs no more for there being hosts who write."""
    if TRANSPORTS[contact.channel].is_practice:
        party_id, _slash, address = contact.address.partition("/")
        hosts = HostContact.objects.filter(party=OuterRef("pk"), address=address)
        found = list(Party.objects.filter(pk=party_id).values_list("pk", Exists(hosts)))
        return Roles([pk for pk, _is_host in found], any(is_host for _pk, is_host in found))
    found = _parties_with(contacts.variants(contact.address))
    guest_in = sorted({pk for pk, is_host in found if not is_host}, reverse=True)
    return Roles(guest_in, any(is_host for _pk, is_host in found))


def guests_at(contact: Contact, everyone: Iterable[Guest]) -> list[Guest]:
    """Those of a party's guests that this contact speaks for."""
    if TRANSPORTS[contact.channel].is_practice:
        return [guest for guest in everyone if practice_address(guest) == contact.address]
    forms = set(contacts.variants(contact.address))
    owners = ((guest, guest.spoken_for_by) for guest in everyone if guest.approved)
    return [guest for guest, owner in owners if owner.phone in forms or owner.email in forms]


def guests_using(contact: Contact, roster: Roster) -> list[Guest]:
    """As `guests_at`, without reading the rest of the party."""
    if TRANSPORTS[contact.channel].is_practice:
        return guests_at(contact, roster.everyone)
    return guests_at(contact, roster.using(contacts.variants(contact.address)))


def sharing_guests(party: Party, listed: Iterable[Guest]) -> set[int]:
    """Those of these guests whose messages must say whom they are for."""
    owners = {guest.pk: guest.spoken_for_by for guest in listed if guest.rsvp != Guest.Rsvp.OUT}
    addresses = {address for owner in owners.values() for address in (owner.phone, owner.email) if address}
    uses: Counter[str] = Counter()
    for phone, email, *carers in _addresses_in_use(party.pk, sorted(addresses)):
        uses.update(filter(None, (phone, email) if phone or email else carers))
    return {
        pk for pk, owner in owners.items() if pk != owner.pk or max(uses[owner.phone], uses[owner.email]) > 1
    }


def playing_elsewhere(party: Party, listed: Collection[Contact]) -> set[str]:
    """The addresses among these whose messages must say which party they are from."""
    addresses = [contact.address for contact in listed if not TRANSPORTS[contact.channel].has_threads]
    return {address for pair in _playing_outside(party.pk, addresses) for address in pair} & {*addresses}


def unthreaded_channels() -> list[str]:
    """Those on which a reply answers whatever was sent last, in any party."""
    return [key for key, transport in TRANSPORTS.items() if not transport.has_threads]


@prepared.select
def _parties_with(addresses: list[str]) -> QuerySet[Guest, tuple[int, bool]]:
    users = Guest.objects.filter(Q(phone__in=addresses) | Q(email__in=addresses))
    users = users.filter(approved=True, party__rehearsal=False).order_by()
    hosts = HostContact.objects.filter(address__in=addresses).order_by()
    return users.values_list("party", Value(False)).union(hosts.values_list("party", Value(True)), all=True)


@prepared.select
def _addresses_in_use(party_id: int, addresses: list[str]) -> QuerySet[Guest, tuple[str, str, str, str]]:
    """Each guest's own phone and email, and then their carer's."""
    users = Guest.objects.filter(reached_at(addresses), party=party_id).exclude(rsvp=Guest.Rsvp.OUT)
    return users.order_by().values_list(
        "phone", "email", "household__carer__phone", "household__carer__email"
    )


@prepared.select
def _playing_outside(party_id: int, addresses: list[str]) -> QuerySet[Guest, tuple[str, str]]:
    users = Guest.objects.filter(Q(phone__in=addresses) | Q(email__in=addresses))
    others = users.filter(party__rehearsal=False).exclude(party=party_id)
    under_way = others.filter(party__status__in=[Party.Status.PLAYING, Party.Status.PAUSED])
    return under_way.order_by().values_list("phone", "email")
