"""Which gifts share a parcel, and where each goes."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from copy import copy
from dataclasses import dataclass, field
from datetime import date, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from partyhost.parties.countries import country_of
from partyhost.parties.models import Gift, Guest, Parcel, Party

DAYS_TO_SEND, DAYS_TO_ARRIVE = 14, 7


@dataclass
class Part:
    """One guest's part of the plan. A gift that they brought and won is `arriving` only."""

    arriving: Gift | None = None
    leaving: Gift | None = None
    company: list[Gift] = field(default_factory=list)  # the others in the parcel that they send
    arrives_with: list[Gift] = field(default_factory=list)  # and in the one that they get
    standing_in: Gift | None = None  # a second one to send, for a Secret Santa's that never came

    @property
    def to_give(self) -> list[Gift]:
        return [gift for gift in (self.leaving, self.standing_in) if gift]

    @property
    def people(self) -> set[int]:
        """The ids of the guests whom a message about this part may name."""
        named = [self.arriving] if self.arriving and not self.arriving.party.hides_givers else []
        return people_of(*named, *self.to_give, *self.company)


def people_of(*gifts: Gift) -> set[int]:
    return {pk for gift in gifts for pk in (gift.bringer_id, gift.winner_id) if pk}


def won_gifts(party: Party) -> QuerySet[Gift]:
    related = ["parcel", "table", "bringer__household__carer", "winner__household__carer"]
    return party.gifts.filter(winner__isnull=False).select_related(*related)


def load_won_gifts(party: Party, *conditions: Q) -> list[Gift]:
    """`won_gifts` as a list, with each guest's `party` set, so that using it takes no query."""
    gifts = list(won_gifts(party).filter(*conditions))
    for guest in (person for gift in gifts for person in (gift.bringer, gift.winner) if person):
        guest.party = party
    return gifts


def parts(party: Party, *conditions: Q) -> dict[Guest, Part]:
    """For each guest who gets or gives a gift, winners first."""
    gifts = load_won_gifts(party, *conditions)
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
            if gift.stand_in:
                part.standing_in = gift
                continue
            part.leaving = gift
            part.company = packed_with(gift, together[gift.parcel_id])
    return found


def packed_with(gift: Gift, gifts: Iterable[Gift]) -> list[Gift]:
    return [
        other for other in gifts if gift.parcel_id and other.parcel_id == gift.parcel_id and other != gift
    ]


def route_of(gift: Gift, host: Guest | None) -> str | None:
    """A key that is equal for gifts that share a parcel, or None for a gift that is not posted.

    `host` is the host's own row, if she plays. The gifts that she supplies then leave from her household.
    """
    winner, (origin, home) = gift.winner, ends_of(gift, host)
    assert winner
    if origin == home or _stays_in_the_room(gift) or is_stranded(gift):
        return None
    if gift.kind == Gift.Kind.DIGITAL:
        return f"digital {gift.pk} > {winner.pk}"
    # A shop, or a parcel of its own, was chosen for one winner, so after a trade the gift is planned afresh.
    if gift.parcel and gift.parcel.route in (shop_route(gift), own_route(gift)):
        return gift.parcel.route
    # Packing two gifts together would tell each Santa whom the other has.
    return own_route(gift) if gift.party.is_draw else f"{origin} > {home}"


def plan_parcels(party: Party) -> None:
    """Make the fewest parcels for the gifts as they are now won. One that has been sent is left alone."""
    if not party.deliver_by and (day := _day_to_send_by(party)):
        party.deliver_by = day
        party.save(update_fields=["deliver_by"])
    host = host_of(party)
    unsent = {parcel.route: parcel for parcel in party.parcels.filter(sent_at=None)}
    gifts = [gift for gift in load_won_gifts(party) if not has_gone(gift)]
    routes = {gift: route_of(gift, host) for gift in gifts}
    new = {
        route: Parcel(party=party, route=route, digital=gift.kind == Gift.Kind.DIGITAL)
        for gift, route in routes.items()
        if route and route not in unsent
    }
    Parcel.objects.bulk_create(new.values())
    unsent |= new
    moved = []
    for gift, route in routes.items():
        if gift.parcel != (parcel := unsent[route] if route else None):
            gift.parcel = parcel
            moved.append(gift)
    Gift.objects.bulk_update(moved, ["parcel"])
    party.parcels.filter(gifts=None).delete()


def _day_to_send_by(party: Party) -> date | None:
    """In two weeks, or for a draw in time to arrive by its date. None for a draw in one room."""
    today = timezone.localdate(timezone=party.zone)
    if party.is_draw and party.place == Party.Place.ROOM:
        return None
    if party.is_draw and party.starts_at and (day := timezone.localdate(party.starts_at, party.zone)) > today:
        return day - min(timedelta(days=DAYS_TO_ARRIVE), (day - today) // 2)
    return today + timedelta(days=DAYS_TO_SEND)


def abroad(gift: Gift) -> str:
    """The country that it would be posted to, if that seems to be across a border. Else ""."""
    if not (gift.winner and gift.parcel) or gift.parcel.digital:
        return ""
    return _country_across_a_border(gift)


def would_go_abroad(gift: Gift, winner: Guest) -> bool:
    """Whether it would be posted across a border, if it were theirs."""
    trial = copy(gift)
    trial.winner = winner
    is_foreign = gift.kind != Gift.Kind.DIGITAL and _country_across_a_border(trial)
    return bool(is_foreign and route_of(trial, host_of(gift.party)))


def _country_across_a_border(gift: Gift) -> str:
    assert gift.winner
    there = country_of(gift.winner)
    return there if there != (country_of(gift.bringer) if gift.bringer else gift.party.region) else ""


def has_gone(gift: Gift) -> bool:
    return bool(gift.received_at or (gift.parcel and gift.parcel.sent_at))


def is_stranded(gift: Gift) -> bool:
    """It has yet to travel, and its bringer or its winner has been erased."""
    erased = any(guest and guest.erased_at for guest in (gift.bringer, gift.winner))
    return erased and has_yet_to_travel(gift)


def has_yet_to_travel(gift: Gift) -> bool:
    return not (gift.bringer == gift.winner or has_gone(gift) or _stays_in_the_room(gift))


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


def _home(guest: Guest) -> str:
    return f"household {guest.household_id}" if guest.household_id else f"guest {guest.pk}"


def host_of(party: Party) -> Guest | None:
    """The owner's own row among the guests, if she plays."""
    return party.guests.filter(user=party.owner_id).first() if party.owner_id else None


def ends_of(gift: Gift, host: Guest | None) -> tuple[str, str]:
    """Keys for the home that a gift leaves and the one that it goes to."""
    assert gift.winner
    sender = gift.bringer or host
    return _home(sender) if sender else "host", _home(gift.winner)


def own_route(gift: Gift) -> str:
    return f"alone {gift.pk} > {gift.winner_id}"


def shop_route(gift: Gift) -> str:
    return f"shop {gift.pk} > {gift.winner_id}"


def _stays_in_the_room(gift: Gift) -> bool:
    sets_out_there = gift.bringer.is_in_room if gift.bringer else gift.party.place != Party.Place.REMOTE
    return sets_out_there and bool(gift.winner and gift.winner.is_in_room)


def parts_of(party: Party, listed: Collection[Guest]) -> dict[Guest, Part]:
    """`parts` for these guests alone, without loading the rest of the party's gifts."""
    wanted, found = set(listed), parts(party, concerning(party, listed))
    return {guest: part for guest, part in found.items() if guest in wanted}


def concerning(party: Party, listed: Collection[Guest]) -> Q:
    """The gifts that these guests give or get, and those that share a parcel with one."""
    ids = [guest.pk for guest in listed]
    theirs = Q(winner__in=ids) | Q(bringer__in=ids)
    return theirs | Q(parcel__in=party.gifts.filter(theirs).values("parcel"))
