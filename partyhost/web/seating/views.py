"""Who sits where, who goes first, and how a large party splits into tables."""

import secrets
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from partyhost.conversation.host.forecast import words
from partyhost.parties import guests, seating
from partyhost.parties.models import Guest, Party
from partyhost.parties.planning import require_planning
from partyhost.parties.problems import Problem, Stale, fingerprint
from partyhost.web.access import host_view
from partyhost.web.console.actions import Done, guest_of, number_in, numbers_in, perform, posted_number
from partyhost.web.editing import posted, problems_shown_on
from partyhost.web.live.refreshing import stamped
from partyhost.web.seating.forms import SeatingForm


@host_view
def seats(request: HttpRequest, party: Party) -> HttpResponse:
    form = SeatingForm(party, posted(request))
    if form.is_valid():
        with problems_shown_on(form):
            return perform(request, party, lambda locked: _save(locked, form))
    if party.status != Party.Status.PLANNING:
        seated = party.guests.exclude(table=None).select_related("table").order_by("table__number", "seat")
        return render(request, "web/seating/seated.html", {"party": party, "seated": seated, "form": form})
    players = seating.players(party)
    context = {"party": party, "form": form, "players": players, "order": _order_mark(players)}
    placed = number_in(request.GET, "placed")
    if placed is not None and placed < len(players):
        context |= {
            "placed": players[:placed],
            "standing": sorted(players[placed:], key=lambda g: g.name.casefold()),
        }
        return stamped(render(request, "web/seating/round_the_room.html", context), party)
    try:
        context["circles"] = [
            (circle, words.countries_at(circle) if party.tables_by_country else "")
            for circle in seating.split(party, players)
        ]
    except Problem as problem:
        context["problem"] = str(problem)
    by_age = party.first_player not in (Party.FirstPlayer.CHANCE, Party.FirstPlayer.NAMED)
    context |= {
        "without_birthday": by_age and sum(not guest.birthday for guest in players),
        "pinned": [guest for guest in players if guest.planned_table],
        "pins": _pins_mark(players),
        "focus": request.GET.get("focus"),
    }
    return render(request, "web/seating/seats.html", context)


def _save(party: Party, form: SeatingForm) -> Done:
    form.save(party)
    return Done(_("Saved."), _url(party))


def reorder(request: HttpRequest, party: Party) -> Done:
    """One step "up" or "down", a guest into the "next" seat of a walk round the room, or a "shuffle"."""
    require_planning(party)
    players = seating.players(party)
    if "next" in request.POST:
        return _seat_next(
            party, players, [*numbers_in(request.POST, "placed"), posted_number(request, "next")]
        )
    if request.POST.get("order") != _order_mark(players):
        raise Stale(_("The seats or the guests changed after you opened the page. This is the order now."))
    if "shuffle" in request.POST:
        secrets.SystemRandom().shuffle(players)
        _store_order(party, players)
        return Done(_("Shuffled. Ask everyone to sit in this order."), _url(party))
    way = "up" if "up" in request.POST else "down"
    guest_id = posted_number(request, way)
    place = next((place for place, guest in enumerate(players) if guest.pk == guest_id), None)
    if place is None:
        raise Stale(_("That guest is no longer on the list."))
    players.insert((place + (1 if way == "down" else -1)) % len(players), players.pop(place))
    _store_order(party, players)
    return Done(url=_url(party, focus=f"{way}-{guest_id}"))


def _seat_next(party: Party, players: list[Guest], walked: list[int]) -> Done:
    """The form carries the whole walk so far, so it goes on whoever has come or gone meanwhile."""
    standing = {guest.pk: guest for guest in players}
    placed = [standing.pop(pk) for pk in walked if pk in standing]
    _store_order(party, [*placed, *standing.values()])
    if len(standing) > 1:
        return Done(url=_url(party, placed=len(placed)) + "#round")
    return Done(_("Everyone has a seat."), _url(party))


def choose_table(request: HttpRequest, party: Party) -> Done:
    """Table 0 leaves the choice to us again."""
    require_planning(party)
    guest, number = guest_of(party, posted_number(request, "guest")), posted_number(request, "at")
    if request.POST.get("pins") != _pins_mark(seating.players(party)):
        raise Stale(_("The tables changed after you opened the page. Check them, and try again."))
    if number > party.guests.count():
        raise Problem(_("There cannot be more tables than guests."))
    guests.update_guest(guest, planned_table=number)
    return Done(url=_url(party) + "#tables")


def _store_order(party: Party, players: list[Guest]) -> None:
    everyone = [*players, *party.guests.exclude(pk__in=[guest.pk for guest in players])]
    moved = [(seat, guest) for seat, guest in enumerate(everyone, 1) if guest.seat != seat]
    for seat, guest in moved:
        guest.seat = seat
    Guest.objects.bulk_update([guest for _seat, guest in moved], ["seat"])
    party.shuffle_seats = False
    party.save(update_fields=["shuffle_seats"])


def _order_mark(players: list[Guest]) -> str:
    return fingerprint([guest.pk for guest in players])


def _pins_mark(players: list[Guest]) -> str:
    return fingerprint(sorted((guest.pk, guest.planned_table) for guest in players if guest.planned_table))


def _url(party: Party, **query: Any) -> str:
    return reverse("party_seats", args=[party.pk], query=query)
