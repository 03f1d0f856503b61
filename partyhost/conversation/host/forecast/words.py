"""Lengths, plans and countries, in words that also suit a text."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import timedelta
from math import ceil

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.host.forecast.fitting import Settings
from partyhost.conversation.play.estimates import Estimate
from partyhost.languages import formats
from partyhost.parties.countries import country_name, country_of
from partyhost.parties.models import Guest, Party

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
MOST_COUNTRIES_NAMED = 6


def length(time: timedelta, *, at_most: bool = False) -> str:
    """A rough length of time.

    With `at_most` it is rounded up, so that a game never seems to fit the host's time when it does not.
    """
    if time > 2 * DAY:
        days = ceil(time / DAY) if at_most else round(time / DAY)
        return ngettext("%(count)d day", "%(count)d days", days) % {"count": days}
    step = HOUR if time > 6 * HOUR else 5 * MINUTE if time > 2 * HOUR else MINUTE
    return _spelled(max(ceil(time / step) if at_most else round(time / step), 1) * step)


def span(estimate: Estimate) -> str:
    usual, longest = length(estimate.length), length(estimate.at_most, at_most=True)
    if usual == longest:
        return _("about %(usual)s") % {"usual": usual}
    return _("about %(usual)s, and can take %(longest)s") % {"usual": usual, "longest": longest}


def allowance(party: Party) -> str:
    """The time that the host has for the game."""
    if party.pace == Party.Pace.SLOW:
        return ngettext("%(count)d day", "%(count)d days", party.days_to_play) % {"count": party.days_to_play}
    minutes = party.minutes_to_play
    return ngettext("%(count)d minute", "%(count)d minutes", minutes) % {"count": minutes}


def clock(seconds: int) -> str:
    if not seconds:
        return _("No clock")
    is_short = seconds < 120
    time = _("%(count)d seconds") % {"count": seconds} if is_short else _spelled(timedelta(seconds=seconds))
    return _("%(time)s for each turn") % {"time": time}


def tables(sizes: Sequence[int]) -> str:
    fewest, most = min(sizes), max(sizes)
    each = str(most) if fewest == most else _("%(fewest)d to %(most)d") % {"fewest": fewest, "most": most}
    words = ngettext("%(count)d table of %(each)s", "%(count)d tables of %(each)s", len(sizes))
    return words % {"count": len(sizes), "each": each}


def plan(party: Party, settings: Settings, sizes: Sequence[int]) -> list[str]:
    lines = [tables(sizes), clock(settings.turn_seconds)]
    if settings.is_quickened:
        lines.append(GAMES[party.game].option_labels()[party.rules.quicker_option].label)
    return lines


def countries(codes: Sequence[str]) -> str:
    names, more = [country_name(code) for code in codes], len(codes) - MOST_COUNTRIES_NAMED
    if more < 2:
        return ", ".join(names)
    return _("%(names)s and %(count)d more") % {"names": ", ".join(names[:-more]), "count": more}


def countries_at(circle: Iterable[Guest]) -> str:
    return countries([code for code, _count in Counter(sorted(map(country_of, circle))).most_common()])


def _spelled(time: timedelta) -> str:
    return formats.show_length(time, between=" ")
