"""Chooses the reader for a guest list by its content."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists import vcards
from partyhost.parties.files.guestlists.checking import GuestList, check_entries
from partyhost.parties.files.guestlists.decoding import decode, refuse_other_formats
from partyhost.parties.files.guestlists.entries import Entry
from partyhost.parties.files.guestlists.limits import MAX_BYTES, MAX_GUESTS, at_most
from partyhost.parties.files.guestlists.text import read_text
from partyhost.parties.files.guestlists.workbooks import read_workbook
from partyhost.parties.problems import Problem


def read_guest_list(data: bytes | str, region: str, filename: str = "") -> GuestList:
    """Raises a Problem when the whole list cannot be used; a row's own troubles are in its `problems`."""
    try:
        if len(data) > MAX_BYTES:
            message = _(
                "This list is over the limit of %(most)d MB. Export just your guests, without photos."
            )
            raise Problem(message % {"most": MAX_BYTES // 2**20})
        entries = at_most(MAX_GUESTS, _entries(data, region))
        if not entries:
            raise Problem(_("No guests were found. Put one on each line, like: Ann Lee, ann@example.com"))
    except Problem as problem:
        raise Problem(f"{filename}: {problem}" if filename else problem) from None
    return check_entries(entries, region)


def _entries(data: bytes | str, region: str) -> Iterable[Entry]:
    if isinstance(data, bytes):
        if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            return read_workbook(data)
        refuse_other_formats(data)
        data = decode(data, region)
    text = data.lstrip("\ufeff")
    return vcards.read_cards(text) if vcards.BEGIN.search(text.replace("\r", "\n")) else read_text(text)
