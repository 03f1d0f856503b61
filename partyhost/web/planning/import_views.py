"""Pasting or uploading a guest list."""

from django import forms
from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from partyhost.conversation.host.edits import editing
from partyhost.parties.files.guestlists import MAX_BYTES, GuestList, read_guest_list
from partyhost.parties.models import Party
from partyhost.parties.parsing.encodings import ENCODINGS, detect
from partyhost.parties.problems import Problem
from partyhost.web import access
from partyhost.web.editing import posted, problems_shown_on
from partyhost.web.planning import importing


class ListForm(forms.Form):
    text = forms.CharField(
        label=_("Paste your guests"),
        required=False,
        strip=False,
        help_text=_("One on each line, cells from a spreadsheet, or the To: line of an email."),
        widget=forms.Textarea(
            {"rows": 8, "placeholder": _("Ann Lee, 202-555-0101\nBen Ortiz, ben@example.com\nGrandma Jo")}
        ),
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        required=False,
        help_text=_("CSV, Excel (.xlsx) or contacts (.vcf), up to 5 MB and 1,000 guests."),
    )

    def read(self, region: str) -> tuple[GuestList, "EncodingForm | None"]:
        """The list, and a way to read it again if its encoding may have been guessed wrongly."""
        text, file = self.cleaned_data["text"], self.cleaned_data["file"]
        if bool(text.strip()) == bool(file):
            raise Problem(_("Paste a list or choose a file: one of the two."), "text")
        data = file.read(MAX_BYTES + 1) if file else text
        try:
            found = read_guest_list(data, region, file.name if file else "")
        except Problem as problem:
            raise Problem(problem, "file" if file else "text") from None
        is_plain = all(value.isascii() for row in found.rows for value in row.typed.values())
        if file and not is_plain and (detected := detect(data, region)).encoding:
            doubted = not detected.is_unicode or any(row.garbled for row in found.rows)
            return found, EncodingForm.carrying(data, unfolded=doubted)
        return found, None


class EncodingForm(forms.Form):
    """Carries the file itself, since nothing is stored before the host confirms."""

    content = forms.CharField(widget=forms.HiddenInput)
    unfolded = forms.BooleanField(widget=forms.HiddenInput, required=False)
    encoding = forms.ChoiceField(
        label=_("The file's encoding"),
        choices=[("", _("Automatic")), *ENCODINGS.items()],
        required=False,
        help_text=_("Try its language, or the computer it came from. Changes made below are lost."),
    )

    @classmethod
    def carrying(cls, data: bytes, *, unfolded: bool) -> "EncodingForm":
        # Compressed, so that the largest file fits in a form. Latin-1 only makes the bytes fit for JSON.
        content = signing.dumps(data.decode("latin-1"), salt="list", compress=True)
        return cls(initial={"content": content, "unfolded": unfolded})

    def read(self, region: str) -> GuestList:
        try:
            data = signing.loads(self.cleaned_data["content"], salt="list").encode("latin-1")
            return read_guest_list(data, region, encoding=self.cleaned_data["encoding"])
        except signing.BadSignature:
            raise Problem(_("This page is out of date. Choose the file again."), "encoding") from None
        except Problem as problem:
            raise Problem(problem, "encoding") from None


class ConfirmForm(forms.Form):
    consented = forms.BooleanField(
        label=_("Everyone here with a mobile number agreed to get texts"),
        required=False,
        help_text=_("If not, each gets one invitation and no more texts until they answer it."),
    )


@access.host_view
def choose_list(request: HttpRequest, party: Party) -> HttpResponse:
    if "content" in request.POST:
        return _read_again(request, party, EncodingForm(request.POST))
    form = ListForm(posted(request), request.FILES or None)
    if form.is_valid():
        with problems_shown_on(form):
            found, rereading = form.read(party.region)
            return _preview(request, party, importing.preview(party, found), ConfirmForm(), rereading)
    return render(request, "web/planning/import.html", {"party": party, "form": form})


@access.host_view
def save_list(request: HttpRequest, party: Party) -> HttpResponse:
    form, lines = ConfirmForm(request.POST), importing.lines_in(request.POST)
    if not lines:
        return redirect("guest_import", party.pk)
    if form.is_valid():
        with problems_shown_on(form):
            with editing(party.pk) as locked:
                added, known = importing.save(locked, lines, consented=form.cleaned_data["consented"])
            words = ngettext("Added %d guest.", "Added %d guests.", added) % added
            if known:
                words += (
                    " "
                    + ngettext("%d was on the list already.", "%d were on the list already.", known) % known
                )
            messages.success(request, words)
            return redirect("party_guests", party.pk)
    rereading = EncodingForm(request.POST) if "content" in request.POST else None
    return _preview(request, party, lines, form, rereading)


def _read_again(request: HttpRequest, party: Party, form: EncodingForm) -> HttpResponse:
    lines = []
    if form.is_valid():
        with problems_shown_on(form):
            lines = importing.preview(party, form.read(party.region))
    return _preview(request, party, lines, ConfirmForm(), form)


def _preview(
    request: HttpRequest,
    party: Party,
    lines: list[importing.Line],
    form: ConfirmForm,
    rereading: EncodingForm | None,
) -> HttpResponse:
    doubtful = sum(bool(line.doubts) for line in lines)
    context = {"party": party, "form": form, "lines": lines, "doubtful": doubtful, "rereading": rereading}
    return render(request, "web/planning/import_preview.html", context)
