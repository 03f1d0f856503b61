"""The party's own page, which follows it from planning to results."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

from partyhost.conversation import routing, wording
from partyhost.parties import guests
from partyhost.parties.models import Party
from partyhost.web import access
from partyhost.web.console import reach, readiness
from partyhost.web.links import absolute_url, reaches_others

VERSION = "X-Live-Version"


@access.host_view
def party_page(request: HttpRequest, party: Party) -> HttpResponseBase:
    if request.headers.get(VERSION) == str(party.version):
        return HttpResponse(status=204)
    listed = list(guests.of(party).filter(erased_at=None))
    directory = routing.Directory(party, listed)
    hide = access.hides_spoilers(request, party)
    context = {
        "party": party,
        "game_title": wording.title(party.game),
        # A refresh must not use up the messages that are meant for the next whole page.
        "refreshing": VERSION in request.headers,
        "applicants": [guest for guest in listed if not guest.approved],
        "failures": reach.failures(party, directory, listed),
        "links_reach_others": reaches_others(absolute_url(request, "/")),
    }
    template = "base"
    if party.status == Party.Status.PLANNING:
        template, context = "before", context | readiness.context(party, listed, directory, hide)
    response = render(request, f"web/console/{template}.html", context)
    response[VERSION] = party.version
    return response
