"""Reads LibreOffice's .ods, whose runs of equal rows and cells are stored once, with a count."""

from collections.abc import Iterator
from io import BytesIO
from itertools import islice, repeat
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml import ElementTree

from partyhost.parties.files.guestlists.limits import MAX_COLUMNS
from partyhost.parties.files.guestlists.workbooks.cells import Cell, Row, Sheet, records_of


def read_sheets(data: bytes) -> Iterator[Sheet]:
    with ZipFile(BytesIO(data)) as archive:
        content = ElementTree.fromstring(archive.read("content.xml"))
    styles = [(_get(style, "name"), part) for style in content.iterfind(".//{*}style") for part in style]
    struck = {name for name, part in styles if _get(part, "text-line-through-style") not in ("", "none")}
    hidden = {name for name, part in styles if _get(part, "display") == "false"}
    for table in content.iterfind(".//{*}spreadsheet/{*}table"):
        yield Sheet(
            _get(table, "name"), _get(table, "style-name") in hidden, records_of(_rows(table, struck))
        )


def _rows(table: Element, struck: set[str]) -> Iterator[Row]:
    number = 1
    for row in table.iterfind(".//{*}table-row"):
        runs = (repeat(_cell(cell, struck), _count(cell, "columns")) for cell in row)
        cells = list(islice((cell for run in runs for cell in run), MAX_COLUMNS))
        while cells and not cells[-1].value:
            cells.pop()
        # Of a run of equal rows, one says all there is to say.
        yield Row(number, cells, _get(row, "visibility") in ("collapse", "filter"))
        number += _count(row, "rows")


def _cell(cell: Element, struck: set[str]) -> Cell:
    shown = "\n".join("".join(line.itertext()) for line in cell.iterfind("{*}p"))
    # A number may be shown rounded, and a date in any order.
    value = _get(cell, "date-value") or _get(cell, "value") or shown
    return Cell(value, _get(cell, "style-name") in struck, int(_get(cell, "number-rows-spanned") or 1))


def _count(element: Element, unit: str) -> int:
    return int(_get(element, f"number-{unit}-repeated") or 1)


def _get(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")
