"""The reveal, ending without one, and calling off the draw. Each is confirmed on a page of its own."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from partyhost.conversation.santa import drawing
from partyhost.parties.models import Party
from partyhost.parties.problems import Problem, Stale, fingerprint
from partyhost.parties.santa import pairings, progress
from partyhost.web.access import host_view
from partyhost.web.console.actions import Done, perform


@host_view
def reveal(request: HttpRequest, party: Party) -> HttpResponse:
    done = _("The secret is out! The board shows the Santas, and each guest is told of theirs.")
    return _confirmed(request, party, "web/draws/reveal.html", drawing.require_secret, drawing.reveal, done)


@host_view
def end(request: HttpRequest, party: Party) -> HttpResponse:
    done = _("It is over, and the Santas stay secret.")
    return _confirmed(
        request, party, "web/draws/end.html", pairings.require_drawn, drawing.end_unrevealed, done
    )


@host_view
def call_off(request: HttpRequest, party: Party) -> HttpResponse:
    done = _("The draw is called off, and those who had a match are being told.")
    return _confirmed(
        request, party, "web/draws/call_off.html", pairings.require_drawn, drawing.call_off, done
    )


def _confirmed(
    request: HttpRequest,
    party: Party,
    template: str,
    guard: Callable[[Party], None],
    act: Callable[[Party], None],
    done: str,
) -> HttpResponse:
    def change(locked: Party) -> Done:
        guard(locked)
        if request.POST.get("draw") != _mark(locked):
            raise Stale(_("The names were drawn again after you opened that page, so nothing was done."))
        act(locked)
        return Done(done)

    try:
        if request.method == "POST":
            return perform(request, party, change)
        guard(party)
    except Problem as problem:
        messages.error(request, str(problem))
        return redirect("party", party.pk)
    context = {"party": party, "progress": progress.of(party), "mark": _mark(party)}
    return render(request, template, context)


def _mark(party: Party) -> str:
    return fingerprint(str(party.started_at))
