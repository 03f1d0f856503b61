"""Opens a workbook of any format, and finds the sheets that hold its guests."""

import warnings
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import replace
from io import BytesIO

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists.entries import Reading, Record
from partyhost.parties.files.guestlists.limits import MAX_ROWS, at_most, not_a_list
from partyhost.parties.files.guestlists.questions import Question
from partyhost.parties.files.guestlists.sheets import read_sheet
from partyhost.parties.files.guestlists.tables.headers import CONTACTS, NAMES, find_header
from partyhost.parties.files.guestlists.values import answers
from partyhost.parties.files.guestlists.workbooks import ods, xls, xlsx
from partyhost.parties.files.guestlists.workbooks.cells import Sheet
from partyhost.parties.problems import Problem

MAX_UNPACKED_BYTES = 30 * 1024 * 1024
MAX_SHEETS = 30


def is_workbook(data: bytes) -> bool:
    return data.startswith((xls.SIGNATURE, b"PK\x03\x04"))


def read_workbook(data: bytes, chosen: Mapping[str, str]) -> Reading:
    """The guests of every visible sheet that is as much like a guest list as the best one."""
    sheets = _load(data)
    read = {
        title: _read(title, records, chosen, f"{place}.")
        for place, (title, records) in enumerate(sheets.items())
    }
    best = max((likeness for likeness, _reading in read.values()), default=0)
    taken = [title for title, (likeness, _reading) in read.items() if likeness == best][: None if best else 1]
    whole = Reading([], [])
    asked: list[Question] = []
    for title, (_likeness, (entries, columns, questions, _lines)) in read.items():
        if title in taken:
            sheet = title if len(taken) > 1 else ""
            whole.entries.extend(replace(entry, sheet=sheet) for entry in entries)
            whole.columns.extend(column._replace(sheet=sheet) for column in columns)
            asked += questions
        else:
            reason = _("This sheet looks less like a guest list than %(other)s.") % {"other": taken[0]}
            whole.entries.extend(
                replace(entry, sheet=title, skipped=True, reason=reason) for entry in entries
            )
    return whole._replace(questions=asked)


def _load(data: bytes) -> dict[str, list[Record]]:
    visible = {}
    room = MAX_ROWS
    try:
        # openpyxl warns about styles that we do not read.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            sheets = list(_sheets(data))
            if len(sheets) > MAX_SHEETS:
                message = _("This workbook has over %(most)d sheets. Save just the guests' sheet as CSV.")
                raise Problem(message % {"most": MAX_SHEETS})
            for sheet in sheets:
                if not sheet.is_hidden and (records := at_most(room, sheet.records)):
                    visible[sheet.title] = records
                    room -= len(records)
    except Problem:
        raise
    except Exception as error:  # The libraries raise nearly anything for a broken file.
        message = _(
            "This file is damaged, has a password or is not a workbook. "
            "Save it again as .xlsx or CSV with no password, or copy the guests and paste them."
        )
        raise Problem(message) from error
    return visible


def _sheets(data: bytes) -> Iterator[Sheet]:
    if data.startswith(xls.SIGNATURE):
        return xls.read_sheets(data)
    with zipfile.ZipFile(BytesIO(data)) as archive:
        members = archive.infolist()
    # zipfile never unpacks more than a member's stated size, so the sum can be trusted.
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        message = _("This workbook unpacks to over %(most)d MB. Save just the guests' sheet as CSV.")
        raise Problem(message % {"most": MAX_UNPACKED_BYTES // 2**20})
    names = [member.filename for member in members]
    if any(name.endswith((".iwa", "Index.zip")) for name in names):
        raise Problem(_("A Numbers file cannot be read. In Numbers, choose File, Export To, then CSV."))
    if "xl/workbook.xml" in names:
        return xlsx.read_sheets(data)
    if "content.xml" in names:
        return ods.read_sheets(data)
    raise not_a_list()


def _read(title: str, records: list[Record], chosen: Mapping[str, str], key: str) -> tuple[int, Reading]:
    """The sheet's reading, after a score for how much it looks like a guest list."""
    if answers.read_heading(f"{title}:"):
        records = [record._replace(heading=title) for record in records]
    header = find_header(records)
    reading = read_sheet(records, header, chosen, key)
    guests = [entry for entry in reading.entries if not entry.skipped]
    if not guests:
        return -1, reading
    if header and header.kinds & NAMES and header.kinds & CONTACTS:
        return 3, reading
    if sum(bool(entry.name) and entry.has_contact for entry in guests) > max(len(guests) / 2, 1):
        return 3, reading
    return (2 if header else 0), reading
