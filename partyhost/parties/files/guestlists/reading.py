"""Chooses the reader for a guest list by its content."""

import re
from collections.abc import Iterable

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists import vcards
from partyhost.parties.files.guestlists.checking import GuestList, check_entries
from partyhost.parties.files.guestlists.entries import Entry
from partyhost.parties.files.guestlists.limits import MAX_BYTES, MAX_GUESTS, at_most, not_a_list
from partyhost.parties.files.guestlists.text import read_text
from partyhost.parties.files.guestlists.workbooks import read_workbook
from partyhost.parties.parsing.encodings import detect
from partyhost.parties.problems import Problem

_WORKBOOKS = ("application/zip", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # chardet has no name for it.
_MARKUP = re.compile(r'\s*(?:\{\\rtf|<!doctype html|<html|<\?xml|<table|\[\s*\{|\{\s*")', re.IGNORECASE)


def read_guest_list(data: bytes | str, region: str, filename: str = "", encoding: str = "") -> GuestList:
    """Raises a Problem when the whole list cannot be used; a row's own are in its `problems`.

    A text file is read in `encoding` if one is given, else in the one detected.
    """
    try:
        if len(data) > MAX_BYTES:
            message = _(
                "This list is over the limit of %(most)d MB. Export just your guests, without photos."
            )
            raise Problem(message % {"most": MAX_BYTES // 2**20})
        entries = at_most(MAX_GUESTS, _entries(data, region, encoding))
        if not entries:
            raise Problem(_("No guests were found. Put one on each line, like: Ann Lee, ann@example.com"))
    except Problem as problem:
        raise Problem(f"{filename}: {problem}" if filename else problem) from None
    return check_entries(entries, region)


def _entries(data: bytes | str, region: str, encoding: str) -> Iterable[Entry]:
    if isinstance(data, bytes):
        found = detect(data, region)
        if found.mime_type in _WORKBOOKS:
            return read_workbook(data)
        if not found.encoding:
            raise _refusal(data, found.mime_type)
        data = data.decode(encoding or found.encoding, "replace").rstrip("\0\x1a")
        if _MARKUP.match(data[:200]):
            raise not_a_list()
    text = data.lstrip("\ufeff")
    if vcards.BEGIN.search(text.replace("\r", "\n")):
        return vcards.read_cards(text, lambda value: encoding or detect(value, region).encoding)
    return read_text(text)


def _refusal(data: bytes, mime_type: str) -> Problem:
    if data.startswith(_OLD_OFFICE):
        return Problem(
            _(
                "This is an old .xls or .doc file, or one with a password. "
                "Save it as .xlsx or CSV with no password, or copy the guests and paste them."
            )
        )
    if mime_type == "application/pdf":
        return Problem(_("A PDF cannot be read as a guest list. Copy its text and paste it, or use a CSV."))
    if mime_type.startswith("image/"):
        return Problem(_("A picture cannot be read as a guest list. Type or paste the names instead."))
    return not_a_list()
