"""Reads Excel's .xlsx."""

from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from defusedxml import ElementTree

from partyhost.parties.files.guestlists.limits import MAX_COLUMNS
from partyhost.parties.files.guestlists.workbooks.cells import LAST_ROW, Cell, Row, Sheet, records_of


def read_sheets(data: bytes) -> Iterator[Sheet]:
    import openpyxl  # Slow to import, and most runs of the server never need it.

    results, formulas = (
        openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=only) for only in (True, False)
    )
    for sheet, typed in zip(results.worksheets, formulas.worksheets, strict=True):
        yield Sheet(sheet.title, sheet.sheet_state != "visible", records_of(_rows(data, sheet, typed)))


def _rows(data: bytes, sheet: Any, formulas: Any) -> Iterator[Row]:
    hidden, heights = _layout(data, sheet.title)
    # Some programs state a sheet's size wrongly.
    sheet.reset_dimensions()
    formulas.reset_dimensions()
    for number, (cells, typed) in enumerate(
        islice(zip(sheet.rows, formulas.values, strict=True), LAST_ROW), 1
    ):
        if any(typed):
            read = enumerate(islice(map(_cell, cells, typed), MAX_COLUMNS), 1)
            row = [cell._replace(height=heights.get((number, column), 1)) for column, cell in read]
            yield Row(number, row, str(number) in hidden)


def _cell(cell: Any, typed: object) -> Cell:
    value = cell.value
    if value is None:
        # A formula that no spreadsheet has worked out yet is shown as it was typed.
        return Cell(typed if isinstance(typed, str) else "")
    if isinstance(value, int | float) and isinstance(typed, str) and typed.startswith("=+"):
        value = typed[1:]  # Excel took +1-202-555-0101 for a sum.
    return Cell(value, bool(cell.font.strike))


def _layout(data: bytes, title: str) -> tuple[set[str], dict[tuple[int, int], int]]:
    """The hidden rows, and the height of each merged cell by its row and column.

    openpyxl tells these only after loading every cell, which no limit could then stop.
    """
    from openpyxl.utils import range_boundaries

    with ZipFile(BytesIO(data)) as archive:
        book, links = (
            ElementTree.fromstring(archive.read(f"xl/{name}"))
            for name in ("workbook.xml", "_rels/workbook.xml.rels")
        )
        sheet = next(sheet for sheet in book.iterfind("{*}sheets/*") if sheet.get("name") == title)
        link = next(value for name, value in sheet.items() if name.endswith("}id"))
        target = next(each.get("Target") for each in links if each.get("Id") == link)
        hidden, heights = set(), {}
        with archive.open(target[1:] if target.startswith("/") else f"xl/{target}") as part:
            for _event, element in ElementTree.iterparse(part):
                if element.tag.endswith("}row") and element.get("hidden") in ("1", "true"):
                    hidden.add(element.get("r"))
                elif element.tag.endswith("}mergeCell"):
                    left, top, _right, bottom = range_boundaries(element.get("ref"))
                    if left and top and bottom:
                        heights[top, left] = bottom - top + 1
                element.clear()
    return hidden, heights
