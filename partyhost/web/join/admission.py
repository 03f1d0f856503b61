"""Which guest's page a holder of the join link may take. The caller holds the party's lock."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from notifications import config
from notifications.channels import registry
from partyhost.conversation.host import edits, needs_you, players
from partyhost.conversation.models import HostMessage
from partyhost.parties import gifts, guests
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem, Stale
from partyhost.web.join import stray_gifts
from partyhost.web.join.stray_gifts import Typed
from partyhost.web.join.this_phone import UNCHANGED, Taken
from partyhost.web.santa import onlookers


def free_names(party: Party, user_id: int | None) -> list[Guest]:
    """The guests whose pages can be taken with a tap. A host's own page needs their sign-in."""
    unclaimed = guests.of(party).filter(claimed_at=None, erased_at=None, approved=True)
    if party.status == Party.Status.FINISHED:
        drawn = party.pairings.values("giver")
        unclaimed = unclaimed.filter(pk__in=drawn) if party.is_draw else unclaimed.exclude(table=None)
    # Any page but their own would show a host a secret match.
    if onlookers.is_kept_from(party, user_id):
        unclaimed = unclaimed.filter(user=user_id)
    free = [g for g in unclaimed if (g.user_id == user_id if g.user_id else _is_safe_to_hand_over(g))]
    return sorted(free, key=lambda guest: guests.name_key(guest.name))


def _is_safe_to_hand_over(guest: Guest) -> bool:
    """In one room, everyone sees who takes which name and no page shows an address, so any page is safe."""
    # In a draw every page holds a secret, so only a guest who can get no link is listed.
    if guest.party.is_draw and (_is_reachable(guest.spoken_for_by) or guest.spoken_for_by.user_id):
        return False
    if guest.party.place == Party.Place.ROOM:
        return True
    has_own_link = _is_reachable(guest) and config.public_url()
    return not (guest.address or guest.household_id or has_own_link)


def _is_reachable(guest: Guest) -> bool:
    return any(getattr(guest, transport.address_kind) for transport in registry.live())


def claim(party: Party, guest_key: str, user_id: int | None, *, shares_phone: bool = False) -> Taken:
    """In mid-game or after a draw, a guest who has no part in it thereby asks the host for one."""
    guest = next((guest for guest in free_names(party, user_id) if guest.key == guest_key), None)
    if not guest:
        raise Stale(_("That name has been taken. If it is yours, ask the host to free it."))
    taken = Taken(guest.token, guest.rsvp, "gift" if gifts.gift_of(guest).pk else "none")
    guest.claimed_at = timezone.now()
    guest.save(update_fields=["claimed_at"])
    if is_open(party) and not guests.is_in_draw(guest):
        guests.set_rsvp(guest, Guest.Rsvp.IN)
    if shares_phone and party.hides_givers:
        needs_you.pass_on(party, guest, HostMessage.SECOND_PAGE, may_spoil=False)
    return taken


def give_language(party: Party, taken: Taken, language: str, *, is_picked: bool) -> Taken:
    """Sets the language that they joined in. One that is only the browser's does not replace their own."""
    guest = guests.of(party).get(token=taken.token)
    if language == guest.reads_in or (guest.language and not is_picked):
        return taken
    taken = taken._replace(language_before=guest.language)
    edits.set_language(party, [guest], language)
    return taken


def may_release(guest: Guest) -> bool:
    """Not while a draw is secret, or one phone could look at every match in turn and leave no sign of it."""
    return not (guest.party.hides_givers and guest.approved)


def ask_to_release(guest: Guest) -> None:
    needs_you.pass_on(guest.party, guest, HostMessage.WRONG_PAGE, may_spoil=False)


def release(guest: Guest, taken: Taken) -> Typed | None:
    """Undo a wrong tap, and return any gift that went. The real guest may have the link, so that is kept."""
    if not guest.approved:
        guests.remove_guest(guest)
        return None
    guest.claimed_at = None
    guest.save(update_fields=["claimed_at"])
    if taken.language_before != UNCHANGED:
        edits.set_language(guest.party, [guest], taken.language_before)
    if not (guest.table_id or guests.is_in_draw(guest)) and guest.rsvp == Guest.Rsvp.IN:
        guests.set_rsvp(guest, taken.rsvp_before)
    if guest.party.is_draw and not guest.party.revealed_at:
        # These links stay in the phone's history, and would show their matches after the draw.
        for shown in (guest, *guests.wards_of(guest)):
            guests.replace_link(shown)
    gift = gifts.gift_of(guest)
    if taken.gift_before != "none" or not gift.pk or gift.table_id or gift.winner_id:
        return None
    typed = stray_gifts.typed_for(gift)
    gifts.discard_photo(gift)
    gift.delete()
    return typed


def is_open(party: Party) -> bool:
    return party.status in (Party.Status.PLANNING, Party.Status.DRAWN) or players.takes_latecomers(party)


def add_self(party: Party, **values: Any) -> Taken:
    """The host must approve a latecomer, anyone we would write to, and anyone who could learn an address."""
    if not is_open(party):
        raise Problem(players.too_late() if party.under_way else _("This party is over."))
    # `add_guest` would refuse the name too, but in words that are meant for a host.
    if listed := guests.find_guest(party, values["name"]):
        words = _(
            "%(name)s is on the list already. If that is you, tap the name or ask the host for your link. "
            "If not, add an initial."
        )
        raise Problem(words % {"name": listed.name}, "name")
    is_late = party.status != Party.Status.PLANNING
    approved = party.place == Party.Place.ROOM and not (is_late or values["phone"] or values["email"])
    guest = guests.add_guest(
        party, **values, approved=approved, rsvp=Guest.Rsvp.IN, claimed_at=timezone.now()
    )
    return Taken(guest.token, Guest.Rsvp.OUT.value, "none")
