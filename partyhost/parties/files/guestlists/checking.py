"""Turns typed values into checked ones, and explains each that cannot be used."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists.entries import Entry, FoundColumn, Reading
from partyhost.parties.files.guestlists.questions import Question
from partyhost.parties.files.guestlists.values import answers
from partyhost.parties.files.guestlists.values.birthdays import read_birthday
from partyhost.parties.files.guestlists.values.contacts import rank
from partyhost.parties.files.guestlists.values.names import LONGEST_NAME, spelling_key
from partyhost.parties.files.guestlists.vocabulary import fold
from partyhost.parties.parsing.emails import read_email
from partyhost.parties.parsing.languages import read_language
from partyhost.parties.parsing.phones import EXTENSION, is_landline, read_phone
from partyhost.parties.parsing.text import quote, tidy
from partyhost.parties.problems import Problem

LONGEST_ADDRESS = 500
_MOST_TRIED = 5
MOST_SKIPPED = 200


@dataclass
class Row:
    """`number` is the row, line or card in the file; `sheet` is set when several sheets were read."""

    number: int
    name: str | None = None
    phone: str | None = None
    email: str | None = None
    household: str | None = None
    address: str | None = None
    birthday: date | None = None
    language: str | None = None
    problems: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    """Why it may be misread, though each value is a good one."""
    source: str = ""
    """The line as it was typed, where the host should compare the two."""
    typed: dict[str, str] = field(default_factory=dict)
    sheet: str = ""
    repeated: bool = False
    garbled: bool = False
    answer: str = ""
    in_room: bool | None = None
    reason: str = ""
    """Why the list does not count them among those who are coming."""

    @property
    def rsvp(self) -> str | None:
        return answers.OUT if self.answer == answers.GONE else self.answer or None


@dataclass(frozen=True)
class GuestList:
    rows: list[Row]
    skipped: list[Row]
    """What was not taken for a guest: titles, notes and other sheets."""
    columns: list[FoundColumn]
    questions: Sequence[Question]

    @property
    def guests(self) -> list[Row]:
        """The rows that stand for a guest: those with a name that repeat no earlier row."""
        return [row for row in self.rows if row.name and not row.repeated]


def check_reading(reading: Reading, region: str) -> GuestList:
    rows = [check_entry(entry, region) for entry in reading.entries if not entry.skipped]
    namesakes: dict[str, list[Row]] = defaultdict(list)
    spellings: dict[str, str] = {}
    for row in rows:
        if row.household:
            row.household = spellings.setdefault(spelling_key(row.household), row.household)
        if row.name:
            _compare(row, namesakes[spelling_key(row.name)])
    skipped = [entry for entry in reading.entries if entry.skipped][:MOST_SKIPPED]
    return GuestList(
        rows, [check_entry(entry, region) for entry in skipped], reading.columns, reading.questions
    )


def is_same_address(one: str, other: str) -> bool:
    return fold(one) == fold(other)


def check_entry(entry: Entry, region: str) -> Row:
    address = ", ".join(filter(None, (tidy(line).strip(",") for line in entry.address.splitlines())))
    row = Row(
        entry.number, tidy(entry.name) or None, sheet=entry.sheet, answer=entry.answer, reason=entry.reason
    )
    row.in_room = entry.in_room
    row.typed = {"name": tidy(entry.name), "phone": "", "email": ""}
    row.typed |= {"household": tidy(entry.household), "address": address, "birthday": entry.birthday}
    _check_phone(row, entry, region)
    row.email = _first_good(row, "email", entry.emails, read_email)
    row.household = _within(row, "household", LONGEST_NAME)
    row.address = _within(row, "address", LONGEST_ADDRESS)
    try:
        row.birthday = read_birthday(entry.birthday, region) if entry.birthday else None
    except Problem as problem:
        row.problems.append(str(problem))
    try:
        row.language = read_language(entry.language) or None
    except Problem as problem:
        row.problems.append(str(problem))
    row.typed["language"] = row.language or ""
    _check_name(row)
    row.problems += entry.doubts
    return row


def _check_name(row: Row) -> None:
    shown = {"name": quote(row.typed["name"]), "contact": quote(row.typed["email"] or row.typed["phone"])}
    if not row.name and shown["contact"]:
        row.problems.append(_("There is no name for %(contact)s. Add one.") % shown)
    elif not row.name:
        row.problems.append(_("This row has no name. Add one."))
    elif re.search("\ufffd|Ã[\xa1-\xbf]|ï»¿", row.name):
        row.garbled = True
        row.problems.append(_('Some letters of "%(name)s" are garbled. Retype it.') % shown)
    elif re.search(r"\d{3}[ .)-]+\d{3}", row.name):
        row.problems.append(_('The name "%(name)s" seems to hold a mistyped phone number.') % shown)
    else:
        _within(row, "name", LONGEST_NAME)


def _check_phone(row: Row, entry: Entry, region: str) -> None:
    ranked = [(place, phone.text) for phone in entry.phones[:30] if (place := rank(phone)) is not None]
    # Only the best kind of number is tried: a damaged mobile is reported, not replaced by an office line.
    best = min((place for place, _text in ranked), default=0)
    texts = [text for place, text in ranked if place == best]
    if len(texts) > 1:
        texts.sort(key=lambda text: _is_landline(text, region))
    row.phone = _first_good(row, "phone", texts, lambda text: read_phone(text, region))
    if row.phone and EXTENSION.search(row.typed["phone"]):
        message = _('Texts cannot reach the extension in "%(text)s". Use a mobile number if there is one.')
        row.problems.append(message % {"text": quote(row.typed["phone"])})


def _is_landline(text: str, region: str) -> bool:
    try:
        return is_landline(read_phone(text, region))
    except Problem:
        return False


def _first_good(row: Row, key: str, texts: list[str], read: Callable[[str], str]) -> str | None:
    """The first text that can be read. Notes it in `row.typed`, and a problem for each one before it."""
    for text in texts[:_MOST_TRIED]:
        try:
            value = read(text)
        except Problem as problem:
            row.typed[key] = row.typed[key] or tidy(text)
            row.problems.append(str(problem))
        else:
            row.typed[key] = tidy(text)
            return value
    return None


def _within(row: Row, key: str, longest: int) -> str | None:
    text = row.typed[key]
    if len(text) <= longest:
        return text or None
    message = _('"%(text)s" is too long. Shorten it to %(most)d characters.')
    row.problems.append(message % {"text": quote(text), "most": longest})
    return None


def _compare(row: Row, namesakes: list[Row]) -> None:
    """Merges a row into an earlier one for the same person, or warns that two people share its name."""
    same = next((other for other in namesakes if _is_same_person(row, other)), None)
    if same is None:
        if rival := next((other for other in namesakes if not (other.reason or row.reason)), None):
            message = _("Someone else is called %(name)s, in %(row)s. Add an initial or a nickname.")
            row.problems.append(message % {"name": quote(row.typed["name"]), "row": _place(rival)})
        namesakes.append(row)
        return
    row.repeated = True
    # The later answer stands, but a row that is struck out says nothing against one that is not.
    if row.answer == answers.GONE:
        return
    if row.answer or same.answer == answers.GONE:
        same.answer, same.reason = row.answer, row.reason
    if row.in_room is not None:
        same.in_room = row.in_room
    message = _("%(name)s is already in %(row)s, and is listed once.")
    message %= {"name": quote(row.typed["name"]), "row": _place(same)}
    for key in ("phone", "email", "household", "address", "birthday", "language"):
        if getattr(row, key) and not getattr(same, key):
            setattr(same, key, getattr(row, key))
            same.typed[key] = row.typed[key]
        elif getattr(row, key) not in (None, getattr(same, key)):
            differing = {"kept": quote(same.typed[key]), "other": quote(row.typed[key])}
            message += " " + _('"%(kept)s" is kept, not "%(other)s".') % differing
    row.problems.append(message)


def _is_same_person(one: Row, other: Row) -> bool:
    if ({one.phone, one.email} & {other.phone, other.email}) - {None}:
        return True
    # A damaged number is still a number, and nothing shows that it is the namesake's.
    contacts, others = ((row.typed["phone"], row.typed["email"]) for row in (one, other))
    if any(contacts) and any(others):
        return contacts == others
    details = [(getattr(one, key), getattr(other, key)) for key in ("household", "address", "birthday")]
    return all(fold(str(ours)) == fold(str(theirs)) for ours, theirs in details if ours and theirs)


def _place(row: Row) -> str:
    place = _("row %(number)d of %(sheet)s") if row.sheet else _("row %(number)d")
    return place % {"number": row.number, "sheet": row.sheet}
