"""A guest's link is their sign-in."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views import csrf
from django.views.decorators.cache import never_cache

from partyhost.parties import guests
from partyhost.parties.locking import changing
from partyhost.parties.models import Guest, Party
from partyhost.web import page_language
from partyhost.web.join import this_phone
from partyhost.web.santa import onlookers

View = Callable[..., HttpResponseBase]


def guest_view(view: View) -> View:
    """As `any_guest_view`, for what only a game has. A guest in a draw is sent back to their page."""

    @wraps(view)
    def in_a_game(request: HttpRequest, guest: Guest, **kwargs: Any) -> HttpResponseBase:
        return redirect(guest.path) if guest.party.is_draw else view(request, guest=guest, **kwargs)

    return any_guest_view(in_a_game)


def any_guest_view(view: View) -> View:
    """Turns the URL's `token` into a `guest`."""

    @wraps(view)
    def checked(request: HttpRequest, token: str, **kwargs: Any) -> HttpResponseBase:
        listed = Guest.objects.select_related("party", "household__carer")
        guest = listed.filter(token=token, erased_at=None).first()
        if not guest:
            return render(request, "web/guest/ended.html", status=404)
        if refusal := onlookers.stopped(request, guest):
            return refusal
        page_language.show_in(guest.reads_in)
        if this_phone.gave_up(request, guest):
            return render(
                request, "web/join/given_up.html", {"guest": guest, "party": guest.party}, status=403
            )
        try:
            return view(request, guest=guest, **kwargs)
        except Party.DoesNotExist:
            # It was deleted while this request waited for its lock.
            raise Http404 from None

    return never_cache(checked)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponseBase:
    """Shows Django's refusal in the guest's language, which no view has yet had the chance to set."""
    token = request.resolver_match.kwargs.get("token") if request.resolver_match else None
    if token and (guest := Guest.objects.filter(token=token, erased_at=None).first()):
        page_language.show_in(guest.reads_in)
    return csrf.csrf_failure(request, reason)


@contextmanager
def acting(guest: Guest) -> Iterator[Guest]:
    """Takes the party's lock, reads the guest again under it, and records that they have used their page."""
    with changing(guest.party_id) as party:
        fresh = get_object_or_404(guests.of(party), token=guest.token, erased_at=None)
        if not fresh.claimed_at:
            fresh.claimed_at = timezone.now()
            fresh.save(update_fields=["claimed_at"])
        yield fresh
