"""The guest list, and one guest's details."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from partyhost.conversation.games.registry import exchange
from partyhost.conversation.host import invitations, restarting
from partyhost.conversation.host.edits import editing
from partyhost.conversation.remarks import carried
from partyhost.parties import guests
from partyhost.parties.models import Guest, Party
from partyhost.parties.parsing.phones import show_phone
from partyhost.parties.problems import Problem
from partyhost.web import access
from partyhost.web.editing import once, posted, problems_shown_on
from partyhost.web.links import absolute_url, reaches_others
from partyhost.web.planning.guest_forms import GuestForm, NewGuestForm


def _guest(party: Party, guest_id: int) -> Guest:
    return get_object_or_404(guests.of(party), pk=guest_id, erased_at=None)


@access.host_view
def guest_list(request: HttpRequest, party: Party) -> HttpResponse:
    form = NewGuestForm(posted(request))
    if form.is_valid():
        with problems_shown_on(form):
            name = once(request, lambda: _add(party, form))
            messages.success(request, _("%(name)s is on the list.") % {"name": name})
            return redirect(reverse("party_guests", args=[party.pk]) + "?added")
    if "added" in request.GET:
        form.fields["name"].widget.attrs["autofocus"] = True
    invited, to_invite = invitations.progress(party)
    rows = [(guest, show_phone(guest.phone, party.region)) for guest in guests.of(party)]
    context = {
        "party": party,
        "form": form,
        "listed": [row for row in rows if row[0].approved],
        "to_invite": any(guest.phone or guest.email for guest in to_invite.reached),
        "invited": invited,
        "missed": {g for each in to_invite.missed for g in each.guests if g.phone or g.email},
        "game": exchange(party.game),
        "applicants": [row for row in rows if not row[0].approved],
    }
    return render(request, "web/planning/guests.html", context)


def _add(party: Party, form: NewGuestForm) -> str:
    with editing(party.pk) as party:
        return guests.add_guest(party, **form.details(party)).name


@access.host_view
def edit_guest(request: HttpRequest, party: Party, guest_id: int) -> HttpResponse:
    guest = _guest(party, guest_id)
    form = GuestForm(guest, access.host_of(request), posted(request))
    if form.is_valid():
        with problems_shown_on(form):
            with editing(party.pk) as locked:
                form.save(_guest(locked, guest_id))
            messages.success(request, _("Saved %(name)s.") % {"name": form.cleaned_data["name"]})
            return redirect("party_guests", party.pk)
    is_hidden = access.hides_links(request, party) and guest not in access.own_guests(request, party)
    url = "" if is_hidden else absolute_url(request, guest.path)
    context = {"party": party, "guest": guest, "form": form, "url": url, "shareable": reaches_others(url)}
    return render(request, "web/planning/guest.html", context)


@require_POST
@access.host_view
def remove_guest(request: HttpRequest, party: Party, guest_id: int) -> HttpResponse:
    try:
        with editing(party.pk) as party:
            if guest := party.guests.filter(pk=guest_id).first():
                carried.erase_guest(party, guest)
                restarting.tell_before_deleting(party, guest)
                guests.remove_guest(guest)
                messages.success(request, _("%(name)s is off the list.") % {"name": guest.name})
    except Problem as problem:
        messages.error(request, str(problem))
    return redirect("party_guests", party.pk)


@require_POST
@access.host_view
def replace_link(request: HttpRequest, party: Party, guest_id: int) -> HttpResponse:
    with editing(party.pk) as party:
        guests.replace_link(_guest(party, guest_id))
    messages.success(request, _("The old link no longer works, and their name is free to take again."))
    return redirect("guest_edit", party.pk, guest_id)
