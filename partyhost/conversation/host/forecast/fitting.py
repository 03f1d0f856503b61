"""Tables and a clock that fit the time that the host has. The caller holds the lock for any change."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from games.engine.options import as_json
from partyhost.conversation.play import estimates
from partyhost.conversation.play.estimates import Estimate
from partyhost.conversation.play.lengths import HOUR
from partyhost.parties import planning, table_plans
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem, Stale, fingerprint


@dataclass(frozen=True)
class Comfort:
    """How far a game may be hurried."""

    fewest_at_a_table: int
    clocks: tuple[int, ...]  # longest first


# For each pace, the second `Comfort` is tried only when nothing within the first fits.
COMFORTS = {
    Party.Pace.LIVE.value: (Comfort(5, (180, 120, 90)), Comfort(3, (180, 120, 90, 60))),
    Party.Pace.SLOW.value: (
        Comfort(5, (24 * HOUR, 12 * HOUR, 8 * HOUR, 6 * HOUR)),
        Comfort(3, (24 * HOUR, 12 * HOUR, 8 * HOUR, 6 * HOUR, 4 * HOUR)),
    ),
}


class Settings(msgspec.Struct, frozen=True):
    """What fitting may change."""

    table_size: int
    turn_seconds: int
    is_quickened: bool  # the game's `quicker_option` is on


class Fitted(msgspec.Struct, frozen=True):
    """As stored in `Party.fitted`."""

    before: Settings
    after: Settings


@dataclass(frozen=True)
class Plan:
    settings: Settings
    table_sizes: list[int]
    estimate: Estimate

    @property
    def mark(self) -> str:
        return fingerprint(msgspec.structs.astuple(self.settings), self.table_sizes)


def time_available(party: Party) -> timedelta:
    """Zero when the host has not said."""
    if party.pace == Party.Pace.SLOW:
        return timedelta(days=party.days_to_play)
    return timedelta(minutes=party.minutes_to_play)


def fits(party: Party, estimate: Estimate) -> bool:
    return estimate.at_most <= time_available(party)


def settings_of(party: Party) -> Settings:
    is_quickened = as_json(party.game_options).get(party.rules.quicker_option, False)
    return Settings(party.table_size, party.turn_seconds, is_quickened)


def before_fitting(party: Party) -> Settings | None:
    """The host's own settings, if a suggestion has replaced them and she has not edited it since."""
    fitted = msgspec.convert(party.fitted, Fitted) if party.fitted else None
    return fitted.before if fitted and fitted.after == settings_of(party) else None


def best_plan(party: Party, players: Sequence[Guest], texted: float) -> Plan | None:
    """The plan that fits with the fewest tables and then the longest clock, or else the quickest.

    It starts from the host's own settings, so that more time or fewer guests bring fewer tables again.
    """
    own, estimator = before_fitting(party) or settings_of(party), estimates.Estimator(party, texted)
    groups, tried = table_plans.pools(party, players), []

    def plan(settings: Settings, sizes: list[int]) -> Plan:
        options = party.rules.options(_options(party, settings))
        return Plan(settings, sizes, estimator.estimate(sizes, settings.turn_seconds, options))

    for comfort in COMFORTS[party.pace]:
        paces = _paces(party, own, comfort)
        for table_size, sizes in _tables(party, groups, own.table_size, comfort):
            choices = [Settings(table_size, *pace) for pace in paces]
            # If the briskest does not fit at these tables, a gentler one is not worth working out.
            tried.append(plan(choices[-1], sizes))
            if fits(party, tried[-1].estimate):
                return next(p for p in (plan(each, sizes) for each in choices) if fits(party, p.estimate))
    return min(tried, key=lambda each: each.estimate.at_most, default=None)


def apply(party: Party, plan: Plan) -> None:
    fitted = Fitted(before_fitting(party) or settings_of(party), plan.settings)
    _store(party, plan.settings, msgspec.to_builtins(fitted) if fitted.before != fitted.after else {})


def put_back(party: Party) -> None:
    if not (own := before_fitting(party)):
        raise Stale(_("The tables or the clock have been changed since, so nothing was put back."))
    _store(party, own, {})


def _store(party: Party, settings: Settings, fitted: dict[str, Any]) -> None:
    planning.require_planning(party)
    planning.update_party(
        party,
        table_size=settings.table_size,
        turn_seconds=settings.turn_seconds,
        options=_options(party, settings),
        fitted=fitted,
    )


def _options(party: Party, settings: Settings) -> dict[str, Any]:
    name = party.rules.quicker_option
    return {**party.options, name: settings.is_quickened} if name else dict(party.options)


def _paces(party: Party, own: Settings, comfort: Comfort) -> list[tuple[int, bool]]:
    """Each clock to try and whether the quicker option is on, gentlest first. None is longer than her own."""
    if estimates.habits_at(party) == estimates.IN_A_ROOM:
        # Nobody is waited for in a room, and real gifts could not keep up with moves made for the players.
        return [(own.turn_seconds, own.is_quickened)]
    shorter = [clock for clock in comfort.clocks if not own.turn_seconds or clock < own.turn_seconds]
    quickened = sorted({own.is_quickened, bool(party.rules.quicker_option) or own.is_quickened})
    return [(clock, is_on) for is_on in quickened for clock in (own.turn_seconds, *shorter)]


def _tables(
    party: Party, groups: Sequence[Sequence[Guest]], own_size: int, comfort: Comfort
) -> Iterator[tuple[int, list[int]]]:
    """Each `table_size` to try with the sizes of its tables, from the host's own down, without repeats."""
    largest = min(own_size or party.rules.max_players, party.rules.max_players, max(map(len, groups)))
    last: list[int] = []
    for table_size in (own_size, *range(largest - 1, comfort.fewest_at_a_table - 1, -1)):
        try:
            sizes = [len(circle) for circle in table_plans.split(party, groups, table_size)]
        except Problem:
            continue
        # A table may be below the comfortable size only if one already was, as a small country's is.
        if not last or (sizes != last and min(sizes) >= min(comfort.fewest_at_a_table, *last)):
            last = sizes
            yield table_size, sizes
