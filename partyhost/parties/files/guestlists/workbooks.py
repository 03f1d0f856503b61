"""Reads .xlsx workbooks."""

import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import date
from io import BytesIO
from itertools import islice

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists import loose
from partyhost.parties.files.guestlists.columns import read_table
from partyhost.parties.files.guestlists.entries import Entry, Record
from partyhost.parties.files.guestlists.headers import CONTACTS, NAMES, find_header
from partyhost.parties.files.guestlists.limits import MAX_COLUMNS, MAX_GUESTS, MAX_ROWS, at_most, not_a_list
from partyhost.parties.problems import Problem

MAX_UNPACKED_BYTES = 30 * 1024 * 1024
MAX_SHEETS = 30
_LAST_ROW = 1_048_576  # Excel's own limit. A file may claim any row number.


def read_workbook(data: bytes) -> list[Entry]:
    """The guests of every visible sheet that is as much like a guest list as the best one."""
    try:
        _check_archive(data)
        sheets = _load(data)
    except Problem:
        raise
    except Exception as error:  # openpyxl and zipfile raise nearly anything for a broken file.
        message = _("This workbook is damaged. Open it and save it again, as .xlsx or CSV.")
        raise Problem(message) from error
    read = {title: _read_sheet(records) for title, records in sheets.items()}
    best = max((likeness for likeness, entries in read.values() if entries), default=0)
    chosen = {title: entries for title, (likeness, entries) in read.items() if entries and likeness == best}
    if not best:
        return next(iter(chosen.values()), [])
    for title, entries in chosen.items():
        for entry in entries:
            entry.sheet = title if len(chosen) > 1 else ""
    return [entry for entries in chosen.values() for entry in entries]


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        members = archive.infolist()
    # zipfile never unpacks more than a member's stated size, so the sum can be trusted.
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        message = _("This workbook unpacks to over %(most)d MB. Save just the guests' sheet as CSV.")
        raise Problem(message % {"most": MAX_UNPACKED_BYTES // 2**20})
    names = [member.filename for member in members]
    if any(name.endswith((".iwa", "Index.zip")) for name in names):
        raise Problem(_("A Numbers file cannot be read. In Numbers, choose File, Export To, then CSV."))
    if (
        not any(name.startswith("xl/") and name.endswith(".xml") for name in names)
        or "xl/workbook.bin" in names
    ):
        raise not_a_list()


def _load(data: bytes) -> dict[str, list[Record]]:
    import openpyxl  # Slow to import, and most runs of the server never need it.

    sheets = {}
    room = MAX_ROWS
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # About styles that we do not read.
        results, formulas = (
            openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=only) for only in (True, False)
        )
        if len(results.worksheets) > MAX_SHEETS:
            message = _("This workbook has over %(most)d sheets. Save just the guests' sheet as CSV.")
            raise Problem(message % {"most": MAX_SHEETS})
        for sheet, typed in zip(results.worksheets, formulas.worksheets, strict=True):
            if sheet.sheet_state == "visible":
                # Some programs state a sheet's size wrongly.
                sheet.reset_dimensions()
                typed.reset_dimensions()
                sheets[sheet.title] = at_most(room, _records(sheet.values, typed.values))
                room -= len(sheets[sheet.title])
    return sheets


def _records(results: Iterable[Iterable[object]], formulas: Iterable[Iterable[object]]) -> Iterator[Record]:
    for number, (values, typed) in enumerate(islice(zip(results, formulas, strict=True), _LAST_ROW), 1):
        cells = list(islice(map(_as_text, values, typed), MAX_COLUMNS)) if any(typed) else []
        if "".join(cells).strip():
            yield Record(number, cells)


def _as_text(value: object, typed: object) -> str:
    if value is None:
        # A formula that no spreadsheet has worked out yet is shown as it was typed.
        return typed if isinstance(typed, str) else ""
    if isinstance(value, int | float) and isinstance(typed, str) and typed.startswith("=+"):
        return typed[1:]  # Excel took +1-202-555-0101 for a sum.
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value.isoformat()[:10] if isinstance(value, date) else str(value)


def _read_sheet(records: list[Record]) -> tuple[int, list[Entry]]:
    header = find_header(records)
    entries = at_most(MAX_GUESTS, read_table(header, records) if header else loose.read_records(records))
    if header and header.kinds & NAMES and header.kinds & CONTACTS:
        return 3, entries
    if sum(bool(entry.name) and entry.has_contact for entry in entries) > max(len(entries) / 2, 1):
        return 3, entries
    return (2 if header else 0), entries
