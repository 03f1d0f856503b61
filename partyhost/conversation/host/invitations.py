"""Inviting guests."""

from collections import defaultdict
from collections.abc import Collection

from django.utils import timezone
from django.utils.translation import gettext as _

from notifications.models import Contact, Outgoing
from notifications.outgoing import outbox
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.invitation import invitation_message
from partyhost.parties import guests, planning
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Stale


def uninvited(party: Party) -> list[Guest]:
    """Who an invitation would go to now. One sent to a practice phone or an old number does not count."""
    listed = list(guests.of(party).exclude(rsvp=Guest.Rsvp.OUT))
    directory = routing.Directory(party, listed)
    sent = party.topic.outgoing.filter(key="invitation").exclude(state=Outgoing.State.FAILED)
    reached = set(sent.values_list("contact", flat=True))
    return [
        guest
        for guest in listed
        if directory.route(guest, invitation=True)
        and not (guest.invited_at and any(contact.pk in reached for contact in directory.contacts(guest)))
    ]


def invite_everyone(party: Party) -> int:
    """Invite those who have not had it, and return how many."""
    planning.require_planning(party)
    if not (count := invite(party)):
        raise Stale(_("Everyone who can be reached has already been invited."))
    return count


def invite(
    party: Party, listed: Collection[Guest] | None = None, *, again: bool = False, skip: Collection[str] = ()
) -> int:
    """Invite these guests, or all, leaving out those who have had it unless `again`. Returns how many."""
    if listed is None or not again:
        listed = [guest for guest in uninvited(party) if listed is None or guest in listed]
    directory = routing.Directory(party, listed)
    inboxes: dict[Contact, list[Guest]] = defaultdict(list)
    for guest in listed:
        if contact := directory.route(guest, skip=skip, invitation=True):
            inboxes[contact].append(guest)
    outbox.enqueue(
        [invitation_message(party, contact, readers, skip) for contact, readers in inboxes.items()]
    )
    invited = [guest.pk for readers in inboxes.values() for guest in readers]
    return party.guests.filter(pk__in=invited).update(invited_at=timezone.now())


def ask_consent(party: Party, listed: Collection[Guest]) -> None:
    """Send the one invitation to any of their numbers that has neither agreed to texts nor been asked."""
    directory = routing.Directory(party, listed)
    asked = party.topic.outgoing.filter(key="invitation", state=Outgoing.State.WAITING).values_list("contact")
    waiting = {contact_id for (contact_id,) in asked}
    unasked = [
        guest
        for guest in listed
        if (contact := directory.route(guest, invitation=True))
        and directory.obstacle(contact)
        and contact.pk not in waiting
    ]
    if unasked:
        invite(party, unasked, again=True)
