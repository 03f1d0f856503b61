"""SENT and GOT, and taking them back, from a guest's page."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from partyhost.conversation.after import deliveries, last_changes, parcel_steps
from partyhost.conversation.santa import telling
from partyhost.parties import shipping
from partyhost.parties.guests import wards_of
from partyhost.parties.models import Gift, Guest, Party
from partyhost.parties.problems import Problem, Stale
from partyhost.web.guest.access import acting, any_guest_view, guest_view
from partyhost.web.parcels import repacking
from partyhost.web.parcels.refusals import plan_changed
from partyhost.web.santa import matches


@require_POST
@any_guest_view
def sent(request: HttpRequest, guest: Guest) -> HttpResponse:
    def act(party: Party, guest: Guest) -> str:
        gift = _leaving(request, guest)
        assert gift.parcel
        if "sent_to" in request.POST:
            parcel_steps.correct_destination(party, gift.parcel, request.POST["sent_to"])
            return _("The address that it went to is saved.")
        if "correct" in request.POST:
            parcel_steps.correct_tracking(party, gift.parcel, request.POST.get("tracking", ""))
            return _("The tracking number is saved.")
        parcel_steps.mark_sent(party, gift.parcel, request.POST.get("tracking", ""), by=[guest])
        if others := shipping.parts(party)[guest].company:
            return _("Thank you! %(gifts)s are marked as on their way, in one parcel.") % {
                "gifts": capfirst(deliveries.gift_list([gift, *others], [guest]))
            }
        return _("Thank you! It is marked as on its way.")

    return follow_up(request, guest, act)


@require_POST
@any_guest_view
def not_sent(request: HttpRequest, guest: Guest) -> HttpResponse:
    def act(party: Party, guest: Guest) -> str:
        gift = _leaving(request, guest)
        assert gift.parcel
        parcel_steps.unmark_sent(party, gift.parcel, by=[guest])
        return _("Undone: it has not been sent yet.")

    return follow_up(request, guest, act)


@require_POST
@any_guest_view
def shop(request: HttpRequest, guest: Guest) -> HttpResponse:
    def act(party: Party, guest: Guest) -> str:
        from_shop = "post" not in request.POST
        deliveries.choose_shop(party, _leaving(request, guest), from_shop, but=[guest])
        return _("You will order it from a shop.") if from_shop else _("You will post it yourself.")

    return follow_up(request, guest, act)


@require_POST
@any_guest_view
def kind(request: HttpRequest, guest: Guest) -> HttpResponse:
    def act(party: Party, guest: Guest) -> str:
        deliveries.choose_kind(party, _leaving(request, guest), request.POST.get("kind", ""), but=[guest])
        return _("Saved. Here is the plan for it now.")

    return follow_up(request, guest, act)


@require_POST
@any_guest_view
def got(request: HttpRequest, guest: Guest) -> HttpResponse:
    def act(party: Party, guest: Guest) -> str:
        gift = _arriving(request, guest)
        parcel_steps.mark_received(party, [gift], request.POST.get("thanks", ""))
        if party.is_draw and request.POST.get("thanks", "").strip():
            return _("Wonderful! We will pass your thanks on.")
        if party.place == Party.Place.ROOM:
            return _("Wonderful! We have noted that you have it.")
        return _("Wonderful! It is marked as arrived.")

    return follow_up(request, guest, act)


@require_POST
@any_guest_view
def not_got(request: HttpRequest, guest: Guest) -> HttpResponse:
    def act(party: Party, guest: Guest) -> str:
        by = [guest] if party.is_draw else [guest, *wards_of(guest)]
        parcel_steps.unmark_received(party, _arriving(request, guest), by=by)
        if party.place == Party.Place.ROOM and not party.is_draw:
            return _("Undone: your thanks are taken back.")
        return _("Undone: it has not arrived yet.")

    return follow_up(request, guest, act)


@require_POST
@guest_view
def repack(request: HttpRequest, guest: Guest) -> HttpResponse:
    def act(party: Party, guest: Guest) -> str:
        part = shipping.parts(party).get(guest, shipping.Part())
        # Whoever packed a parcel, or opened it, knows what else was not inside.
        theirs = filter(None, [part.leaving, part.arriving, *part.company, *part.arrives_with])
        return repacking.apply(request, party, theirs, by=[guest])

    return follow_up(request, guest, act)


def _leaving(request: HttpRequest, guest: Guest) -> Gift:
    if guest.party.is_draw:
        pairing = matches.posted(request, guest)
        if not pairing.gift.parcel:
            raise plan_changed()
        telling.confirm([pairing])
        return pairing.gift
    gift = shipping.won_gifts(guest.party).filter(bringer=guest).first()
    if not gift or not gift.parcel or request.POST.get("winner") != str(gift.winner_id):
        raise plan_changed()
    return gift


def _arriving(request: HttpRequest, guest: Guest) -> Gift:
    if guest.party.is_draw:
        return matches.awaited(guest).gift
    gift = shipping.won_gifts(guest.party).filter(winner=guest).first()
    if not gift or request.POST.get("gift") != str(gift.pk):
        raise plan_changed()
    return gift


def follow_up(request: HttpRequest, guest: Guest, act: Callable[[Party, Guest], str]) -> HttpResponse:
    try:
        with acting(guest) as guest:
            if not (guest.party.gifts_assigned or guest.party.is_draw):
                raise Stale(_("The game is not over yet, or has been reopened."))
            messages.success(request, act(guest.party, guest))
            # A later UNDO by text must not take back whatever they texted before this.
            last_changes.forget(guest.party, {guest.pk})
    except Problem as problem:
        is_draw = guest.party.is_draw
        messages.error(request, matches.with_what_was_typed(request, problem) if is_draw else str(problem))
    return redirect(guest.path)
