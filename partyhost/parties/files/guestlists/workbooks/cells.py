"""What every spreadsheet format is read into."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists.entries import Record

LAST_ROW = 1_048_576  # Excel's own limit. A file may claim any row number.


class Cell(NamedTuple):
    value: object
    is_struck: bool = False
    height: int = 1  # the rows that it is merged over


class Row(NamedTuple):
    number: int
    cells: Sequence[Cell]
    is_hidden: bool


class Sheet(NamedTuple):
    title: str
    is_hidden: bool
    records: Iterator[Record]


def records_of(rows: Iterable[Row]) -> Iterator[Record]:
    """A cell that is merged downwards, as a family's address may be, counts in each row with any text."""
    merged: dict[int, tuple[int, Cell]] = {}  # by column, with its last row
    for number, own, is_hidden in rows:
        merged = {place: held for place, held in merged.items() if held[0] >= number}
        cells = list(own)
        if merged and any(_as_text(cell.value).strip() for cell in own):
            cells += [Cell("")] * (max(merged) + 1 - len(cells))
            for place, (_last, cell) in merged.items():
                cells[place] = cell
        merged |= {n: (number + cell.height - 1, cell) for n, cell in enumerate(own) if cell.height > 1}
        yield from _record_of(number, cells, is_hidden=is_hidden)


def _record_of(number: int, cells: Sequence[Cell], *, is_hidden: bool) -> Iterator[Record]:
    """Nothing for an empty row. A struck name sets the whole row aside, and a struck detail only itself."""
    texts = [_as_text(cell.value) for cell in cells]
    filled = [cell for cell, text in zip(cells, texts, strict=True) if text.strip()]
    worded = [
        cell for cell in filled if any(map(str.isalpha, str(cell.value))) and "@" not in str(cell.value)
    ]
    if not filled:
        return
    if (worded or filled)[0].is_struck:
        yield Record(number, texts, set_aside=_("The row is struck out."))
    else:
        kept = ["" if cell.is_struck else text for cell, text in zip(cells, texts, strict=True)]
        yield Record(number, kept, set_aside=_("The row is hidden.") if is_hidden else "")


def _as_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value.isoformat()[:10] if isinstance(value, date) else "" if value is None else str(value)
