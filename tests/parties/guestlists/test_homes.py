"""Addresses and households in typed lines."""

import pytest

from partyhost.parties.files.guestlists import read_guest_list
from tests.parties.guestlists.reading import ANN

OAK = "12 Oak St, Dover, DE 19901"


def homes(text):
    rows = read_guest_list(text, "US").rows
    assert [problem for row in rows for problem in row.problems] == []
    return [(row.name, row.household or "", " ".join((row.address or "").split())) for row in rows]


@pytest.mark.parametrize(
    "line", [f"Ann - {OAK} - 202-555-0101", f"Ann: {OAK} (202) 555-0101", f"Ann, {OAK} / 202 555 0101"]
)
def test_an_address_may_stand_between_the_name_and_the_number(line):
    assert homes(line) == [("Ann", "", OAK)]
    assert read_guest_list(line, "US").rows[0].phone == ANN


@pytest.mark.parametrize("heading", ["The Bergs", "Berg family"])
def test_an_address_under_a_family_is_that_of_them_all(heading):
    text = f"{heading}:\nTom 415-555-0122\nLisa 415-555-0123\n{OAK}\n\nNick Ross 212-555-0133"
    assert homes(text) == [("Tom", heading, OAK), ("Lisa", heading, OAK), ("Nick Ross", "", "")]


def test_an_address_on_one_members_line_is_theirs_alone():
    text = f"The Bergs:\nTom 415-555-0122\nLisa, 415-555-0123, {OAK}"
    assert homes(text) == [("Tom", "", ""), ("Lisa", "", OAK)]


@pytest.mark.parametrize(
    "line",
    [
        "Zoe Ross, 212-555-0134, same address",
        "Zoe Ross (same address as above) 212-555-0134",
        "Zoe Ross (his wife) same address, 212-555-0134",
    ],
)
def test_same_address_is_the_one_above(line):
    home = "Nick Ross & Zoe Ross"
    assert homes(f"Nick Ross, 212-555-0133, {OAK}\n{line}") == [
        ("Nick Ross", home, OAK),
        ("Zoe Ross", home, OAK),
    ]


@pytest.mark.parametrize(
    "heading", ["Waiting to hear", "Still waiting", "Awaiting reply", "Yet to hear from"]
)
def test_those_under_a_heading_that_awaits_them_have_not_answered(heading):
    rows = read_guest_list(f"Confirmed\n1. Ann\n2. Bob\n{heading}\n3. Dan", "US").rows
    assert [(row.name, row.rsvp) for row in rows] == [("Ann", "in"), ("Bob", "in"), ("Dan", None)]
