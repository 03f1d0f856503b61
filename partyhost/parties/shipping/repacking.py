"""Taking a gift out of its planned parcel, to go alone or from a shop, and putting it back."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Q
from django.utils.translation import gettext as _

from partyhost.parties.guests import why_no_addresses
from partyhost.parties.models import Gift, Guest, Parcel, Party
from partyhost.parties.parsing import validation
from partyhost.parties.problems import Problem, Stale
from partyhost.parties.shipping.plan import (
    destination,
    ends_of,
    has_gone,
    host_of,
    load_won_gifts,
    own_route,
    shop_route,
    won_gifts,
)


def comes_from_shop(gift: Gift) -> bool:
    return bool(gift.parcel and gift.parcel.from_shop)


def why_not_from_shop(gift: Gift) -> str:
    """Why there is no longer a choice between posting it and ordering it, or ""."""
    if not gift.parcel or gift.parcel.digital:
        return _("That gift needs no postage.")
    if has_gone(gift):
        return _("That gift is marked as sent. If it has not been, undo that first.")
    return why_no_addresses(gift.party)


def choose_shop(gift: Gift, from_shop: bool) -> None:
    """Have the gift ordered from a shop near its winner, or posted after all. The caller plans again."""
    if why := why_not_from_shop(gift):
        raise Problem(why)
    if from_shop != comes_from_shop(gift):
        parcels = gift.party.parcels
        gift.parcel = parcels.create(route=shop_route(gift), from_shop=True) if from_shop else None
        gift.save(update_fields=["parcel"])


def choose_kind(gift: Gift, kind: str) -> None:
    """Change whether the gift is in hand, yet to be bought or digital. The caller plans again."""
    if has_gone(gift):
        raise Problem(_("That gift is marked as sent. If it has not been, undo that first."))
    if why := why_no_addresses(gift.party):
        raise Problem(why)
    validation.fill(gift, {"kind": kind})
    gift.save(update_fields=["kind"])


def has_shared_parcels(party: Party) -> bool:
    """Whether any gift could be taken out of a parcel, or put back into one."""
    if party.purged_at:
        return False
    packed = list(party.gifts.filter(winner__isnull=False, parcel__isnull=False).select_related("parcel"))
    return len({gift.parcel_id for gift in packed}) < len(packed) or any(map(was_taken_out, packed))


def was_taken_out(gift: Gift) -> bool:
    return bool(gift.parcel and gift.parcel.route == own_route(gift)) and not gift.party.is_draw


def take_out(gift: Gift) -> None:
    """Move the gift from a shared parcel to an unsent one of its own. The caller plans again."""
    if why := why_no_addresses(gift.party):
        raise Problem(why)
    if not (gift.parcel and gift.parcel.gifts.exclude(pk=gift.pk).exists()):
        raise Stale(_("That gift does not share a parcel."))
    # If the shared parcel began as this gift's own, it must give up that route to the new one.
    gift.party.parcels.filter(pk=gift.parcel.pk, route=own_route(gift)).update(route="")
    gift.party.parcels.filter(pk=gift.parcel.pk, sent_by=gift.bringer).update(sent_by=None)
    gift.parcel = gift.party.parcels.create(route=own_route(gift))
    gift.received_at, gift.thanks = None, ""
    gift.save(update_fields=["parcel", "received_at", "thanks"])


def could_rejoin(gift: Gift, gifts: Iterable[Gift]) -> Gift | None:
    return rejoinable([gift], gifts).get(gift)


def rejoinable(candidates: Iterable[Gift], gifts: Iterable[Gift]) -> dict[Gift, Gift]:
    """For each that was taken out and is unsent: a gift whose parcel it could share, or did after all."""
    loose = [g for g in candidates if was_taken_out(g) and not has_gone(g) and not g.party.purged_at]
    if not loose:
        return {}
    host, posted, found = host_of(loose[0].party), defaultdict(list), {}
    for other in gifts:
        if other.parcel and not (other.parcel.digital or other.parcel.from_shop):
            posted[ends_of(other, host), destination(other)].append(other)
    for gift in loose:
        if fitting := [other for other in posted[ends_of(gift, host), destination(gift)] if other != gift]:
            found[gift] = min(fitting, key=lambda other: (was_taken_out(other), has_gone(other)))
    return found


def put_back(gift: Gift) -> None:
    """Undo `take_out`. If the other parcel has gone, the gift went in it. The caller plans again."""
    if not (other := could_rejoin(gift, load_won_gifts(gift.party))):
        raise Stale(_("That gift has been sent, or there is no parcel that it could go back into."))
    if has_gone(other):
        gift.parcel, gift.received_at = other.parcel, other.received_at
        gift.save(update_fields=["parcel", "received_at"])
    else:
        gift.party.gifts.filter(pk__in=[gift.pk, other.pk]).update(parcel=None)


def set_apart(guest: Guest) -> None:
    """Before a guest is erased, take their gifts out of parcels that would show where they live.

    A gift sent to them moves to a blank copy of its parcel, since the original may hold a housemate's too.
    A parcel that they have sent stays whole, since it shows only where it went.
    """
    guest.party.parcels.filter(sent_by=guest).update(sent_by=None)
    for gift in won_gifts(guest.party).filter(Q(winner=guest) | Q(bringer=guest), parcel__isnull=False):
        parcel = Parcel.objects.get(pk=gift.parcel_id or 0)
        if parcel.sent_at and gift.winner == guest:
            parcel.pk, parcel.sent_by = None, None
            parcel.route = parcel.sent_to = parcel.tracking = ""
            parcel.save()
        Gift.objects.filter(pk=gift.pk).update(parcel=parcel if parcel.sent_at else None)
    guest.party.parcels.filter(gifts=None).delete()
