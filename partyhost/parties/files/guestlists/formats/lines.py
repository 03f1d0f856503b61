"""Decides what each typed line is: a heading, a title, a family, a labelled group, or cells."""

import re
from collections.abc import Mapping
from contextlib import suppress
from email.errors import MessageError
from email.header import decode_header, make_header
from typing import NamedTuple

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists import prose
from partyhost.parties.files.guestlists.couples import is_family
from partyhost.parties.files.guestlists.entries import Record
from partyhost.parties.files.guestlists.formats.delimited import SEPARATORS, split_line
from partyhost.parties.files.guestlists.formats.loose import is_remark
from partyhost.parties.files.guestlists.limits import MAX_LOOSE_CELLS, at_most
from partyhost.parties.files.guestlists.questions import GROUP, NOTES, Question
from partyhost.parties.files.guestlists.values import answers
from partyhost.parties.files.guestlists.values.contacts import holds_contact
from partyhost.parties.files.guestlists.values.given_names import names_a_person, share_of_people
from partyhost.parties.files.guestlists.values.names import AND, first_name_first
from partyhost.parties.files.guestlists.values.streets import STREET, is_street
from partyhost.parties.parsing.text import tidy, without_unseen

RECIPIENTS = re.compile(r"\s*(?:to|cc|bcc|from|an|à|para|name|받는 ?사람) ?:\s*", re.IGNORECASE)
_KEY = "labels"
_NUMBERING = r"\(?\d{1,4}[.)](?:\s+(?!\d{3}[ .-]?\d{4}\b)|(?=[^\W\d]))"  # But not "(202) 555-0101".
_COUNT = re.compile(r"^ *#?(\d{1,4})(?: [-–]|:)? +(?=[^\W\d])")
_BULLET = re.compile(rf"\s*(?:{_NUMBERING}|#\d{{1,4}} |[-*+–—>]\s+|[•◦▪●·☐☑✓✔]\s*)?(?:\[[ xX]\]\s+)?")
_SERIAL = re.compile(
    r"\(?\b(?:order|ticket|booking|invoice|ref|id|badge)\b(?: no| number)?[ #:.]{1,3}\d{5,}\)?", re.I
)
# In "Cleo 202-555-0103 / Dev 202-555-0104", a name between two contacts starts another guest.
_NEXT_GUEST = re.compile(r"(\d{4}|@[\w.-]{3,80}) (?:/|&|and) (?=[^\W\d]+(?: [^\W\d]+)?:? (?:[+(\d]|\S+@))")
_BEFORE_AN_ADDRESS = re.compile(r"(?<=\S)(?: [-–—]|:) (?=([^,;\t]{1,80}))")
_KEPT_COMMA = "\0"
_LABELLED = re.compile(r"(?P<label>[^\W\d][^:,;\t@(]{0,40}?)(?::| [-–—]) (?P<rest>[^\t]+)")
_MENTIONS = re.compile(r"(?:@[^\W\d][\w .'’,-]{0,60}+)+")
_MAIL_HEADER = re.compile(r"\s*(?:subject|date|sent|betreff|objet|asunto) ?:|sep=.$", re.IGNORECASE)
_ENCODED_WORD = re.compile(r"=\?[\w-]{1,20}\?[bq]\?[^? ]{1,200}\?=", re.IGNORECASE)


class _Labelled(NamedTuple):
    """Such as "Table 1: Ann, Bob", which looks just like "Ann Lee: Vegan, Gluten free"."""

    record: Record
    label: str
    items: list[str]

    @property
    def evidence(self) -> str:
        """The reading that this line shows by itself, if any."""
        people = [name for item in self.items for name in AND.split(item)]
        if names_a_person(self.label):
            return "" if share_of_people(people) >= 0.5 and people[1:] else NOTES
        if share_of_people(people) >= 0.5:
            return GROUP if people[1:] else ""
        is_worded = any(name.rpartition(" ")[2].islower() or not name[:1].isalpha() for name in people)
        return NOTES if is_worded and not self.label.islower() else ""

    def read_as(self, reading: str) -> Record:
        if reading == GROUP:
            return self.record._replace(cells=self.items, is_list=True, label=self.label)
        return self.record._replace(cells=[self.label], aside=", ".join(self.items))


def read_lines(
    filled: list[tuple[int, str]], chosen: Mapping[str, str]
) -> tuple[list[Record], list[Question]]:
    """Takes numbered lines. Those that are no part of the list give no record."""
    filled = _with_counting_marked(filled)
    bulleted = [is_bulleted(line.lstrip()) for _number, line in filled]
    # Over a bulleted list, an unbulleted line is its title.
    first = bulleted.index(True) if sum(bulleted) > len(filled) / 2 else 0
    end = prose.find_sign_off([line for _number, line in filled])
    read = [
        _read_line(number, line, is_outside=not first <= place < end)
        for place, (number, line) in enumerate(filled)
    ]
    labelled = [line for line in read if isinstance(line, _Labelled)]
    at_most(MAX_LOOSE_CELLS, (item for line in labelled for item in line.items))
    settled, questions = _settle_labels(labelled, chosen.get(_KEY, ""))
    return [
        settled[line.record.number] if isinstance(line, _Labelled) else line for line in read if line
    ], questions


def is_bulleted(line: str) -> bool:
    return _strip_bullet(line) != without_unseen(line).lstrip()


def without_markup(line: str) -> str:
    """The line without its bullet or number, a leading To: or any order number."""
    line = _strip_bullet(_COUNT.sub("", without_unseen(line)))
    line = line[prefix.end() :] if (prefix := RECIPIENTS.match(line)) else line
    return re.sub(r" \d{1,3}[.)] ", " ", _SERIAL.sub("", _ENCODED_WORD.sub(_decode_word, line)))


def _with_counting_marked(filled: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Bare numbers are numbering, and not house numbers or ages, when they count 1, 2, 3."""
    counts = [int(found[1]) for _number, line in filled if (found := _COUNT.match(line))]
    if len(counts) < 2 or counts != list(range(1, len(counts) + 1)):
        return filled
    return [(number, _COUNT.sub(r"\1. ", line)) for number, line in filled]


def _read_line(number: int, line: str, *, is_outside: bool) -> Record | _Labelled | None:
    if answers.read_heading(line) or (line.rstrip().endswith(":") and not holds_contact(line)):
        return Record(number, [line])
    if _MAIL_HEADER.match(line) or (is_outside and not holds_contact(line)):
        return None
    if re.match(r"\s*1[.)] .* 2[.)] ", line[:1000]):
        line = re.sub(r",? \d{1,3}[.)] (?=[^\W\d])", ", ", line)
    line, is_struck = answers.unstrike(_strip_bullet(line))
    record = Record(number, [], set_aside=_("It is struck out.") if is_struck else "")
    if prefix := RECIPIENTS.match(line):
        line = line[prefix.end() :]
    heading, colon, names = line.partition(":")
    if colon and (answers.read_heading(heading + colon) or answers.is_place(heading)):
        return record._replace(cells=_cells(names), heading=heading + colon, is_list=True)
    if holds_contact(line):
        return record._replace(cells=_cells(line))
    if is_family(line) and "@" not in line:
        return record._replace(cells=[line])
    if _MENTIONS.fullmatch(tidy(line)):
        return record._replace(cells=[name.strip(" ,") for name in tidy(line).split("@")], is_list=True)
    people = [part for part in line.split(";") if part.strip()]
    if people[1:] and all(part.count(",") == 1 for part in people):
        return record._replace(cells=[first_name_first(part) for part in people], is_list=True)
    found = _LABELLED.fullmatch(line.strip()[:1000])
    if found and not (is_remark([line]) or answers.take_note(line)[1] or STREET.match(found["rest"])):
        items = [item for item in _cells(found["rest"]) if item]
        return _Labelled(record._replace(cells=[line]), found["label"], items)
    return record._replace(cells=_cells(prose.names_in_sentences(line)))


def _settle_labels(lines: list[_Labelled], said: str) -> tuple[dict[int, Record], list[Question]]:
    """Reads each line as a group or as notes. Unclear ones follow the rest, and the host is asked."""
    shown = [line.evidence for line in lines]
    unclear = [line for line, evidence in zip(lines, shown, strict=True) if not evidence]
    groups, notes = shown.count(GROUP), shown.count(NOTES)
    names_several = any(line.items[1:] or AND.search(line.items[0]) for line in unclear if line.items)
    is_named = share_of_people([item for line in unclear for item in line.items]) > 0.5
    guess = GROUP if groups > notes or (groups == notes and (names_several or is_named)) else NOTES
    said = said if said in (GROUP, NOTES) else ""
    # If no line is unclear, the host's answer applies to every line.
    asked = unclear or [line for line in lines if line.items[1:]]
    readings = {line.record.number: evidence or guess for line, evidence in zip(lines, shown, strict=True)}
    readings |= {line.record.number: said for line in unclear or lines if said}
    records = {line.record.number: line.read_as(readings[line.record.number]) for line in lines}
    if not asked:
        return records, []
    is_open = bool(unclear) and not said and (names_several or is_named or guess == GROUP)
    sample = asked[0].record
    question = Question(_KEY, sample.cells[0], (GROUP, NOTES), asked[0].evidence or guess, is_open)
    records[sample.number] = records[sample.number].doubting(question.doubt)
    return records, [question]


def _strip_bullet(line: str) -> str:
    # Chat apps put invisible joiners round the space after a number.
    return _BULLET.sub("", without_unseen(line), count=1)


def _cells(line: str) -> list[str]:
    line = re.sub("[，、]", ",", _ENCODED_WORD.sub(_decode_word, line)).replace("；", ";")
    line = _BEFORE_AN_ADDRESS.sub(lambda found: ", " if is_street(found[1]) else found[0], line)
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
