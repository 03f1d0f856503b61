"""About how long a game takes, and what its texts cost."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from math import ceil

from partyhost.parties.models import Party

# With the confirmations and news that go along with each.
SEGMENTS_PER_QUESTION_OR_RESULT = 2.2
DOLLARS_PER_SEGMENT = Decimal("0.012")
TIME_PER_ANSWER = {Party.Pace.LIVE.value: timedelta(seconds=40), Party.Pace.SLOW.value: timedelta(hours=4)}


@dataclass(frozen=True)
class Estimate:
    time_per_answer: timedelta
    length: timedelta
    segments: int

    @property
    def dollars(self) -> Decimal:
        return self.segments * DOLLARS_PER_SEGMENT


def estimate(party: Party, table_sizes: Sequence[int], texted: int) -> Estimate:
    """For tables that play side by side, at which `texted` of the players are reached by text."""
    questions = [party.rules.expected_questions(size, party.game_options) for size in table_sizes]
    per_answer = TIME_PER_ANSWER[party.pace]
    if party.turn_seconds:
        per_answer = min(per_answer, timedelta(seconds=party.turn_seconds))
    players = sum(table_sizes)
    segments = (sum(questions) + players) * SEGMENTS_PER_QUESTION_OR_RESULT * texted / players
    return Estimate(per_answer, max(questions) * per_answer, ceil(segments))
