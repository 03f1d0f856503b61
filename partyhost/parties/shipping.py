"""The delivery plan: each real gift travels once, from bringer to winner. The caller holds the lock."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games import matches
from partyhost.parties import validation
from partyhost.parties.countries import country_of
from partyhost.parties.guests import why_no_addresses
from partyhost.parties.models import Gift, Guest, Parcel, Party
from partyhost.parties.problems import Problem, Stale

DAYS_TO_SEND = 14


@dataclass
class Part:
    """One guest's part of the plan. A gift that they brought and won is `arriving` only."""

    arriving: Gift | None = None
    leaving: Gift | None = None
    company: list[Gift] = field(default_factory=list)  # the others in the parcel that they send
    arrives_with: list[Gift] = field(default_factory=list)  # and in the one that they get

    @property
    def people(self) -> set[int]:
        """Everyone whom it names."""
        return people_of(*filter(None, [self.arriving, self.leaving]), *self.company)


def people_of(*gifts: Gift) -> set[int]:
    return {pk for gift in gifts for pk in (gift.bringer_id, gift.winner_id) if pk}


def won_gifts(party: Party) -> QuerySet[Gift]:
    related = ["parcel", "bringer__household__carer", "winner__household__carer"]
    return party.gifts.filter(winner__isnull=False).select_related(*related)


def load_won_gifts(party: Party) -> list[Gift]:
    """`won_gifts`, with each person sharing this party, so that nothing more is queried."""
    gifts = list(won_gifts(party))
    for guest in (person for gift in gifts for person in (gift.bringer, gift.winner) if person):
        guest.party = party
    return gifts


def parts(party: Party) -> dict[Guest, Part]:
    """For each guest who gets or gives a gift, winners first."""
    gifts = load_won_gifts(party)
    together: dict[int | None, list[Gift]] = defaultdict(list)
    for gift in gifts:
        together[gift.parcel_id].append(gift)
    found = {
        gift.winner: Part(arriving=gift, arrives_with=packed_with(gift, together[gift.parcel_id]))
        for gift in gifts
        if gift.winner
    }
    for gift in gifts:
        if gift.bringer and gift.bringer != gift.winner:
            part = found.setdefault(gift.bringer, Part())
            part.leaving = gift
            part.company = packed_with(gift, together[gift.parcel_id])
    return found


def packed_with(gift: Gift, gifts: Iterable[Gift]) -> list[Gift]:
    return [
        other for other in gifts if gift.parcel_id and other.parcel_id == gift.parcel_id and other != gift
    ]


def route_of(gift: Gift, host: Guest | None) -> str | None:
    """What gifts in one parcel have in common, or None for a gift that is not posted.

    The host's own gifts set out from the room, and from their household when they play as `host`.
    """
    winner, (origin, home) = gift.winner, _ends(gift, host)
    assert winner
    if origin == home or _stays_in_the_room(gift) or is_stranded(gift):
        return None
    if gift.kind == Gift.Kind.DIGITAL:
        return f"digital {gift.pk} > {winner.pk}"
    # A shop, or a parcel of its own, was chosen for one winner, so after a trade the gift is planned afresh.
    if gift.parcel and gift.parcel.route in (_shop_route(gift), _own_route(gift)):
        return gift.parcel.route
    return f"{origin} > {home}"


def plan_parcels(party: Party) -> None:
    """Make the fewest parcels for the gifts as they are now won. One that has been sent is left alone."""
    if not party.deliver_by:
        party.deliver_by = timezone.localdate(timezone=party.zone) + timedelta(days=DAYS_TO_SEND)
        party.save(update_fields=["deliver_by"])
    host = _host_of(party)
    unsent = {parcel.route: parcel for parcel in party.parcels.filter(sent_at=None)}
    gifts = [gift for gift in load_won_gifts(party) if not has_gone(gift)]
    for gift in gifts:
        route = route_of(gift, host)
        if route and route not in unsent:
            unsent[route] = Parcel.objects.create(
                party=party, route=route, digital=gift.kind == Gift.Kind.DIGITAL
            )
        gift.parcel = unsent[route] if route else None
    Gift.objects.bulk_update(gifts, ["parcel"])
    party.parcels.filter(gifts=None).delete()


def abroad(gift: Gift) -> str:
    """The country that it would be posted to, if that seems to be across a border. Else ""."""
    if not (gift.winner and gift.parcel) or gift.parcel.digital:
        return ""
    there = country_of(gift.winner)
    return there if there != (country_of(gift.bringer) if gift.bringer else gift.party.region) else ""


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
    """It is to be ordered near its winner, or posted after all. The caller plans again."""
    if why := why_not_from_shop(gift):
        raise Problem(why)
    if from_shop != comes_from_shop(gift):
        parcels = gift.party.parcels
        gift.parcel = parcels.create(route=_shop_route(gift), from_shop=True) if from_shop else None
        gift.save(update_fields=["parcel"])


def has_shared_parcels(party: Party) -> bool:
    gifts = [] if party.purged_at else list(won_gifts(party))
    return any(was_taken_out(gift) or packed_with(gift, gifts) for gift in gifts)


def was_taken_out(gift: Gift) -> bool:
    return bool(gift.parcel and gift.parcel.route == _own_route(gift))


def take_out(gift: Gift) -> None:
    """It gets an unsent parcel of its own, and the shared one stays as it is. The caller plans again."""
    if why := why_no_addresses(gift.party):
        raise Problem(why)
    if not (gift.parcel and gift.parcel.gifts.exclude(pk=gift.pk).exists()):
        raise Stale(_("That gift does not share a parcel."))
    # Its route may be this gift's own, if another was put in with it.
    gift.party.parcels.filter(pk=gift.parcel.pk, route=_own_route(gift)).update(route="")
    gift.party.parcels.filter(pk=gift.parcel.pk, sent_by=gift.bringer).update(sent_by=None)
    gift.parcel = gift.party.parcels.create(route=_own_route(gift))
    gift.received_at, gift.thanks = None, ""
    gift.save(update_fields=["parcel", "received_at", "thanks"])


def could_rejoin(gift: Gift, gifts: Iterable[Gift]) -> Gift | None:
    """For one that was taken out and is unsent: a gift whose parcel it could share, or did after all."""
    if not was_taken_out(gift) or has_gone(gift) or gift.party.purged_at:
        return None
    host = _host_of(gift.party)
    fitting = [
        other
        for other in gifts
        if other != gift
        and other.parcel
        and not (other.parcel.digital or other.parcel.from_shop)
        and _ends(other, host) == _ends(gift, host)
        and destination(other) == destination(gift)
    ]
    return min(fitting, key=lambda other: (was_taken_out(other), has_gone(other)), default=None)


def put_back(gift: Gift) -> None:
    """If the other parcel has gone, the gift went in it. The caller plans again."""
    if not (other := could_rejoin(gift, load_won_gifts(gift.party))):
        raise Stale(_("That gift has been sent, or there is no parcel that it could go back into."))
    if has_gone(other):
        gift.parcel, gift.received_at = other.parcel, other.received_at
        gift.save(update_fields=["parcel", "received_at"])
    else:
        gift.party.gifts.filter(pk__in=[gift.pk, other.pk]).update(parcel=None)


def why_not_reopen(party: Party) -> str:
    won = list(won_gifts(party))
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


def has_gone(gift: Gift) -> bool:
    return bool(gift.received_at or (gift.parcel and gift.parcel.sent_at))


def can_change_hands(gift: Gift) -> bool:
    return not (has_gone(gift) or (gift.winner and gift.winner.erased_at))


def as_held(gift: Gift) -> str:
    """What a form or a check carries, to tell later whether the gift has changed hands."""
    return f"{gift.pk}:{gift.winner_id}"


def is_stranded(gift: Gift) -> bool:
    """It has yet to travel, and its bringer or its winner has been erased."""
    erased = any(guest and guest.erased_at for guest in (gift.bringer, gift.winner))
    return erased and not (gift.bringer == gift.winner or has_gone(gift) or _stays_in_the_room(gift))


def destination(gift: Gift) -> str:
    """Where a gift in a parcel is to go, or went. Only its bringer and the host may be shown this."""
    if not (gift.winner and gift.parcel):
        return ""
    if gift.parcel.sent_at:
        return gift.parcel.sent_to
    owner = gift.winner.spoken_for_by
    return (owner.email or owner.phone) if gift.parcel.digital else gift.winner.home_address


def went_elsewhere(gift: Gift) -> str:
    """Where a gift in the post is going, if its winner's address has changed since it left."""
    parcel = gift.parcel
    if not (parcel and gift.winner) or parcel.digital or parcel.received_at:
        return ""
    return "" if parcel.sent_to == gift.winner.home_address else parcel.sent_to


def mark_sent(parcel: Parcel, tracking: str = "", by: Guest | None = None) -> bool:
    """Returns whether that is news: the first word of it, or a new tracking number."""
    before = (parcel.sent_at, parcel.tracking)
    if tracking.strip() and parcel.party.keeps_addresses:
        validation.fill(parcel, {"tracking": tracking})
    if not parcel.sent_at:
        _set_out(parcel)
        parcel.sent_by = by
    parcel.presumed_sent = False
    parcel.save()
    return before != (parcel.sent_at, parcel.tracking)


def mark_received(gift: Gift, thanks: str = "") -> None:
    """The gift has arrived, and so has the rest of its parcel."""
    has_reader = gift.party.keeps_addresses and not (gift.bringer and gift.bringer.erased_at)
    now, thanks = timezone.now(), thanks.strip() if has_reader else ""
    validation.fill(gift, {"received_at": gift.received_at or now, "thanks": thanks or gift.thanks})
    gift.save(update_fields=["received_at", "thanks"])
    if (parcel := gift.parcel) and not parcel.received_at:
        if not parcel.sent_at:
            _set_out(parcel)
            parcel.presumed_sent = True
        parcel.received_at = now
        parcel.save()
        parcel.gifts.filter(received_at=None).update(received_at=now)


def unmark_sent(parcel: Parcel) -> None:
    """The caller plans again, since households may have changed while it counted as sent."""
    if parcel.received_at:
        raise Problem(_("That parcel has already arrived."))
    parcel.sent_at, parcel.sent_to, parcel.tracking, parcel.presumed_sent = None, "", "", False
    parcel.reminders, parcel.reminded_at, parcel.sent_by = 0, None, None
    parcel.save()


def unmark_received(gift: Gift) -> None:
    """Neither it nor the rest of its parcel has arrived. The caller plans again."""
    Gift.objects.filter(pk=gift.pk).update(received_at=None, thanks="")
    if parcel := gift.parcel:
        parcel.gifts.update(received_at=None, thanks="")
        parcel.received_at = None
        parcel.save()
        if parcel.presumed_sent:
            unmark_sent(parcel)


def set_apart(guest: Guest) -> None:
    """Before they are erased: a parcel that came to them and a housemate would show where they live.

    One that they have sent stays whole, since it shows only where it went.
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


def _home(guest: Guest) -> str:
    return f"household {guest.household_id}" if guest.household_id else f"guest {guest.pk}"


def _host_of(party: Party) -> Guest | None:
    return party.guests.filter(user=party.owner_id).first() if party.owner_id else None


def _ends(gift: Gift, host: Guest | None) -> tuple[str, str]:
    assert gift.winner
    sender = gift.bringer or host
    return _home(sender) if sender else "host", _home(gift.winner)


def _own_route(gift: Gift) -> str:
    return f"alone {gift.pk} > {gift.winner_id}"


def _shop_route(gift: Gift) -> str:
    return f"shop {gift.pk} > {gift.winner_id}"


def _stays_in_the_room(gift: Gift) -> bool:
    sets_out_there = gift.bringer.is_in_room if gift.bringer else gift.party.place != Party.Place.REMOTE
    return sets_out_there and bool(gift.winner and gift.winner.is_in_room)


def _set_out(parcel: Parcel) -> None:
    first = won_gifts(parcel.party).filter(parcel=parcel).first()
    parcel.sent_to = destination(first) if first and parcel.party.keeps_addresses else ""
    parcel.sent_at, parcel.reminders, parcel.reminded_at = timezone.now(), 0, None
