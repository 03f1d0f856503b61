"""Reads CSV in any separator, pasted cells and typed lines, telling which from the text itself."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from email.errors import MessageError
from email.header import decode_header, make_header
from itertools import islice

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists import answers
from partyhost.parties.files.guestlists.contacts import holds_contact
from partyhost.parties.files.guestlists.couples import is_family
from partyhost.parties.files.guestlists.entries import Reading, Record
from partyhost.parties.files.guestlists.formats import chats
from partyhost.parties.files.guestlists.formats.delimited import SEPARATORS, split_line, split_records
from partyhost.parties.files.guestlists.formats.loose import are_names
from partyhost.parties.files.guestlists.headers import ROWS_SEARCHED, find_header
from partyhost.parties.files.guestlists.limits import MAX_GUESTS, MAX_ROWS, at_most
from partyhost.parties.files.guestlists.names import AND
from partyhost.parties.files.guestlists.sheets import read_sheet, skipped
from partyhost.parties.parsing.text import without_unseen

_NUMBERING = r"\(?\d{1,4}[.)](?:\s+(?!\d{3}[ .-]?\d{4}\b)|(?=[^\W\d]))"  # But not "(202) 555-0101".
_BULLET = re.compile(rf"\s*(?:{_NUMBERING}|[-*+–—>]\s+|[•◦▪●·☐☑✓✔]\s*)?(?:\[[ xX]\]\s+)?")
_SERIAL = re.compile(
    r"\(?\b(?:order|ticket|booking|invoice|ref|id|badge)\b(?: no| number)?[ #:.]{1,3}\d{5,}\)?", re.I
)
# In "Cleo 202-555-0103 / Dev 202-555-0104", a name between two contacts starts another guest.
_NEXT_GUEST = re.compile(r"(\d{4}|@[\w.-]{3,80}) (?:/|&|and) (?=[^\W\d]+(?: [^\W\d]+)?:? (?:[+(\d]|\S+@))")
_KEPT_COMMA = "\0"
_SURNAME_FIRST = re.compile(r"[^\W\d][\w'’-]*, [^\W\d][\w'’-]*(?:\s*$| [^,;\t]*\d{4})")
_ONE_COMMA = re.compile(r"[^\d,@]+, [^\d,@]+")
_NAME = r"[^\W\d][\w'’.-]*"
_FIRST_NAMES = re.compile(rf"{_NAME}(?:, {_NAME}){{2,}}\s*")
_GROUP = re.compile(r"(?P<label>[^\W\d][^:,;\t@(]{0,40}): (?P<names>[^\d:@]+)")
_RECIPIENTS = re.compile(r"\s*(?:to|cc|bcc|from|an|à|para|name|받는 ?사람) ?:\s*", re.IGNORECASE)
_MAIL_HEADER = re.compile(r"\s*(?:subject|date|sent|betreff|objet|asunto) ?:|sep=.$", re.IGNORECASE)
_ENCODED_WORD = re.compile(r"=\?[\w-]{1,20}\?[bq]\?[^? ]{1,200}\?=", re.IGNORECASE)


def read_text(text: str, chosen: Mapping[str, str]) -> Reading:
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
    records = list(_typed_records(filled))
    header = find_header(records)
    if not (header and header.is_one_cell):
        header = None
        for separator, start in starts.items():
            # Rows with commas read as well line by line, unless a cell has a line break.
            needs_csv = separator != "," or any("\n" in cell for record in start for cell in record.cells)
            if needs_csv and _is_grid(start):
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
        return Reading([*members, *rest, *skipped(titles), *unread], [])
    entries, columns = read_sheet(records, header, chosen)
    return Reading([*entries, *unread, *labels], columns if len(crowded) > 1 else [])


def _is_grid(records: list[Record]) -> bool:
    """Whether a spreadsheet wrote it: equal rows, and contacts in cells of their own."""
    widths = {len(record.cells) for record in records}
    if len(records) < 2 or len(widths) > 1 or widths == {1}:
        return False
    firsts = [record.cells[0] for record in records]
    return not any(
        holds_contact(cell) or _RECIPIENTS.match(cell) or _strip_bullet(cell) != without_unseen(cell)
        for cell in firsts
    )


def _typed_records(filled: list[tuple[int, str]]) -> Iterator[Record]:
    bulleted = [_strip_bullet(line) != without_unseen(line).lstrip() for _number, line in filled]
    # Over a bulleted list, an unbulleted line is its title.
    first = bulleted.index(True) if sum(bulleted) > len(filled) / 2 else 0
    turned = sum(bool(_SURNAME_FIRST.match(_strip_bullet(line))) for _number, line in filled)
    # Beside "Tom, Jo, Max", "Mike, Sue" is two people too.
    lists_names = any(_is_first_names(_strip_bullet(line)) for _number, line in filled)
    for place, (number, line) in enumerate(filled):
        if answers.read_heading(line) or (line.rstrip().endswith(":") and not holds_contact(line)):
            yield Record(number, [line])
            continue
        if _MAIL_HEADER.match(line) or (place < first and not holds_contact(line)):
            continue
        line, is_struck = answers.unstrike(_strip_bullet(line))
        set_aside = _("It is struck out.") if is_struck else ""
        if prefix := _RECIPIENTS.match(line):
            line = line[prefix.end() :]
        heading, colon, names = line.partition(":")
        is_headed = bool(colon and answers.read_heading(heading + colon))
        if not is_headed and is_family(line) and not re.search(r"[\d@]", line):
            yield Record(number, [line], set_aside=set_aside)
            continue
        if not is_headed and (group := _group_in(line)):
            label, cells = group
            yield Record(number, cells, set_aside=set_aside, is_list=True, label=label)
            continue
        is_list = lists_names and bool(_ONE_COMMA.fullmatch(line)) and are_names(_cells(line))
        is_turned = _SURNAME_FIRST.match(line) or (turned > len(filled) / 2 and _ONE_COMMA.fullmatch(line))
        if is_turned and len(filled) > 1 and not (is_headed or is_list) and not answers.take_note(line)[1]:
            line = line.replace(",", _KEPT_COMMA, 1)
        cells = _cells(_ENCODED_WORD.sub(_decode_word, names if is_headed else line))
        yield Record(number, cells, heading + colon if is_headed else "", set_aside, is_list)


def _is_first_names(line: str) -> bool:
    return bool(_FIRST_NAMES.fullmatch(line[:500])) and are_names(_cells(line))


def _group_in(line: str) -> tuple[str, list[str]] | None:
    """The label and the names of a line such as "Table 1: Tom, Jo"."""
    found = _GROUP.fullmatch(line.strip()[:1000])
    if not found or answers.read_remark(found["names"], bare=True):
        return None
    cells = _cells(found["names"])
    is_several = len(cells) > 1 or AND.search(found["names"])
    are_named = not any(cell.rpartition(" ")[2].islower() for cell in cells) or found["label"].islower()
    return (found["label"], cells) if is_several and are_named else None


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
    # Chat apps put invisible joiners round the space after a number.
    return _BULLET.sub("", without_unseen(line), count=1)


def _cells(line: str) -> list[str]:
    line = re.sub("[，、]", ",", line).replace("；", ";")
    line = _NEXT_GUEST.sub(r"\1, ", _SERIAL.sub("", line))
    # A comma inside brackets, curly quotes or a spreadsheet's 2,02556E+09 separates nothing.
    kept = r"\([^()]{0,80}\)|“[^“”]{0,80}”|(?<![\d-])\d,\d{1,15}E\+|(?<=\d{7}),0\b(?![\d .-])"
    line = re.sub(kept, lambda found: found[0].replace(",", _KEPT_COMMA), line)
    line = re.sub(r"(?<=@)([\w.-]{1,80}>) +(?=[^\s,;(])", r"\1,", line)
    return [cell.replace(_KEPT_COMMA, ",") for cell in split_line(line, SEPARATORS)]


def _decode_word(found: re.Match[str]) -> str:
    with suppress(MessageError, LookupError, ValueError):
        return str(make_header(decode_header(found[0])))
    return found[0]
