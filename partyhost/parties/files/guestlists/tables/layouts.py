"""Turns tables that are laid out for the eye into plain rows under a header."""

import re
from itertools import pairwise

from partyhost.parties.files.guestlists.entries import Record
from partyhost.parties.files.guestlists.formats.loose import GROUPS
from partyhost.parties.files.guestlists.limits import MAX_COLUMNS
from partyhost.parties.files.guestlists.tables.headers import GUEST, NAMES, Header, read_column
from partyhost.parties.files.guestlists.values import answers
from partyhost.parties.files.guestlists.values.contacts import holds_contact
from partyhost.parties.files.guestlists.values.given_names import names_a_person
from partyhost.parties.files.guestlists.vocabulary import fold

_FIELD = re.compile(r"\s*([^\W\d][^:\t]{0,60}):(.*)")
_SPACED_CELL = re.compile(r"\S+(?: \S+)*")


def from_fields(filled: list[tuple[int, str]]) -> list[Record]:
    """Empty unless each guest is a block of lines such as "Name: Ann" and "Coming: yes"."""
    fields = [
        (number, found[1], found[2].strip()) for number, line in filled if (found := _FIELD.match(line))
    ]
    titles = list(dict.fromkeys(title for _number, title, _value in fields))
    start = next((title for title in titles if _heads_names(title)), "")
    if not start or len(fields) < 0.8 * len(filled) or not 1 < len(titles) <= MAX_COLUMNS:
        return []
    blocks: list[tuple[int, dict[str, str]]] = []
    for number, title, value in fields:
        # A block starts with the first title that is used again, which need not be the name's.
        if not blocks or (title in blocks[-1][1] and start in blocks[-1][1]):
            blocks.append((number, {}))
        blocks[-1][1].setdefault(title, value)
    rows = [Record(number, [block.get(title, "") for title in titles]) for number, block in blocks]
    others = [Record(number, [line]) for number, line in filled if not _FIELD.match(line)]
    return [] if any(holds_contact(other.cells[0]) for other in others) else [Record(0, titles), *rows]


def from_spaces(filled: list[tuple[int, str]]) -> list[Record]:
    """Empty unless spaces line the cells up under a header. Each goes to the title that starts nearest."""
    for place, (_number, header) in enumerate(filled[:5]):
        titles = list(_SPACED_CELL.finditer(header[:1000]))
        if len(titles) > 1 and "\t" not in header and any(_heads_names(title[0]) for title in titles):
            starts = [title.start() for title in titles]
            rows = [Record(number, _under(starts, line[:1000])) for number, line in filled[place:]]
            is_lined_up = sum(sum(map(bool, row.cells)) > 1 for row in rows[1:]) >= len(rows) / 2
            return [*(Record(n, [line]) for n, line in filled[:place]), *rows] if is_lined_up else []
    return []


def side_by_side(records: list[Record], header: Header | None) -> list[list[Record]]:
    """Lists that stand side by side: under the same titles, or under headings such as Yes and No."""
    if header:
        titles = [column.title for column in header.columns]
        first = next(filter(None, titles))
        starts = [place for place, title in enumerate(titles) if title == first]
        spans = list(pairwise([*starts, len(titles)]))
        if len(spans) > 1 and len({tuple(filter(None, titles[start:end])) for start, end in spans}) == 1:
            return [_cut(records, start, end) for start, end in spans]
    if not records or not heads_lists(records[0].cells):
        return []
    return [
        [record._replace(heading=title) for record in _cut(records[1:], place, place + 1)]
        for place, title in enumerate(records[0].cells[:MAX_COLUMNS])
    ]


def heads_lists(cells: list[str]) -> bool:
    titles = [cell for cell in cells if cell.strip()]
    are_answers = all(answers.read_heading(f"{title}:") or answers.is_place(title) for title in titles)
    are_groups = sum(fold(title) in GROUPS for title in titles) >= len(titles) / 2
    is_named = any(names_a_person(title) or holds_contact(title) or _heads_names(title) for title in titles)
    return len(titles) > 1 and (are_answers or (are_groups and not is_named))


def _heads_names(title: str) -> bool:
    column = read_column(title)
    return column.kind in NAMES and column.exact and column.whose in (GUEST, "visitor", "attendee")


def _under(starts: list[int], line: str) -> list[str]:
    cells = [""] * len(starts)
    found = list(_SPACED_CELL.finditer(line))
    if len(found) == len(starts):
        return [cell[0] for cell in found]
    for cell in found:
        place = min(range(len(starts)), key=lambda place: abs(starts[place] - cell.start()))
        cells[place] = f"{cells[place]} {cell[0]}".strip()
    return cells


def _cut(records: list[Record], start: int, end: int) -> list[Record]:
    cut = (record._replace(cells=record.cells[start:end]) for record in records)
    return [record for record in cut if "".join(record.cells).strip()]
