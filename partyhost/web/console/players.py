"""Looking after one guest: their answer, their clothes, their messages, and arriving late or leaving."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from partyhost.conversation.games.registry import exchange
from partyhost.conversation.host import controls, players, reach, removal
from partyhost.conversation.outgoing import routing
from partyhost.parties import guests
from partyhost.parties.models import Guest, Party
from partyhost.parties.parsing.phones import show_phone
from partyhost.parties.problems import Problem, Stale
from partyhost.web.access import hides_spoilers, host_view
from partyhost.web.console.actions import Done, guest_of, number_in, perform
from partyhost.web.draws import guest_card
from partyhost.web.editing import posted, problems_shown_on


class LatecomerForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name"), max_length=60)
    phone = forms.CharField(
        label=gettext_lazy("Mobile number, if they want texts"), required=False, widget=forms.TelInput
    )
    consented = forms.BooleanField(label=gettext_lazy("They agreed to get texts"), required=False)
    email = forms.CharField(
        label=gettext_lazy("Email, if they want emails"), required=False, widget=forms.EmailInput
    )
    in_room = forms.BooleanField(label=gettext_lazy("They are in the room with you"), required=False)


@host_view
def player(request: HttpRequest, party: Party, guest_id: int) -> HttpResponse:
    guest = get_object_or_404(guests.of(party), pk=guest_id, erased_at=None)
    directory = routing.Directory(party, [guest])
    is_blind = party.is_draw and hides_spoilers(request, party)
    context = {
        "party": party,
        "guest": guest,
        "game": exchange(party.game),
        "phone": show_phone(guest.phone, party.region),
        "reach": reach.reach_of(directory, guest),
        "failures": [] if is_blind else reach.failures(party, directory, [guest]),
        "can_send": players.can_resend(directory, guest),
    }
    if party.is_draw:
        context |= guest_card.context(party, guest, directory)
    else:
        context |= {
            "tables_with_room": players.tables_with_room(party),
            "stays_because": removal.why_not(party, guest),
            "prize": removal.prize_standing(party, guest),
            "clothes": Guest.Wearing.choices,
        }
    return render(request, "web/console/player.html", context)


@host_view
def latecomer(request: HttpRequest, party: Party) -> HttpResponse:
    form = LatecomerForm(posted(request))
    if party.place != Party.Place.MIXED:
        del form.fields["in_room"]
    if form.is_valid():
        with problems_shown_on(form):
            return perform(
                request,
                party,
                lambda locked: _seat(request, locked, guests.add_guest(locked, **form.cleaned_data)),
            )
    context = {
        "party": party,
        "form": form,
        "unseated": party.guests.filter(table=None, erased_at=None).order_by("name"),
        "tables_with_room": players.tables_with_room(party),
        "takes_latecomers": players.takes_latecomers(party),
    }
    return render(request, "web/console/latecomer.html", context)


def seat_listed(request: HttpRequest, party: Party, guest_id: int) -> Done:
    return _seat(request, party, guest_of(party, guest_id))


def _seat(request: HttpRequest, party: Party, guest: Guest) -> Done:
    guests.update_guest(guest, approved=True)
    players.add_latecomer(party, guest, number_in(request.POST, "at"))
    facts = {"name": guest.name, "table": guest.table and guest.table.number}
    if party.tables.count() == 1:
        return Done(_("%(name)s takes the last seat once the open question is answered.") % facts)
    words = _("%(name)s takes the last seat at table %(table)s once its open question is answered.")
    return Done(words % facts, reverse("party", args=[party.pk], query={"table": facts["table"]}))


def set_rsvp(request: HttpRequest, party: Party, guest_id: int) -> Done:
    guest = guest_of(party, guest_id)
    _require_unchanged(request, guest, guest.rsvp)
    guests.set_rsvp(guest, request.POST.get("rsvp", ""))
    return Done(f"{guest.name}: {guest.get_rsvp_display()}.")


def set_wearing(request: HttpRequest, party: Party, guest_id: int) -> Done:
    guest, wearing = guest_of(party, guest_id), request.POST.get("wearing", "")
    if wearing not in Guest.Wearing.values:
        raise Problem(_("Choose red, black, both or neither."))
    _require_unchanged(request, guest, guest.wearing)
    players.set_wearing(party, guest, wearing)
    return Done(_("Noted what %(name)s is wearing.") % {"name": guest.name})


def leave(request: HttpRequest, party: Party, guest_id: int) -> Done:
    guest = _playing(party, guest_id)
    players.let_leave(party, guest)
    return Done(_("%(name)s has left. They keep their seat, and still get a gift.") % {"name": guest.name})


def remove(request: HttpRequest, party: Party, guest_id: int) -> Done:
    guest = _playing(party, guest_id)
    removal.remove_seat(party, guest)
    return Done(_("%(name)s is out of the game. Undo puts them back.") % {"name": guest.name})


def set_prize_aside(request: HttpRequest, party: Party, guest_id: int) -> Done:
    guest, aside = _playing(party, guest_id), request.POST.get("aside") == "yes"
    removal.set_prize_aside(party, guest, aside=aside)
    words = _("%(name)s's prize is back in the game, and they choose one like everyone else.")
    if aside:
        words = _("%(name)s's prize is set aside. Nobody else can win it, and they choose none.")
    return Done(words % {"name": guest.name})


def come_back(request: HttpRequest, party: Party, guest_id: int) -> Done:
    guest = _playing(party, guest_id)
    players.come_back(party, guest)
    controls.reset_clocks(party, [guest])
    return Done(_("%(name)s is playing again.") % {"name": guest.name})


def resend(request: HttpRequest, party: Party, guest_id: int) -> Done:
    guest = guest_of(party, guest_id)
    send = guest_card.tell_again if party.is_draw and party.started_at else players.resend
    if not send(party, guest):
        words = _("%(name)s will be tried again with their next message. Nothing was sent just now.")
        return Done(words % {"name": guest.name})
    words = _("A message is on its way to %(name)s.")
    if routing.Directory(party, []).is_practice:
        words = _("A message is on its way to %(name)s's practice phone.")
    return Done(words % {"name": guest.name})


def _playing(party: Party, guest_id: int) -> Guest:
    guest = guest_of(party, guest_id)
    if not party.under_way or not guest.table_id:
        raise Stale(_("%(name)s is not in a game just now.") % {"name": guest.name})
    return guest


def _require_unchanged(request: HttpRequest, guest: Guest, stored: str) -> None:
    if request.POST.get("was") != stored:
        raise Stale(
            _("%(name)s's answer changed after you opened the page, so it was kept.") % {"name": guest.name}
        )
