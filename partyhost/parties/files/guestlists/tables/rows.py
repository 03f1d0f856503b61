"""Reads the rows of a table whose columns are settled."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from partyhost.parties.files.guestlists import couples, dittos
from partyhost.parties.files.guestlists.entries import Entry, Record
from partyhost.parties.files.guestlists.formats import loose
from partyhost.parties.files.guestlists.tables.columns import kind_of
from partyhost.parties.files.guestlists.tables.headers import (
    BOOKER,
    CONTACTS,
    GUEST,
    NAMES,
    PARENT,
    Column,
    Header,
)
from partyhost.parties.files.guestlists.values import answers
from partyhost.parties.files.guestlists.values.contacts import add_cell, holds_contact, is_blank, pick_apart
from partyhost.parties.files.guestlists.values.given_names import names_a_person
from partyhost.parties.files.guestlists.values.names import first_name_first, join_name, spelling_key
from partyhost.parties.files.guestlists.vocabulary import fold
from partyhost.parties.parsing.text import quote, tidy

Cells = list[tuple[Column, str]]
_MAY_SAY_MORE = CONTACTS | {"", "rsvp", "status", "in_room"}


def guest_rows(header: Header, records: list[Record]) -> list[Record]:
    return [record for record in records if _is_guest(record, header)]


def read_table(columns: list[Column], rows: list[Record]) -> Iterator[Entry]:
    for record in dittos.fill_cells(columns, rows):
        cells: dict[str, Cells] = defaultdict(list)
        for column, cell in zip(columns, record.cells, strict=False):
            cells[column.whose].append((column, cell))
        own = cells.pop(GUEST, [])
        entry = _read_person(record.number, own)
        if entry.name and (_has_slipped(record, columns) or _is_typed_in_one_cell(entry)):
            yield from loose.read_records([record])
            continue
        _stand_in(entry, _read_person(record.number, cells.pop(BOOKER, [])), is_parent=False)
        _stand_in(entry, _read_person(record.number, cells.pop(PARENT, [])), is_parent=True)
        entry = _with_answer(entry, own)
        others = [other for theirs in cells.values() for other in _companions(entry, own, theirs)]
        if others and entry.name and not entry.household:
            names = [entry.name, *(other.name for other in others)]
            entry.household = couples.household_of(names, entry.address, couples.title_for(names))
        if entry.name or entry.has_contact:
            yield entry
        yield from (replace(other, household=entry.household) for other in others)


def _is_guest(record: Record, header: Header) -> bool:
    if record.number <= header.number:
        return _is_sorted_above_header(record, header)
    placed = zip(record.cells, header.columns, strict=False)
    repeats_header = all(fold(cell) == column.title for cell, column in placed)
    return not (repeats_header or loose.is_remark(record.cells))


def _is_sorted_above_header(record: Record, header: Header) -> bool:
    """Sorting a whole sheet by name can leave some guests above its header row."""
    placed = [(column.kind, cell) for column, cell in zip(header.columns, record.cells, strict=False) if cell]
    named = any(kind in NAMES and not cell.endswith(":") for kind, cell in placed)
    return named and any(kind in CONTACTS and kind_of([cell]) in CONTACTS for kind, cell in placed)


def _read_person(number: int, cells: Cells) -> Entry:
    entry = Entry(number)
    values: dict[str, list[str]] = defaultdict(list)
    by_title = {column.title: cell for column, cell in cells}
    for column, cell in sorted(cells, key=lambda placed: placed[0].is_spare):
        if not cell:
            continue
        if column.kind in CONTACTS:
            # Google puts "Mobile" in the column beside the number.
            stem = column.title.removesuffix(" value")
            label = by_title.get(f"{stem} label") or by_title.get(f"{stem} type") or column.label
            add_cell(entry, cell, column.kind, label)
        elif column.kind and tidy(cell) and (column.kind in NAMES or not is_blank(cell)):
            surname_first = column.kind == "name" and "last first" in column.title
            kind = "nickname" if column.is_spare and column.kind == "name" else column.kind
            values[kind].append(first_name_first(cell) if surname_first else cell)
    first = defaultdict(str, {kind: tidy(found[0]) for kind, found in values.items()})
    entry.name = first["name"] or _from_parts(first) or first["nickname"]
    entry.notes = [cell for column, cell in cells if column.kind == "note"]
    entry.details = [cell for column, cell in cells if cell and column.kind in _MAY_SAY_MORE]
    entry.household, entry.birthday = first["household"], first["birthday"]
    entry.language = first["language"]
    street = values["address"] and values["address"] + values["address_part"]
    entry.address = "\n".join(values["whole_address"] or street)
    return entry


def _from_parts(values: dict[str, str]) -> str:
    """Join a first and a last name, unless one of the two cells already holds both."""
    first, last = values["first"], values["last"]
    if first and last and (first.endswith(f" {last}") or last.startswith(f"{first} ")):
        return max(first, last, key=len)
    return join_name(first, values["middle"], last)


def _stand_in(entry: Entry, other: Entry, *, is_parent: bool) -> None:
    """Fill the entry's gaps from a parent's columns, or from a buyer's if the ticket is the buyer's own."""
    entry.name = entry.name or other.name
    if is_parent or not other.name or spelling_key(other.name) == spelling_key(entry.name):
        entry.phones, entry.emails = entry.phones or other.phones, entry.emails or other.emails
        entry.address, entry.language = entry.address or other.address, entry.language or other.language


def _with_answer(entry: Entry, cells: Cells) -> Entry:
    """The entry with what its cells say about whether they are coming, and whether to the room."""
    said: dict[str, str] = {}
    name, note = answers.take_note(entry.name)
    if note:
        entry.name, said[answers.read_remark(note, bare=True)] = name, note
    for column, cell in cells:
        if answer := _answer_in(column, cell):
            said.setdefault(answer, f"{quote(column.written)[:30]}: {cell}".lstrip(": "))
        elif column.kind == "rsvp" and not is_blank(cell) and not cell.strip().isdigit():
            entry = answers.doubted(entry, cell)
        if column.kind in ("in_room", "rsvp") and entry.in_room is None:
            entry.in_room = answers.read_place(cell, column.written)
            if entry.in_room is None and column.is_chosen and column.kind == "in_room":
                entry.in_room = answers.read_place(cell, "in person")
            if entry.in_room is None and column.kind == "in_room":
                entry = answers.unplaced(entry, cell)
    # Someone who comes on one of two days is coming.
    answer = next((a for a in (answers.GONE, answers.IN, answers.MAYBE, answers.OUT) if a in said), "")
    entry = answers.answered(entry, answer, said.get(answer, ""))
    for column, cell in cells:
        if (
            column.kind in ("note", "in_room")
            and not is_blank(cell)
            and answers.read_remark(cell) != answers.IN
        ):
            entry = answers.heed(entry, cell)
    return entry


def _answer_in(column: Column, cell: str) -> str:
    match column.kind:
        case "rsvp" if column.marks_with_rings and tidy(cell).casefold() in answers.RINGS_AND_CROSSES:
            return answers.RINGS_AND_CROSSES[tidy(cell).casefold()]
        case "rsvp":
            return answers.read_answer(cell)
        case "status":
            return answers.read_remark(cell)
        case "note":
            answer = answers.read_remark(cell)
            return "" if answer == answers.IN else answer
        case "tick":
            return answers.read_answer(column.title) if answers.is_yes(cell) else ""
        case "included":
            return answers.GONE if answers.read_answer(cell) in (answers.OUT, answers.GONE) else ""
        case "excluded":
            return answers.GONE if answers.is_yes(cell) else ""
    return ""


def _companions(entry: Entry, own: Cells, theirs: Cells) -> Iterator[Entry]:
    """Those named in a column such as Spouse or Children, who come or stay away with the row's guest."""
    found = _read_person(entry.number, theirs)
    if is_blank(found.name) or not loose.could_be_name(found.name) or answers.read_remark(found.name):
        return
    is_unsure = all(column.title == "bringing" for column, _cell in theirs)
    if is_unsure and not names_a_person(found.name):
        entry.notes.append(f"bringing {found.name}")
        return
    is_family = any(column.is_family for column, _cell in theirs)
    surname = next((cell for column, cell in own if column.kind == "last" and is_family), "")
    for name in couples.split_names(found.name, at_commas=is_family):
        if name and spelling_key(name) != spelling_key(entry.name):
            full = name if " " in name else join_name(name, "", surname)
            other = replace(found, name=full, address=entry.address, answer=entry.answer, reason=entry.reason)
            other = replace(other, in_room=entry.in_room, language=other.language or entry.language)
            yield _with_answer(other, theirs)


def _has_slipped(record: Record, columns: list[Column]) -> bool:
    """An unquoted comma, as in Ann Lee, Jr., pushes words into a contact's column."""
    if len(record.cells) <= sum(column.is_headed for column in columns) or not columns[0].is_headed:
        return False
    placed = zip(columns, record.cells, strict=False)
    return any(
        c.kind in CONTACTS and not is_blank(cell) and not re.search(r"[\d@]", cell) for c, cell in placed
    )


def _is_typed_in_one_cell(entry: Entry) -> bool:
    return holds_contact(entry.name) and not (entry.has_contact and any(pick_apart(entry.name, 0)[0]))
