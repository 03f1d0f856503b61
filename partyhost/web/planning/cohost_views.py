"""Sharing a party with other hosts. Only its owner invites and removes them."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from partyhost.conversation.host.edits import editing
from partyhost.parties import privacy
from partyhost.parties.models import Party
from partyhost.web import access
from partyhost.web.accounts import host_links
from partyhost.web.editing import once


@access.host_view
def cohosts(request: HttpRequest, party: Party) -> HttpResponse:
    if request.method == "POST":
        _require_owner(request, party)
        once(request, lambda: host_links.make(access.host_of(request), party).path)
        return redirect("party_cohosts", party.pk)
    owns = party.owner_id == request.user.pk
    links = host_links.usable().filter(party=party) if owns else []
    return render(request, "web/planning/cohosts.html", {"party": party, "owns": owns, "links": links})


@require_POST
@access.host_view
def withdraw_link(request: HttpRequest, party: Party, link_id: int) -> HttpResponse:
    _require_owner(request, party)
    party.host_links.filter(pk=link_id).delete()
    messages.success(request, _("That link no longer works."))
    return redirect("party_cohosts", party.pk)


@require_POST
@access.host_view
def remove_cohost(request: HttpRequest, party: Party, user_id: int) -> HttpResponse:
    leaving = user_id == request.user.pk
    if not leaving:
        _require_owner(request, party)
    with editing(party.pk) as party:
        if cohost := party.cohosts.filter(pk=user_id).first():
            party.cohosts.remove(cohost)
            party.guests.filter(user=cohost).update(user=None)
            party.host_contacts.filter(user=cohost).delete()
        # A rehearsal has the guest list, and belongs to whoever started it.
        theirs = list(party.rehearsals.filter(owner=cohost).values_list("pk", flat=True)) if cohost else []
    privacy.delete_rehearsals(theirs)
    if leaving:
        return redirect("home")
    messages.success(request, _("They are no longer a co-host."))
    return redirect("party_cohosts", party.pk)


def _require_owner(request: HttpRequest, party: Party) -> None:
    if party.owner_id != request.user.pk:
        raise PermissionDenied(_("Only the host who made this party can change its co-hosts."))
