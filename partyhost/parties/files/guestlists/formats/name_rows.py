"""Settles what rows of several words are, where no header says: "Ann, Ben", "Lee, Ann" or "Ann, Sales"."""

from collections.abc import Mapping
from typing import NamedTuple

from partyhost.parties.files.guestlists.entries import Record
from partyhost.parties.files.guestlists.formats import loose
from partyhost.parties.files.guestlists.questions import JOINED, NOTES, PEOPLE, TURNED, Question
from partyhost.parties.files.guestlists.values import answers
from partyhost.parties.files.guestlists.values.contacts import holds_contact, is_blank, pick_apart
from partyhost.parties.files.guestlists.values.given_names import names_a_person, share_of_people
from partyhost.parties.files.guestlists.values.names import first_name_first, rejoin_suffixes
from partyhost.parties.files.guestlists.values.streets import with_whole_streets
from partyhost.parties.parsing.text import tidy


class _Row(NamedTuple):
    record: Record
    cells: list[str]
    words: dict[int, str]
    """What may be a name, by its place among the cells."""
    notes: list[int]
    """The places of what is plainly a note."""

    @property
    def has_contact(self) -> bool:
        return any(map(holds_contact, self.cells))


def settle_rows(
    records: list[Record], chosen: Mapping[str, str], key: str
) -> tuple[list[Record], list[Question]]:
    """One reading serves all such rows, since people write a list in one way."""
    loose.refuse_too_many(records)
    rows = {record.number: row for record in records if (row := _parse(record))}
    several = [row for row in rows.values() if len(row.words) > 1]
    reading, said, questions = NOTES, "", []
    if several:
        guess, is_sure = _guess(several)
        offered = (PEOPLE, TURNED, JOINED, NOTES)
        said = chosen.get(key, "") if chosen.get(key) in offered else ""
        odd = next((row for row in several if _goes_against(row, guess)), None) if several[1:] else None
        reading, first, is_sure = said or guess, odd or several[0], is_sure and not odd
        questions = [Question(key, ", ".join(first.cells), offered, guess, not (is_sure or said))]
        rows[first.record.number] = first._replace(record=first.record.doubting(questions[0].doubt))
    return [
        _read_as(rows[record.number], reading, bool(said)) if record.number in rows else record
        for record in records
    ], questions


def _parse(record: Record) -> _Row | None:
    cells = with_whole_streets(rejoin_suffixes([tidy(cell) for cell in record.cells if tidy(cell)]))
    if record.is_list or len(cells) < 2 or loose.is_remark(cells):
        return None
    if any(map(holds_contact, cells)):
        # A contact ends the name, so only two single words before it leave any doubt.
        second = pick_apart(cells[1], 0)[0][0]
        is_pair = " " not in cells[0] and not holds_contact(cells[0]) and second[:1].isupper()
        is_pair = (
            is_pair and "<" not in cells[1] and (second != cells[1] or holds_contact("".join(cells[2:3])))
        )
        is_pair = is_pair and not is_blank(second) and loose.are_names([cells[0], second])
        return _Row(record, cells, {0: cells[0], 1: second}, []) if is_pair else None
    words = {
        place: answers.take_note(cell)[0]
        for place, cell in enumerate(cells)
        if loose.could_be_name(cell) and not (place and answers.read_remark(cell, bare=True))
    }
    if len(words) < 2 or not loose.are_names(list(words.values())[:2]):
        return None
    first, *rest = words
    notes = [
        place for place in rest if words[first][0].isupper() and _is_a_note(words[place].removeprefix("and "))
    ]
    return _Row(record, cells, {place: text for place, text in words.items() if place not in notes}, notes)


def _is_a_note(text: str) -> bool:
    return text[0].islower() and not names_a_person(text)


def _guess(rows: list[_Row]) -> tuple[str, bool]:
    """The likeliest reading, and whether it is safe."""
    lines = [list(row.words.values()) for row in rows]
    later = [text for line in lines for text in line[1:]]
    firsts_named, later_named = share_of_people([line[0] for line in lines]), share_of_people(later)
    widths, repeats = {len(line) for line in lines}, len(set(later)) < len(later)
    may_be_one_name = widths == {2} and sum(" " not in line[0] for line in lines) >= len(lines) / 2
    if may_be_one_name:
        if later_named - firsts_named >= 0.5 or (later_named > firsts_named and firsts_named < 0.5):
            return TURNED, later_named - firsts_named >= 0.5
        has_contacts = all(row.has_contact for row in rows)
        if later_named > 0.5:
            return (JOINED if has_contacts and later_named < 1 else PEOPLE), False
        if has_contacts and not any(holds_contact(row.cells[1]) for row in rows):
            return JOINED, not repeats
        return (JOINED if firsts_named >= 0.5 else TURNED), False
    if later_named >= 0.5:
        return PEOPLE, len(lines) == 1 or not repeats
    # Details come in the same few columns on each line, and people in any number.
    is_regular = len(widths) == 1 and (max(widths) < 4 or len(lines) > 1)
    if repeats or (is_regular and firsts_named >= 0.5 and later_named < 0.25):
        return NOTES, False
    return PEOPLE, len(lines) == 1 and max(widths) > 2


def _goes_against(row: _Row, guess: str) -> bool:
    """Whether the row looks unlike the guess, and so is the one to show the host."""
    first, *later = map(names_a_person, row.words.values())
    if guess == PEOPLE:
        return first and len(later) > 1 and not any(later)
    return guess == TURNED and first and all(later)


def _read_as(row: _Row, reading: str, is_said: bool) -> Record:
    cells, notes = list(row.cells), list(row.notes)
    first, *rest = row.words
    if rest and reading in (TURNED, JOINED):
        second = rest.pop(0)
        name, tail = row.words[second], cells[second].removeprefix(row.words[second])
        whole = f"{cells[first]}, {name}" if reading == TURNED else f"{cells[first]} {name}"
        # Whether a lone "Lee, Ann" is turned round depends on the rest of the list, unless the host has said.
        cells[first], cells[second] = (first_name_first(whole) if is_said else whole) + tail, ""
    elif reading == PEOPLE and row.has_contact:
        cells[:2] = [" & ".join(cells[:2])]
    if reading != PEOPLE:
        notes = sorted(notes + rest)
    aside = ", ".join(row.words.get(place, cells[place]) for place in notes)
    for place in notes:
        # A contact or an answer beside the note still counts.
        cells[place] = cells[place].removeprefix(row.words.get(place, cells[place])).strip(" -–—:()")
    return row.record._replace(cells=list(filter(None, cells)), is_list=reading == PEOPLE, aside=aside)
