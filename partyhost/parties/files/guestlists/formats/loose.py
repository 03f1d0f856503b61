"""Reads rows that no header explains: typed lines, a To: line, bare cells."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists import answers, vocabulary
from partyhost.parties.files.guestlists.contacts import DATE, holds_contact, is_blank, is_label, pick_apart
from partyhost.parties.files.guestlists.entries import Entry, Phone, Record
from partyhost.parties.files.guestlists.limits import MAX_GUESTS, at_most
from partyhost.parties.files.guestlists.names import AND, SUFFIX, first_name_first
from partyhost.parties.files.guestlists.vocabulary import fold, mentions
from partyhost.parties.parsing.text import quote, tidy

GROUPS = vocabulary.phrases("family friends work colleagues neighbours neighbors kids adults others")
_MOST_CELLS = 30 * MAX_GUESTS
_STREET = re.compile(r"\d{1,5}[A-Za-z]? [^\W\d]\S* \S|p\.? ?o\.? box ", re.IGNORECASE)
_NOT_A_NAME = re.compile(rf"(?:{DATE})(?:[ T,].*)?|[\d\s.,:$€£#)(-]*|yes|no|maybe|true|false|https?:.*", re.I)
# Too short to be found as a number, and too long to be part of a name.
_DAMAGED_NUMBER = re.compile(r"(?<=\S) ([+(]?\d(?:[ ().-]{0,2}\d){4,})$")
_REMARK = re.compile(
    r"(?:(?:grand |sub)?totals?|count(?=:)|sum(?=:)|summe|gesamt)(?: guests| people)?\W*(?:\d.*)?|```\w*"
    r"|(?:notes?|source|ps):.*|(?:exported|generated|printed|last updated)\b.*|page \d+(?: of \d+)?"
    r"|\d+ (?:guests|people|rows)\b.*|\(\d+ rows?\)|(?:#+|//) .*|[-=_*+:~ ]+|end of \w+",
    re.IGNORECASE,
)


@dataclass
class _Person:
    entry: Entry
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    bracketed: bool = False


def read_records(records: list[Record], *, one_name_a_row: bool = False) -> Iterator[Entry]:
    rows = [record for record in records if not is_remark(record.cells)]
    at_most(_MOST_CELLS, (cell for row in rows for cell in row.cells if cell))
    with_contacts = any(holds_contact(cell) for row in rows[:30] for cell in row.cells)
    if not one_name_a_row:
        rows = without_titles(rows)
    one_name_a_row = one_name_a_row or (with_contacts and len(rows) > 1)
    waiting: Entry | None = None
    for row in rows:
        # Under a heading on its own line, as in "Not coming: Joe, Sue", names are a list.
        alone = len(rows) == 1 or bool(row.heading) or row.is_list
        entries = at_most(MAX_GUESTS, _read_noted_row(row, one_name_a_row, alone))
        # A name on a line of its own takes the contacts on the lines under it.
        only_contacts = len(entries) == len(row.cells) == 1 and not entries[0].name
        if (
            waiting
            and only_contacts
            and row.number - waiting.number <= 2
            and not waiting.overlaps(entries[0])
        ):
            waiting.add_contacts(entries[0])
            continue
        waiting = entries[0] if len(entries) == 1 and not entries[0].has_contact else None
        yield from entries


def is_remark(cells: list[str]) -> bool:
    """A total, a rule or a comment among the guests."""
    filled = [cell for cell in cells if cell.strip()]
    if not filled:
        return True
    first = tidy(filled[0][:200])
    is_comment = first.startswith(("# ", "// ")) and len(filled) == 1
    return bool(_REMARK.fullmatch(first)) and (is_comment or not any(map(holds_contact, filled)))


def could_be_name(text: str) -> bool:
    return not _NOT_A_NAME.fullmatch(tidy(text[:200]))


def are_names(cells: list[str]) -> bool:
    """Whether these are several people, and not one with a household, an address or an answer."""
    details = (
        _STREET.match(cell) or _is_household(cell, cells[0]) or answers.read_remark(cell)
        for cell in cells[1:]
    )
    return all(map(could_be_name, cells)) and not any(details)


def without_titles(rows: list[Record]) -> list[Record]:
    skipped = 0
    for row, below in pairwise(rows[:30]):
        is_title = _is_title(row.cells) or _is_foreign_header(row.cells, below.cells)
        if any(map(holds_contact, row.cells)) or not is_title:
            break
        skipped += 1
    return rows[skipped:]


def _is_title(cells: list[str]) -> bool:
    folded = fold(" ".join(cells))
    words = folded.split()
    if "name" in words and is_label(" ".join(set(words) - {"name", "address", "household"})):
        return True
    if len(words) == 2 and not re.search(r"\b20\d\d\b", folded):
        # "Office party" is a title, and "Party Pete" a guest.
        return folded in vocabulary.TITLES or words[-1] in vocabulary.TITLES
    return mentions(folded, vocabulary.TITLES) or bool(re.search(r"\b20\d\d\b", folded))


def _is_foreign_header(cells: list[str], below: list[str]) -> bool:
    """In a language that we do not know, a header still has words where the next row has contacts."""
    if len(cells) < 3 or len(cells) != len(below):
        return False
    above = [cell for cell, under in zip(cells, below, strict=True) if holds_contact(under)]
    return bool(above) and all(could_be_name(cell) and not is_blank(cell) for cell in above)


def _read_noted_row(row: Record, one_name: bool, alone: bool) -> Iterator[Entry]:
    """An answer beside a name, as in "Bob (can't come)", is about that person alone."""
    cells: list[str] = []
    notes: dict[int, str] = {}
    for cell in filter(tidy, row.cells):
        if cells and answers.read_remark(cell, bare=True):
            notes[len(cells) - 1] = cell
            continue
        rest, note = answers.take_note(cell)
        if not note and holds_contact(cell):
            stretches = filter(None, pick_apart(cell, 0)[0])
            noted = (
                answers.take_note(f"x - {text}" if place else text)[1] for place, text in enumerate(stretches)
            )
            note = next(filter(None, noted), "")
            rest = re.sub(rf"[(\[]?{re.escape(note)}[)\]]?", "", rest, count=1) if note else rest
        cells.append(rest if note else cell)
        if note:
            notes[len(cells) - 1] = note
    entries = at_most(MAX_GUESTS, _read_row(row._replace(cells=cells), one_name, alone))
    for place, note in notes.items():
        text = " ".join(cells[: place + 1])
        # The last one named before the note.
        owner = max(range(len(entries)), key=lambda index: text.rfind(entries[index].name), default=None)
        if owner is not None:
            entries[owner] = answers.answered(entries[owner], answers.read_remark(note, bare=True), note)
    yield from entries


def _read_row(row: Record, one_name: bool, alone: bool) -> Iterator[Entry]:
    cells = [cell for cell in row.cells if tidy(cell)]
    if len(cells) == 1 and re.fullmatch(r"[^\W\d]+|\d{1,4}", tidy(cells[0])):
        yield Entry(row.number, tidy(cells[0]))
        return
    if not any(map(holds_contact, cells)):
        names = _rejoin_suffixes([tidy(cell) for cell in cells if could_be_name(cell)])
        if len(names) > 1 and _is_one_family(names):
            yield Entry(row.number, ", ".join(names))
            return
        if _is_a_list_of_names(names, one_name, alone):
            names[-1:] = re.split(r"^(?:and|&) | and ", names[-1], maxsplit=1)
            yield from (Entry(row.number, name) for name in names if name)
            return
    for person in _group(cells, row.number):
        entry = _settle(person)
        if entry.name or entry.has_contact:
            yield entry


def _is_one_family(names: list[str]) -> bool:
    """As in "Ann, Bob & Tim Lee", where only the last has the surname."""
    people: list[str] = names[:-1] + AND.split(names[-1])
    *firsts, last = people
    return bool(AND.search(names[-1])) and " " in last.strip() and not any(" " in name for name in firsts)


def _is_a_list_of_names(names: list[str], one_name: bool, alone: bool) -> bool:
    if len(names) < 2 or any(_STREET.match(name) or _is_household(name, names[0]) for name in names[1:2]):
        return False
    return alone or (not one_name and (len(names) > 2 or all(" " in name for name in names)))


def _group(cells: list[str], number: int) -> Iterator[_Person]:
    """Most rows are one person, but a To: line is many."""
    pieces = [pick_apart(cell, number) for cell in cells]
    last_phone = max((place for place, (_, found) in enumerate(pieces) if found.phones), default=-1)
    last_email = max((place for place, (_, found) in enumerate(pieces) if found.emails), default=-1)
    person = _Person(Entry(number))
    for place, (cell, (stretches, found)) in enumerate(zip(cells, pieces, strict=True)):
        words = [stretch for stretch in stretches if could_be_name(stretch)]
        if person.entry.has_contact and not found.has_contact and (is_label(cell) or is_blank(cell)):
            continue
        held = person.entry
        if not held.has_contact:
            is_next = False
        elif words and not found.has_contact:
            more = (held.phones and last_phone > place) or (held.emails and last_email > place)
            is_next = bool(more) and not _STREET.match(words[0])
        elif words:
            is_next = bool(person.before or person.after) or held.overlaps(found)
        else:
            bare = not person.before and not (held.phones and found.phones and held.emails)
            is_next = held.overlaps(found) and (person.bracketed or bare)
        if is_next:
            yield person
            person = _Person(Entry(number))
        if found.has_contact and not person.entry.has_contact and could_be_name(stretches[0]):
            person.before.append(words.pop(0))
            person.bracketed = bool(found.emails) and "<" in cell
        if not words and not found.has_contact and re.fullmatch(r"[+(]?\d[\d ()-]{4,}", cell.strip()):
            # Too short to be found as a number, but it deserves its explanation.
            found.phones += [] if person.after or person.entry.phones else [Phone(cell)]
        person.entry.add_contacts(found)
        (person.after if person.entry.has_contact else person.before).extend(words)
        person.after += [cell.strip()] if cell.strip().isdigit() and person.after else []
    yield person


def _settle(person: _Person) -> Entry:
    """Decide which of a person's stretches of text are the name, the household and the address."""
    entry = person.entry
    words = _rejoin_suffixes(person.before or person.after)
    if not words:
        return entry
    if person.bracketed:
        entry.name = first_name_first(_unquote(", ".join(words)))
        return entry
    is_split = len(words) > 1 and not _STREET.match(words[1]) and not _is_household(words[1], words[0])
    is_split = is_split and (words[0].islower() or not words[1].islower())
    used = 2 if is_split and " " not in words[0] and not is_blank(words[1]) else 1
    entry.name = " ".join(words[:used])
    if family := next((n for n in range(2, min(len(words), 12) + 1) if _is_one_family(words[:n])), 0):
        used, entry.name = family, ", ".join(words[:family])
    if damaged := _DAMAGED_NUMBER.search(entry.name):
        entry.name = entry.name[: damaged.start()]
        entry.phones.append(Phone(damaged[1]))
    rest = words[used:] + (person.after if person.before else [])
    street = next((place for place, text in enumerate(rest) if _STREET.match(text)), len(rest))
    entry.address = ", ".join(rest[street:])
    entry.household = next((text for text in rest[:street] if _is_household(text, entry.name)), "")
    if person.before:
        unused = words[used : used + street]
        if left_out := ", ".join(text for text in unused if text != entry.household and not is_blank(text)):
            message = _('"%(text)s" was left out. If that is another guest, give them a line of their own.')
            entry.doubts.append(message % {"text": quote(left_out)})
    return entry


def _is_household(text: str, name: str) -> bool:
    """Such as "Lee" or "The Lees" beside Ann Lee, or "Smith family" beside anyone."""
    words = [word for word in fold(text).split() if word != "the"]
    if len(words) > 1 and words[-1] in ("family", "household"):
        return True
    return len(words) == 1 and any(words[0] in (part, f"{part}s") for part in fold(name).split()[1:])


def _rejoin_suffixes(parts: list[str]) -> list[str]:
    joined: list[str] = []
    for part in parts:
        if joined and SUFFIX.fullmatch(part):
            joined[-1] += f", {part}"
        else:
            joined.append(part)
    return joined


def _unquote(name: str) -> str:
    name = name.replace('\\"', '"')
    while len(name) > 1 and name[0] + name[-1] in ('""', "''", "“”", "‘’"):
        name = name[1:-1]
    return name
