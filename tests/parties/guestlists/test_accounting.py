"""Whatever a typed line's wording, the host sees what was not used and what was only guessed."""

import pytest

from partyhost.parties.files.guestlists import read_guest_list
from tests.parties.guestlists.reading import SAMPLES


def rows_of(line, **options):
    found = read_guest_list(f"Dana Ruiz, 202-555-0100\n{line}\nEli Stone, eli@example.com", "US", **options)
    first, *rows, last = found.rows
    assert (first.marks, first.source, last.marks, last.source) == ([], "", [], "")
    return rows


@pytest.mark.parametrize(
    ("line", "name", "unused"),
    [
        ("Jan Roe with her famous dip", "Jan Roe", "with her famous dip"),
        ("Sam Reed bringing the Hendersons", "Sam Reed", "Hendersons"),
        ("Tom Becker with his new puppy 202-555-0134", "Tom Becker", "with his new puppy"),
        ("Mia Cole 202-555-0111 or work 202-555-0112", "Mia Cole", "or work 202-555-0112"),
        ("Lia Moss lia@example.com, moss@example.com", "Lia Moss", "moss@example.com"),
        ("Bea Lund bea@example.com is moving to 4 Pine St", "Bea Lund", "is moving to 4 Pine St"),
    ],
)
def test_words_that_went_nowhere_are_quoted_beside_the_line(line, name, unused):
    (row,) = rows_of(line)
    assert (row.name, row.marks, row.source) == (name, [f'We did not use "{unused}".'], line)


@pytest.mark.parametrize(
    "line",
    ["Will Tate / Research and Development / will@example.com", "Ann Lee, Victoria Road, Florence"],
)
def test_guessing_several_guests_is_said_once_and_each_shows_the_line(line):
    rows = rows_of(line)
    assert [row.marks for row in rows] == [
        ["We made 3 guests of this line. Untick any that is not one."],
        [],
        [],
    ]
    assert {row.source for row in rows} == {line}


@pytest.mark.parametrize(
    "name", ["Sue Kim from next door", "Kate Dunn plus two kids", "Zoe Hart c/o Mary Hart", "The Old Mill"]
)
@pytest.mark.parametrize("header", ["", "Name,Email\n"])
def test_a_name_that_does_not_look_like_one_is_marked(name, header):
    (row,) = read_guest_list(f"{header}{name}, guest@example.com", "US").rows
    assert row.marks == [f'"{name}" does not look like a name. Mend it, or untick it.']


@pytest.mark.parametrize(
    "line",
    [
        "3. Maria de la Cruz, cell: (202) 555-0102, email: Maria@Example.com",
        "ann lee 202-555-0101",
        "Ann & Bob Lee 202-555-0101",
        "Jan Roe with her husband Karl",
        "Robert (Bob) O'Neil Jr. - yes",
        "Kate Dunn (bringing a trifle)",
        "Leo Grant (he/him)",
        "Ann Lee, The Old Rectory, Church Lane, Bath",
        "Fen Oyelaran <fen@example.com>, Tobiah Quist <tq@example.com>",
        "민지 202-555-0108",
    ],
)
def test_a_line_that_is_all_accounted_for_is_not_marked(line):
    assert {(*row.marks, *row.problems, row.source) for row in rows_of(line)} == {("",)}


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.[ctvx]*")), ids=lambda path: path.name)
def test_a_clean_file_is_not_marked(path):
    assert [mark for row in read_guest_list(path.read_bytes(), "US").rows for mark in row.marks] == []


def test_saying_what_the_cells_hold_settles_only_the_lines_with_cells():
    text = "Ann, Sales, London\nBen, Finance, Leeds\nJan Roe with her famous dip"
    found = read_guest_list(text, "US")
    assert [row.name for row in found.rows if row.marks] == ["Ben", "Jan Roe"]
    found = read_guest_list(text, "US", columns={found.questions[0].key: "notes"})
    assert [row.name for row in found.rows if row.marks] == ["Jan Roe"]


def test_a_street_with_no_number_is_an_address_on_a_list_of_one_line():
    (row,) = read_guest_list("Ann Lee, The Old Rectory, Church Lane, Bath", "GB").rows
    assert (row.name, row.address) == ("Ann Lee", "The Old Rectory, Church Lane, Bath")
