"""Pasting or uploading a guest list."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import ngettext

from partyhost import languages
from partyhost.conversation.host.edits import editing
from partyhost.parties.files.guestlists import GuestList
from partyhost.parties.models import Party
from partyhost.web import access
from partyhost.web.editing import posted, problems_shown_on
from partyhost.web.guest_import import importing
from partyhost.web.guest_import.forms import ConfirmForm, ListForm, ReadingForm
from partyhost.web.guest_import.lines import PLACES, SETTLEMENTS, Line, lines_in


@access.host_view
def choose_list(request: HttpRequest, party: Party) -> HttpResponse:
    if "content" in request.POST:
        reading = ReadingForm(request.POST)
        return _preview(request, party, reading.read(party.region), reading)
    form = ListForm(posted(request), request.FILES or None)
    if form.is_valid():
        with problems_shown_on(form):
            return _preview(request, party, *form.read(party.region))
    return render(request, "web/guest_import/choose.html", {"party": party, "form": form})


@access.host_view
def save_list(request: HttpRequest, party: Party) -> HttpResponse:
    form, lines = ConfirmForm(request.POST), lines_in(request.POST)
    if not lines:
        return redirect("guest_import", party.pk)
    if form.is_valid():
        with problems_shown_on(form):
            with editing(party.pk) as locked:
                saved = importing.save(locked, lines, consented=form.cleaned_data["consented"])
            messages.success(request, _summary(saved))
            return redirect("party_guests", party.pk)
    reading = ReadingForm(request.POST) if "content" in request.POST else None
    if reading:
        reading.read(party.region)  # For the choices that it offers.
    return _render(request, party, lines, form, reading)


def _summary(saved: importing.Saved) -> str:
    sentences = [ngettext("Added %d guest.", "Added %d guests.", saved.added) % saved.added]
    if known := saved.known:
        sentences.append(
            ngettext("%d was on the list already.", "%d were on the list already.", known) % known
        )
    if changed := saved.changed:
        sentences.append(ngettext("%d of them was updated.", "%d of them were updated.", changed) % changed)
    return " ".join(sentences)


def _preview(
    request: HttpRequest, party: Party, found: GuestList | None, reading: ReadingForm | None
) -> HttpResponse:
    return _render(request, party, importing.preview(party, found) if found else [], ConfirmForm(), reading)


def _render(
    request: HttpRequest, party: Party, lines: list[Line], form: ConfirmForm, reading: ReadingForm | None
) -> HttpResponse:
    rows = [(place, line) for place, line in enumerate(lines) if not line.skipped]
    skipped = [(place, line) for place, line in enumerate(lines) if line.skipped]
    context = {
        "party": party,
        "form": form,
        "reading": reading,
        "rows": rows,
        "skipped": skipped,
        "takes_skipped": any(line.wanted for _place, line in skipped),
        "doubtful": sum(line.needs_a_look for line in lines),
        "left_out": sum(not line.wanted for _place, line in rows),
        "places": PLACES.items(),
        "languages": languages.choices(),
        "settlements": SETTLEMENTS.items(),
    }
    return render(request, "web/guest_import/preview.html", context)
