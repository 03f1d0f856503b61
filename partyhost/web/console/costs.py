"""Text budgets, in words."""

from django.utils.translation import gettext as _

from notifications.channels import registry
from notifications.outgoing import budgets
from partyhost.parties.models import Party

NEARLY_USED = 0.8


def budget_warnings(party: Party, needed: int = 0) -> list[str]:
    """`needed` is how many more segments the game is expected to take."""
    if party.rehearsal or not any(transport.costs_money for transport in registry.live()):
        return []
    # A slow game spreads its texts over many days.
    needed_today = needed if party.pace == Party.Pace.LIVE else 0
    of_party = _shortfall(party.topic.segments_used, party.topic.segment_limit, needed)
    of_day = _shortfall(budgets.used_today(), budgets.daily_limit(), needed_today)
    warnings = []
    if of_party:
        warnings.append(
            _("This party's text budget %(state)s Raise it under Settings.") % {"state": of_party}
        )
    if of_day:
        words = _(
            "Today's text budget for this site %(state)s It starts again at midnight UTC, "
            "or the operator can raise it under Set-up."
        )
        warnings.append(words % {"state": of_day})
    return warnings


def _shortfall(used: int, limit: int, needed: int) -> str:
    numbers = {"left": limit - used, "limit": limit, "needed": needed}
    if used >= limit:
        return _("is used up, so texts are held.")
    if needed > limit - used:
        return _("has %(left)d segments left, and the game needs about %(needed)d.") % numbers
    if used >= limit * NEARLY_USED:
        return _("is nearly used up: %(left)d of %(limit)d segments are left.") % numbers
    return ""
