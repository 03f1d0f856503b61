"""How each game would suit a party, for a host who has yet to pick one."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from typing import Any, Literal

from django.utils.translation import gettext as _

from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.host.forecast import fitting, words
from partyhost.conversation.host.forecast.outlook import Outlook
from partyhost.conversation.play import estimates
from partyhost.languages import LANGUAGES
from partyhost.parties import seating
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem

# With more players than this, searching every game for tables that fit is too slow to do as the host types.
MOST_TO_REARRANGE = 100


@dataclass(frozen=True)
class Fit:
    length: str = ""
    tables: int = 0
    verdict: str = ""  # empty when nothing is against it and she has named no time
    tone: Literal["good", "warn", "bad"] = "good"


def compare(party: Party, count: int, options: Mapping[str, dict[str, Any]]) -> dict[str, Fit]:
    """How each game would suit `count` players, with its `options`. The party may be unsaved."""
    players = seating.players(party) if party.pk else []
    if players:
        texted = Outlook(party, players).texted * count / len(players)
    else:
        cost = estimates.cost_of(LANGUAGES[party.language], party.drops_accents)
        texted = 0 if party.place == Party.Place.ROOM else count * cost
    is_as_listed = count == len(players)
    players = players if is_as_listed else [Guest(pk=-number) for number in range(1, count + 1)]
    fits = {}
    for key in GAMES:
        trial = copy(party)
        trial.game, trial.options, trial.fitted = key, options[key], {}
        trial.tables_by_country = party.tables_by_country and is_as_listed
        fits[key] = _fit(trial, players, texted)
    return fits


def _fit(party: Party, players: list[Guest], texted: float) -> Fit:
    if len(players) < party.rules.min_players:
        return Fit(verdict=_("Needs %(count)d or more") % {"count": party.rules.min_players}, tone="bad")
    try:
        sizes = [len(circle) for circle in seating.split(party, players)]
    except Problem:
        return Fit(verdict=_("Needs other tables under Seats"), tone="warn")
    estimate, time = estimates.estimate(party, sizes, texted), fitting.time_available(party)
    facts = words.length(estimate.length), len(sizes)
    if not time:
        return Fit(*facts)
    if fitting.fits(party, estimate):
        return Fit(*facts, _("Fits"))
    if estimate.length <= time:
        return Fit(*facts, _("May run over"), "warn")
    plan = fitting.best_plan(party, players, texted) if len(players) <= MOST_TO_REARRANGE else None
    if not (plan and fitting.fits(party, plan.estimate)):
        return Fit(*facts, _("Too long"), "bad")
    if len(plan.table_sizes) > len(sizes):
        return Fit(*facts, _("Fits at %(count)d tables") % {"count": len(plan.table_sizes)}, "warn")
    return Fit(*facts, _("Fits if hurried"), "warn")
