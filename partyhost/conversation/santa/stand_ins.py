"""A second giver, for a guest whose gift never came. The host learns neither who failed nor who stands in."""

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine import chance
from notifications.outgoing import outbox
from partyhost.conversation.after import deliveries, parcel_steps
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.invitation import spend
from partyhost.conversation.outgoing.readers import later
from partyhost.conversation.santa import telling
from partyhost.conversation.wording.text import sentences
from partyhost.parties import shipping
from partyhost.parties.models import Guest, Pairing, Party
from partyhost.parties.problems import Problem, Stale
from partyhost.parties.santa import exclusions, pairings

MOST_ASKED = 10


def key_for(party: Party) -> str:
    return f"stand in:{party.pk}"


def ask(party: Party, recipient: Guest) -> None:
    """Asks a few guests at random, without naming the recipient. Asking again tries others."""
    pairing = _awaited(party, recipient)
    drawn = [each.giver for each in pairings.of(party)]
    able = _able(pairing, [guest for guest in drawn if guest.spoken_for_by == guest])
    routes = routing.routes(party, able)
    if not able:
        raise Problem(_("Nobody else is free to stand in. Give a gift yourself, and mark it as arrived."))
    asked = chance.shuffled([guest for guest in able if routes[guest.pk]], chance.new_seed(), "stand-ins")
    party.pairings.filter(pk=pairing.pk).update(needs_stand_in=True)
    telling.notify(party, dict.fromkeys(asked[:MOST_ASKED], later(_plea, party)), key=key_for(party))


def stop_asking(party: Party, recipient: Guest) -> None:
    party.pairings.filter(recipient=recipient).update(needs_stand_in=False)
    withdraw_pleas(party)


def withdraw_pleas(party: Party) -> None:
    """Drop unsent requests for a stand-in, once none is needed."""
    if not party.pairings.filter(needs_stand_in=True, gift__received_at=None).exists():
        outbox.withdraw([key_for(party)])


def open_to(guest: Guest) -> Pairing | None:
    """The first pairing that needs a stand-in, and that this guest could take on."""
    wanted = pairings.of(guest.party, Q(needs_stand_in=True, gift__received_at=None))
    if not (wanted and guest.pk in pairings.members(guest.party)):
        return None
    return next((each for each in wanted if _able(each, [guest])), None)


def volunteer(guest: Guest) -> Pairing:
    """Make the guest a stand-in, and release the first Santa. The caller tells them whom they give to."""
    party, pairing = guest.party, open_to(guest)
    if not pairing:
        raise Stale(_("Thank you, but no stand-in is needed from you just now."))
    released = gettext_lazy(
        "Your gift has not reached %(name)s, so the host has found a stand-in. You need do nothing more."
    )
    telling.notify_santas(party, {pairing: later(lambda: released % {"name": pairing.recipient})})
    pairings.hand_to(pairing, guest)
    withdraw_pleas(party)
    shipping.plan_parcels(party)
    wishes = [str(wish) for wish in pairing.recipient.wishes.all()]
    party.pairings.filter(pk=pairing.pk).update(wishes_told=wishes, is_change=False, replaces=None)
    telling.confirm([pairing])
    deliveries.send(
        party, {pairing.recipient: gettext_lazy("A stand-in Secret Santa is finding you a gift.")}
    )
    return pairings.of(party, Q(pk=pairing.pk))[0]


def mark_arrived(party: Party, recipient: Guest) -> None:
    """Record, on the host's word, that this guest's gift has come."""
    parcel_steps.mark_received(party, [_awaited(party, recipient).gift])
    stop_asking(party, recipient)


def _awaited(party: Party, recipient: Guest) -> Pairing:
    pairing = pairings.given_to(party, recipient)
    if not pairing or recipient.erased_at or party.purged_at:
        raise Stale(_("No gift is due to %(name)s.") % {"name": recipient})
    if pairing.gift.received_at:
        raise Stale(_("The gift for %(name)s has arrived.") % {"name": recipient})
    return pairing


def _able(pairing: Pairing, listed: list[Guest]) -> list[Guest]:
    """Those among `listed` who may stand in for this pairing."""
    party, recipient = pairing.gift.party, pairing.recipient
    barred = {
        pairing.giver_id,
        *exclusions.never(party).filter(recipient=recipient).values_list("giver", flat=True),
    }
    barred.update(party.gifts.filter(stand_in=True).values_list("bringer", flat=True))
    home = recipient.household_id if party.game_options.households_apart else None
    return [
        guest
        for guest in listed
        if guest.pk not in barred
        and guest.rsvp != Guest.Rsvp.OUT
        and not guest.erased_at
        and guest.written_to_at != recipient.written_to_at
        and not (home and guest.household_id == home)
    ]


def _plea(party: Party) -> str:
    return sentences(
        _("Someone's gift never came. Could you stand in, and give a second one?"),
        spend(party),
        _("If so, send VOLUNTEER, and we will tell you who it is for."),
    )
