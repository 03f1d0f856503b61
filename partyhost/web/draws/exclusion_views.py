"""Who must not draw whom."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from partyhost.conversation.santa import drawing
from partyhost.parties import seating
from partyhost.parties.models import Party
from partyhost.parties.santa import exclusions, hat
from partyhost.web import access
from partyhost.web.console.actions import Done, guest_of, numbers_in, perform
from partyhost.web.draws import excluded_pairs
from partyhost.web.draws.forms import ExclusionForm, by_name
from partyhost.web.editing import posted, problems_shown_on

PAGE_SIZE = 100


@access.host_view
def exclusions_page(request: HttpRequest, party: Party) -> HttpResponse:
    listed = by_name(party)
    form = ExclusionForm(listed, posted(request), request.GET.get("guest", ""))
    if form.is_valid():
        with problems_shown_on(form):
            return perform(request, party, lambda locked: _forbid(request, locked, **form.cleaned_data))
    homes: dict[str, list[str]] = {}
    for guest in listed:
        if guest.household:
            homes.setdefault(guest.household.name, []).append(guest.name)
    is_planning = party.status == Party.Status.PLANNING
    pairs = excluded_pairs.paired(exclusions.never(party))
    context = {
        "party": party,
        "form": form,
        "homes": sorted((name, members) for name, members in homes.items() if members[1:]),
        "page": Paginator(pairs[::-1], PAGE_SIZE).get_page(request.GET.get("page")),
        "earlier": len(exclusions.earlier(party)),
        **excluded_pairs.in_the_way(hat.hitch_in(party, seating.players(party)) if is_planning else None),
    }
    return render(request, "web/draws/exclusions.html", context)


def _forbid(request: HttpRequest, party: Party, guest: int, others: list[int], both_ways: bool) -> Done:
    giver = guest_of(party, guest)
    exclusions.forbid(party, giver, list(party.guests.filter(pk__in=others)), both_ways=both_ways)
    return Done(_("Saved whom %(name)s must not draw.") % {"name": giver.name}, _back(request, party))


def lift(request: HttpRequest, party: Party) -> Done:
    exclusions.allow(party, numbers_in(request.POST, "exclusion"))
    return Done(_("That exclusion is lifted."), _back(request, party))


def mix(request: HttpRequest, party: Party) -> Done:
    drawing.let_households_mix(party)
    return Done(_("Guests may now draw someone of their own household."), _back(request, party))


def forget(request: HttpRequest, party: Party) -> Done:
    exclusions.forget_earlier(party)
    return Done(_("Earlier draws are forgotten, so their matches may come up again."), _back(request, party))


def _back(request: HttpRequest, party: Party) -> str:
    return access.next_page(request) or reverse("draw_exclusions", args=[party.pk])
