"""The Party tab, which follows a party from planning to its results."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from partyhost.conversation.games.registry import exchange
from partyhost.conversation.host import announcements, players, reach
from partyhost.conversation.outgoing import routing
from partyhost.parties import guests
from partyhost.parties.models import Party
from partyhost.parties.parsing.phones import show_phone
from partyhost.web import access
from partyhost.web.console import needs_you, readiness, turns
from partyhost.web.draws import party_tab as draw_tab
from partyhost.web.links import absolute_url, reaches_others
from partyhost.web.live.refreshing import HEADER, unless_current
from partyhost.web.results import party_tab as results_tab


@access.host_view
def party_page(request: HttpRequest, party: Party) -> HttpResponse:
    return unless_current(request, party, lambda: _render(request, party))


def _render(request: HttpRequest, party: Party) -> HttpResponse:
    listed = list(guests.of(party).filter(erased_at=None))
    directory = routing.Directory(party, listed)
    hide = access.hides_spoilers(request, party)
    # Listing whose messages are held up would show which guests a change to the draw affected.
    is_blind = hide and party.is_draw
    takes_latecomers = players.takes_latecomers(party)
    asking = players.applicants(party, listed)
    me = next((guest for guest in listed if guest.user_id == request.user.pk), None)
    context = {
        "party": party,
        "game": exchange(party.game),
        "hide": hide,
        # A refresh must not use up the messages that are meant for the next whole page.
        "refreshing": HEADER in request.headers,
        "applicants": [(each, show_phone(each.phone, party.region)) for each in asking],
        "takes_latecomers": takes_latecomers,
        "too_late": party.under_way and not takes_latecomers,
        "tables_with_room": players.tables_with_room(party) if asking else [],
        "me": me,
        "failures": reach.out_of_reach(directory, listed)
        if is_blind
        else reach.failures(party, directory, listed),
        "unanswerable": reach.unanswerable(directory, listed),
        "overnight": [] if is_blind else reach.held_overnight(party, directory, listed),
        "threads": needs_you.threads(party, listed, directory, hide),
        "longest_answer": announcements.LONGEST_ANNOUNCEMENT,
        "links_reach_others": reaches_others(absolute_url(request, "/")),
    }
    if party.is_draw:
        template, more = draw_tab.template_and_context(request, party, listed, directory)
    elif party.status == Party.Status.PLANNING:
        template, more = "web/console/before.html", readiness.context(party, listed, directory, hide)
    elif party.under_way:
        template, more = "web/console/during.html", turns.context(request, party, directory, hide, me)
    else:
        template, more = "web/console/after.html", results_tab.context(request, party)
    return render(request, template, context | more)
