"""Every guest's personal link at once: as a spreadsheet, and as cards to print."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from partyhost.parties import guests
from partyhost.parties.models import Guest, Party
from partyhost.parties.parsing.phones import show_phone
from partyhost.web import access
from partyhost.web.downloads import csv_download
from partyhost.web.links import absolute_url, reaches_others


@access.host_view
def link_cards(request: HttpRequest, party: Party) -> HttpResponse:
    linked = _linked(request, party)
    cards = [(guest, url) for guest, url in linked if guest.rsvp != Guest.Rsvp.OUT]
    context = {
        "party": party,
        "hidden": access.hides_links(request, party),
        "cards": sorted(cards, key=lambda card: guests.name_key(card[0].name)),
        "not_coming": len(linked) - len(cards),
        "shareable": all(reaches_others(url) for _guest, url in linked),
    }
    return render(request, "web/planning/link_cards.html", context)


@access.host_view
def links_csv(request: HttpRequest, party: Party) -> HttpResponse:
    if access.hides_links(request, party):
        return redirect("guest_links", party.pk)
    linked = _linked(request, party)
    has_languages = any(guest.language for guest, _url in linked)
    rows = [
        [
            _("Name"),
            _("Phone"),
            _("Email"),
            _("Household"),
            _("RSVP"),
            _("Link"),
            *[_("Language")] * has_languages,
        ]
    ]
    for guest, url in linked:
        phone, home = show_phone(guest.phone, party.region), guest.household.name if guest.household else ""
        language = [guest.get_language_display()] * has_languages
        rows.append([guest.name, phone, guest.email, home, guest.get_rsvp_display(), url, *language])
    return csv_download(rows, party, "-links.csv")


def _linked(request: HttpRequest, party: Party) -> list[tuple[Guest, str]]:
    listed = list(guests.of(party).filter(approved=True, erased_at=None))
    if access.hides_links(request, party):
        listed = access.own_guests(request, party)
    site = absolute_url(request, "/").rstrip("/")
    return [(guest, site + guest.path) for guest in listed]
