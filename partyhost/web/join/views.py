"""The page behind the QR code: tap your name, or add it."""

from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from partyhost.parties.locking import changing
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem
from partyhost.rate_limits import count
from partyhost.web.editing import once, problems_shown_on
from partyhost.web.join import door
from partyhost.web.join.forms import NewcomerForm
from partyhost.web.visitors import client_address

# A whole room shares one address.
MOST_TRIES, WINDOW = 300, timedelta(minutes=10)
REMEMBERED_SECONDS = 90 * 24 * 3600


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    party = Party.objects.filter(join_token=token).first()
    if not party:
        return render(request, "web/guest/ended.html", status=404)
    form, status = NewcomerForm(request.POST if "name" in request.POST else None), 200
    known = party.guests.filter(token=request.COOKIES.get(_cookie(party), ""), erased_at=None).first()
    if request.method != "POST":
        if known and "another" not in request.GET:
            return redirect(known.path)
    elif count(f"join:{party.pk}:{client_address(request)}", WINDOW) > MOST_TRIES:
        messages.error(request, _("Too many people have joined from this network. Try again in ten minutes."))
        status = 429
    elif guest := _let_in(request, party, form):
        return _remembering(guest)
    context = {"party": party, "form": form, "names": door.free_names(party, request.user.pk)}
    return render(request, "web/join/page.html", context, status=status)


def _let_in(request: HttpRequest, party: Party, form: NewcomerForm) -> Guest | None:
    """A double tap drops the first answer with its cookie, so the second must lead to the same page."""

    def claim() -> str:
        guest, unseated = door.claim(locked, request.POST.get("guest", ""), request.user.pk)
        if unseated:
            messages.warning(request, unseated)
        return guest.token

    token = ""
    if form.is_bound:
        if form.is_valid():
            with problems_shown_on(form), changing(party.pk) as locked:
                token = once(request, lambda: door.add_self(locked, **form.cleaned_data).token)
    else:
        try:
            with changing(party.pk) as locked:
                token = once(request, claim)
        except Problem as problem:
            messages.error(request, str(problem))
    return get_object_or_404(party.guests, token=token) if token else None


def _remembering(guest: Guest) -> HttpResponse:
    response = redirect(guest.path)
    response.set_cookie(
        _cookie(guest.party),
        guest.token,
        max_age=REMEMBERED_SECONDS,
        path="/j/",
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def _cookie(party: Party) -> str:
    return f"guest_{party.pk}"
