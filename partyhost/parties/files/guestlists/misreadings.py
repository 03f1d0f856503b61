"""Marks the rows that may be misread, by comparing what was typed with what was made of it.

It looks for words that ended up in no field, so it also catches forms that no reader was written for.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists.checking import GuestList, Row
from partyhost.parties.files.guestlists.formats.lines import without_markup
from partyhost.parties.files.guestlists.notes import NO_NAMES
from partyhost.parties.files.guestlists.values import answers
from partyhost.parties.files.guestlists.values.contacts import holds_contact
from partyhost.parties.files.guestlists.values.given_names import names_a_person
from partyhost.parties.files.guestlists.values.names import RELATION
from partyhost.parties.files.guestlists.values.streets import ends_as_a_road
from partyhost.parties.files.guestlists.vocabulary import HONORIFICS, KIN, LABELS, PARTICLES, fold, phrases
from partyhost.parties.parsing.text import quote, tidy

_LONGEST_SHOWN = 300
_MOST_WORDS_IN_A_NAME = 5
_FILLER = (
    LABELS
    | NO_NAMES
    | phrases("the a with w plus und et y s mailto na n same address as above ditto he him she her they them")
)
_SMALL_IN_A_NAME = (
    PARTICLES | KIN | HONORIFICS | phrases("y e i do das ten ter te zu af av ap ben bint jr sr")
)
# "Bringing potato salad" is no loss. If a person is brought, notes.py has already warned of it.
_BROUGHT = re.compile(r"\b[Bb]ring(?:s|ing)(?: [a-z'’&-]+(?![^\s,;.!)]))+")
_IN_CELLS = re.compile(r"[,;:\t|]| [-–—] ")
_IN_NO_NAME = re.compile(r"\d{3}|[@:;!?=<>/|]|^the ", re.IGNORECASE)


def mark_rows(found: GuestList, lines: Mapping[int, str], *, is_explained: bool) -> None:
    """`lines` are the free-text lines, by number. `is_explained` if the host has said how to read them."""
    wanted = [row for row in found.guests if not row.reason]
    for row in wanted:
        if not _looks_like_a_name(row.typed["name"]) and not _has_a_doubted_name(row):
            message = _('"%(text)s" does not look like a name. Mend it, or untick it.')
            row.marks.append(message % {"text": quote(row.typed["name"])})
    made, skipped = _by_line(found.rows), _by_line(found.skipped)
    for number, typed in _with_lines_below(lines, made, skipped).items():
        rows = made[number]
        if coming := [row for row in rows if not (row.reason or row.repeated)]:
            unused = _unused(typed, [*rows, *skipped[number]])
            is_settled = is_explained and bool(_IN_CELLS.search(lines[number]))
            if unused and (not is_settled or holds_contact(unused)):
                coming[0].marks.append(_('We did not use "%(text)s".') % {"text": quote(unused)})
            if not is_settled and _is_a_guess(lines[number], rows):
                message = _("We made %(count)d guests of this line. Untick any that is not one.")
                coming[0].marks.append(message % {"count": len(rows)})
        if any(row.marks or row.problems for row in rows):
            for row in rows:
                row.source = _shortened(" / ".join(typed))
    for row in found.skipped:
        if (line := _shortened(lines.get(row.number, ""))) != row.name:
            row.source = line


def _by_line(rows: Sequence[Row]) -> dict[int, list[Row]]:
    found = defaultdict(list)
    for row in rows:
        found[row.number].append(row)
    return found


def _with_lines_below(
    lines: Mapping[int, str], made: Mapping[int, list[Row]], skipped: Mapping[int, list[Row]]
) -> dict[int, list[str]]:
    """A line that is shown nowhere in the preview belongs to the guest above it, unless it is a heading."""
    blocks: dict[int, list[str]] = {}
    block: list[str] = []
    for number, line in lines.items():
        if number in made:
            block = blocks[number] = [line]
        elif number not in skipped and re.search(r"\d{5}|@", line):
            block.append(line)
    return blocks


def _unused(lines: Sequence[str], rows: Sequence[Row]) -> str:
    """The parts of the lines that went into no field and no warning, apart from filler words."""
    told = [text for row in rows for text in (*row.typed.values(), *row.problems, row.reason)]
    used = {piece for text in told for word in text.split() for piece in _pieces(word)}
    if any(row.answer or row.in_room is not None for row in rows):
        used |= answers.PLACE_WORDS

    def is_used(word: str) -> bool:
        is_kin = bool(rows[1:] and re.fullmatch(rf"\W*(?:{RELATION}|his|her|their|my)\W*", word))
        if mailbox := re.search(r"[\w.+-]+@\w[\w.-]*\w", word[:_LONGEST_SHOWN]):
            return any(mailbox[0].casefold() in text.casefold() for text in told)
        return is_kin or all(piece in used or piece.lstrip("0") in used for piece in _pieces(word))

    stretches = []
    for line in lines:
        words = re.findall(r"[^\s,;]+[,;]?", _BROUGHT.sub("", without_markup(line)))
        for is_kept, run in groupby(words, is_used):
            stretch = " ".join(run)
            is_filler = all(p in _FILLER or p in used for word in stretch.split() for p in _pieces(word))
            if not is_kept and ("@" in stretch or not (is_filler or answers.read_remark(stretch, bare=True))):
                stretches.append(stretch.strip("(),;"))
    return " ... ".join(stretches)


def _pieces(word: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d_]+", fold(re.sub("['’]", "", word)))


def _is_a_guess(line: str, rows: Sequence[Row]) -> bool:
    """Whether several guests came of one line with nothing to show that each is a person."""
    if len(rows) < 2:
        return False
    contacts = [(row.typed["phone"], row.typed["email"]) for row in rows]
    unproved = [
        row.typed["name"]
        for row, own in zip(rows, contacts, strict=True)
        if not (any(own) and contacts.count(own) == 1)
    ]
    return not all(names_a_person(name) and not ("," in line and ends_as_a_road(name)) for name in unproved)


def _looks_like_a_name(name: str) -> bool:
    """What is in brackets is a nickname, or tells namesakes apart."""
    bare = re.sub(r"\(.*?\)", "", name).strip()
    words = bare.split()
    if _IN_NO_NAME.search(bare) or len(words) > _MOST_WORDS_IN_A_NAME + len(PARTICLES.intersection(words)):
        return False
    small = [word for word in words if word.islower() and fold(word) not in _SMALL_IN_A_NAME]
    # "ann lee" and "Ann lee" were only typed in a hurry.
    return (
        not small
        or len(words) == 1
        or (len(words) == 2 and not re.search(RELATION + "$", bare))
        or (len(words) == 3 and bare.islower() and names_a_person(bare))
    )


def _has_a_doubted_name(row: Row) -> bool:
    return any(f'"{quote(row.typed["name"])}"' in problem for problem in row.problems)


def _shortened(line: str) -> str:
    line = tidy(line[: 2 * _LONGEST_SHOWN])
    return line if len(line) <= _LONGEST_SHOWN else line[:_LONGEST_SHOWN] + "..."
