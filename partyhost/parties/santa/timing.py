"""Delays between a Santa and a recipient, so that nobody in a room can tell whose phone caused what."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.engine import chance
from partyhost.parties.models import Party

LEAST_MINUTES, MOST_MINUTES = 2, 10
WISH_EDITING_MINUTES = 20
_WAITS = range(LEAST_MINUTES * 60, MOST_MINUTES * 60, 5)


def is_delayed(party: Party) -> bool:
    return party.hides_givers and not party.rehearsal


def random_delay(party: Party) -> timedelta:
    if not is_delayed(party):
        return timedelta()
    return timedelta(seconds=chance.one_of(_WAITS, chance.new_seed(), "cover"))


def delay_is_over(party: Party, done_at: datetime) -> bool:
    """Whether a page may show what the other did at `done_at`.

    The delay is derived from that time and the secret key, so it is the same on each reload but unguessable.
    """
    chosen = int(salted_hmac("cover", done_at.isoformat()).hexdigest(), 16) % len(_WAITS)
    return not is_delayed(party) or timezone.now() >= done_at + timedelta(seconds=_WAITS[chosen])


def may_be_waiting(party: Party, done_at: datetime) -> bool:
    """Whether even the longest delay has yet to pass."""
    return is_delayed(party) and timezone.now() < done_at + timedelta(minutes=MOST_MINUTES)


def wish_delay(party: Party) -> timedelta:
    """How long after a wish list changes its Santa is told. Several edits then make one message."""
    return random_delay(party) + timedelta(minutes=0 if party.rehearsal else WISH_EDITING_MINUTES)
