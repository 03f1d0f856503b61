"""How long tables that play side by side take. docs/performance.md checks it against played games."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import comb, exp, prod, sqrt
from statistics import NormalDist, fmean, pvariance

HOUR, DAY = 3600, 24 * 3600
_POINTS = [NormalDist().inv_cdf((n + 0.5) / 60) for n in range(60)]
_STEPS_OF_A_WALK = 1500


@dataclass(frozen=True)
class Habits:
    """How guests answer. Times are in waking seconds, and an answer's is log-normal."""

    median: float
    spread: float
    silent: float = 0  # the share who never answer
    patience: float = 0  # with no clock, how long the host waits before she plays for one of those


@dataclass(frozen=True)
class Nights:
    length: float
    offsets: tuple[tuple[float, ...], ...]  # the guests' offsets from UTC, for each group that may meet


@dataclass(frozen=True)
class Conditions:
    habits: Habits
    clock: int
    carrying: float  # a question's way out and its answer's way back
    last_call: float  # the wait after a deadline, for an answer that may still be on its way
    sending: float  # the sender's time for one question, with its news
    nights: Nights | None


@dataclass(frozen=True)
class Workload:
    """What one table is asked."""

    players: int
    in_turn: float  # questions that are put one after another
    together: int  # times that everyone is asked at once
    of_the_silent: float  # how many of `in_turn` a player who never answers is asked


def seconds_until_done(
    tables: Sequence[Workload], conditions: Conditions, chances: Sequence[float]
) -> list[float]:
    """For each of the chances, the time by which the slowest table has finished that often."""
    wait = _wait_for_sender(conditions, len(tables))
    kinds = [(_outcomes(table, conditions, wait), count) for table, count in Counter(tables).items()]
    # A welcome and a result for each player share the sender too.
    ends = sum(table.players for table in tables) * conditions.sending

    def all_done_by(moment: float) -> float:
        return prod(sum(odds * time.cdf(moment) for odds, time in kind) ** count for kind, count in kinds)

    found = []
    for chance in chances:
        early, late = 0.0, max(time.mean + 5 * time.stdev for kind, _count in kinds for _odds, time in kind)
        for _halving in range(14):
            middle = (early + late) / 2
            early, late = (early, middle) if all_done_by(middle) >= chance else (middle, late)
        found.append(late + ends)
    return found


def _outcomes(table: Workload, conditions: Conditions, wait: float) -> list[tuple[float, NormalDist]]:
    """The table's time with each number of silent players, and the odds of that number."""
    players, share = table.players, conditions.habits.silent
    answers, silence = [wait + time for time in _answer_times(conditions)], wait + _silence(conditions)
    mean, variance = fmean(answers), pvariance(answers)
    slowest = answers[len(answers) * players // (players + 1)]
    stretch, night = 1.0, 0.0
    if conditions.nights:
        stretch = _stretch(conditions.nights, (1 - share) * mean + share * silence)
        night = conditions.nights.length
    outcomes = []
    for silent in range(players + 1):
        odds = comb(players, silent) * share**silent * (1 - share) ** (players - silent)
        if odds < 1e-4:
            continue
        answered, missed = table.in_turn * (1 - silent / players), table.of_the_silent * silent
        a_round = (max(silence, slowest) if silent else slowest) + players * conditions.sending
        total = answered * mean + missed * silence + table.together * a_round
        # Cards and steals make the number of questions vary, by about the root of half of it.
        squares = answered * (variance + mean**2 / 2) + missed * silence**2 / 4 + table.together * variance
        # Where the nights fall depends on the hour of the start.
        outcomes.append((odds, NormalDist(total * stretch, sqrt(squares * stretch**2 + night**2 / 12) + 1)))
    return outcomes


def _answer_times(conditions: Conditions) -> list[float]:
    """Evenly likely times from a question to its move, shortest first."""
    thinking = (conditions.habits.median * exp(conditions.habits.spread * point) for point in _POINTS)
    return sorted(
        _silence(conditions) if 0 < conditions.clock < time else time + conditions.carrying
        for time in thinking
    )


def _silence(conditions: Conditions) -> float:
    return conditions.clock + conditions.last_call if conditions.clock else conditions.habits.patience


def _wait_for_sender(conditions: Conditions, tables: int) -> float:
    """Mean value analysis: a question queues behind what the other tables have waiting."""
    away, waiting, wait = fmean(_answer_times(conditions)), 0.0, 0.0
    for count in range(1, tables + 1):
        wait = conditions.sending * (1 + waiting)
        waiting = count * wait / (wait + away)
    return wait


@lru_cache(maxsize=256)
def _stretch(nights: Nights, step: float) -> float:
    """Days passed for each day of waking time, as a question goes from guest to guest and zone to zone."""
    waking, ratios = DAY - nights.length, []
    for offsets in nights.offsets:
        dice, now, awake = random.Random(0), 0.0, 0.0
        for _step in range(_STEPS_OF_A_WALK):
            since_morning, needed = (now + dice.choice(offsets)) % DAY, dice.expovariate(1 / step)
            if since_morning >= waking:
                now, since_morning = now + DAY - since_morning, 0
            now += needed + (since_morning + needed) // waking * nights.length
            awake += needed
        ratios.append(now / awake)
    return max(ratios)
