"""Reads rows that no header explains: typed lines, a To: line, bare cells."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from partyhost.parties.files.guestlists import notes, vocabulary
from partyhost.parties.files.guestlists.entries import Entry, Phone, Record
from partyhost.parties.files.guestlists.limits import MAX_GUESTS, MAX_LOOSE_CELLS, at_most
from partyhost.parties.files.guestlists.values import answers
from partyhost.parties.files.guestlists.values.contacts import (
    DATE,
    holds_contact,
    is_blank,
    is_label,
    pick_apart,
)
from partyhost.parties.files.guestlists.values.given_names import names_a_person
from partyhost.parties.files.guestlists.values.names import AND, first_name_first, rejoin_suffixes, take_aside
from partyhost.parties.files.guestlists.values.streets import STREET, continues_address, with_whole_streets
from partyhost.parties.files.guestlists.vocabulary import fold, mentions
from partyhost.parties.parsing.text import tidy

GROUPS = vocabulary.phrases("family friends work colleagues neighbours neighbors kids adults others")
_NOT_A_NAME = re.compile(rf"(?:{DATE})(?:[ T,].*)?|[\d\s.,:$€£#)(-]*|yes|no|maybe|true|false|https?:.*", re.I)
# Too short to be found as a number, and too long to be part of a name.
_DAMAGED_NUMBER = re.compile(r"(?<=\S) ([+(]?\d(?:[ ().-]{0,2}\d){4,})$")
_REMARK = re.compile(
    r"(?:(?:grand |sub)?totals?|count(?=:)|sum(?=:)|summe|gesamt)(?: guests| people)?\W*(?:\d.*)?|```\w*"
    r"|(?:notes?|source|ps|when|where|time|place|location|venue|budget|(?:price )?limit|theme|rules?):.*"
    r"|(?:exported|generated|printed|last updated)\b.*|page \d+(?: of \d+)?"
    r"|\d+ (?:guests|people|rows)\b.*|\(\d+ rows?\)|(?:#+|//) .*|[-=_*+:~ ]+|end of \w+",
    re.IGNORECASE,
)


@dataclass
class _Person:
    """One person in a row: their contacts, and the other text before and after the first of them."""

    entry: Entry
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    bracketed: bool = False  # written as Ann Lee <ann@example.com>


def read_records(records: list[Record]) -> Iterator[Entry]:
    rows = [record for record in records if not is_remark(record.cells)]
    refuse_too_many(rows)
    held: list[Entry] = []
    above, takes_contacts = 0, False
    texts = [", ".join(filter(None, map(tidy, row.cells))) for row in rows]
    for row, (text, below) in zip(rows, pairwise([*texts, ""]), strict=True):
        entries = at_most(MAX_GUESTS, _read_noted_row(row))
        # A name on a line of its own takes the contacts and the address on the lines under it.
        owner = held[0] if len(held) == 1 and held[0].name and row.number - above <= 2 else None
        is_nameless = len(entries) == 1 and not entries[0].name
        only_contacts = is_nameless and (len(row.cells) == 1 or bool(entries[0].notes))
        if owner and takes_contacts and only_contacts and not owner.overlaps(entries[0]):
            owner.add_contacts(entries[0])
            owner.notes += entries[0].notes
        elif owner and notes.says_what_is_brought(text) and not holds_contact(text):
            owner.notes.append(text)
        elif owner and continues_address(text, owner.address if row.number == above + 1 else "", below):
            owner.address += f"\n{text}"
        else:
            yield from held
            held, takes_contacts = entries, not any(entry.has_contact for entry in entries)
        above = row.number
    yield from held


def refuse_too_many(rows: list[Record]) -> None:
    at_most(MAX_LOOSE_CELLS, (cell for row in rows for cell in row.cells if cell))


def is_remark(cells: list[str]) -> bool:
    """A total, a rule or a comment among the guests."""
    filled = [cell for cell in cells if cell.strip()]
    if not filled:
        return True
    first = tidy(filled[0][:200])
    if (
        fold(first) in ("count", "sum")
        and filled[1:]
        and all(re.fullmatch(r"\s*\d{1,4}\s*", c) for c in filled[1:])
    ):
        return True
    is_comment = first.startswith(("# ", "// ")) and len(filled) == 1
    return bool(_REMARK.fullmatch(first)) and (is_comment or not any(map(holds_contact, filled)))


def could_be_name(text: str) -> bool:
    return not _NOT_A_NAME.fullmatch(tidy(text[:200]))


def are_names(cells: list[str]) -> bool:
    """Whether these are several people, and not one with a household, an address or an answer."""
    details = (
        STREET.match(cell) or _is_household(cell, cells[0]) or answers.read_remark(cell) for cell in cells[1:]
    )
    return all(map(could_be_name, cells)) and not any(details)


def without_titles(rows: list[Record]) -> list[Record]:
    """Drops remarks, and the titles or unknown header above the first guest."""
    rows, skipped = [row for row in rows if not is_remark(row.cells)], 0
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


def _read_noted_row(row: Record) -> Iterator[Entry]:
    """Reads a row, and gives each answer in it, as in "Bob (can't come)", to the person it stands beside."""
    cells: list[str] = []
    said: dict[int, str] = {}  # answers, by the place of the cell that each follows
    others: list[tuple[Entry, str]] = []
    filled = with_whole_streets(list(filter(tidy, row.cells)))
    for cell in filled:
        if cells and answers.read_remark(cell, bare=True):
            said[len(cells) - 1] = cell
            continue
        rest, note = answers.take_note(cell)
        if not note and holds_contact(cell):
            stretches = filter(None, pick_apart(cell, 0)[0])
            noted = (
                answers.take_note(f"x - {text}" if place else text)[1] for place, text in enumerate(stretches)
            )
            note = next(filter(None, noted), "")
            rest = re.sub(rf"[(\[]?{re.escape(note)}[)\]]?", "", rest, count=1) if note else rest
        if note and cell is filled[-1] and (other := _somebody_else(row.number, [*cells, rest], note)):
            subject, entry, is_sure = other
            cells += filter(tidy, [rest[: rest.rfind(subject)]])
            others.append((entry, "" if is_sure else f"{subject} {note}"))
            continue
        cells.append(rest if note else cell)
        if note:
            said[len(cells) - 1] = note
    entries = at_most(MAX_GUESTS, _read_row(row._replace(cells=cells)))
    for place, note in said.items():
        text = " ".join(cells[: place + 1])
        # The last one named before the note.
        owner = max(range(len(entries)), key=lambda index: text.rfind(entries[index].name), default=None)
        if owner is not None:
            entries[owner] = answers.answered(entries[owner], answers.read_remark(note, bare=True), note)
    for person, unclear in others:
        entries[-1:] = [answers.doubted(entry, unclear) if unclear else entry for entry in entries[-1:]]
        entries += [person] if person.name else []
    yield from entries


def _somebody_else(number: int, cells: list[str], note: str) -> tuple[str, Entry, bool] | None:
    """For an answer that is about another person, as in "Jan 202-555-0101 but Karl can't come".

    Returns the words that name Karl, his entry, and whether the answer surely leaves Jan out of it.
    """
    answer, line = answers.read_remark(note, bare=True), ", ".join(cells)
    if answer == answers.IN or not holds_contact(line):
        return None
    before, subject = pick_apart(line, number)[0][0], pick_apart(cells[-1], number)[0][-1].strip(" -–—(")
    found = notes.take_subject(subject, note) if could_be_name(before) and subject in cells[-1] else None
    if not found or set(fold(found[0]).split()[:1]) & set(fold(before).split()):
        return None
    return subject, answers.answered(Entry(number, found[0]), answer, note), found[1]


def _read_row(row: Record) -> Iterator[Entry]:
    cells = [cell for cell in row.cells if tidy(cell)]
    if len(cells) == 1 and re.fullmatch(r"[^\W\d]+|\d{1,4}", tidy(cells[0])):
        yield Entry(row.number, tidy(cells[0]))
        return
    if not any(map(holds_contact, cells)):
        names = rejoin_suffixes([tidy(cell) for cell in cells if could_be_name(cell)])
        if len(names) > 1 and _is_one_family(names):
            yield Entry(row.number, ", ".join(names))
            return
        if row.is_list and len(names) > 1:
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


def _group(cells: list[str], number: int) -> Iterator[_Person]:
    """Share a row's cells among the people in it. Most rows are one person, but a To: line is many."""
    pieces = [pick_apart(cell, number) for cell in cells]
    last_phone = max((place for place, (_, found) in enumerate(pieces) if found.phones), default=-1)
    last_email = max((place for place, (_, found) in enumerate(pieces) if found.emails), default=-1)
    person, is_run_on = _Person(Entry(number)), False
    for place, (cell, (stretches, found)) in enumerate(zip(cells, pieces, strict=True)):
        words = [stretch for stretch in stretches if could_be_name(stretch)]
        if person.entry.has_contact and not found.has_contact and (is_label(cell) or is_blank(cell)):
            continue
        held = person.entry
        if not held.has_contact:
            is_next = False
        elif words and not found.has_contact:
            more = (held.phones and last_phone > place) or (held.emails and last_email > place)
            is_next = bool(more or (is_run_on and names_a_person(words[0]))) and not STREET.match(words[0])
        elif words:
            is_next = bool(person.before or person.after) or held.overlaps(found)
        else:
            bare = not person.before and not (held.phones and found.phones and held.emails)
            is_next = held.overlaps(found) and (person.bracketed or bare)
        if is_next:
            yield person
            person, is_run_on = _Person(Entry(number)), True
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
    words = rejoin_suffixes(person.before or person.after)
    if not words:
        return entry
    if not person.before and notes.starts_with_company(words[0]):
        # The number in "202-555-0101 and Karl" belongs to whoever is named on the line above.
        entry.notes.append(", ".join(words))
        return entry
    if person.bracketed:
        entry.name = first_name_first(_unquote(", ".join(words)))
        entry.notes += _after_companions(entry, person.after) if person.before else []
        return entry
    is_split = len(words) > 1 and not STREET.match(words[1]) and not _is_household(words[1], words[0])
    is_split = is_split and (words[0].islower() or not words[1].islower())
    used = 2 if is_split and " " not in words[0] and not is_blank(words[1]) else 1
    entry.name = " ".join(words[:used])
    if family := next((n for n in range(2, min(len(words), 12) + 1) if _is_one_family(words[:n])), 0):
        used, entry.name = family, ", ".join(words[:family])
    if damaged := _DAMAGED_NUMBER.search(entry.name):
        entry.name = entry.name[: damaged.start()]
        entry.phones.append(Phone(damaged[1]))
    name = entry.name
    rest = words[used:] + (_after_companions(entry, person.after) if person.before else [])
    rest = with_whole_streets(rest, first=0)
    street = next((place for place, text in enumerate(rest) if STREET.match(text)), len(rest))
    company = [text for text in rest[street:] if notes.starts_with_company(text)]
    entry.address = ", ".join(text for text in rest[street:] if text not in company)
    entry.household = next((text for text in rest[:street] if _is_household(text, name)), "")
    remarks = [text for text in rest[:street] + company if text != entry.household and not is_blank(text)]
    # What stands between a name and its number is likelier to be a person than what follows.
    if person.before and any(text in words for text in remarks):
        entry.doubts.append(notes.left_out(", ".join(remarks)))
    else:
        entry.notes.append(", ".join(remarks))
    return answers.heed(entry, ", ".join(rest[:street]))


def _after_companions(entry: Entry, after: list[str]) -> list[str]:
    """Joins those who plainly come along to the name, as if written there. Returns the other stretches."""
    if AND.search(entry.name):
        return after  # A couple's surname comes from the last name in the row, which must stay theirs.
    companions = {text: notes.take_companions(text) for text in after}
    if joined := [name for names in companions.values() for name in names]:
        for contact, beside in entry.beside.items():
            entry.beside[contact] = beside if any(name in beside for name in joined) else entry.name
        name, aside = take_aside(entry.name)
        entry.name, entry.aside = " & ".join([first_name_first(name), *joined]), aside
    return [text for text in after if not companions[text]]


def _is_household(text: str, name: str) -> bool:
    """Such as "Lee" or "The Lees" beside Ann Lee, or "Smith family" beside anyone."""
    words = [word for word in fold(text).split() if word != "the"]
    if len(words) > 1 and words[-1] in ("family", "household"):
        return True
    return len(words) == 1 and any(words[0] in (part, f"{part}s") for part in fold(name).split()[1:])


def _unquote(name: str) -> str:
    name = name.replace('\\"', '"')
    while len(name) > 1 and name[0] + name[-1] in ('""', "''", "“”", "‘’"):
        name = name[1:-1]
    return name
