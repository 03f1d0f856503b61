"""Storing a draw, and changing it for latecomers and drop-outs."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from django.db.models import Q
from django.utils.translation import gettext as _

from games.engine import chance
from games.santa.group import Standing
from partyhost.parties import guests, shipping
from partyhost.parties.gifts import BLANK
from partyhost.parties.models import Gift, Guest, Pairing, Party
from partyhost.parties.problems import Problem, Stale, fingerprint
from partyhost.parties.santa import hat


def of(party: Party, *conditions: Q) -> list[Pairing]:
    """The party's pairings that meet the conditions, with their gifts, parcels and guests loaded."""
    found = list(party.pairings.filter(*conditions).select_related("gift__parcel"))
    roles: list[tuple[Pairing | Gift, str]] = [
        (each, role) for each in found for role in ("giver", "recipient", "replaces")
    ]
    roles += [(each.gift, role) for each in found for role in ("bringer", "winner")]
    ids = [getattr(row, f"{role}_id") for row, role in roles]
    # In a query of their own, since a join would build each guest four times over.
    people = guests.of(party).in_bulk(set(ids) - {None})
    for guest in people.values():
        guest.spoken_for_by.party = party
    for (row, role), pk in zip(roles, ids, strict=True):
        setattr(row, role, people.get(pk))
    for each in found:
        each.gift.party = party
    return found


def given_by(party: Party, santas: Collection[Guest]) -> list[Pairing]:
    """The pairings whose gifts these guests give. A stand-in has two, and the giver they replace has none."""
    found = of(party, Q(gift__bringer__in=santas))
    place = {santa: index for index, santa in enumerate(santas)}
    return sorted(found, key=lambda each: (place[each.santa], each.gift.stand_in))


def given_to(party: Party, recipient: Guest) -> Pairing | None:
    """Its giver must not be shown to the recipient or the host while `party.hides_givers`."""
    return next(iter(of(party, Q(recipient=recipient))), None)


def members(party: Party) -> set[int]:
    return set(party.pairings.values_list("giver", flat=True))


def store(party: Party, drawn: Mapping[int, int]) -> None:
    """Save a draw and plan its parcels. Pairings that are unchanged keep their progress."""
    before = {each.giver_id: each for each in party.pairings.select_related("gift")}
    gone = [each for giver, each in before.items() if drawn.get(giver) != each.recipient_id]
    _drop(party, gone)
    own = {gift.bringer_id: gift for gift in party.gifts.filter(winner=None, stand_in=False)}
    fresh = [giver for giver in drawn if giver not in before or before[giver].recipient_id != drawn[giver]]
    # Shuffled, so that the order of the rows says nothing.
    fresh = chance.shuffled(fresh, chance.new_seed(), "pairings")
    gifts = [own.get(giver) or Gift(party=party, bringer_id=giver) for giver in fresh]
    for giver, gift in zip(fresh, gifts, strict=True):
        gift.winner_id, gift.kind = drawn[giver], Gift.Kind.IN_HAND
    Gift.objects.bulk_update([gift for gift in gifts if gift.pk], ["winner", "kind"])
    Gift.objects.bulk_create([gift for gift in gifts if not gift.pk])
    Pairing.objects.bulk_create(
        Pairing(
            party=party,
            giver_id=giver,
            recipient_id=drawn[giver],
            gift=gift,
            **_carried_over(before.get(giver)),
        )
        for giver, gift in zip(fresh, gifts, strict=True)
    )
    party.guests.filter(pk__in=fresh, erased_at=None).exclude(pk__in=before).update(rsvp=Guest.Rsvp.IN)
    for each in of(party, Q(gift__stand_in=True)):
        if each.santa.pk not in drawn and not each.is_sent:
            hand_to(each, each.giver)
            party.pairings.filter(pk=each.pk).update(needs_stand_in=True)
    shipping.plan_parcels(party)


def clear(party: Party) -> None:
    _drop(party, list(party.pairings.all()))
    party.parcels.all().delete()


def hand_to(pairing: Pairing, santa: Guest) -> None:
    """Make this guest the one who gives the gift, as yet unbought. The caller then runs `plan_parcels`."""
    gift = pairing.gift
    gift.bringer, gift.stand_in, gift.parcel = santa, santa != pairing.giver, None
    gift.kind = Gift.Kind.IN_HAND
    gift.save()
    pairing.bought_at, pairing.needs_stand_in = None, False
    pairing.save()


def _carried_over(old: Pairing | None) -> dict[str, object]:
    """What a giver's new pairing keeps of the old one. It counts as a change only if they were told that."""
    if old and (old.told_by_id or old.seen_at):
        return {"is_change": True, "replaces_id": old.recipient_id, "ever_seen": old.ever_seen}
    if old:
        return {"is_change": old.is_change, "replaces_id": old.replaces_id, "ever_seen": old.ever_seen}
    return {}


def _drop(party: Party, gone: Sequence[Pairing]) -> None:
    gifts = party.gifts.filter(pk__in=[each.gift_id for each in gone])
    party.pairings.filter(pk__in=[each.pk for each in gone]).delete()
    # A gift that was entered before the party became a draw is kept, in case it becomes a game again.
    gifts.filter(Q(stand_in=True) | BLANK).delete()
    gifts.update(winner=None, parcel=None, received_at=None, thanks="")


@dataclass(frozen=True)
class Waiting:
    """Guests who have asked to join or leave a draw, which only the host can then change."""

    joining: list[Guest]
    leaving: list[Guest]


def waiting(party: Party) -> Waiting:
    if party.status != Party.Status.DRAWN:
        return Waiting([], [])
    drawn, listed = members(party), list(guests.of(party))
    return Waiting(
        [guest for guest in listed if guest.pk not in drawn and guest.rsvp == Guest.Rsvp.IN],
        [guest for guest in listed if guest.pk in drawn and guest.rsvp == Guest.Rsvp.OUT],
    )


@dataclass(frozen=True)
class Change:
    """A new draw, unsaved. The host may see only its counts, which are the same for any seed."""

    joining: list[Guest]
    leaving: list[Guest]
    drawn: dict[int, int]
    changed: int  # givers who stay, and get another name
    bought: int  # of those
    sent: int

    @property
    def mark(self) -> str:
        """A `fingerprint` of what the host is shown before she confirms."""
        people = (sorted(guest.pk for guest in part) for part in (self.joining, self.leaving))
        return fingerprint(*people, self.changed, self.bought, self.sent)


def plan_change(party: Party, joining: Collection[Guest], leaving: Collection[Guest]) -> Change:
    """The draw that changes the fewest givers. Raises a Problem that says why, if there is none."""
    require_drawn(party)
    now = {each.giver_id: each for each in of(party)}
    if not (joining or leaving):
        raise Problem(_("Choose who joins or drops out."))
    for guest in joining:
        if guest.pk in now or guest.erased_at:
            raise Stale(_("%(name)s is already in the draw.") % {"name": guest.name})
    for guest in leaving:
        if guest.pk not in now:
            raise Stale(_("%(name)s is not in the draw.") % {"name": guest.name})
    standing = Standing(
        {giver: each.recipient_id for giver, each in now.items()},
        {giver for giver, each in now.items() if each.is_bought},
        {giver for giver, each in now.items() if each.is_sent},
    )
    listed = [each.giver for each in now.values() if each.giver not in leaving] + list(joining)
    listed.sort(key=lambda guest: (guest.seat, guest.pk))
    drawn = hat.draw(party, listed, standing)
    changed = {
        giver for giver, recipient in drawn.items() if standing.pairs.get(giver, recipient) != recipient
    }
    bought, sent = (len(changed.intersection(givers)) for givers in (standing.bought, standing.sent))
    return Change(list(joining), list(leaving), drawn, len(changed), bought, sent)


def require_drawn(party: Party) -> None:
    if party.status == Party.Status.PLANNING:
        raise Stale(_("The names have not been drawn yet."))
    if party.status != Party.Status.DRAWN:
        raise Stale(_("This Secret Santa is over."))
