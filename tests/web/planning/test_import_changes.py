"""What the preview leaves out, what the host can overrule, and what an import changes."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from notifications.models import Contact
from partyhost.parties import guests, privacy
from tests.support.pages import Form, soup, words
from tests.web.planning.test_import import confirm, preview, stored


def test_whoever_is_left_out_is_shown_with_the_reason_and_can_be_taken_in(client, party):
    page = preview(client, party, "Party Girl list\nAnn - yes\nBen - can't come\nCleo (declined)")
    assert "2 are left out" in words(page)
    assert 'The list says "can\'t come". Tick to add them anyway.' in words(page)
    assert "Party Girl list" in soup(page).select_one("#skipped").get_text()

    confirm(page, {"1-wanted": "on", "3-wanted": "on", "3-name": "Party Girl"})
    assert list(party.guests.values_list("name", "rsvp")) == [
        ("Ann", "in"),
        ("Ben", "unknown"),
        ("Party Girl", "unknown"),
    ]


def test_the_host_says_what_each_column_is_and_a_refusal_keeps_that(client, party):
    page = preview(
        client, party, "Name,Badge,Desk phone,Buddy,OK\nAnn,2025550101,2025550150,Bob,y\nCleo,555,,,n"
    )
    assert "Automatic: Mobile number" in soup(page).select_one("[name=column-2]").get_text()

    page = Form(page, "Use these columns").send(
        {"column-1": "phone", "column-3": "partner.name", "column-4": "rsvp"}
    )
    refused = confirm(page, {"2-wanted": "on"})
    assert soup(refused).select_one("[name=column-1] [selected]")["value"] == "phone"
    confirm(refused, {"2-wanted": False})
    assert stored(party) == [("Ann", "+12025550101", ""), ("Bob", "", "")]


def test_columns_can_be_named_where_there_is_no_header(client, party):
    page = preview(client, party, "2025550188,Lee,Ann,a@example.com\n2025550189,Ray,Bob,b@example.com")
    confirm(
        Form(page, "Use these columns").send({"column-0": "decoy", "column-1": "last", "column-2": "first"})
    )
    assert stored(party) == [("Ann Lee", "", "a@example.com"), ("Bob Ray", "", "b@example.com")]


def test_columns_that_leave_no_guests_can_be_chosen_again(client, party):
    page = preview(client, party, "Name,Notes\nAnn,hi")
    emptied = Form(page, "Use these columns").send({"column-0": "decoy", "column-1": "decoy"})
    assert "No guests were found" in words(emptied)
    confirm(Form(emptied, "Use these columns").send({"column-0": ""}))
    assert stored(party) == [("Ann", "", "")]


@pytest.mark.parametrize("tick", ["on", False])
def test_changes_to_a_guest_are_shown_and_applied(client, party, tick):
    guests.add_guest(party, name="Zoë O'Neil-Li", phone="2025550101", address="Old Rd", consented=True)
    page = preview(client, party, "Name,Phone,Email,Address\nZoe O’Neil Li,202 555 0102,z@example.com,New Rd")
    assert "Mobile number: (202) 555-0101 becomes (202) 555-0102." in words(page)
    assert "Address: Old Rd becomes New Rd." in words(page)

    assert "1 of them was updated" in words(confirm(page, consented=tick))
    assert stored(party) == [("Zoë O'Neil-Li", "+12025550102", "z@example.com")]
    assert party.guests.values_list("address", "consented").get() == ("New Rd", bool(tick))


def test_the_consent_tick_counts_for_a_guest_with_nothing_else_new(client, party):
    guests.add_guest(party, name="Ann", phone="2025550101")
    confirm(preview(client, party, "Ann 202 555 0101"), consented="on")
    assert party.guests.get().consented
    assert Contact.objects.filter(address="+12025550101", consent=Contact.Consent.GIVEN).exists()


def test_nothing_is_replaced_that_the_preview_did_not_show(client, party, ann):
    refused = confirm(preview(client, party, "Anne 202 555 0188"), {"0-name": "Ann"})
    assert "becomes (202) 555-0188" in words(refused)
    assert party.guests.get().phone == ann.phone
    confirm(refused)
    assert party.guests.get().phone == "+12025550188"


def test_a_damaged_number_is_explained_for_a_guest_too(client, party, ann):
    page = preview(client, party, "Name,Phone\nAnn,2.02556E+09")
    assert "last digits are lost" in words(page)
    confirm(page, {"0-phone": ""})
    assert party.guests.get().phone == ann.phone


def test_a_no_on_the_list_counts_unless_the_guest_has_said_yes(client, party):
    guests.add_guests(party, [{"name": "Ann", "rsvp": "in"}, {"name": "Ben"}])
    confirm(preview(client, party, "Name,RSVP\nAnn,No\nBen,No"))
    assert list(party.guests.values_list("rsvp", flat=True)) == ["in", "out"]


def test_the_host_can_tick_a_second_spelling_that_is_another_person(client, party):
    confirm(preview(client, party, "René\nRene"), {"1-wanted": "on"})
    assert stored(party) == [("René", "", ""), ("Rene", "", "")]


@pytest.mark.parametrize("before", ["nobody", "Ann", "both, apart"])
@pytest.mark.parametrize(
    ("settlement", "addresses"),
    [
        ("keep", ["1 Elm St", "1 Elm St"]),
        ("move", ["2 Oak Rd", "2 Oak Rd"]),
        ("apart", ["1 Elm St", "2 Oak Rd"]),
    ],
)
def test_the_host_settles_a_households_second_address(client, party, before, settlement, addresses):
    if before != "nobody":
        guests.add_guest(party, name="Ann", household="Lees", address="1 Elm St")
    if before == "both, apart":
        guests.add_guest(party, name="Ben", address="2 Oak Rd")
    ann = "Ann,Lees," + ("1 Elm St" if before == "nobody" else "1 elm st.")
    ben = "Ben,Lees," + ("" if before == "both, apart" else "2 Oak Rd")
    page = preview(client, party, f"Name,Household,Address\n{ann}\n{ben}")
    assert 'has the address "1 Elm St", and this row has "2 Oak Rd"' in words(page)

    refused = confirm(page)
    assert "Nothing is saved yet" in words(refused)
    confirm(refused, {"1-settlement": settlement})
    assert [guest.home_address for guest in party.guests.all()] == addresses


def test_a_guest_who_changes_household_brings_their_address(client, party):
    for name, home, address in (("Ann", "Lees", "1 Elm St"), ("Ben", "Kims", "2 Oak Rd")):
        guests.add_guest(party, name=name, household=home, address=address)
    clash = preview(client, party, "Name,Household\nBen,Lees")
    assert 'has the address "1 Elm St", and this row has "2 Oak Rd"' in words(clash)
    confirm(preview(client, party, "Name,Household\nBen,Parks"))
    ben = guests.of(party).get(name="Ben")
    assert (ben.household.name, ben.home_address) == ("Parks", "2 Oak Rd")


def test_no_address_is_taken_in_after_the_purge(client, party):
    privacy.purge(party)
    refused = confirm(preview(client, party, "Name,Address\nAnn,1 Elm St\nBen,2 Oak St"))
    assert (words(refused).count("keeps no addresses any more"), stored(party)) == (1, [])
    confirm(refused, {"0-address": "", "1-address": ""})
    assert sorted(party.guests.values_list("name", "address")) == [("Ann", ""), ("Ben", "")]


def test_the_host_says_what_lines_mean_and_a_refusal_keeps_that(client, party):
    page = preview(client, party, "Sipho, Zanele\nAyo, Femi\nAnn 555-01234")
    assert soup(page).select_one("#lines[open]")

    refused = confirm(Form(page, "Read them this way").send({"column-rows": "people"}))
    assert soup(refused).select_one("[name=column-rows] [selected]")["value"] == "people"
    confirm(refused, {"4-phone": ""})
    assert [name for name, *_contacts in stored(party)] == ["Sipho", "Zanele", "Ayo", "Femi", "Ann"]


@pytest.mark.parametrize(
    ("place", "in_room"), [("mixed", ["Ann", "Cleo", "Dev"]), ("remote", ["Ben", "Cleo"])]
)
def test_only_a_mixed_party_takes_in_who_is_in_the_room(client, party, place, in_room):
    party.place = place
    party.save()
    guests.add_guests(party, [{"name": "Ben", "in_room": True}, {"name": "Cleo", "in_room": True}])
    page = preview(client, party, "Name,In person?\nAnn,yes\nBen,no\nCleo,\nDev,")
    assert ("In the room becomes Far away" in words(page)) == (place == "mixed")

    confirm(page, {"3-place": "room"} if place == "mixed" else {})
    assert sorted(party.guests.filter(in_room=True).values_list("name", flat=True)) == in_room


def test_households_are_saved_together_however_many_there_are(client, party):
    def queries_on_households(names):
        rows = "".join(f"\n{name} Lee,{name} Home,{n + 1} Elm St" for n, name in enumerate(names))
        page = preview(client, party, "Name,Household,Address" + rows)
        with CaptureQueriesContext(connection) as made:
            confirm(page)
        return sum('"parties_household"' in query["sql"] for query in made)

    few, many = ["Ann", "Ben"], ["Cleo", "Dev", "Elsa", "Finn", "Gus", "Hana"]
    assert queries_on_households(few) == queries_on_households(many)
    assert party.households.exclude(address="").count() == 8
