"""Reads CSV in any separator, pasted cells and typed lines, telling which from the text itself."""

import re
from collections.abc import Iterator
from contextlib import suppress
from email.errors import MessageError
from email.header import decode_header, make_header
from itertools import islice

from partyhost.parties.files.guestlists import loose
from partyhost.parties.files.guestlists.columns import read_table
from partyhost.parties.files.guestlists.contacts import holds_contact
from partyhost.parties.files.guestlists.delimited import SEPARATORS, split_line, split_records
from partyhost.parties.files.guestlists.entries import Entry, Record
from partyhost.parties.files.guestlists.headers import ROWS_SEARCHED, find_header
from partyhost.parties.files.guestlists.limits import MAX_ROWS, at_most

_NUMBERING = r"\(?\d{1,4}[.)](?:\s+(?!\d{3}[ .-]?\d{4}\b)|(?=[^\W\d]))"  # But not "(202) 555-0101".
_BULLET = re.compile(rf"\s*(?:{_NUMBERING}|[-*+–—>]\s+|[•◦▪●·☐☑✓✔]\s*)?(?:\[[ xX]\]\s+)?")
_KEPT_COMMA = "\0"
_SURNAME_FIRST = re.compile(r"[^\W\d][\w'’-]*, [^\W\d][\w'’-]*(?:\s*$| [^,;\t]*\d{4})")
_RECIPIENTS = re.compile(r"\s*(?:to|cc|bcc|from|an|à|para|name|받는 ?사람) ?:\s*", re.IGNORECASE)
_MAIL_HEADER = re.compile(r"\s*(?:subject|date|sent|betreff|objet|asunto) ?:|sep=.$", re.IGNORECASE)
_ENCODED_WORD = re.compile(r"=\?[\w-]{1,20}\?[bq]\?[^? ]{1,200}\?=", re.IGNORECASE)


def read_text(text: str) -> Iterator[Entry]:
    lines = re.split("\r*\n|[\r\x85\u2028\u2029]", re.sub("\r{3,}", "\r\r", text).replace("\0", ""))
    starts = {
        mark: list(islice(split_records(lines, mark), ROWS_SEARCHED)) for mark in SEPARATORS if mark in text
    }
    headers = {mark: header for mark, start in starts.items() if (header := find_header(start))}
    if headers:
        separator = max(headers, key=lambda mark: headers[mark].strength)
        if not headers[separator].is_one_cell:
            return read_table(headers[separator], at_most(MAX_ROWS, split_records(lines, separator)))
    records = at_most(MAX_ROWS, _typed_records(lines))
    header = find_header(records)
    if header and header.is_one_cell:
        return read_table(header, records)
    for separator, start in starts.items():
        # Rows with commas read as well line by line, unless a cell has a line break.
        needs_csv = separator != "," or any("\n" in cell for record in start for cell in record.cells)
        if needs_csv and _is_grid(start):
            return loose.read_records(at_most(MAX_ROWS, split_records(lines, separator)))
    return loose.read_records(records)


def _is_grid(records: list[Record]) -> bool:
    """Whether a spreadsheet wrote it: equal rows, and contacts in cells of their own."""
    widths = {len(record.cells) for record in records}
    if len(records) < 2 or len(widths) > 1 or widths == {1}:
        return False
    firsts = [record.cells[0] for record in records]
    return not any(
        holds_contact(cell) or _RECIPIENTS.match(cell) or _strip_bullet(cell) != cell for cell in firsts
    )


def _typed_records(lines: list[str]) -> Iterator[Record]:
    filled = at_most(MAX_ROWS, ((n, line) for n, line in enumerate(_unfold(lines), 1) if line.strip(" \t,;")))
    bulleted = [_strip_bullet(line) != line.lstrip() for _, line in filled]
    # Over a bulleted list, an unbulleted line is its title.
    first = bulleted.index(True) if sum(bulleted) > len(filled) / 2 else 0
    for place, (number, line) in enumerate(filled):
        is_heading = place < first or line.rstrip().endswith(":")
        if _MAIL_HEADER.match(line) or (is_heading and not holds_contact(line)):
            continue
        line = _strip_bullet(line)
        if prefix := _RECIPIENTS.match(line):
            line = line[prefix.end() :]
        if len(filled) > 1 and _SURNAME_FIRST.match(line):
            line = line.replace(",", _KEPT_COMMA, 1)
        yield Record(number, _cells(_ENCODED_WORD.sub(_decode_word, line)))


def _unfold(lines: list[str]) -> list[str]:
    """Put a wrapped To: line back together, leaving blank lines so that the numbering holds."""
    if not any(_RECIPIENTS.match(line) and "@" in line for line in lines[:ROWS_SEARCHED]):
        return lines
    lines = list(lines)
    for place in range(min(len(lines), MAX_ROWS) - 1, 0, -1):
        if "@" in lines[place - 1] and not re.search(r"[>,;]\s*$|@\S*$", lines[place - 1][-300:]):
            lines[place - 1 : place + 1] = [f"{lines[place - 1]} {lines[place]}", ""]
    return lines


def _strip_bullet(line: str) -> str:
    return _BULLET.sub("", line, count=1)


def _cells(line: str) -> list[str]:
    line = re.sub("[，、]", ",", line).replace("；", ";")
    # A comma inside brackets, curly quotes or a spreadsheet's 2,02556E+09 separates nothing.
    kept = r"\([^()]{0,80}\)|“[^“”]{0,80}”|(?<![\d-])\d,\d{1,15}E\+|(?<=\d{7}),0\b(?![\d .-])"
    line = re.sub(kept, lambda found: found[0].replace(",", _KEPT_COMMA), line)
    line = re.sub(r"(?<=@)([\w.-]{1,80}>) +(?=[^\s,;(])", r"\1,", line)
    return [cell.replace(_KEPT_COMMA, ",") for cell in split_line(line, SEPARATORS)]


def _decode_word(found: re.Match[str]) -> str:
    with suppress(MessageError, LookupError, ValueError):
        return str(make_header(decode_header(found[0])))
    return found[0]
