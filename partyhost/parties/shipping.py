"""The delivery plan: each real gift travels once, from bringer to winner. The caller holds the lock."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from partyhost.parties import validation
from partyhost.parties.models import Gift, Guest, Parcel, Party
from partyhost.parties.problems import Problem, Stale

DAYS_TO_SEND = 14


@dataclass
class Part:
    """One guest's part of the plan. A gift that they brought and won is `arriving` only."""

    arriving: Gift | None = None
    leaving: Gift | None = None
    company: list[Gift] = field(default_factory=list)  # the others in the parcel that they send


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
    found = {gift.winner: Part(arriving=gift) for gift in gifts if gift.winner}
    together: dict[int | None, list[Gift]] = defaultdict(list)
    for gift in gifts:
        together[gift.parcel_id].append(gift)
    for gift in gifts:
        if gift.bringer and gift.bringer != gift.winner:
            part = found.setdefault(gift.bringer, Part())
            part.leaving = gift
            part.company = (
                [other for other in together[gift.parcel_id] if other != gift] if gift.parcel else []
            )
    return found


def route_of(gift: Gift, host: Guest | None) -> str | None:
    """What gifts in one parcel have in common, or None for a gift that stays or is handed over.

    The host's own gifts set out from the room, and from their household when they play as `host`.
    """
    winner, sender = gift.winner, gift.bringer or host
    assert winner
    origin = _home(sender) if sender else "host"
    in_room = gift.bringer.is_in_room if gift.bringer else gift.party.place != Party.Place.REMOTE
    if origin == _home(winner) or (in_room and winner.is_in_room):
        return None
    return (
        f"digital {gift.pk} > {winner.pk}"
        if gift.kind == Gift.Kind.DIGITAL
        else f"{origin} > {_home(winner)}"
    )


def plan_parcels(party: Party) -> None:
    """Make the fewest parcels for the gifts as they are now won. One that has been sent is left alone."""
    if not party.deliver_by:
        party.deliver_by = timezone.localdate(timezone=party.zone) + timedelta(days=DAYS_TO_SEND)
        party.save(update_fields=["deliver_by"])
    host = party.guests.filter(user=party.owner_id).first() if party.owner_id else None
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


def drop_plan(party: Party) -> None:
    """Before a finished game is reopened."""
    if any(has_gone(gift) or gift.traded for gift in won_gifts(party)):
        raise Problem(_("Gifts have already been sent or traded, so the game cannot be reopened."))
    party.parcels.all().delete()


def has_gone(gift: Gift) -> bool:
    return bool(gift.received_at or (gift.parcel and gift.parcel.sent_at))


def destination(gift: Gift) -> str:
    """Where a gift in a parcel is sent. Only its bringer and the host may be shown this."""
    if not (gift.winner and gift.parcel):
        return ""
    owner = gift.winner.spoken_for_by
    return (owner.email or owner.phone) if gift.parcel.digital else gift.winner.home_address


def mark_sent(parcel: Parcel, tracking: str = "") -> bool:
    """Returns whether that is news: the first word of it, or a new tracking number."""
    before = (parcel.sent_at, parcel.tracking)
    if tracking.strip():
        validation.fill(parcel, {"tracking": tracking})
    if not parcel.sent_at:
        parcel.sent_at, parcel.reminders, parcel.reminded_at = timezone.now(), 0, None
    parcel.save()
    return before != (parcel.sent_at, parcel.tracking)


def mark_received(gift: Gift, thanks: str = "") -> None:
    """The gift has arrived, and so has the rest of its parcel."""
    now = timezone.now()
    validation.fill(gift, {"received_at": gift.received_at or now, "thanks": thanks.strip() or gift.thanks})
    gift.save(update_fields=["received_at", "thanks"])
    if (parcel := gift.parcel) and not parcel.received_at:
        parcel.sent_at, parcel.received_at = parcel.sent_at or now, now
        parcel.save()
        parcel.gifts.filter(received_at=None).update(received_at=now)


def unmark_sent(parcel: Parcel, *, was_sent: bool, tracking: str) -> None:
    if parcel.received_at:
        raise Problem(_("That parcel has already arrived."))
    parcel.sent_at, parcel.tracking = parcel.sent_at if was_sent else None, tracking
    parcel.save()


def unmark_received(gift: Gift, *, was_sent: bool) -> None:
    """Neither it nor the rest of its parcel has arrived."""
    gift.party.gifts.filter(pk=gift.pk).update(received_at=None, thanks="")
    if parcel := gift.parcel:
        parcel.sent_at, parcel.received_at = parcel.sent_at if was_sent else None, None
        parcel.save()
        parcel.gifts.update(received_at=None)


def trade(party: Party, holdings: dict[int, int]) -> None:
    """Exchange two gifts. `holdings` has their winners as the host saw them, so two clicks trade once."""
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
    first, second = gifts
    # Cleared first, since nobody may win two gifts even for a moment.
    party.gifts.filter(pk__in=holdings).update(winner=None, traded=True)
    party.gifts.filter(pk=first.pk).update(winner=second.winner_id)
    party.gifts.filter(pk=second.pk).update(winner=first.winner_id)
    plan_parcels(party)


def _home(guest: Guest) -> str:
    return f"household {guest.household_id}" if guest.household_id else f"guest {guest.pk}"
