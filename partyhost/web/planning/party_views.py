"""The host's list of parties, and one party's settings."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache

from partyhost import languages
from partyhost.conversation.games.registry import GAMES, exchange
from partyhost.conversation.host import announcements, attendance
from partyhost.conversation.host.edits import editing
from partyhost.languages import formats
from partyhost.parties import gifts, planning
from partyhost.parties.models import Party
from partyhost.web import access, change_offer
from partyhost.web.editing import once, posted, problems_shown_on
from partyhost.web.planning.party_form import PartyForm


@never_cache
@login_required
def home(request: HttpRequest) -> HttpResponse:
    host = access.host_of(request)
    parties = Party.objects.hosted_by(host.pk).annotate(guest_count=Count("guests")).order_by("-pk")
    unfinished_first = sorted(parties, key=lambda party: party.status == Party.Status.FINISHED)
    context = {
        "parties": [(party, exchange(party.game)) for party in unfinished_first],
        "may_create": access.may_create_parties(host),
    }
    return render(request, "web/planning/home.html", context)


@login_required
def new_party(request: HttpRequest) -> HttpResponse:
    host = access.host_of(request)
    if not access.may_create_parties(host):
        raise PermissionDenied(
            _("To host parties of your own, ask the person who runs this site for a link.")
        )
    blank = Party(host_name=host.first_name[:60], region="", currency="", language=languages.active().code)
    form = PartyForm(blank, posted(request))
    if request.POST.get("compare") == "live":
        return _comparison(request, form)
    if _is_to_be_saved(request, form):
        with problems_shown_on(form):
            return redirect(once(request, lambda: _create(request, host, form)))
    return render(request, "web/planning/party_new.html", {"form": form})


def _comparison(request: HttpRequest, form: PartyForm) -> HttpResponse:
    if "coming" not in form.fields:
        return HttpResponse(status=204)
    form.only_compare()
    return render(request, "web/picker/live.html", {"form": form})


def _is_to_be_saved(request: HttpRequest, form: PartyForm) -> bool:
    if "compare" not in request.POST:
        return form.is_valid()
    form.only_compare()
    return False


def _create(request: HttpRequest, host: User, form: PartyForm) -> str:
    party = planning.create_party(host, **form.changes(form.party))
    if form.cleaned_data["plays"]:
        attendance.play_too(party, host)
    _warn(request, form)
    return _next_page(request, party, "party_guests")


def _next_page(request: HttpRequest, party: Party, usual: str) -> str:
    if (game := GAMES.get(request.POST.get("write", ""))) and game.own_table:
        return reverse("deck_edit", args=[party.pk, game.key])
    return reverse(usual, args=[party.pk])


@access.host_view
def edit_party(request: HttpRequest, party: Party) -> HttpResponse:
    form = PartyForm(party, posted(request), sets_budget=access.may_create_parties(access.host_of(request)))
    if request.POST.get("compare") == "live":
        return _comparison(request, form)
    if _is_to_be_saved(request, form):
        with problems_shown_on(form):
            with editing(party.pk) as locked:
                before = announcements.planned_by(locked)
                planning.update_party(locked, **form.changes(locked))
                change_offer.note_change(locked, before)
            messages.success(request, _("Settings saved."))
            _warn(request, form)
            if announcements.planned_by(locked).get("limit") != before.get("limit"):
                _warn_of_prices(request, locked)
            return redirect(_next_page(request, locked, "party_edit"))
    context = {
        "party": party,
        "form": form,
        "game": exchange(party.game),
        "offer": change_offer.offer(party),
    }
    return render(request, "web/planning/party_edit.html", context)


def _warn(request: HttpRequest, form: PartyForm) -> None:
    for warning in form.warnings:
        messages.warning(request, warning)


def _warn_of_prices(request: HttpRequest, party: Party) -> None:
    if party.is_draw or not (outside := gifts.outside_limits(party)):
        return
    words = ngettext(
        "%(count)d gift does not fit the new limit.",
        "%(count)d gifts do not fit the new limit.",
        len(outside),
    ) % {"count": len(outside)}
    # Whose gift is dear would spoil the game for a host who plays.
    if not access.hides_spoilers(request, party):
        whose = dict.fromkeys(gift.bringer.name if gift.bringer else _("your spares") for gift in outside)
        words += " " + _("See %(whose)s under Gifts.") % {"whose": formats.listed(whose)}
    messages.warning(request, words)
