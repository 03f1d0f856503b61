"""About how long a game takes, and what its texts cost."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from math import ceil
from typing import Any

from django.utils import timezone

from notifications.channels.registry import TRANSPORTS
from notifications.channels.transport import Transport
from partyhost.conversation.play import lengths
from partyhost.conversation.play.lengths import DAY, HOUR, Conditions, Habits, Nights, Workload
from partyhost.languages.language import Language
from partyhost.parties import seating, table_plans
from partyhost.parties.models import Party

# With the confirmations and news that go along with each.
SEGMENTS_PER_QUESTION_OR_RESULT = 2.4
# In a slow game. A day with other news needs no digest.
DIGESTS_PER_GUEST_AND_DAY = 0.7
# Two guests who are asked at once take this share of the time that they would if asked in turn.
IN_PAIRS = 0.68
DOLLARS_PER_SEGMENT = Decimal("0.012")

# In a room an answer includes the unwrapping, and the host taps for whoever does not.
IN_A_ROOM = Habits(median=35, spread=0.5)
FAR_APART = Habits(median=22, spread=0.7, silent=0.1, patience=5 * 60)
OVER_DAYS = Habits(median=1.5 * HOUR, spread=0.9, silent=0.1, patience=24 * HOUR)
USUAL_TRANSIT = 5  # seconds, each way
NEARLY_ALWAYS = 0.9


@dataclass(frozen=True)
class Estimate:
    length: timedelta
    """Half of all games are over by then, at every table."""
    at_most: timedelta
    """Nine in ten are."""
    sending: timedelta
    segments: int

    @property
    def dollars(self) -> Decimal:
        return self.segments * DOLLARS_PER_SEGMENT


def estimate(party: Party, table_sizes: Sequence[int], texted: float) -> Estimate:
    """For tables that play side by side. `texted` counts each player who is texted by `cost_of`."""
    return Estimator(party, texted).estimate(table_sizes, party.turn_seconds, party.game_options)


def cost_of(language: Language, drops_accents: bool) -> float:
    """What a reader of this language costs, as a multiple of what a reader of English does."""
    return (drops_accents and language.cost_without_accents) or language.cost


def text_transport() -> Transport:
    return next(transport for transport in TRANSPORTS.values() if transport.costs_money)


def habits_at(party: Party) -> Habits:
    if party.pace == Party.Pace.SLOW:
        return OVER_DAYS
    return IN_A_ROOM if party.place == Party.Place.ROOM else FAR_APART


class Estimator:
    """Tries other tables, clocks and options on one party."""

    def __init__(self, party: Party, texted: float) -> None:
        self.rules, self.texted = party.rules, texted
        self.habits, self.nights = habits_at(party), _nights(party)
        self.texts = text_transport()
        rate = self.texts.segments_per_second()
        self.seconds_a_segment = 1 / rate if rate else 0

    def estimate(self, table_sizes: Sequence[int], clock: int, options: Any) -> Estimate:
        tables = [self._workload(size, options) for size in table_sizes]
        players = sum(table_sizes)
        questions = sum(self.rules.expected_questions(size, options) for size in table_sizes)
        segments_each = SEGMENTS_PER_QUESTION_OR_RESULT * self.texted / players
        # Those who play by email or on a page are taken to be no quicker than those who text.
        is_carried = self.habits != IN_A_ROOM
        conditions = Conditions(
            self.habits,
            clock,
            carrying=2 * USUAL_TRANSIT * is_carried,
            last_call=(2 * self.texts.longest_transit + self.texts.listing_lag) * is_carried,
            sending=segments_each * self.seconds_a_segment,
            nights=self.nights,
        )
        done = lengths.seconds_until_done(tables, conditions, [0.5, NEARLY_ALWAYS])
        digests = (
            DIGESTS_PER_GUEST_AND_DAY * self.texted * (done[0] // DAY) if self.habits == OVER_DAYS else 0
        )
        segments = ceil((questions + players) * segments_each + digests)
        length, at_most, sending = (
            timedelta(seconds=round(time)) for time in (*done, segments * self.seconds_a_segment)
        )
        return Estimate(length, at_most, sending, segments)

    def _workload(self, players: int, options: Any) -> Workload:
        together = self.rules.rounds_asked_together(options)
        in_turn = self.rules.expected_questions(players, options) - together * players
        in_turn -= self.rules.questions_asked_in_pairs(players, options) * (1 - IN_PAIRS)
        return Workload(players, in_turn, together, self.rules.turns_asked(options) or in_turn / players)


def _nights(party: Party) -> Nights | None:
    if party.pace != Party.Pace.SLOW or party.quiet_from == party.quiet_until:
        return None
    dusk, dawn = (datetime.combine(date.min, hour) for hour in (party.quiet_from, party.quiet_until))
    moment, players = party.starts_at or timezone.now(), seating.players(party) if party.pk else []
    offsets = {
        tuple(sorted((moment.astimezone(g.zone).utcoffset() or timedelta()).total_seconds() for g in pool))
        for pool in table_plans.pools(party, players)
    }
    return Nights((dawn - dusk).total_seconds() % DAY, tuple(sorted(offsets - {()})) or ((0,),))
