"""Inviting guests."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Outgoing
from notifications.outgoing import outbox
from partyhost.conversation.host import reach
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.invitation import invitation_message
from partyhost.conversation.play import estimates
from partyhost.parties import guests, planning, seating
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Stale

# The key of the news of a rematch, which serves as its invitation.
CALLED_BACK = "called back"


class Progress(NamedTuple):
    """How far the invitations have got, among those who have not said no."""

    invited: set[Guest]
    due: reach.Audience
    """Whom it would go to now. It misses only those who show no sign of knowing of the party."""


def progress(party: Party) -> Progress:
    """Who has had the invitation, and who has yet to.

    One that failed, or that went to a practice phone or an old number, does not count.
    """
    listed = list(guests.of(party).exclude(rsvp=Guest.Rsvp.OUT))
    directory = routing.Directory(party, listed)
    sent = party.topic.outgoing.filter(key__in=("invitation", CALLED_BACK)).exclude(
        state=Outgoing.State.FAILED
    )
    reached, told = set(), set()
    for contact_id, channel, memo in sent.values_list("contact", "channel", "memo"):
        if directory.is_practice or not TRANSPORTS[channel].is_practice:
            reached.add(contact_id)
            told.update(memo.get("guests", ()))
    due = [
        guest
        for guest in listed
        if reach.gets_through(directory, guest, invitation=True)
        and not (guest.invited_at and any(contact.pk in reached for contact in directory.contacts(guest)))
    ]
    invited = {guest for guest in listed if guest.pk in told} - set(due)
    unaware = [
        guest
        for guest in listed
        if guest not in invited and guest.rsvp == Guest.Rsvp.UNKNOWN and not guest.claimed_at
    ]
    return Progress(invited, replace(reach.audience(directory, unaware, invitation=True), reached=due))


def invite_everyone(party: Party) -> reach.Audience:
    """Invite those who have not had it."""
    planning.require_planning(party)
    due = progress(party).due
    if not invite(party, due.reached, again=True):
        raise Stale(_("Everyone who can be reached has already been invited."))
    # A guest who was invited only on a practice phone would otherwise count as invited, and be left out at
    # the start for not answering.
    missed = [guest.pk for failure in due.missed for guest in failure.guests]
    party.guests.filter(pk__in=missed).update(invited_at=None)
    return due


def invite(
    party: Party, listed: Collection[Guest] | None = None, *, again: bool = False, skip: Collection[str] = ()
) -> int:
    """Invite these guests, or all, leaving out those who have had it unless `again`. Returns how many."""
    if listed is None or not again:
        listed = [guest for guest in progress(party).due.reached if listed is None or guest in listed]
    directory = routing.Directory(party, listed)
    inboxes: dict[Contact, list[Guest]] = defaultdict(list)
    for guest in listed:
        contact = directory.route(guest, skip=skip, invitation=True)
        if contact and reach.gets_through(directory, guest, invitation=True):
            inboxes[contact].append(guest)
    length = likely_length(party)
    outbox.enqueue(
        [invitation_message(party, contact, readers, length, skip) for contact, readers in inboxes.items()]
    )
    invited = [guest.pk for readers in inboxes.values() for guest in readers]
    return party.guests.filter(pk__in=invited).update(invited_at=timezone.now())


def likely_length(party: Party) -> timedelta:
    """How long a game would take with everyone who has not said no."""
    if party.is_draw:
        return timedelta()
    rules, lineup = party.rules, seating.lineup_of(party)
    nearest = min(max(len(lineup.players), rules.min_players), rules.max_players)
    return estimates.estimate(party, lineup.table_sizes or [nearest], 0).length


def ask_consent(party: Party, listed: Collection[Guest]) -> None:
    """Invite any of these guests whose number has neither agreed to texts nor been asked.

    The invitation is the one text that such a number may be sent.
    """
    directory = routing.Directory(party, listed)
    asked = party.topic.outgoing.filter(key="invitation", state=Outgoing.State.WAITING).values_list("contact")
    waiting = {contact_id for (contact_id,) in asked}
    unasked = [
        guest
        for guest in listed
        if (contact := directory.route(guest, invitation=True))
        and directory.obstacle(contact) == "no_consent"
        and contact.pk not in waiting
    ]
    if unasked:
        invite(party, unasked, again=True)
