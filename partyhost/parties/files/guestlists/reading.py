"""Chooses the reader for a guest list by its content."""

import re
from collections.abc import Mapping

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists import dittos, notes, prose
from partyhost.parties.files.guestlists.checking import GuestList, check_reading
from partyhost.parties.files.guestlists.couples import split_couple
from partyhost.parties.files.guestlists.entries import Reading
from partyhost.parties.files.guestlists.formats import vcards
from partyhost.parties.files.guestlists.formats.text import read_text
from partyhost.parties.files.guestlists.homes import settle_homes
from partyhost.parties.files.guestlists.limits import MAX_BYTES, MAX_GUESTS, at_most, not_a_list
from partyhost.parties.files.guestlists.misreadings import mark_rows
from partyhost.parties.files.guestlists.values.answers import heed
from partyhost.parties.files.guestlists.values.names import tell_namesakes_apart, turn_names
from partyhost.parties.files.guestlists.workbooks.reading import is_workbook, read_workbook
from partyhost.parties.parsing.encodings import detect
from partyhost.parties.problems import Problem

# RTF, HTML, XML and JSON are text, but their tags would be read as guests.
_MARKUP = re.compile(r'\s*(?:\{\\rtf|<!doctype html|<html|<\?xml|<table|\[\s*\{|\{\s*")', re.IGNORECASE)


def read_guest_list(
    data: bytes | str,
    region: str,
    filename: str = "",
    encoding: str = "",
    columns: Mapping[str, str] | None = None,
) -> GuestList:
    """Raises a Problem when the whole list cannot be used; a row's own are in its `problems`.

    A text file is read in `encoding` if one is given, else in the one detected. `columns` is what the
    host says that columns hold: a key of `headers.CHOICES` by `FoundColumn.key`, and how lines are
    to be read: a key of `questions.READINGS` by `Question.key`.
    """
    try:
        if len(data) > MAX_BYTES:
            message = _(
                "This list is over the limit of %(most)d MB. Export just your guests, without photos."
            )
            raise Problem(message % {"most": MAX_BYTES // 2**20})
        entries, found, questions, lines = _read(data, region, encoding, columns or {})
        turn_names(entries)
        entries = [heed(person, person.aside) for entry in entries for person in split_couple(entry)]
        prose.set_notes_aside(entries)
        tell_namesakes_apart(entries)
        notes.point_out_names(entries)
        dittos.fill_entries(entries)
        settle_homes(entries)
        if not at_most(MAX_GUESTS, (entry for entry in entries if not entry.skipped)):
            raise Problem(_("No guests were found. Put one on each line, like: Ann Lee, ann@example.com"))
    except Problem as problem:
        raise Problem(f"{filename}: {problem}" if filename else problem) from None
    listed = check_reading(Reading(entries, found, questions), region)
    mark_rows(listed, dict(lines), is_explained=bool(columns))
    return listed


def _read(data: bytes | str, region: str, encoding: str, chosen: Mapping[str, str]) -> Reading:
    if isinstance(data, bytes):
        if is_workbook(data):
            return read_workbook(data, chosen)
        found = detect(data, region)
        if not found.encoding:
            raise _refusal(found.mime_type)
        # Some old programs pad a file with zeros, or end it with Ctrl-Z.
        data = data.decode(encoding or found.encoding, "replace").rstrip("\0\x1a")
        if _MARKUP.match(data[:200]):
            raise not_a_list()
    text = data.lstrip("\ufeff")
    if vcards.holds_cards(text):
        cards = vcards.read_cards(text, lambda value: encoding or detect(value, region).encoding)
        return Reading(at_most(MAX_GUESTS, cards), [])
    return read_text(text, chosen)


def _refusal(mime_type: str) -> Problem:
    if mime_type == "application/pdf":
        return Problem(_("A PDF cannot be read as a guest list. Copy its text and paste it, or use a CSV."))
    if mime_type.startswith("image/"):
        return Problem(_("A picture cannot be read as a guest list. Type or paste the names instead."))
    return not_a_list()
