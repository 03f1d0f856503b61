"""What the Party tab of a draw shows, before the names are drawn and after."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest

from partyhost.conversation.host import needs_you, players
from partyhost.conversation.outgoing.routing import Directory
from partyhost.conversation.santa import wording
from partyhost.parties.models import Guest, Party
from partyhost.parties.parsing.phones import show_phone
from partyhost.parties.santa import exclusions, hat, pairings, progress
from partyhost.web import access
from partyhost.web.console import costs, readiness
from partyhost.web.draws import excluded_pairs


def template_and_context(
    request: HttpRequest, party: Party, listed: Sequence[Guest], directory: Directory
) -> tuple[str, dict[str, Any]]:
    """The context has only what a draw adds to that of every party's tab."""
    shared = {
        "own": access.own_guests(request, party),
        "budget_warnings": costs.budget_warnings(party),
    }
    if party.status == Party.Status.PLANNING:
        return "web/draws/before.html", shared | _before(party, listed, directory)
    return "web/draws/after.html", shared | _after(request, party, listed)


def open_matches(party: Party) -> list[tuple[str, str]]:
    """Each Santa and their recipient, unless those are a secret."""
    if party.hides_givers and not party.rehearsal:
        return []
    found = [(each.santa.name, each.recipient.name) for each in pairings.of(party)]
    return sorted(found, key=lambda names: names[0].casefold())


def _before(party: Party, listed: Sequence[Guest], directory: Directory) -> dict[str, Any]:
    roll = readiness.roll_call(party, listed, directory, hide=True)
    lineup = roll["lineup"]
    hitch, unanswered = hat.hitch_in(party, lineup.players), set(lineup.unanswered)
    sure = [guest for guest in lineup.players if guest not in unanswered]
    hitch_without = hat.hitch_in(party, sure) if unanswered else hitch
    return {
        **roll,
        **excluded_pairs.in_the_way(hitch),
        "hitch_without": hitch_without,
        "can_draw": not (hitch and hitch_without),
        "barred": len(excluded_pairs.paired(exclusions.never(party))),
        "earlier": len(exclusions.earlier(party)),
    }


def _after(request: HttpRequest, party: Party, listed: Sequence[Guest]) -> dict[str, Any]:
    waiting, drawn = pairings.waiting(party), pairings.members(party)
    others = [guest for guest in players.applicants(party, listed) if guest not in waiting.joining]
    so_far, reported = progress.of(party), needs_you.missing_gifts(party)
    helped = {*so_far.need_stand_in, *so_far.have_stand_in}
    return {
        "progress": so_far,
        "never_came": [guest for guest in so_far.awaiting if guest.pk in reported and guest not in helped],
        "no_address": [guest for guest in so_far.awaiting if wording.needs_address(guest)],
        "members": sorted((guest for guest in listed if guest.pk in drawn), key=lambda g: g.name.casefold()),
        "waiting": waiting,
        "requests": len(waiting.joining) + len(waiting.leaving),
        "applicants": [(guest, show_phone(guest.phone, party.region)) for guest in others],
        "matches": open_matches(party),
        "may_copy": access.may_create_parties(access.host_of(request)) and not party.rehearsal,
    }
