"""A guest's buttons for whether they come, where they will be, and leaving a game under way."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from partyhost.conversation.host import attendance, controls, players
from partyhost.parties import guests
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem, Stale
from partyhost.parties.santa import pairings
from partyhost.web.guest.access import View, acting, any_guest_view


def _button(name: str, change: Callable[[Guest, str], None]) -> View:
    """The view that gives `change` the guest, under the lock, and the value of the button called `name`."""

    def view(request: HttpRequest, guest: Guest) -> HttpResponse:
        if request.method == "POST":
            try:
                with acting(guest) as guest:
                    change(guest, request.POST.get(name, ""))
            except Problem as problem:
                messages.error(request, str(problem))
        return redirect(guest.path)

    return any_guest_view(view)


def _answer_invitation(guest: Guest, answer: str) -> None:
    if answer not in (Guest.Rsvp.IN, Guest.Rsvp.MAYBE, Guest.Rsvp.OUT):
        raise Problem(_("Choose whether you are coming."))
    party, coming = guest.party, answer == Guest.Rsvp.IN
    if party.is_draw and party.gifts_assigned:
        # Once names are drawn, an answer only asks the host for a change, or withdraws that request.
        pairings.require_drawn(party)
        if answer == Guest.Rsvp.MAYBE:
            raise Stale(_("The names are drawn, so it is too late for a maybe. Nothing was changed."))
    elif (
        coming
        and party.status != Party.Status.PLANNING
        and not guest.table_id
        and not players.takes_latecomers(party)
    ):
        raise Problem(players.too_late())
    guests.set_rsvp(guest, answer)


def _say_where(guest: Guest, where: str) -> None:
    if where not in ("room", "far"):
        raise Problem(_("Choose whether you will be in the room."))
    if guest.party.is_draw and guest.party.gifts_assigned:
        pairings.require_drawn(guest.party)
    if guest.party.status == Party.Status.FINISHED:
        raise Stale(_("The game is over, so only the host can change that."))
    attendance.set_in_room(guest.party, {guest.pk: where == "room"})


def _leave_or_return(guest: Guest, wish: str) -> None:
    party = guest.party
    if not (party.under_way and guest.table_id):
        raise Stale(_("You are not in a game just now, so nothing changed."))
    if wish == "leave" and not guest.autoplay:
        players.let_leave(party, guest)
    elif wish == "return" and guest.autoplay == Guest.Autoplay.LEFT:
        players.come_back(party, guest)
        controls.reset_clocks(party, [guest])


rsvp = _button("rsvp", _answer_invitation)
whereabouts = _button("where", _say_where)
presence = _button("wish", _leave_or_return)
