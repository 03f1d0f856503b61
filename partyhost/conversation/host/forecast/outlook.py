"""What the host is told before the start, worked out once for her page and her phone."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from django.utils.formats import localize
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from notifications.channels.registry import TRANSPORTS
from partyhost.conversation.host.forecast import fitting, postage, words
from partyhost.conversation.host.forecast.postage import Postage
from partyhost.conversation.host.reach import reach_of
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.readers import language_of
from partyhost.conversation.play import estimates
from partyhost.conversation.wording.text import sentences
from partyhost.languages import LANGUAGES
from partyhost.parties import seating, table_plans
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem


class Outlook:
    """The likely length, cost and postage of a game with these players."""

    def __init__(
        self, party: Party, players: Sequence[Guest], directory: routing.Directory | None = None
    ) -> None:
        self.party, self.players = party, players
        directory = directory or routing.Directory(party, players)
        self.texted_in = Counter(
            language_of(guest)
            for guest in players
            if (channel := reach_of(directory, guest).channel) and TRANSPORTS[channel].costs_money
        )
        self.texted = self._texted(party.drops_accents)
        self.time_available = fitting.time_available(party)

    @cached_property
    def estimate(self) -> estimates.Estimate | None:
        try:
            sizes = [len(circle) for circle in seating.split(self.party, self.players)]
        except Problem:
            return None
        return estimates.estimate(self.party, sizes, self.texted)

    def _texted(self, drops_accents: bool) -> float:
        """How many guests are texted, each weighted by what their language costs against English."""
        return sum(
            count * estimates.cost_of(LANGUAGES[code], drops_accents)
            for code, count in self.texted_in.items()
        )

    @property
    def dearer_languages(self) -> list[str]:
        """Why the texts cost more than English ones would, and what she can do about it."""
        lines = []
        for code, count in self.texted_in.items():
            language = LANGUAGES[code]
            times = estimates.cost_of(language, self.party.drops_accents)
            words = ngettext(
                "%(count)d guest is texted in %(language)s, at about %(times)s times the cost of English.",
                "%(count)d guests are texted in %(language)s, at about %(times)s times the cost of English.",
                count,
            )
            if times > 1:
                lines.append(words % {"count": count, "language": language.name, "times": localize(times)})
        if self.texted and (saving := round(100 * (1 - self._texted(True) / self.texted))):
            words = _("Without accents they would cost about %(saving)d%% less: see the party's settings.")
            lines.append(words % {"saving": saving})
        return lines

    @property
    def fits(self) -> bool:
        return bool(self.estimate and fitting.fits(self.party, self.estimate))

    @property
    def overrun(self) -> str:
        if not (self.time_available and self.estimate) or self.fits:
            return ""
        facts = {"range": words.span(self.estimate), "time": words.allowance(self.party)}
        if self.estimate.length <= self.time_available:
            return _("The game may not fit your %(time)s: it takes %(range)s.") % facts
        return _("The game is unlikely to fit your %(time)s: it takes %(range)s.") % facts

    @cached_property
    def best_plan(self) -> fitting.Plan | None:
        """See `fitting.best_plan`. None if the host has set no time, or her own settings fit it."""
        if not (self.time_available and self.estimate):
            return None
        if self.fits and not fitting.before_fitting(self.party):
            return None
        return fitting.best_plan(self.party, self.players, self.texted)

    @property
    def suggestion(self) -> fitting.Plan | None:
        """The best plan, if it fits the time and differs from the party's settings."""
        plan = self.best_plan
        is_new = plan and plan.settings != fitting.settings_of(self.party)
        return plan if plan and is_new and fitting.fits(self.party, plan.estimate) else None

    @cached_property
    def postage(self) -> Postage | None:
        return postage.likely(self.party, self.players)

    @property
    def parcels(self) -> str:
        if not (likely := self.postage):
            return ""
        count = ngettext("Expect about %(count)d parcel.", "Expect about %(count)d parcels.", likely.parcels)
        border = ngettext(
            "About %(count)d would cross a border (%(countries)s).",
            "About %(count)d would cross a border (%(countries)s).",
            likely.abroad,
        ) % {"count": likely.abroad, "countries": words.countries(likely.countries)}
        return sentences(
            count % {"count": likely.parcels}, border if likely.abroad else _("None would cross a border.")
        )

    @property
    def postage_warning(self) -> str:
        is_abroad = self.postage and self.postage.abroad
        return sentences(self.parcels, _("Drink, food and batteries travel badly.") if is_abroad else "")

    @cached_property
    def by_country(self) -> Postage | None:
        """The postage with tables by country, when they are off and would keep parcels at home."""
        if self.party.tables_by_country or not (self.postage and self.postage.abroad):
            return None
        if len(table_plans.by_country(self.party, self.players)) < 2:
            return None
        other = postage.with_tables_by_country(self.party, self.players)
        return other if other and other.abroad < self.postage.abroad else None
