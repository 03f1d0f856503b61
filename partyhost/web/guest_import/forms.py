"""The forms that take a guest list, and that have it read again in another way."""

from django import forms
from django.core import signing
from django.utils.translation import gettext_lazy as _

from partyhost.parties.files.guestlists import MAX_BYTES, GuestList, read_guest_list
from partyhost.parties.files.guestlists.entries import FoundColumn
from partyhost.parties.files.guestlists.questions import READINGS, Question
from partyhost.parties.files.guestlists.tables.headers import CHOICES
from partyhost.parties.files.guestlists.workbooks.reading import is_workbook
from partyhost.parties.parsing.encodings import ENCODINGS, detect
from partyhost.parties.parsing.text import quote
from partyhost.parties.problems import Problem
from partyhost.web.body_limit import FORM_LIMIT
from partyhost.web.fields import LimitedFileInput

_ROOM_FOR_ROWS = 512 * 1024


class ListForm(forms.Form):
    text = forms.CharField(
        label=_("Paste your guests"),
        required=False,
        strip=False,
        help_text=_("One on each line, cells from a spreadsheet, a group chat, or the To: line of an email."),
        widget=forms.Textarea(
            {"rows": 8, "placeholder": _("Ann Lee, 202-555-0101\nBen Ortiz, ben@example.com\nGrandma Jo")}
        ),
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        required=False,
        help_text=_("CSV, Excel, OpenDocument or contacts (.vcf), up to 5 MB and 1,000 guests."),
        widget=LimitedFileInput(MAX_BYTES),
    )

    def read(self, region: str) -> tuple[GuestList, "ReadingForm | None"]:
        """The list, and a way to read it again unless it is too large to carry."""
        text, file = self.cleaned_data["text"], self.cleaned_data["file"]
        if bool(text.strip()) == bool(file):
            raise Problem(_("Paste a list or choose a file: one of the two."), "text")
        data = file.read(MAX_BYTES + 1) if file else text
        try:
            found = read_guest_list(data, region, file.name if file else "")
        except Problem as problem:
            raise Problem(problem, "file" if file else "text") from None
        # Compressed, so that the largest file fits in a form. Latin-1 only makes the bytes fit for JSON.
        carried = [bool(file), data.decode("latin-1") if file else text]
        content = signing.dumps(carried, salt="guest list", compress=True)
        if len(content) > FORM_LIMIT - _ROOM_FOR_ROWS:
            return found, None
        form = ReadingForm({"content": content})
        form.offer(data, found, region)
        return found, form


class ReadingForm(forms.Form):
    """Carries the list itself, since nothing is stored before the host confirms."""

    content = forms.CharField(widget=forms.HiddenInput)
    encoding = forms.ChoiceField(
        label=_("The file's encoding"),
        choices=[("", _("Automatic")), *ENCODINGS.items()],
        required=False,
        help_text=_("Try its language, or the computer it came from."),
    )
    offers_encodings = False
    doubts_encoding = False
    doubts_lines = False
    asked: tuple[str, ...] = ()
    """The names of the fields that are about lines and not columns."""

    @property
    def chosen(self) -> dict[str, str]:
        """What the host says that columns hold, and that lines are."""
        posted = {
            name.removeprefix("column-"): self.data[name] for name in self.data if name.startswith("column-")
        }
        return {key: choice for key, choice in posted.items() if choice in CHOICES or choice in READINGS}

    @property
    def columns(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith("column-") and name not in self.asked]

    @property
    def questions(self) -> list[forms.BoundField]:
        return [self[name] for name in self.asked]

    @property
    def has_chosen_columns(self) -> bool:
        return any(choice in CHOICES for choice in self.chosen.values())

    def read(self, region: str) -> GuestList | None:
        """None if it cannot be read this way, with the reason among the form's errors."""
        self.offers_encodings = self.doubts_encoding = True
        if not self.is_valid():
            return None
        try:
            is_file, text = signing.loads(self.cleaned_data["content"], salt="guest list")
        except signing.BadSignature:
            self.add_error("encoding", _("This page is out of date. Choose the file again."))
            return None
        data = text.encode("latin-1") if is_file else text
        try:
            found = read_guest_list(data, region, encoding=self.cleaned_data["encoding"], columns=self.chosen)
        except Problem as problem:
            self.add_error(None, str(problem))
            self.offer(data, read_guest_list(data, region), region)
            return None
        self.offer(data, found, region)
        return found

    def offer(self, data: bytes | str, found: GuestList, region: str) -> None:
        """Offers the choices that could make a difference to this list."""
        is_chosen = bool(self.data.get("encoding"))
        is_plain = all(value.isascii() for row in found.rows for value in row.typed.values())
        self.offers_encodings = self.doubts_encoding = is_chosen
        if isinstance(data, bytes) and not (is_plain or is_chosen or is_workbook(data)):
            self.offers_encodings = True
            self.doubts_encoding = not detect(data, region).is_unicode or any(
                row.garbled for row in found.rows
            )
        for place, column in enumerate(found.columns, 1):
            self.fields[f"column-{column.key}"] = _column_field(column, place)
        asked = {f"column-{question.key}": _question_field(question) for question in found.questions}
        self.fields.update(asked)
        self.asked = tuple(asked)
        self.doubts_lines = any(
            question.is_open or question.key in self.chosen for question in found.questions
        )


def _question_field(question: Question) -> forms.ChoiceField:
    automatic = _("Automatic: %(kind)s") % {"kind": READINGS[question.guess]}
    return forms.ChoiceField(
        label=_('Lines like "%(text)s"') % {"text": quote(question.sample)},
        choices=[("", automatic), *((reading, READINGS[reading]) for reading in question.offered)],
        required=False,
    )


def _column_field(column: FoundColumn, place: int) -> forms.ChoiceField:
    title = column.title or _("Column %(number)d") % {"number": place}
    automatic = (
        _("Automatic: %(kind)s") % {"kind": CHOICES[column.choice]} if column.choice else _("Automatic")
    )
    return forms.ChoiceField(
        label=f"{column.sheet}: {title}" if column.sheet else title,
        choices=[("", automatic), *CHOICES.items()],
        required=False,
        help_text=" · ".join(column.samples),
    )


class ConfirmForm(forms.Form):
    consented = forms.BooleanField(
        label=_("Everyone ticked here with a mobile number agreed to get texts"),
        required=False,
        help_text=_("If not, each gets one invitation and no more texts until they answer it."),
    )
