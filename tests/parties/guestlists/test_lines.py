"""Lists whose lines can be read in several ways, and lists that are laid out for the eye.

In typed-lists.txt, which is model-written and model-labelled, each list stands between "=== its name" and
"--- who is coming", with any phone's last four digits and any email.
"""

import re

import pytest

from partyhost.parties.files.guestlists import read_guest_list
from partyhost.parties.files.guestlists.formats.text import read_text
from tests.parties.guestlists.reading import ANN, SAMPLES, guests

LISTS = {
    name: (text, meant)
    for name, text, meant in re.findall(
        r"^=== (\S+)\n(.*?)^--- ([^\n]*)",
        SAMPLES.with_name("typed-lists.txt").read_text("utf-8"),
        re.M | re.S,
    )
}


def coming(found):
    return [row.name for row in found.guests if row.rsvp != "out"]


@pytest.mark.parametrize("name", LISTS)
def test_a_typed_list_reads_as_its_owner_meant(name):
    text, meant = LISTS[name]
    read = [
        "|".join(filter(None, [row.name, row.phone and row.phone[-4:], row.email]))
        for row in read_guest_list(text, "US").guests
        if row.rsvp != "out"
    ]
    assert sorted(read) == sorted(meant.split("; "))


@pytest.mark.parametrize(
    ("text", "reading", "names"),
    [
        ("Ann, Ben\nCleo, Dan", "turned", ["Ben Ann", "Dan Cleo"]),
        ("Ann, Ben\nCleo, Dan", "joined", ["Ann Ben", "Cleo Dan"]),
        ("Sipho, Zanele\nAyo, Femi", "people", ["Sipho", "Zanele", "Ayo", "Femi"]),
        ("Sipho, Sales, Durban\nAyo, Legal, Lagos", "notes", ["Sipho", "Ayo"]),
        ("Ann, Sipho, Ayo\nBen, Femi, Zuri", "people", ["Ann", "Sipho", "Ayo", "Ben", "Femi", "Zuri"]),
        ("Sipho: Vegan, Halal\nAyo: Kosher", "notes", ["Sipho", "Ayo"]),
        ("Ann: Mia, Raj\nBen: Eva, Sam", "notes", ["Ann", "Ben"]),
        ("Lee, Cleo 202-555-0103\nDan, Eve 202-555-0104", "people", ["Lee", "Cleo", "Dan", "Eve"]),
    ],
)
def test_what_cannot_be_known_is_flagged_and_the_hosts_word_settles_it(text, reading, names):
    guessed = read_guest_list(text, "US")
    [question] = guessed.questions
    assert [problem for row in guessed.rows for problem in row.problems if "Lines like" in problem]

    told = read_guest_list(text, "US", columns={question.key: reading})
    assert coming(told) == names
    assert not [problem for row in told.rows for problem in row.problems if "Lines like" in problem]


@pytest.mark.parametrize(
    "text", ["Adams, Rachel\nBaker, Tom", "Ann, Ben, Cleo", "Ann Lee: Vegan, Gluten free"]
)
def test_what_is_plain_is_not_flagged_but_can_be_overruled(text):
    found = read_guest_list(text, "US")
    assert [question.is_open for question in found.questions] == [False]
    assert not any(row.problems for row in found.rows)


@pytest.mark.parametrize(
    ("line", "rsvp", "doubt"),
    [
        ("Bob (can't come, surgery)", "out", ""),
        ("Bob 202-555-0101 sorry, can't come", "out", ""),
        ("Bob - no nuts, no dairy", None, ""),
        ("Bob - can't come before 8", None, "whether they are coming"),
        ("Bob & Ann (Ann can't come)", None, "whether they are coming"),
        ("Bob - bringing Sarah", None, "If that is another guest"),
        ("Bob: can't, working that night", "out", ""),
        ("Dad's side", None, "may be a note"),
        ("NIGHTS", None, "may be a note"),
        ("Bob will bring the tables", None, "may be a note"),
    ],
)
def test_a_note_is_never_dropped_if_it_may_change_who_comes(line, rsvp, doubt):
    row = read_guest_list(f"{line}\nCleo\nDev", "US").rows[0]
    assert row.rsvp == rsvp
    assert [doubt in problem for problem in row.problems] == [True] * bool(doubt)


def test_a_poll_leaves_out_those_who_voted_no():
    assert coming(read_guest_list("OPTION: Yes (1 vote)\nAnn\nOPTION: No (1 vote)\nBen", "US")) == ["Ann"]


def test_names_that_start_like_a_sentence_are_guests():
    names = ["Do Thi Lan", "So Young Park", "Can Yilmaz", "Maria de los Santos", "Mohammed bin Rashid"]
    assert coming(read_guest_list("\n".join(names), "US")) == names


def test_the_lines_under_a_name_are_its_address_and_contacts():
    [ann, ben] = read_guest_list("Ann Lee\n1 Elm St\nDover, DE 19901\nann@example.com\nBen", "US").rows
    assert (ann.address, ann.email, ben.address) == ("1 Elm St, Dover, DE 19901", "ann@example.com", None)


@pytest.mark.parametrize(
    "text",
    [
        "Name,In person?\nAnn,Yes\nBen,No\nCleo,",
        "Name,Joining remotely?\nAnn,No\nBen,Yes\nCleo,",
        "Name,In person or on Zoom?\nAnn,In person\nBen,Zoom\nCleo,",
        "Name,Where\nAnn,On site\nBen,Remote\nCleo,",
        'Name,RSVP\nAnn,"Yes, in person"\nBen,"Not in person, but on video"\nCleo,Yes',
        "Ann (in person)\nBen - remote\nCleo - video games",
        "In person:\nAnn\nOn Zoom:\nBen\nOthers:\nCleo",
    ],
)
def test_who_is_in_the_room_is_read_and_nobody_is_left_out_for_it(text):
    found = read_guest_list(text, "US")
    assert coming(found) == ["Ann", "Ben", "Cleo"]
    assert [row.in_room for row in found.rows] == [True, False, None]


def test_spaces_that_do_not_break_read_like_any_other():
    text = (
        "Mom & Dad - 12 Oak St, Dover, DE 19901 - 302-555-0111\nThe Bergs:\nTom\n9 Pine Rd, Oakland CA 94601"
    )
    assert read_text(text.replace(" ", "\xa0"), {}) == read_text(text, {})


@pytest.mark.parametrize(
    "numbers",
    [
        "old number 202-555-0103 new number 202-555-0101",
        "new phone: 202-555-0101, old phone: 202-555-0103",
        "202-555-0103 (old) 202-555-0101 (new)",
    ],
)
def test_a_number_that_is_called_old_is_not_used(numbers):
    assert guests(f"Ann Lee {numbers}") == [("Ann Lee", ANN)]


@pytest.mark.parametrize("name", ["Sam from work", "Sam at work", "Sam New", "Sam Old"])
def test_a_name_may_end_like_a_label(name):
    assert guests(f"{name} 202-555-0101") == [(name, ANN)]
