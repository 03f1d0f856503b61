"""Reads a sheet of rows, by its header if it has one, and accounts for every row that gave no guest."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists.entries import Entry, FoundColumn, Reading, Record
from partyhost.parties.files.guestlists.formats import loose, name_rows
from partyhost.parties.files.guestlists.homes import settle_family_blocks
from partyhost.parties.files.guestlists.limits import MAX_COLUMNS, MAX_GUESTS, MAX_ROWS, at_most
from partyhost.parties.files.guestlists.questions import Question
from partyhost.parties.files.guestlists.tables import layouts
from partyhost.parties.files.guestlists.tables.columns import settle_columns
from partyhost.parties.files.guestlists.tables.headers import Column, Header, find_header
from partyhost.parties.files.guestlists.tables.rows import guest_rows, read_table
from partyhost.parties.files.guestlists.values import answers
from partyhost.parties.files.guestlists.values.contacts import holds_contact, pick_apart
from partyhost.parties.files.guestlists.vocabulary import fold
from partyhost.parties.parsing.text import quote, tidy


def read_sheet(
    records: list[Record], header: Header | None, chosen: Mapping[str, str], key: str = ""
) -> Reading:
    """`chosen` is what the host says that columns hold, by `FoundColumn.key`, which starts with `key`."""
    parts = layouts.side_by_side(records, header)
    if not parts:
        return _read_list(records, header, chosen, key)
    read = [_read_list(part, find_header(part) if header else None, chosen, key) for part in parts]
    entries = at_most(MAX_ROWS, (entry for reading in read for entry in reading.entries))
    return Reading(entries, read[0].columns, next(filter(None, (reading.questions for reading in read)), ()))


def _read_list(records: list[Record], header: Header | None, chosen: Mapping[str, str], key: str) -> Reading:
    rows = _without_headings(records, header)
    settled: list[Record] = []
    questions: list[Question] = []
    width = min(max((len(row.cells) for row in rows), default=0), MAX_COLUMNS)
    said = {place: kind for place in range(width) if (kind := chosen.get(f"{key}{place}"))}
    titles = next((record.cells for record in records if header and record.number == header.number), [])
    columns = automatic = [Column("")] * width
    if header and (said or not header.is_one_cell):
        rows = guest_rows(header, rows)
        columns = header.columns + columns[len(header.columns) :]
        automatic = settle_columns(columns, rows, {})
        entries = read_table(settle_columns(columns, rows, said) if said else automatic, rows)
    elif header:
        rows = guest_rows(header, rows)
        settled, questions = name_rows.settle_rows(rows, chosen, f"{key}rows")
        entries = loose.read_records(settled)
    elif said:
        rows = loose.without_titles(rows)
        entries = read_table(settle_columns(columns, rows, said), rows)
    else:
        settled, questions = name_rows.settle_rows(loose.without_titles(rows), chosen, f"{key}rows")
        entries = loose.read_records(settled)
    guests = at_most(MAX_GUESTS, _marked(entries, records, settled or rows))
    settle_family_blocks(guests, records)
    found = [
        FoundColumn(f"{key}{place}", quote(titles[place]) if titles[place:] else "", samples, column.choice)
        for place, column in enumerate(automatic)
        if (samples := _samples(rows, place))
    ]
    read = {entry.number for entry in guests}
    unread = [row for row in records if row.number not in read and row.cells != titles]
    return Reading([*guests, *skipped(unread)], found if len(found) > 1 else [], questions)


def skipped(records: Iterable[Record]) -> Iterator[Entry]:
    """Rows that gave no guest, as entries that the host can take in after all."""
    for record in records:
        text = ", ".join(filter(None, map(tidy, record.cells)))
        words, entry = pick_apart(text, record.number)
        name = next(filter(None, words), "")
        if any(map(str.isalpha, name)) and not answers.read_heading(text):
            reason = _("This looks like a title, a total or a note.")
            yield replace(entry, name=name.rstrip(":"), skipped=True, reason=reason)


def _without_headings(records: list[Record], header: Header | None) -> list[Record]:
    """Each row is given the heading that it stands under, if that says who is coming."""
    rows, heading = [], ""
    for record in records:
        filled = [tidy(cell) for cell in record.cells if cell.strip()]
        is_alone = len(filled) == 1 and bool(record.cells[0].strip()) and not holds_contact(filled[0])
        if is_alone and _is_heading(filled[0]):
            # A line that sums up, such as "Declined: 2", can stand above a table's header.
            heading = filled[0] if not header or header.is_one_cell or record.number > header.number else ""
        elif is_alone and heading and fold(filled[0]) in loose.GROUPS:
            heading = ""
        else:
            rows.append(record._replace(heading=record.heading or heading))
    return rows


def _is_heading(text: str) -> bool:
    return bool(answers.read_heading(text)) or text.endswith(":") or answers.is_place(text)


def _marked(entries: Iterable[Entry], records: list[Record], rows: list[Record]) -> Iterator[Entry]:
    """Gives each entry what its row carries: an aside, doubts, being struck out, or its heading's answer."""
    by_number = {record.number: record for record in [*records, *rows]}
    doubts = {record.number: record.doubts for record in rows}
    for entry in entries:
        record = by_number[entry.number]
        entry.aside = entry.aside or record.aside
        entry.doubts += doubts.pop(entry.number, ())
        if entry.in_room is None:
            entry.in_room = answers.read_place(record.heading)
        if record.set_aside:
            yield replace(entry, answer=answers.GONE, reason=record.set_aside)
        elif entry.answer:
            yield entry
        else:
            yield answers.answered(entry, answers.read_heading(record.heading), record.heading.strip(": "))


def _samples(rows: list[Record], place: int) -> list[str]:
    cells = (row.cells[place] for row in rows if row.cells[place:])
    return [quote(cell) for cell in list(dict.fromkeys(filter(str.strip, cells)))[:2]]
