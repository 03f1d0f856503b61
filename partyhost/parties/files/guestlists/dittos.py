"""Fills in the values that a list gives as "the same as above", by a ditto mark or in words."""

import re
from collections.abc import Iterator
from itertools import pairwise

from partyhost.parties.files.guestlists.entries import Entry, Record
from partyhost.parties.files.guestlists.tables.headers import Column
from partyhost.parties.files.guestlists.vocabulary import fold, phrases

_MARKS = ('"', "''", "”", "“", "〃")
_WORDS = phrases("same same_as_above as_above see_above same_address ditto")
_SAME_ADDRESS = re.compile(r"\bsame (?:address|house)(?: as above)?$")
_SAME_PHONE = re.compile(r"(?:on )?(?:the )?same (?:number|phone|cell|mobile)(?: number)?(?: as above)?")
_SAME_EMAIL = re.compile(r"(?:on )?(?:the )?same e ?mail(?: address)?(?: as above)?")


def fill_cells(columns: list[Column], rows: list[Record]) -> Iterator[Record]:
    """In a table, a ditto mark stands for the cell above it, in any column but the name's."""
    above: list[str] = []
    for record in rows:
        cells = list(record.cells)
        for place, (column, earlier, cell) in enumerate(zip(columns, above, record.cells, strict=False)):
            if cell.strip() in _MARKS and column.kind not in ("name", "first"):
                cells[place] = earlier
        above = cells
        yield record._replace(cells=cells)


def fill_entries(entries: list[Entry]) -> None:
    """In any list, "ditto" or a note such as "same number" stands for what the guest above has."""
    for above, entry in pairwise(entry for entry in entries if not entry.skipped):
        if above.address and _has_the_address_above(entry):
            entry.address = above.address
        if above.phones and _has_the_contact_above(entry, [each.text for each in entry.phones], _SAME_PHONE):
            entry.phones = list(above.phones)
        if above.emails and _has_the_contact_above(entry, entry.emails, _SAME_EMAIL):
            entry.emails = list(above.emails)


def _is_ditto(text: str) -> bool:
    return text.strip() in _MARKS or fold(text) in _WORDS


def _has_the_address_above(entry: Entry) -> bool:
    if entry.address:
        return _is_ditto(entry.address)
    return any(_SAME_ADDRESS.search(fold(note)) for note in (entry.aside, *entry.notes))


def _has_the_contact_above(entry: Entry, own: list[str], same: re.Pattern[str]) -> bool:
    if own:
        return all(_is_ditto(text) or same.fullmatch(fold(text)) for text in own)
    return any(same.fullmatch(fold(note)) for note in (entry.aside, *entry.notes))
