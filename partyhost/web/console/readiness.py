"""Before the game: who is ready, who would play, and the one thing to do next."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from partyhost.conversation.host import attendance, invitations, reminders
from partyhost.conversation.host.forecast.outlook import Outlook
from partyhost.conversation.host.reach import Reach, reach_of
from partyhost.conversation.outgoing import routing
from partyhost.conversation.play import estimates
from partyhost.parties import gifts
from partyhost.parties.models import Gift, Guest, Party
from partyhost.parties.seating import Lineup, lineup_of
from partyhost.web.console import costs
from partyhost.web.seating import forecast

# From this long before the party, starting it is the next step.
NEARLY_TIME = timedelta(hours=2)


@dataclass(frozen=True)
class Row:
    guest: Guest
    reach: Reach
    owes: list[str]
    price_warning: str
    needs_address: bool
    is_invited: bool


def context(
    party: Party, listed: Sequence[Guest], directory: routing.Directory, hide: bool
) -> dict[str, Any]:
    roll = roll_call(party, listed, directory, hide)
    lineup = roll["lineup"]
    outlook = Outlook(party, lineup.players, directory)
    estimate = outlook.estimate
    return roll | {
        "not_seen": attendance.not_seen(party, lineup.players),
        "estimate": estimate,
        "outlook": outlook,
        "time": forecast.time_context(outlook, lineup.table_sizes),
        "country_groups": forecast.country_groups(outlook),
        "segment_price": estimates.DOLLARS_PER_SEGMENT,
        "budget_warnings": costs.budget_warnings(party, estimate.segments if estimate else 0),
    }


def roll_call(
    party: Party, listed: Sequence[Guest], directory: routing.Directory, hide: bool
) -> dict[str, Any]:
    """Who is invited, who owes what, and the next step: the part that a game and a draw share."""
    approved = [guest for guest in listed if guest.approved]
    owed = reminders.owed(party, approved)
    brought = {gift.bringer_id: gift for gift in party.gifts.all()}
    invited, to_invite = invitations.progress(party)
    rows = [
        Row(
            guest,
            reach_of(directory, guest),
            owed[guest],
            _price_warning(party, brought.get(guest.pk), hide),
            needs_address=party.place != Party.Place.ROOM
            if party.is_draw
            else party.uses_real_gifts and not guest.is_in_room,
            is_invited=guest in invited,
        )
        for guest in approved
    ]
    rows.sort(key=lambda row: (row.guest.rsvp == Guest.Rsvp.OUT, row.reach.tone != "bad", row.guest.name))
    expected = [row for row in rows if row.guest.rsvp != Guest.Rsvp.OUT]
    lineup, uninvited = lineup_of(party), to_invite.reached
    to_remind = reminders.audience(directory, owed, invited).reached
    really_sent = {row.guest for row in expected if row.reach.channel}
    # A host who plays needs no invitation.
    addressed = {guest for guest in uninvited if _has_address(guest) and not guest.user_id}
    step = _next_step(party, lineup, bool(addressed), bool(really_sent & {*to_remind}))
    return {
        "rows": rows,
        "expected": len(expected),
        "coming": sum(row.guest.rsvp == Guest.Rsvp.IN for row in rows),
        "gifts_in": sum("gift" not in row.owes for row in expected),
        "without_messages": sum(row.reach.tone == "warn" for row in expected),
        "lineup": lineup,
        "uninvited": len(uninvited),
        "to_remind": len(to_remind),
        "step": step,
        "inviting_is_practice": to_invite.is_practice,
        # A list of bare names is normal in one room, so it is mentioned only beside the invitations.
        "not_invited": [
            each for each in to_invite.missed if step == "invite" or _has_address(each.guests[0])
        ],
    }


def _has_address(guest: Guest) -> bool:
    return bool(guest.spoken_for_by.phone or guest.spoken_for_by.email)


def _next_step(party: Party, lineup: Lineup, can_invite: bool, can_remind: bool) -> str:
    if len(lineup.players) < party.terms.min_players:
        return "guests"
    # This comes before inviting, since an invitation asks those far away for an address.
    if party.place == Party.Place.MIXED and not any(g.in_room and not g.user_id for g in lineup.players):
        return "room"
    if can_invite:
        return "invite"
    if lineup.problem:
        return "seats"
    # A draw is made long before its date, which is when the gifts are opened.
    starts_at = None if party.is_draw else party.starts_at
    if starts_at and starts_at - timezone.now() > NEARLY_TIME:
        return "remind" if can_remind else "wait"
    if not starts_at and lineup.unanswered and can_remind:
        return "remind"
    return "start"


def _price_warning(party: Party, gift: Gift | None, hide: bool) -> str:
    warning = gifts.price_warning(party, gift.price) if gift else ""
    return _("The price is outside the limit.") if warning and hide else warning
