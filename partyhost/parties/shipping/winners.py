"""Changing who gets what once there is a plan: a trade, or reopening the game."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from games import matches
from partyhost.parties import copies
from partyhost.parties.models import Gift, Party, Trade
from partyhost.parties.problems import Problem, Stale
from partyhost.parties.shipping.plan import has_gone, plan_parcels, won_gifts


def why_not_reopen(party: Party) -> str:
    if party.purged_at:
        return _("This party is over and its addresses are erased, so the game cannot be reopened.")
    if copies.rematch_of(party):
        return _(
            "This game has a rematch, so it cannot be reopened. "
            "If that is a mistake, delete the rematch on its Privacy tab."
        )
    won = list(won_gifts(party))
    # A trade from an earlier release has no row to reverse, and an erased guest cannot make a new one.
    unlisted = not party.trades.filter(state=Trade.State.MADE).exists()
    if unlisted and any(gift.traded and gift.winner and gift.winner.erased_at for gift in won):
        return _("A guest who traded has been erased, so the trade stands and the game cannot be reopened.")
    if any(gift.traded for gift in won):
        return _(
            "Gifts have been traded, so the game cannot be reopened. Reverse the trades under Parcels first."
        )
    if any(map(is_out_of_reach, won)):
        return _(
            "Gifts are marked as sent or received, so the game cannot be reopened. "
            "If that is a mistake, undo it under Parcels."
        )
    return ""


def drop_plan(party: Party) -> None:
    """Delete the parcels so that a finished game can be reopened, or raise a Problem that says why not."""
    if why := why_not_reopen(party):
        raise Problem(why)
    party.parcels.all().delete()
    # Thanks given in one room are not the next winner's.
    party.gifts.update(received_at=None, thanks="")


def is_out_of_reach(gift: Gift) -> bool:
    """Whether it is sent or received, and so cannot be traded. A gift handed over in one room still can."""
    return has_gone(gift) and bool(gift.parcel_id or gift.party.place != Party.Place.ROOM)


def is_set_aside(gift: Gift) -> bool:
    return bool(set_aside_among([gift]))


def set_aside_among(gifts: Iterable[Gift]) -> set[Gift]:
    """The prizes that never came, which the game leaves with their bringers."""
    kept = {
        gift: gift.table.match_id
        for gift in gifts
        if gift.bringer_id and gift.bringer_id == gift.winner_id and gift.table
    }
    players = matches.set_aside_in(set(kept.values())) if kept else set()
    return {gift for gift in kept if str(gift.bringer_id) in players}


def can_change_hands(gift: Gift) -> bool:
    return bool(movable_among([gift]))


def movable_among(gifts: Iterable[Gift]) -> list[Gift]:
    """Those that a host may still trade between their winners."""
    near = [gift for gift in gifts if not (is_out_of_reach(gift) or (gift.winner and gift.winner.erased_at))]
    set_aside = set_aside_among(near)
    return [gift for gift in near if gift not in set_aside]


def as_held(gift: Gift) -> str:
    """The gift and its winner, for a form or a check to carry, so that a later trade can be noticed."""
    return f"{gift.pk}:{gift.winner_id}"


def trade(party: Party, holdings: dict[int, int], *, back: bool = False) -> None:
    """Exchange two gifts. `holdings` has their winners as they were seen, so two clicks trade once.

    An erased guest's seat makes no new trade, but its gift can be traded `back`.
    """
    gifts = [] if party.is_draw else list(won_gifts(party).filter(pk__in=holdings))
    if party.status != Party.Status.FINISHED or len(gifts) != 2:
        raise Problem(_("Choose two different guests, once the game is over."))
    if any(gift.winner_id != holdings[gift.pk] for gift in gifts):
        raise Stale(_("Those gifts have changed hands since this page was drawn. Nothing was traded."))
    for gift in gifts:
        if is_out_of_reach(gift):
            raise Problem(
                _("The gift for %(name)s has been sent, so it cannot be traded.") % {"name": gift.winner}
            )
        if is_set_aside(gift):
            raise Problem(_("A prize that was set aside cannot be traded."))
        if not (back or can_change_hands(gift)):
            raise Problem(_("A guest who has erased their details cannot trade."))
    first, second = gifts
    # Cleared first, since nobody may win two gifts even for a moment. Thanks are not the next winner's.
    party.gifts.filter(pk__in=holdings).update(winner=None, received_at=None, thanks="")
    for gift, winner in (first, second.winner_id), (second, first.winner_id):
        party.gifts.filter(pk=gift.pk).update(winner=winner, traded=not _won_in_the_game(gift, winner))
    plan_parcels(party)


def _won_in_the_game(gift: Gift, guest_id: int | None) -> bool:
    holds = matches.result(gift.table.match).holds if gift.table else None
    return (holds or {}).get(str(guest_id)) == gift.key
