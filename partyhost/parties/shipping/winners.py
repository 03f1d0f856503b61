"""Changing who gets what once there is a plan: a trade, or reopening the game."""

from django.utils.translation import gettext as _

from games import matches
from partyhost.parties import copies
from partyhost.parties.models import Gift, Party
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
    if any(gift.traded and gift.winner and gift.winner.erased_at for gift in won):
        return _("A guest who traded has been erased, so the trade stands and the game cannot be reopened.")
    if any(gift.traded for gift in won):
        return _(
            "Gifts have been traded, so the game cannot be reopened. Reverse the trades under Parcels first."
        )
    if any(map(has_gone, won)):
        return _(
            "Gifts are marked as sent or received, so the game cannot be reopened. "
            "If that is a mistake, undo it under Parcels."
        )
    return ""


def drop_plan(party: Party) -> None:
    """Before a finished game is reopened."""
    if why := why_not_reopen(party):
        raise Problem(why)
    party.parcels.all().delete()


def can_change_hands(gift: Gift) -> bool:
    return not (has_gone(gift) or (gift.winner and gift.winner.erased_at))


def as_held(gift: Gift) -> str:
    """What a form or a check carries, to tell later whether the gift has changed hands."""
    return f"{gift.pk}:{gift.winner_id}"


def trade(party: Party, holdings: dict[int, int]) -> None:
    """Exchange two gifts. `holdings` has their winners as they were seen, so two clicks trade once."""
    gifts = list(won_gifts(party).filter(pk__in=holdings))
    if party.status != Party.Status.FINISHED or len(gifts) != 2:
        raise Problem(_("Choose two different guests, once the game is over."))
    if any(gift.winner_id != holdings[gift.pk] for gift in gifts):
        raise Stale(_("Those gifts have changed hands since this page was drawn. Nothing was traded."))
    for gift in gifts:
        if has_gone(gift):
            raise Problem(
                _("The gift for %(name)s has been sent, so it cannot be traded.") % {"name": gift.winner}
            )
        if not can_change_hands(gift):
            raise Problem(_("A guest who has erased their details cannot trade."))
    first, second = gifts
    # Cleared first, since nobody may win two gifts even for a moment.
    party.gifts.filter(pk__in=holdings).update(winner=None)
    for gift, winner in (first, second.winner_id), (second, first.winner_id):
        party.gifts.filter(pk=gift.pk).update(winner=winner, traded=not _won_in_the_game(gift, winner))
    plan_parcels(party)


def _won_in_the_game(gift: Gift, guest_id: int | None) -> bool:
    holds = matches.result(gift.table.match).holds if gift.table else None
    return (holds or {}).get(str(guest_id)) == gift.key
