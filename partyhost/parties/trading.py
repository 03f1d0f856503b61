"""Which trades can be made after the game, and how often one may be offered. The caller holds the lock."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import models
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from partyhost.parties import shipping
from partyhost.parties.models import Gift, Guest, Party, Trade
from partyhost.parties.problems import Problem

DAYS_TO_ANSWER = 2
OFFERS_MADE_A_DAY = 5
OFFERS_RECEIVED_A_DAY = 3
TRIES_WITH_ONE_GUEST = 2


class Obstacle(models.TextChoices):
    OVER = "over", gettext_lazy("This party is over.")
    REOPENED = "reopened", gettext_lazy("The game has been reopened.")
    ERASED = "erased", gettext_lazy("A guest who won or brought one of the gifts has erased their details.")
    TRADED = "traded", gettext_lazy("One of the gifts has been traded since.")
    ARRIVED = "arrived", gettext_lazy("One of the gifts has already been received.")
    SENT = "sent", gettext_lazy("One of the gifts has already been sent.")
    SET_ASIDE = "set aside", gettext_lazy("One of the prizes was set aside, since it never came.")


def of(party: Party) -> QuerySet[Trade]:
    """The party's trades and offers, with all that their wording and `obstacle_to` need."""
    people = [f"{guest}__household__carer" for guest in ("asker", "asked")]
    parts = ("party", "table", "parcel", "bringer", "winner")
    gifts = [f"{gift}__{part}" for gift in ("offered", "wanted") for part in parts]
    return party.trades.select_related(*people, *gifts)


def since_the_game(party: Party) -> QuerySet[Trade]:
    """Leaves out trades from before the game last finished, which there are if it was reopened."""
    return of(party).filter(created_at__gte=party.finished_at) if party.finished_at else of(party).none()


def is_tradable(gift: Gift) -> bool:
    """Whether a guest may offer it or ask for it."""
    return bool(tradable_among([gift]))


def tradable_among(gifts: Iterable[Gift]) -> list[Gift]:
    """`is_tradable`, in one query for any number of gifts."""
    return [gift for gift in shipping.movable_among(gifts) if not shipping.is_stranded(gift)]


def obstacle_to(trade: Trade) -> Obstacle | None:
    party = trade.party
    if party.purged_at:
        return Obstacle.OVER
    if not party.finished_at or party.finished_at > trade.created_at:
        return Obstacle.REOPENED
    if (trade.offered.winner_id, trade.wanted.winner_id) != (trade.asker_id, trade.asked_id):
        return Obstacle.TRADED
    return _obstacle_in(trade.offered) or _obstacle_in(trade.wanted)


def runs_out_at(trade: Trade) -> datetime | None:
    """None while the offer is queued behind another, and so has not been asked."""
    return trade.asked_at + timedelta(days=DAYS_TO_ANSWER) if trade.asked_at else None


def has_run_out(trade: Trade) -> bool:
    end = runs_out_at(trade)
    return bool(end and timezone.now() >= end)


def can_be_reversed(trade: Trade) -> bool:
    """Each still has what they traded for, and neither gift has gone."""
    gifts = (trade.wanted, trade.offered)
    is_as_made = [gift.winner_id for gift in gifts] == [trade.asker_id, trade.asked_id]
    return trade.state == Trade.State.MADE and is_as_made and not any(map(shipping.is_out_of_reach, gifts))


def why_not_offer(offered: Gift, wanted: Gift) -> str:
    """Why the winner of one may not ask for the other just now, or ""."""
    asker, asked = offered.winner, wanted.winner
    assert asker
    assert asked
    if shipping.is_out_of_reach(offered):
        return _("Your gift has been sent or received, so it can no longer be traded.")
    if obstacle := obstacle_to(proposal(offered, wanted)):
        return _("You cannot trade with %(name)s. %(why)s") % {"name": asked, "why": obstacle.label}
    earlier = list(since_the_game(offered.party).filter(by_host=False))
    if any(each.state == Trade.State.OPEN and (each.asker, each.asked) == (asked, asker) for each in earlier):
        return ""  # The two offers cross, so nobody is asked anything.
    return _over_the_ration(asker, asked, (offered, wanted), earlier)


def proposal(offered: Gift, wanted: Gift) -> Trade:
    """An unsaved trade between those who now have these gifts."""
    if not (offered.winner and wanted.winner) or offered == wanted:
        raise Problem(_("Choose two different guests, once the game is over."))
    return Trade(
        party=offered.party, asker=offered.winner, asked=wanted.winner, offered=offered, wanted=wanted
    )


def close(trade: Trade, state: Trade.State, obstacle: Obstacle | None = None) -> None:
    trade.state, trade.obstacle, trade.closed_at = state, obstacle or "", timezone.now()
    trade.save()


def _obstacle_in(gift: Gift) -> Obstacle | None:
    if (gift.winner and gift.winner.erased_at) or shipping.is_stranded(gift):
        return Obstacle.ERASED
    if shipping.is_out_of_reach(gift):
        return Obstacle.ARRIVED if gift.received_at else Obstacle.SENT
    return Obstacle.SET_ASIDE if shipping.is_set_aside(gift) else None


def _over_the_ration(asker: Guest, asked: Guest, gifts: tuple[Gift, Gift], earlier: list[Trade]) -> str:
    own, facts = [each for each in earlier if each.asker == asker], {"name": asked}
    if waiting := next((each for each in own if each.state == Trade.State.OPEN), None):
        words = _("You are still waiting for %(name)s's answer. WITHDRAW that offer before making another.")
        return words % {"name": waiting.asked}
    refusals = (Trade.State.DECLINED, Trade.State.WITHDRAWN, Trade.State.EXPIRED)
    tries = [each for each in own if each.asked == asked and each.asked_at and each.state in refusals]
    if any(each.state == Trade.State.DECLINED and (each.offered, each.wanted) == gifts for each in tries):
        return _("%(name)s has already said no to that trade.") % facts
    if len(tries) >= TRIES_WITH_ONE_GUEST:
        return _("You have asked %(name)s as often as we allow. They can still ask you.") % facts
    today = [each for each in earlier if timezone.now() - each.created_at < timedelta(days=1)]
    if sum(each.asker == asker for each in today) >= OFFERS_MADE_A_DAY:
        return _("You have made enough offers for one day. Try again tomorrow.")
    if sum(each.asked == asked for each in today) >= OFFERS_RECEIVED_A_DAY:
        return _("%(name)s has had enough offers for one day. Try again tomorrow.") % facts
    return ""
