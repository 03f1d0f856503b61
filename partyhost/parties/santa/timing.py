"""How long word between a Santa and a recipient waits, so that nobody can watch whose phone buzzes."""

from datetime import timedelta

from games.engine import chance
from partyhost.parties.models import Party

LEAST_MINUTES, MOST_MINUTES = 2, 10
GATHERING_MINUTES = 20


def is_covered(party: Party) -> bool:
    return party.hides_givers and not party.rehearsal


def cover(party: Party) -> timedelta:
    if not is_covered(party):
        return timedelta()
    waits = range(LEAST_MINUTES * 60, MOST_MINUTES * 60, 5)
    return timedelta(seconds=chance.one_of(waits, chance.new_seed(), "cover"))


def gathering(party: Party) -> timedelta:
    return cover(party) + timedelta(minutes=0 if party.rehearsal else GATHERING_MINUTES)
