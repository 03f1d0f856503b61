"""Addresses and households in typed lines."""

import pytest

from partyhost.parties.files.guestlists import read_guest_list
from tests.parties.guestlists.reading import ANN, BEN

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


@pytest.mark.parametrize(
    "start",
    ["Flat 2", "Apt 4B", "Suite #12", "c/o Smith", "Rose Cottage", "The Old Rectory", "Unit 7, 2nd Floor"],
)
@pytest.mark.parametrize("line", ["Ann Lee 202-555-0101, {}", "Ann Lee, {}, 202-555-0101", "Ann Lee, {}"])
def test_what_stands_before_the_street_is_part_of_the_address(line, start):
    text = line.format(f"{start}, {OAK}") + "\nBen Ito, 202-555-0103"
    assert homes(text)[0] == ("Ann Lee", "", f"{start}, {OAK}")


@pytest.mark.parametrize(
    "address", ["The Old Rectory, Church Lane, Bath BA1 1AA", "Hauptstrasse 5, 10115 Berlin, Germany"]
)
def test_an_address_need_not_start_with_a_number(address):
    assert homes(f"Ann Lee, 202-555-0101, {address}\nBen Ito, 202-555-0103")[0] == ("Ann Lee", "", address)


def test_a_flat_on_the_line_above_its_street_is_no_guest():
    text = f"Ann Lee 202-555-0101\nFlat 2\n{OAK}\n\nRose House 202-555-0103"
    assert homes(text) == [("Ann Lee", "", f"Flat 2, {OAK}"), ("Rose House", "", "")]


@pytest.mark.parametrize(
    "text",
    [f"Ann Lee 202-555-0101\nTom Lodge, {OAK}", "Table 1: Ann Lee\nTable 2: Tom Lodge, Lois Lane"],
)
def test_a_guest_whose_surname_is_a_building_is_no_address(text):
    assert [row.name for row in read_guest_list(text, "US").rows][:2] == ["Ann Lee", "Tom Lodge"]


def contacts(text):
    return [(row.name, row.phone or row.email or "") for row in read_guest_list(text, "US").rows]


@pytest.mark.parametrize(
    "text",
    [
        "Ann 202 555 0101\nBen (same number)",
        "Ann, 202-555-0101\nBen - same phone",
        "Ann 202-555-0101\nBen, same cell as above",
        "Name,Phone\nAnn,202-555-0101\nBen,same",
    ],
)
def test_the_same_number_is_that_of_the_line_above(text):
    assert contacts(text) == [("Ann", ANN), ("Ben", ANN)]


def test_the_same_email_is_shared_but_another_guests_number_is_not_guessed():
    assert contacts("Ann ann@example.com\nBen (same email)")[1] == ("Ben", "ann@example.com")
    assert contacts("Cy 202-555-0103\nAnn 202-555-0101\nBen (same number as Cy)")[2] == ("Ben", "")


@pytest.mark.parametrize("between", [" / ", ", ", " and "])
def test_a_couples_two_numbers_go_one_each(between):
    text = f"Ann and Ben Shah 202-555-0101{between}202-555-0103"
    assert contacts(text) == [("Ann Shah", ANN), ("Ben Shah", BEN)]
