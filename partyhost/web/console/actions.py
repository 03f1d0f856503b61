"""What a host's buttons share: taking the lock, ignoring a double click, and showing a refusal."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from partyhost.conversation.host.reach import Audience
from partyhost.parties import guests
from partyhost.parties.locking import changing
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem, Stale
from partyhost.web.access import View, host_view
from partyhost.web.editing import once


class Done(NamedTuple):
    """What to tell the host, and where they go next when that is not the party's page."""

    message: str = ""
    url: str = ""


def sent_to(audience: Audience, words: str) -> Done:
    """`words` say that a message is leaving, and may hold a `%(count)d`. This adds whom it misses."""
    said = [words % {"count": len(audience.reached)}]
    if audience.is_practice:
        said.append(_("It goes only to the practice phones."))
    for failure in audience.missed:
        facts = {"names": failure.names, "why": failure.reason}
        said.append(_("Nothing was sent to %(names)s. %(why)s") % facts)
    return Done(" ".join(said))


def perform(request: HttpRequest, party: Party, change: Callable[[Party], Done]) -> HttpResponse:
    """Makes the change under the lock, only once if the form is sent twice. A Problem rolls it back."""
    with changing(party.pk) as locked:
        done = Done(*json.loads(once(request, lambda: json.dumps(change(locked)))))
    if done.message:
        messages.success(request, done.message)
    return redirect(done.url or _page_url(request, party, "party"))


def action(change: Callable[..., Done], refused_to: str = "party") -> View:
    """The view for a button. `change` takes the request, the locked party and the URL's other parts."""

    @wraps(change)
    def view(request: HttpRequest, party: Party, **parts: Any) -> HttpResponse:
        try:
            return perform(request, party, lambda locked: change(request, locked, **parts))
        except Problem as problem:
            messages.error(request, str(problem))
            return redirect(_page_url(request, party, refused_to))

    return host_view(require_POST(view))


def _page_url(request: HttpRequest, party: Party, route: str) -> str:
    """The host stays at the table, or on the guest list, that they were looking at."""
    if request.GET.get("from") == "guests":
        return reverse("party_guests", args=[party.pk])
    table = number_in(request.GET, "table")
    return reverse(route, args=[party.pk], query={"table": table} if table else None)


def number_in(values: QueryDict, name: str) -> int | None:
    return next(reversed(numbers_in(values, name)), None)


def numbers_in(values: QueryDict, name: str) -> list[int]:
    return [int(text) for text in values.getlist(name) if text.isdecimal() and len(text) < 10]


def posted_number(request: HttpRequest, name: str) -> int:
    number = number_in(request.POST, name)
    if number is None:
        raise Problem(_("The form arrived incomplete. Please try again."))
    return number


def guest_of(party: Party, guest_id: int) -> Guest:
    guest = guests.of(party).filter(pk=guest_id).first()
    if not guest:
        raise Stale(_("That guest is no longer on the list."))
    return guest
