"""Somebody else who is named on a guest's line becomes a guest or marks the row. Model-labelled."""

import pytest

from partyhost.parties.files.guestlists import read_guest_list
from tests.parties.guestlists.reading import ANN, BEN

LINES = [
    "Jan Roe 202-555-0101 {}",
    "Jan Roe, jan@example.com, {}",
    "Jan Roe 202-555-0101 ({})",
    "5. Jan Roe, 202-555-0101 - {}",
    "Jan Roe <jan@example.com> {}",
    "Jan Roe, 202-555-0101, 12 Elm St, {}",
    "Jan Roe ({}) 202-555-0101",
    "Jan Roe, 202-555-0101, yes, {}",
    "Jan Roe\t202-555-0101\t{}\nEva Ng\t202-555-0103\tvegan",
    'Name,Phone,Notes\nJan Roe,202-555-0101,"{}"',
]
PEOPLE = [
    ("and Karl Roe", "Karl"),
    ("& Max", "Max"),
    ("+ husband Karl", "Karl"),
    ("bringing Max", "Max"),
    ("bringing husband Karl", "Karl"),
    ("with wife Olga", "Olga"),
    ("and her son Gus", "Gus"),
    ("w/ Olga", "Olga"),
    ("plus Thandiwe", "Thandiwe"),
    ("with her niece Éowyn", "Éowyn"),
    ("and karl", "karl"),
    ("bringing dip and Karl", "Karl"),
    ("with Karl if he is free", "Karl"),
    ("husband: Zoltan", "Zoltan"),
    ("with her husband", "husband"),
]
REMARKS = [
    "bringing dip",
    "and running late",
    "and will be late",
    "with a salad",
    "bringing chips and dip",
    "vegetarian",
    "bringing a kid-friendly game",
]


def rows(text):
    return read_guest_list(text, "US").rows


def accounts_for(found, name):
    """As a guest whose name is nothing more, or in a row's warning."""
    is_guest = any(row.name in (name, f"{name} Roe") for row in found)
    return is_guest or any(name in problem for row in found for problem in row.problems)


@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize(("note", "name"), PEOPLE)
def test_nobody_is_lost_in_silence(line, note, name):
    found = rows(line.format(note))
    assert found[0].name == "Jan Roe"
    assert accounts_for(found, name)


@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize("note", REMARKS)
def test_an_ordinary_note_makes_no_guest(line, note):
    found = [row for row in rows(line.format(note)) if row.name != "Eva Ng"]
    assert len(found) == 1
    assert found[0].problems == []


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Jan Roe 202-555-0101 and Karl Roe", [("Jan Roe", ANN), ("Karl Roe", None)]),
        ("Liz Poe, 202-555-0101, & Max", [("Liz Poe", ANN), ("Max", None)]),
        ("Jan Roe 202-555-0101 + husband Karl", [("Jan Roe", ANN), ("Karl", None)]),
        ("5. Flo Hart, 202-555-0101, and her son Gus", [("Flo Hart", ANN), ("Gus", None)]),
        ("Flo Hart 202-555-0101 with Gus and Ida", [("Flo Hart", ANN), ("Gus", None), ("Ida", None)]),
        ("Ned Orr with wife Olga, 202-555-0101", [("Ned Orr", ANN), ("Olga", ANN)]),
        ("Ned Orr plus his sister Olga", [("Ned Orr", None), ("Olga", None)]),
        ("Ned Orr 202-555-0101 with wife Olga 202-555-0103", [("Ned Orr", ANN), ("Olga", BEN)]),
        ("Ned Orr, 202-555-0101, and wife Olga, 202-555-0103", [("Ned Orr", ANN), ("Olga", BEN)]),
        ("Ned Orr bringing dip, 202-555-0101", [("Ned Orr", ANN)]),
        ("Son Heung-min, 202-555-0101", [("Son Heung-min", ANN)]),
        ("my friend from work, 202-555-0101", [("my friend from work", ANN)]),
        ("Jan Roe and running late, 202-555-0101", [("Jan Roe", ANN)]),
        ("Name,Bringing\nJan Roe,dip\nEva Ng,Karl", [("Jan Roe", None), ("Eva Ng", None), ("Karl", None)]),
        ("Father Ted, 202-555-0101", [("Father Ted", ANN)]),
        ("Jan Roe, 202-555-0101, 12 Martin Luther King Dr, Austin", [("Jan Roe", ANN)]),
        ("Name,Phone,Notes\nJan Roe,202-555-0101,Will be late", [("Jan Roe", ANN)]),
        ("Name,Team,Manager\nJan Roe,Sales and Marketing,Karl Fox", [("Jan Roe", None)]),
        ("Name,Notes\nJan Roe,with husband Karl\nKarl Roe,", [("Jan Roe", None), ("Karl Roe", None)]),
    ],
)
def test_what_is_plain_needs_no_look(line, meant):
    found = rows(line)
    assert [(row.name, row.phone) for row in found] == meant
    assert [row.problems for row in found] == [[]] * len(meant)


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("Jan Roe bringing Max, 202-555-0101", "Max"),
        ("Jan Roe 202-555-0101 +1", "+1"),
        ("Jan Roe\n202-555-0101 and Karl", "Karl"),
        ("Jan Roe\n202-555-0101\nbringing Zoltan", "Zoltan"),
        ("Jan & Karl Roe 202-555-0101 and son Gus", "Gus"),
        ("Name,Bringing\nJan Roe,husband Karl", "Karl"),
        ("Jan Roe, 202-555-0101, karl", "karl"),
        ("Jan Roe 202-555-0101 and zoltan", "zoltan"),
        (
            "Name,Notes\nJan Roe,will be a little late because of the traffic on the bridge with Karl",
            "Karl",
        ),
        ("Jan Roe 202-555-0101 Zoltan Roe", "Zoltan"),
        ("Jan Roe 202-555-0101 - Zoltan is coming too", "Zoltan"),
        ("Jan Roe 202-555-0101 (bringing Karl)\nKarl Fox 202-555-0103", "Karl"),
        ("Jan Roe, 202-555-0101, 12 Elm St with husband Karl", "Karl"),
        ('Name,RSVP\nJan Roe,"Yes, with Karl"', "Karl"),
        ("Name,RSVP,Notes\nJan Roe,No,Karl is coming instead", "Karl"),
        ("Name,Email\nJan Roe,jan@example.com (and Max)", "Max"),
        ("Name,Email,Anything else?\nJan Roe,jan@example.com,I'll bring my son Gus", "Gus"),
        ("[09:01, 01/12/2026] Jan Roe: I'm in, bringing Karl\n[09:02, 01/12/2026] Raj: me too", "Karl"),
    ],
)
def test_what_is_not_plain_marks_the_row(text, quoted):
    first = rows(text)[0]
    assert first.name == "Jan Roe"
    assert [quoted in problem for problem in first.problems] == [True]


def test_a_companion_is_no_part_of_the_address():
    found = rows("Ned Orr, 202-555-0101, 12 Elm St, Dover, with wife Olga")
    assert [(row.name, row.address) for row in found] == [
        ("Ned Orr", "12 Elm St, Dover"),
        ("Olga", "12 Elm St, Dover"),
    ]


@pytest.mark.parametrize("line", [line for line in LINES if "Elm St" not in line])  # There it is a town.
@pytest.mark.parametrize("name", ["Thandiwe", "Oluwaseun Okafor"])
def test_an_uncommon_name_on_its_own_marks_the_row(line, name):
    assert name in str([(row.name, row.problems) for row in rows(line.format(name))])


@pytest.mark.parametrize(
    "text",
    [
        "Jan Roe, 202-555-0101, Vegetarian",
        "Jan Roe 202-555-0101 (Gluten Free)",
        "Jan Roe, 202-555-0101, Leeds\nEva Ng, 202-555-0103, Tucson\nRaj Rao, 202-555-0104, Perth",
    ],
)
def test_an_everyday_note_or_a_whole_column_is_taken_for_no_name(text):
    assert not any(row.problems for row in rows(text))


@pytest.mark.parametrize(
    ("said", "out", "is_marked"),
    [
        (" and Karl can't come", ["Karl"], True),
        (", and wife Olga (can't come)", ["Olga"], True),
        (" but Karl can't come", ["Karl"], False),
        (", Karl Roe is not coming", ["Karl Roe"], False),
        (" Zoltan can't come", ["Zoltan"], True),
        (" husband can't come", [], False),
    ],
)
def test_a_no_after_somebody_elses_name_leaves_the_guest_ticked(said, out, is_marked):
    jan, *others = rows(f"Jan Roe 202-555-0101{said}")
    assert (jan.name, jan.phone, jan.rsvp, bool(jan.problems)) == ("Jan Roe", ANN, None, is_marked)
    assert [(row.name, row.rsvp) for row in others] == [(name, "out") for name in out]


@pytest.mark.parametrize("said", ["can't come", "Sorry can't come", "Jan can't come", "She can't come"])
def test_her_own_no_still_unticks_her(said):
    assert [(row.name, row.rsvp) for row in rows(f"Jan Roe 202-555-0101 {said}")] == [("Jan Roe", "out")]


@pytest.mark.parametrize("line", ["Jan Roe {}", "Jan Roe {} 202-555-0101", "Name\nJan Roe {}"])
def test_what_she_comes_with_is_no_part_of_her_name(line):
    for thing in ("with dip", "w/ a salad", "with 2 pies", "with chips and dip"):
        assert [(row.name, row.problems) for row in rows(line.format(thing))] == [("Jan Roe", [])]
    for company, named in (("with karl", "karl"), ("with dip and Karl", "Karl"), ("with 2 kids", "kids")):
        found = rows(line.format(company))
        assert found[0].name == "Jan Roe"
        assert accounts_for(found, named)
