"""Every guest's wish list, for the host to read and edit. Nothing here depends on the draw."""

from django.contrib import messages
from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from partyhost.parties import guests
from partyhost.parties.locking import changing
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem
from partyhost.parties.santa import wishes
from partyhost.web.access import host_view
from partyhost.web.console.actions import Done, guest_of, numbers_in, perform
from partyhost.web.draws.forms import WishForm, by_name
from partyhost.web.editing import posted, problems_shown_on


@host_view
def wish_lists(request: HttpRequest, party: Party) -> HttpResponse:
    listed = [guest for guest in by_name(party) if guest.approved and guest.rsvp != Guest.Rsvp.OUT]
    prefetch_related_objects(listed, "wishes")
    context = {"party": party, "listed": listed, "with_lists": sum(bool(g.wishes.all()) for g in listed)}
    return render(request, "web/draws/wishes.html", context)


@host_view
def wish_list(request: HttpRequest, party: Party, guest_id: int) -> HttpResponse:
    guest = get_object_or_404(guests.of(party), pk=guest_id, erased_at=None)
    form = WishForm(posted(request))
    if "remove" in request.POST:
        _remove(request, party, guest_id)
        if not (typed := request.POST.get("wishes")):
            return redirect(request.path)
        form = WishForm(initial={"wishes": typed})
    elif form.is_valid():
        with problems_shown_on(form):
            typed = form.cleaned_data["wishes"]
            return perform(request, party, lambda locked: _add(request, guest_of(locked, guest_id), typed))
    return render(request, "web/draws/wish_list.html", {"party": party, "guest": guest, "form": form})


def _add(request: HttpRequest, guest: Guest, typed: str) -> Done:
    added = wishes.add(guest, typed.splitlines())
    return Done(_("Added to the list.") if added else _("That is on the list already."), request.path)


def _remove(request: HttpRequest, party: Party, guest_id: int) -> None:
    try:
        with changing(party.pk) as locked:
            gone = wishes.remove(guest_of(locked, guest_id), numbers_in(request.POST, "remove"))
        messages.success(request, _("Taken off the list: %(wish)s") % {"wish": gone[0]})
    except Problem as problem:
        messages.error(request, str(problem))
