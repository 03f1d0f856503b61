"""Latecomers and drop-outs. The host sees what a change would do, in counts, and then confirms it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from partyhost.conversation.host import starting
from partyhost.conversation.santa import drawing
from partyhost.parties import guests
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem, Stale
from partyhost.parties.santa import exclusions, hat, pairings
from partyhost.web.access import host_view
from partyhost.web.console.actions import Done, guest_of, numbers_in, perform
from partyhost.web.draws import excluded_pairs
from partyhost.web.draws.forms import LatecomerForm, by_name
from partyhost.web.editing import posted, problems_shown_on


@host_view
def latecomer(request: HttpRequest, party: Party) -> HttpResponse:
    listed, drawn = by_name(party), pairings.members(party)
    form = LatecomerForm(party, listed, posted(request))
    if form.is_valid():
        with problems_shown_on(form):
            return perform(request, party, lambda locked: _list(locked, form))
    if party.status != Party.Status.DRAWN and not form.is_bound:
        return redirect("party_guests", party.pk)
    context = {"party": party, "form": form, "outside": [guest for guest in listed if guest.pk not in drawn]}
    return render(request, "web/draws/latecomer.html", context)


def _list(party: Party, form: LatecomerForm) -> Done:
    pairings.require_drawn(party)
    details = form.details(party)
    others = list(party.guests.filter(pk__in=details.pop("others")))
    guest = guests.add_guest(party, **details)
    if others:
        exclusions.forbid(party, guest, others)
    words = _("%(name)s is on the guest list, but not in the draw until you confirm.")
    return Done(
        words % {"name": guest.name}, reverse("draw_change", args=[party.pk], query={"join": guest.pk})
    )


@host_view
def change(request: HttpRequest, party: Party) -> HttpResponse:
    if request.method == "POST":
        try:
            return perform(request, party, lambda locked: _make(request, locked))
        except Problem as problem:
            messages.error(request, str(problem))
    try:
        return render(request, "web/draws/change.html", _preview(request, party))
    except Problem as problem:
        if request.method != "POST":
            messages.error(request, str(problem))
        return redirect("party", party.pk)


def _preview(request: HttpRequest, party: Party) -> dict[str, object]:
    joining, leaving = _named(request, party, "join"), _named(request, party, "leave")
    context: dict[str, object] = {"party": party, "joining": joining, "leaving": leaving}
    try:
        planned = pairings.plan_change(party, joining, leaving)
    except Stale:
        raise
    except Problem:
        drawn = pairings.members(party) - {guest.pk for guest in leaving}
        staying = [guest for guest in guests.of(party) if guest.pk in drawn]
        if not (hitch := hat.hitch_in(party, [*staying, *joining])):
            raise
        return context | excluded_pairs.in_the_way(hitch)
    # Only its counts, since the plan itself holds the secret matches.
    return context | {name: getattr(planned, name) for name in ("changed", "bought", "sent", "mark")}


def _make(request: HttpRequest, party: Party) -> Done:
    joining, leaving = _named(request, party, "join"), _named(request, party, "leave")
    made = starting.change_draw(party, joining, leaving, request.POST.get("mark", ""))
    if made.changed or joining:
        return Done(_("The draw is changed, and whoever has a new match is being told."))
    return Done(_("The draw is changed, and nobody has a new match."))


def _named(request: HttpRequest, party: Party, name: str) -> list[Guest]:
    ids = set(numbers_in(request.GET, name))
    found = list(guests.of(party).filter(pk__in=ids))
    if len(found) < len(ids):
        raise Stale(_("That guest is no longer on the list."))
    return found


def turn_down(request: HttpRequest, party: Party, guest_id: int) -> Done:
    guest = guest_of(party, guest_id)
    words = _("%(name)s stays in the draw.") if guests.is_in_draw(guest) else _("%(name)s was not added.")
    drawing.turn_down(party, guest)
    return Done(words % {"name": guest.name})
