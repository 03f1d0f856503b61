"""How long word between a Santa and a recipient waits, so that nobody can watch whose phone buzzes."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.engine import chance
from partyhost.parties.models import Party

LEAST_MINUTES, MOST_MINUTES = 2, 10
GATHERING_MINUTES = 20
_WAITS = range(LEAST_MINUTES * 60, MOST_MINUTES * 60, 5)


def is_covered(party: Party) -> bool:
    return party.hides_givers and not party.rehearsal


def cover(party: Party) -> timedelta:
    if not is_covered(party):
        return timedelta()
    return timedelta(seconds=chance.one_of(_WAITS, chance.new_seed(), "cover"))


def has_crossed(party: Party, done_at: datetime) -> bool:
    """Whether a page may show what the other did then. The wait is the same at each look, and a secret."""
    chosen = int(salted_hmac("cover", done_at.isoformat()).hexdigest(), 16) % len(_WAITS)
    return not is_covered(party) or timezone.now() >= done_at + timedelta(seconds=_WAITS[chosen])


def may_be_waiting(party: Party, done_at: datetime) -> bool:
    return is_covered(party) and timezone.now() < done_at + timedelta(minutes=MOST_MINUTES)


def gathering(party: Party) -> timedelta:
    return cover(party) + timedelta(minutes=0 if party.rehearsal else GATHERING_MINUTES)
