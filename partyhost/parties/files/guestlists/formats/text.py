"""Reads CSV in any separator, pasted cells and typed lines, telling which from the text itself."""

import re
from collections.abc import Mapping
from itertools import islice

from partyhost.parties.files.guestlists.entries import Reading, Record
from partyhost.parties.files.guestlists.formats import chats, loose
from partyhost.parties.files.guestlists.formats.delimited import SEPARATORS, split_records
from partyhost.parties.files.guestlists.formats.lines import RECIPIENTS, is_bulleted, read_lines
from partyhost.parties.files.guestlists.limits import MAX_GUESTS, MAX_ROWS, at_most
from partyhost.parties.files.guestlists.sheets import read_sheet, skipped
from partyhost.parties.files.guestlists.tables import layouts
from partyhost.parties.files.guestlists.tables.headers import ROWS_SEARCHED, find_header
from partyhost.parties.files.guestlists.values.contacts import holds_contact


def read_text(text: str, chosen: Mapping[str, str]) -> Reading:
    # Mail and web pages paste spaces that do not break.
    text = re.sub("[\xa0\u2007\u202f]", " ", text)
    lines = re.split("\r*\n|[\r\x85\u2028\u2029]", re.sub("\r{3,}", "\r\r", text).replace("\0", ""))
    if chats.is_chat(lines):
        entries = at_most(MAX_GUESTS, chats.read_chat(at_most(10 * MAX_ROWS, lines)))
        return Reading(sorted(entries, key=lambda entry: entry.number), [])
    starts = {
        mark: list(islice(split_records(lines, mark), ROWS_SEARCHED)) for mark in SEPARATORS if mark in text
    }
    headers = {mark: header for mark, start in starts.items() if (header := find_header(start))}
    if headers:
        separator = max(headers, key=lambda mark: headers[mark].strength)
        if not headers[separator].is_one_cell:
            return read_sheet(at_most(MAX_ROWS, split_records(lines, separator)), headers[separator], chosen)
    filled = at_most(MAX_ROWS, ((n, line) for n, line in enumerate(_unfold(lines), 1) if line.strip(" \t,;")))
    if (table := layouts.from_fields(filled) or layouts.from_spaces(filled)) and (
        header := find_header(table)
    ):
        return read_sheet(table, header, chosen)
    records, questions = read_lines(filled, chosen)
    loose.refuse_too_many(records)
    header = find_header(records)
    if not (header and header.is_one_cell):
        header = None
        for separator, start in starts.items():
            # Rows with commas read as well line by line, unless a cell has a line break.
            needs_csv = separator != "," or any("\n" in cell for record in start for cell in record.cells)
            if (needs_csv and _is_grid(start)) or (start and layouts.heads_lists(start[0].cells)):
                return read_sheet(at_most(MAX_ROWS, split_records(lines, separator)), None, chosen)
    kept = {record.number for record in records}
    unread = skipped(Record(number, [line]) for number, line in filled if number not in kept)
    labels = skipped(Record(record.number, [record.label]) for record in records if record.label)
    crowded = [record for record in records if len(record.cells) > 1]
    if len(crowded) == 1 and not chosen and (members := chats.read_members(crowded[0])):
        records.remove(crowded[0])
        # What stands over the members of a group is its name.
        titles = [record for record in records if record.number < crowded[0].number]
        rest = read_sheet(records[len(titles) :], None, {}).entries
        return Reading([*members, *rest, *skipped(titles), *unread], [], lines=filled)
    read = read_sheet(records, header, chosen)
    columns = read.columns if len(crowded) > 1 else []
    return Reading([*read.entries, *unread, *labels], columns, [*questions, *read.questions], filled)


def _is_grid(records: list[Record]) -> bool:
    """Whether a spreadsheet wrote it: equal rows, and contacts in cells of their own."""
    widths = {len(record.cells) for record in records}
    if len(records) < 2 or len(widths) > 1 or widths == {1}:
        return False
    firsts = [record.cells[0] for record in records]
    return not any(holds_contact(cell) or RECIPIENTS.match(cell) or is_bulleted(cell) for cell in firsts)


def _unfold(lines: list[str]) -> list[str]:
    """Put a wrapped To: line back together, leaving blank lines so that the numbering holds."""
    if not any(RECIPIENTS.match(line) and "@" in line for line in lines[:ROWS_SEARCHED]):
        return lines
    lines = list(lines)
    for place in range(min(len(lines), MAX_ROWS) - 1, 0, -1):
        if "@" in lines[place - 1] and not re.search(r"[>,;]\s*$|@\S*$", lines[place - 1][-300:]):
            lines[place - 1 : place + 1] = [f"{lines[place - 1]} {lines[place]}", ""]
    return lines
