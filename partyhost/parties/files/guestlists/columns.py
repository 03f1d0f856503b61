"""Reads the rows of a table that has a header."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from partyhost.parties.files.guestlists import loose
from partyhost.parties.files.guestlists.contacts import add_cell, holds_contact, is_blank, pick_apart
from partyhost.parties.files.guestlists.entries import Entry, Record
from partyhost.parties.files.guestlists.headers import CONTACTS, NAMES, Column, Header
from partyhost.parties.files.guestlists.vocabulary import fold
from partyhost.parties.parsing.text import tidy

_SAMPLE = 50
_UNSPACED_NAME = re.compile("[가-힣\u3040-\u30ff\u4e00-\u9fff]+")


def read_table(header: Header, records: list[Record]) -> Iterator[Entry]:
    titles = [column.title for column in header.columns]
    rows = [record for record in records if _is_guest(record, header, titles)]
    if header.is_one_cell:
        yield from loose.read_records(rows, one_name_a_row=True)
        return
    columns = _settle_names(_fill_in(header.columns, rows))
    for record in rows:
        entry = _read_row(record, columns)
        if entry.name and (_has_slipped(record, columns) or _is_typed_in_one_cell(entry)):
            yield from loose.read_records([record], one_name_a_row=True)
        elif entry.name or entry.has_contact:
            yield entry


def join_name(first: str, middle: str, last: str) -> str:
    if _UNSPACED_NAME.fullmatch(first) and _UNSPACED_NAME.fullmatch(last):
        return last + first
    return tidy(f"{first} {middle} {last}")


def _is_guest(record: Record, header: Header, titles: list[str]) -> bool:
    if record.number <= header.number:
        return _is_sorted_above_header(record, header)
    repeats_header = all(fold(cell) == title for cell, title in zip(record.cells, titles, strict=False))
    return not repeats_header and not loose.is_remark(record.cells)


def _is_sorted_above_header(record: Record, header: Header) -> bool:
    placed = [(column.kind, cell) for column, cell in zip(header.columns, record.cells, strict=False) if cell]
    named = any(kind in NAMES and not cell.endswith(":") for kind, cell in placed)
    return named and any(kind in CONTACTS and _kind_of([cell]) in CONTACTS for kind, cell in placed)


def _fill_in(columns: list[Column], rows: list[Record]) -> list[Column]:
    """Where no header names the phones, the emails or the guests, tell by what the columns hold."""
    columns = list(columns)
    for place, column in enumerate(columns):
        cells = [row.cells[place] for row in rows[:_SAMPLE] if place < len(row.cells)]
        cells = [cell for cell in cells if cell and not is_blank(cell)]
        is_vague = column.kind == "contact" or (column.kind in CONTACTS and not column.exact)
        if is_vague and not any(re.search(r"[\d@]", cell) for cell in cells):
            # Such as "May we email you?"
            column = columns[place] = replace(column, kind="")
        if column.kind not in ("", "address"):
            continue
        kind = _kind_of(cells)
        kinds = {other.kind for other in columns}
        if kind == "name":
            if column.kind != "address" and not kinds & NAMES:
                columns[place] = replace(column, kind=kind)
        elif kind and kind not in kinds:
            columns[place] = replace(column, kind=kind)
    return columns


def _kind_of(cells: list[str]) -> str:
    votes: dict[str, int] = defaultdict(int)
    for cell in cells:
        words, found = pick_apart(cell, 0)
        if not found.has_contact:
            votes["name" if loose.could_be_name(cell) else ""] += 1
        elif not any(words):
            votes["email" if found.emails else "phone"] += 1
    return next((kind for kind, count in votes.items() if count > len(cells) / 2), "")


def _settle_names(columns: list[Column]) -> list[Column]:
    """Beside "Vorname" or "Prénom", "Name" or "Nom" is the surname; beside "Apellidos", the first name."""
    for kind in ("name", "first", "last"):
        alike = [column for column in columns if column.kind == kind]
        best = max(alike, key=lambda column: (column.exact, "name" in column.title), default=None)
        columns = [replace(c, kind="") if c.kind == kind and c is not best else c for c in columns]
    kinds = {column.kind for column in columns if column.exact}
    if {"first", "last"} <= kinds:
        return [replace(c, kind="") if c.kind == "name" and not c.exact else c for c in columns]
    missing = {"first", "last"} - kinds
    if len(missing) == 1:
        return [replace(c, kind=min(missing)) if c.kind == "name" else c for c in columns]
    return columns


def _read_row(record: Record, columns: list[Column]) -> Entry:
    entry = Entry(record.number)
    values: dict[str, list[str]] = defaultdict(list)
    by_title = dict(zip((column.title for column in columns), record.cells, strict=False))
    for column, cell in zip(columns, record.cells, strict=False):
        if not cell:
            continue
        if column.kind in CONTACTS:
            # Google puts "Mobile" in the column beside the number.
            stem = column.title.removesuffix(" value")
            label = by_title.get(f"{stem} label") or by_title.get(f"{stem} type") or column.title
            add_cell(entry, cell, column.kind, label)
        elif column.kind and tidy(cell) and (column.kind in NAMES or not is_blank(cell)):
            surname_first = column.kind == "name" and "last first" in column.title
            values[column.kind].append(loose.first_name_first(cell) if surname_first else cell)
    first = defaultdict(str, {kind: tidy(cells[0]) for kind, cells in values.items()})
    entry.name = first["name"] or _from_parts(first) or first["nickname"]
    entry.household, entry.birthday = first["household"], first["birthday"]
    street = values["address"] and values["address"] + values["address_part"]
    entry.address = "\n".join(values["whole_address"] or street)
    return entry


def _from_parts(values: dict[str, str]) -> str:
    first, last = values["first"], values["last"]
    if first and last and (first.endswith(f" {last}") or last.startswith(f"{first} ")):
        return max(first, last, key=len)
    return join_name(first, values["middle"], last)


def _has_slipped(record: Record, columns: list[Column]) -> bool:
    """An unquoted comma, as in Ann Lee, Jr., pushes words into a contact's column."""
    if len(record.cells) <= len(columns):
        return False
    placed = zip(columns, record.cells, strict=False)
    return any(
        c.kind in CONTACTS and not is_blank(cell) and not re.search(r"[\d@]", cell) for c, cell in placed
    )


def _is_typed_in_one_cell(entry: Entry) -> bool:
    return holds_contact(entry.name) and not (entry.has_contact and any(pick_apart(entry.name, 0)[0]))
