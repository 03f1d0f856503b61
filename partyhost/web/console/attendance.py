"""Who is in the room at a mixed party, and whether the host plays."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from partyhost.conversation.host import attendance, players
from partyhost.parties import guests
from partyhost.parties.models import Party
from partyhost.web.access import host_of, host_view
from partyhost.web.console.actions import Done, guest_of, number_in, numbers_in


@host_view
def attendance_page(request: HttpRequest, party: Party) -> HttpResponse:
    listed = list(party.guests.filter(approved=True, erased_at=None).order_by("name"))
    me = next((guest for guest in listed if guest.user_id == request.user.pk), None)
    return render(request, "web/console/attendance.html", {"party": party, "listed": listed, "me": me})


def set_in_room(request: HttpRequest, party: Party) -> Done:
    """Only what was ticked or unticked is saved, since guests can say so themselves meanwhile."""
    was, now = (set(numbers_in(request.POST, name)) for name in ("was", "in_room"))
    attendance.set_in_room(party, {pk: pk in now for pk in was ^ now})
    return Done(_("Noted who is in the room."))


def play_too(request: HttpRequest, party: Party) -> Done:
    guest_id = number_in(request.POST, "guest")
    guest = attendance.play_too(party, host_of(request), guest_of(party, guest_id) if guest_id else None)
    if party.under_way and not guest.table_id:
        players.add_latecomer(party, guest)
    if party.is_draw:
        is_late = party.started_at and not guests.is_in_draw(guest)
        url = reverse("draw_change", args=[party.pk], query={"join": guest.pk}) if is_late else ""
        return Done(_("You take part as %(name)s.") % {"name": guest.name}, url)
    return Done(_("You are playing as %(name)s, and the surprises are kept from you.") % {"name": guest.name})


def stop_playing(request: HttpRequest, party: Party) -> Done:
    attendance.stop_playing(party, host_of(request), was_me=request.POST.get("was_me") == "yes")
    # After a draw, the Party tab then offers to take the host out of it.
    return Done("" if party.is_draw else _("You are not playing."))
