"""Settles what a table's columns hold, from their headers, their cells and what the host says."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from partyhost.languages import naming
from partyhost.parties.files.guestlists import vocabulary
from partyhost.parties.files.guestlists.entries import Record
from partyhost.parties.files.guestlists.formats import loose
from partyhost.parties.files.guestlists.tables.headers import BOOKER, CONTACTS, GUEST, NAMES, PARENT, Column
from partyhost.parties.files.guestlists.values import answers
from partyhost.parties.files.guestlists.values.contacts import is_blank, pick_apart
from partyhost.parties.files.guestlists.vocabulary import mentions

_SAMPLE = 50


def settle_columns(columns: list[Column], rows: list[Record], said: Mapping[int, str]) -> list[Column]:
    """`said` is the host's choice for a column, by its place. It is never overruled."""
    cells = [
        [row.cells[place] for row in rows if row.cells[place:] and row.cells[place].strip()][:_SAMPLE]
        for place in range(len(columns))
    ]
    columns = [_if_borne_out(column, held) for column, held in zip(columns, cells, strict=True)]
    if not any(column.title == "yes" for column in columns):
        # On its own, "No" numbers the rows.
        columns = [replace(column, kind="") if column.title == "no" else column for column in columns]
    columns = _settle_people(columns)
    # What the host points to takes the place of what a header suggested.
    replaced = set(said.values()) & {"name", "first", "last", "phone", "email", "rsvp", "in_room", "language"}
    replaced |= {"name"} if "first" in replaced else {"first", "last"} if "name" in replaced else set()
    columns = [
        column.chosen_as(said[place])
        if place in said
        else column.ignored()
        if column.choice in replaced
        else column
        for place, column in enumerate(columns)
    ]
    for place, held in enumerate(cells):
        if columns[place].kind in ("", "address") and not columns[place].is_chosen:
            columns[place] = _by_content(
                columns[place], [cell for cell in held if not is_blank(cell)], columns
            )
    for whose in {column.whose for column in columns}:
        columns = _settle_names(columns, whose)
    return columns


def kind_of(cells: list[str]) -> str:
    """Whether most of these cells are names, phones or emails."""
    votes: Counter[str] = Counter()
    for cell in cells:
        words, found = pick_apart(cell, 0)
        if not found.has_contact:
            votes["name" if loose.could_be_name(cell) else ""] += 1
        elif not any(words):
            votes["email" if found.emails else "phone"] += 1
    return next((kind for kind, count in votes.items() if count > len(cells) / 2), "")


def _if_borne_out(column: Column, cells: list[str]) -> Column:
    """A header counts only if its cells agree, unlike an empty Name or "May we email you?" over a yes."""
    if column.kind in NAMES:
        is_named = any(loose.could_be_name(cell) and not is_blank(cell) for cell in cells)
        is_sure = bool(cells) and column.exact and "name" in column.title
        return column if is_named or is_sure else column.ignored()
    is_vague = column.kind == "contact" or (column.kind in CONTACTS and not column.exact)
    if is_vague and not any(re.search(r"[\d@]", cell) for cell in cells):
        return replace(column, kind="")
    if column.kind == "rsvp" and _has_rings(column, cells):
        return replace(column, marks_with_rings=True)
    if column.kind == "language" and not column.exact and not any(map(naming.named, cells)):
        return column.ignored()  # Such as "Favourite programming language".
    if column.kind == "rsvp" and not any(map(answers.read_answer, cells)):
        return replace(column, kind="")
    if column.kind == "rsvp" and set(map(answers.read_answer, cells)) <= {"", answers.GONE}:
        return replace(column, kind="included")
    if column.kind == "status" and any(answers.is_yes(cell) for cell in cells) and column.title == "status":
        return replace(column, kind="rsvp")
    return column


def _has_rings(column: Column, cells: list[str]) -> bool:
    """Whether O means yes and X no. Under a Korean or Japanese header they do, even with no O in sight."""
    marks = {answers.RINGS_AND_CROSSES.get(cell.strip().casefold()) for cell in cells}
    is_eastern = re.search("[가-힣\u3040-\u30ff\u4e00-\u9fff]", column.title)
    return answers.IN in marks or bool(is_eastern and answers.OUT in marks)


def _settle_people(columns: list[Column]) -> list[Column]:
    """Decides whose columns are the guest's, where a table names several people in each row."""
    named = {column.whose for column in columns if column.kind in NAMES - {"last"} and column.exact}
    roles = {}
    if "attendee" in named:
        roles = {"attendee": GUEST} | ({GUEST: BOOKER} if GUEST in named else {})
    elif GUEST not in named and not _is_named_loosely(columns, named):
        # The first of these that has a name: "Guest name" and "Child" beside "Name" would be companions.
        order = ["visitor", "child", *sorted(named - {BOOKER, PARENT}), PARENT, BOOKER]
        roles = {next((whose for whose in order if whose in named), GUEST): GUEST}
    for whose in {"attendee", "visitor", "child"} - named:
        roles[whose] = GUEST
    # An address book knows people's spouses, which does not mean that they are invited.
    is_address_book = any(mentions(column.title, vocabulary.ADDRESS_BOOK) for column in columns)
    settled = []
    for column in columns:
        is_about_a_person = column.kind in NAMES | CONTACTS or column.whose != GUEST
        whose = roles.get(column.whose, column.whose) if is_about_a_person else GUEST
        column = replace(column, whose=whose)
        settled.append(column.ignored() if is_address_book and whose != GUEST else column)
    return settled


def _is_named_loosely(columns: list[Column], named: set[str]) -> bool:
    """Whether a header such as "Name on your gift tag" names the guest, so that a spouse is someone else."""
    has_name = any(column.whose == GUEST and column.kind in ("name", "first") for column in columns)
    return has_name and "visitor" not in named


def _by_content(column: Column, cells: list[str], columns: list[Column]) -> Column:
    """Where no header names the phones, the emails, the answers or the guests, tell by the cells."""
    kinds = {other.kind for other in columns if other.whose == GUEST}
    if column.whose != GUEST or not cells:
        return column
    if "in_room" not in kinds and sum(map(answers.is_place, cells)) > len(cells) / 2:
        return replace(column, kind="in_room")
    if "rsvp" not in kinds and sum(bool(answers.read_remark(cell)) for cell in cells) > len(cells) / 2:
        return replace(column, kind="status")
    kind = kind_of(cells)
    if kind == "name":
        return replace(column, kind=kind) if column.kind != "address" and not kinds & NAMES else column
    if not kind or kind in kinds or (kind == "phone" and not _may_be_phones(column, cells)):
        return column
    return replace(column, kind=kind)


def _may_be_phones(column: Column, cells: list[str]) -> bool:
    """Any ten digits pass for a phone number, so the header or the way they are written must agree."""
    if mentions(column.title, vocabulary.SERIALS):
        return False
    is_dialled = all(re.match(r"\W*[+(]|\d{2,5}[ ./-]\d{3}", cell) for cell in cells)
    is_hinted = column.title in ("number", "numbers") or mentions(column.title, vocabulary.PHONE_HINTS)
    return is_dialled or is_hinted or not column.written.strip()


def _settle_names(columns: list[Column], whose: str) -> list[Column]:
    """Beside "Vorname" or "Prénom", "Name" or "Nom" is the surname; beside "Apellidos", the first name."""
    theirs = {place: column for place, column in enumerate(columns) if column.whose == whose}
    for kind in ("name", "first", "last"):
        alike = [place for place, column in theirs.items() if column.kind == kind]
        alike.sort(key=lambda place: _naming_strength(theirs[place]), reverse=True)
        for place in alike[1:]:
            theirs[place] = (
                replace(theirs[place], is_spare=True) if theirs[place].exact else theirs[place].ignored()
            )
    missing = {"first", "last"} - {column.kind for column in theirs.values() if column.exact}
    for place, column in theirs.items():
        if column.kind != "name" or column.is_spare or (column.is_chosen and "last" in missing):
            continue
        if not missing and not column.exact:
            theirs[place] = column.ignored()
        elif len(missing) == 1:
            theirs[place] = replace(column, kind=min(missing))
    return [theirs.get(place, column) for place, column in enumerate(columns)]


def _naming_strength(column: Column) -> tuple[bool, ...]:
    return column.exact, "display" not in column.title, "name" in column.title
