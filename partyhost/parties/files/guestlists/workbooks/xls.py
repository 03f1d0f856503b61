"""Reads the .xls of Excel 2003 and earlier, which many office systems still export."""

from collections.abc import Iterator
from io import StringIO
from typing import Any

import xlrd

from partyhost.parties.files.guestlists.workbooks.cells import Cell, Row, Sheet, records_of

SIGNATURE = b"\xd0\xcf\x11\xe0"  # chardet has no name for it.


def read_sheets(data: bytes) -> Iterator[Sheet]:
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO())
    for sheet in book.sheets():
        yield Sheet(sheet.name, bool(sheet.visibility), records_of(_rows(book, sheet)))


def _rows(book: Any, sheet: Any) -> Iterator[Row]:
    heights = {(top, left): end - top for top, end, left, _right in sheet.merged_cells}
    for place, cells in enumerate(sheet.get_rows()):
        is_hidden = place in sheet.rowinfo_map and sheet.rowinfo_map[place].hidden
        row = [_cell(book, cell, heights.get((place, n), 1)) for n, cell in enumerate(cells)]
        yield Row(place + 1, row, is_hidden)


def _cell(book: Any, cell: Any, height: int) -> Cell:
    value = cell.value
    if cell.ctype == xlrd.XL_CELL_DATE:
        value = xlrd.xldate_as_datetime(value, book.datemode)
    elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
        value = bool(value)
    return Cell(value, bool(book.font_list[book.xf_list[cell.xf_index].font_index].struck_out), height)
