"""The party page's cards on time and postage, and their buttons."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from partyhost.conversation.host.forecast import fitting, words
from partyhost.conversation.host.forecast.outlook import Outlook
from partyhost.conversation.play import estimates
from partyhost.parties import planning, seating, table_plans
from partyhost.parties.models import Party
from partyhost.parties.models.party import MOST_DAYS_TO_PLAY, MOST_MINUTES_TO_PLAY
from partyhost.parties.problems import Problem, Stale
from partyhost.web.console.actions import Done

MOST = {"minutes_to_play": MOST_MINUTES_TO_PLAY, "days_to_play": MOST_DAYS_TO_PLAY}


def time_context(outlook: Outlook, table_sizes: list[int]) -> dict[str, Any]:
    party, estimate, best = outlook.party, outlook.estimate, outlook.best_plan
    if not estimate:
        return {}
    field = "days_to_play" if party.pace == Party.Pace.SLOW else "minutes_to_play"
    is_slow_to_send = best and best.estimate.sending > outlook.time_available / 2
    return {
        "field": field,
        "value": getattr(party, field) or "",
        "most": MOST[field],
        "allowance": words.allowance(party),
        "length": words.length(estimate.length),
        "at_most": words.length(estimate.at_most, at_most=True),
        "has_silent_guests": bool(estimates.habits_at(party).silent),
        "now": words.plan(party, fitting.settings_of(party), table_sizes),
        "is_fitted": bool(fitting.before_fitting(party)),
        "best": best and words.plan(party, best.settings, best.table_sizes),
        "best_span": best and words.span(best.estimate),
        "sending": best and is_slow_to_send and words.length(best.estimate.sending),
    }


def country_groups(outlook: Outlook) -> list[tuple[str, int]]:
    """Who plays with whom when tables go by country, or would if the host took up the offer."""
    if not (outlook.party.tables_by_country or outlook.by_country):
        return []
    groups = table_plans.by_country(outlook.party, outlook.players)
    return [(words.countries_at(group), len(group)) for group in groups]


def set_time(request: HttpRequest, party: Party) -> Done:
    planning.require_planning(party)
    for name in MOST.keys() & request.POST.keys():
        try:
            amount = forms.IntegerField(min_value=0, max_value=MOST[name], required=False).clean(
                request.POST[name]
            )
        except ValidationError:
            message = _("“%(typed)s” is not a whole number from 0 to %(most)d, so the time is unchanged.")
            raise Problem(message % {"most": MOST[name], "typed": request.POST[name][:40]}) from None
        planning.update_party(party, **{name: amount or 0})
    return _back_to(party, "expect")


def fit(request: HttpRequest, party: Party) -> Done:
    planning.require_planning(party)
    plan = Outlook(party, seating.players(party)).suggestion
    if not plan or plan.mark != request.POST.get("plan"):
        raise Stale(_("The suggestion changed after you opened the page, so nothing was applied."))
    fitting.apply(party, plan)
    return _back_to(party, "expect")


def put_back(request: HttpRequest, party: Party) -> Done:
    fitting.put_back(party)
    return _back_to(party, "expect")


def seat_by_country(request: HttpRequest, party: Party) -> Done:
    planning.require_planning(party)
    planning.update_party(party, tables_by_country=request.POST.get("by_country") == "yes")
    return _back_to(party, "postage")


def _back_to(party: Party, card: str) -> Done:
    """The card shows what changed, and on a phone a message at the top would be out of sight."""
    return Done(url=f"{reverse('party', args=[party.pk])}#{card}")
