"""Who a holder of the join link may become. The caller holds the party's lock."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from notifications import config
from notifications.channels import registry
from partyhost.conversation.host import players
from partyhost.parties import gifts, guests
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem, Stale
from partyhost.web.join import stray_gifts
from partyhost.web.join.stray_gifts import Typed
from partyhost.web.join.this_phone import Taken


def free_names(party: Party, user_id: int | None) -> list[Guest]:
    """The untaken pages that a tap may hand over. A host's own needs their sign-in."""
    unclaimed = guests.of(party).filter(claimed_at=None, erased_at=None, approved=True)
    if party.status == Party.Status.FINISHED:
        unclaimed = unclaimed.exclude(table=None)
    free = [g for g in unclaimed if (g.user_id == user_id if g.user_id else _is_safe_to_hand_over(g))]
    return sorted(free, key=lambda guest: guests.name_key(guest.name))


def _is_safe_to_hand_over(guest: Guest) -> bool:
    """In one room everyone sees who is who, and no page shows an address. Elsewhere neither holds."""
    if guest.party.place == Party.Place.ROOM:
        return True
    reachable = any(getattr(guest, transport.address_kind) for transport in registry.live())
    has_own_link = reachable and config.public_url()
    return not (guest.address or guest.household_id or has_own_link)


def claim(party: Party, guest_key: str, user_id: int | None) -> Taken:
    """In mid-game, a guest with no seat thereby asks the host for one."""
    guest = next((guest for guest in free_names(party, user_id) if guest.key == guest_key), None)
    if not guest:
        raise Stale(_("That name has been taken. If it is yours, ask the host to free it."))
    taken = Taken(guest.token, guest.rsvp, "gift" if gifts.gift_of(guest).pk else "none")
    guest.claimed_at = timezone.now()
    guest.save(update_fields=["claimed_at"])
    if is_open(party):
        guests.set_rsvp(guest, Guest.Rsvp.IN)
    return taken


def release(guest: Guest, taken: Taken) -> Typed | None:
    """Undo a wrong tap, and return any gift that went. The real guest may have the link, so that is kept."""
    if not guest.approved:
        guests.remove_guest(guest)
        return None
    guest.claimed_at = None
    guest.save(update_fields=["claimed_at"])
    if not guest.table_id and guest.rsvp == Guest.Rsvp.IN:
        guests.set_rsvp(guest, taken.rsvp_before)
    gift = gifts.gift_of(guest)
    if taken.gift_before != "none" or not gift.pk or gift.table_id:
        return None
    typed = stray_gifts.typed_for(gift)
    gifts.discard_photo(gift)
    gift.delete()
    return typed


def is_open(party: Party) -> bool:
    return party.status == Party.Status.PLANNING or players.takes_latecomers(party)


def add_self(party: Party, **values: Any) -> Taken:
    """The host must approve a latecomer, anyone we would write to, and anyone who could learn an address."""
    if not is_open(party):
        raise Problem(players.too_late() if party.under_way else _("This party is over."))
    approved = party.place == Party.Place.ROOM and not (party.under_way or values["phone"] or values["email"])
    guest = guests.add_guest(
        party, **values, approved=approved, rsvp=Guest.Rsvp.IN, claimed_at=timezone.now()
    )
    return Taken(guest.token, Guest.Rsvp.OUT.value, "none")
