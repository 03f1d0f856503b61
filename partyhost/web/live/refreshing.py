"""The server's half of live.js, for the views that it fetches."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from partyhost.parties.models import Party

HEADER = "X-Live-Version"


def stamped(response: HttpResponse, party: Party) -> HttpResponse:
    """Says which version of the party the response shows."""
    response[HEADER] = party.version
    return response


def unless_current(request: HttpRequest, party: Party, draw: Callable[[], HttpResponse]) -> HttpResponse:
    """Draws nothing for a page that already shows this version."""
    current = request.headers.get(HEADER) == str(party.version)
    return stamped(HttpResponse(status=204) if current else draw(), party)
