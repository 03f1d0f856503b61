"""Which contact carries a guest's messages, and which guests a contact speaks for."""

from collections import Counter
from collections.abc import Collection, Iterable

from django.db.models import QuerySet

from notifications import config, contacts
from notifications.models import Channel, Contact
from partyhost.parties import guests
from partyhost.parties.models import Guest, Party

SMS, EMAIL, PRACTICE = Channel.SMS.value, Channel.EMAIL.value, Channel.PRACTICE.value


class Directory:
    """The contacts of some of a party's guests, read in one query."""

    def __init__(self, party: Party, listed: Iterable[Guest]) -> None:
        self.party = party
        self._live = [] if party.rehearsal else [channel for channel in (SMS, EMAIL) if config.live(channel)]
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
        usable = [
            contact
            for contact in self.contacts(guest)
            if contact.channel not in skip and not self.obstacle(contact, invitation=invitation)
        ]
        return prefer if prefer in usable else next(iter(usable), None)

    def obstacle(self, contact: Contact, *, invitation: bool = False) -> str:
        """Why we cannot write to it, as a code for `notifications.troubles.explain`; "" when we can."""
        if contact.consent == Contact.Consent.STOPPED:
            return "stopped"
        if contact.trouble or contact.channel != SMS:
            return contact.trouble
        if not config.may_text(contact.address):
            return "country"
        if self.party.topic.segments_used >= self.party.topic.segment_limit:
            return "over_budget"
        may_invite = invitation and contact.consent == Contact.Consent.UNKNOWN
        return "" if contact.consent == Contact.Consent.GIVEN or may_invite else "no_consent"

    def opted_out(self, guest: Guest) -> bool:
        return any(contact.consent == Contact.Consent.STOPPED for contact in self.contacts(guest))

    def _addresses(self, guest: Guest) -> list[tuple[str, str]]:
        if guest.erased_at or not guest.approved:
            return []
        owner = guest.spoken_for_by
        given = [(SMS, owner.phone), (EMAIL, owner.email)][:: -1 if owner.prefers_email else 1]
        real = [(channel, address) for channel, address in given if address and channel in self._live]
        return real if real or SMS in self._live else [(PRACTICE, practice_address(guest))]


def routes(party: Party, listed: Collection[Guest]) -> dict[int, Contact | None]:
    directory = Directory(party, listed)
    return {guest.pk: directory.route(guest) for guest in listed}


def practice_address(guest: Guest) -> str:
    """A practice phone belongs to one party, so nothing typed on it reaches another, or a real number."""
    owner = guest.spoken_for_by
    return f"{guest.party_id}/{owner.phone or owner.email or owner.key}"


def parties_of(contact: Contact) -> list[int]:
    """The parties in which this contact speaks for a guest, newest first."""
    if contact.channel == PRACTICE:
        return list(Party.objects.filter(pk=contact.address.partition("/")[0]).values_list("pk", flat=True))
    return sorted(set(_users_of(contact).values_list("party", flat=True)), reverse=True)


def guests_at(party: Party, contact: Contact) -> list[Guest]:
    """The party's guests that this contact speaks for."""
    if contact.channel == PRACTICE:
        return [guest for guest in guests.of(party) if practice_address(guest) == contact.address]
    return list(guests.of(party).filter(pk__in=_users_of(contact).values("pk")))


def sharing_guests(party: Party) -> set[int]:
    """The guests whose messages must say whom they are for."""
    rows = list(
        party.guests.exclude(rsvp=Guest.Rsvp.OUT).values_list("pk", "phone", "email", "household__carer")
    )
    uses = Counter(address for _pk, phone, email, _carer in rows for address in (phone, email) if address)
    sharing = {pk for pk, phone, email, _carer in rows if uses[phone] > 1 or uses[email] > 1}
    for pk, phone, email, carer in rows:
        if carer and carer != pk and not phone and not email:
            sharing |= {pk, carer}
    return sharing


def playing_elsewhere(party: Party, listed: Collection[Contact]) -> set[str]:
    """The addresses among these that also play in another party just now."""
    numbers = [contact.address for contact in listed if contact.channel == SMS]
    if not numbers:
        return set()
    others = Guest.objects.filter(phone__in=numbers, party__rehearsal=False).exclude(party=party)
    under_way = others.filter(party__status__in=[Party.Status.PLAYING, Party.Status.PAUSED])
    return set(under_way.values_list("phone", flat=True))


def _users_of(contact: Contact) -> QuerySet[Guest]:
    field = "phone" if contact.channel == SMS else "email"
    return guests.reached_at(field, contact.address).filter(approved=True, party__rehearsal=False)
