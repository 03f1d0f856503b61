from datetime import date

import pytest

from games.models import Move
from notifications.models import Outgoing
from partyhost.parties import guests, planning
from partyhost.parties.models import Guest
from tests.support.pages import Form, errors, soup, words


def listing(client, party):
    return client.get(f"/parties/{party.pk}/guests/")


def page_of(client, guest):
    return client.get(f"/parties/{guest.party_id}/guests/{guest.pk}/")


def test_a_double_click_adds_one_guest(client, party):
    form = Form(listing(client, party), "Add guest")
    pages = [form.send(name="Cleo", phone="(202) 555-0103", consented="on") for _click in range(2)]

    assert list(party.guests.values_list("name", "phone", "consented")) == [("Cleo", "+12025550103", True)]
    assert errors(pages[1]) == {}


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("phone", "555-0103", "area code"),
        ("email", "cleo@", "not an email"),
        ("name", "ANN", "already a guest"),
    ],
)
def test_a_bad_value_is_named_and_kept(client, party, ann, field, typed, message):
    page = Form(listing(client, party), "Add guest").send({"name": "Cleo", field: typed})

    assert message in errors(page)[field]
    assert soup(page).select_one(f"[name={field}]")["value"] == typed
    assert party.guests.count() == 1


@pytest.mark.parametrize("name", ["<b>Bo</b>", "=1+1", '"><i>'])
def test_a_name_stays_text(client, party, name):
    page = Form(listing(client, party), "Add guest").send(name=name)
    assert soup(page).select_one(".list strong").get_text() == name
    assert soup(page_of(client, party.guests.get())).select_one("h2").get_text() == name


def test_every_detail_can_be_changed(client, party, ann):
    planning.update_party(party, place="mixed")
    details = {
        "name": "Anne",
        "phone": "+442079460123",
        "email": "anne@example.com",
        "consented": False,
        "prefers_email": True,
        "rsvp": "out",
        "in_room": True,
        "birthday": date(1950, 12, 1),
        "wearing": "red black",
        "timezone": "Asia/Tokyo",
    }
    Form(page_of(client, ann), "Save guest").send(details, household="The Lees", address="東京都\r\n1-2-3")

    ann.refresh_from_db()
    assert {name: getattr(ann, name) for name in details} == details
    assert (ann.household.name, ann.household.address) == ("The Lees", "東京都\n1-2-3")


def test_a_host_is_only_one_guest(client, host, ann, ben):
    for guest in (ann, ben):
        Form(page_of(client, guest), "Save guest").send(is_me="on")
    assert list(Guest.objects.filter(user=host)) == [ben]


def test_an_answer_given_while_the_page_was_open_stands(client, ann):
    form = Form(page_of(client, ann), "Save guest")
    guests.update_guest(ann, rsvp="in", address="1 Elm St")
    form.send(email="ann@example.com")

    ann.refresh_from_db()
    assert (ann.rsvp, ann.address, ann.email) == ("in", "1 Elm St", "ann@example.com")


def test_a_field_that_the_page_did_not_have_is_left_alone(client, party, ann):
    guests.update_guest(ann, in_room=True)
    form = Form(page_of(client, ann), "Save guest")
    planning.update_party(party, place="mixed")
    form.send(name="Anne")
    assert Guest.objects.get(name="Anne").in_room


def test_a_mended_number_gets_the_open_question(client, ann, start):
    start()
    Form(page_of(client, ann), "Save guest").send(phone="202 555 0177")
    assert "Reply DRAW" in Outgoing.objects.filter(contact__address__contains="+12025550177").last().body


def test_a_change_of_clothes_reaches_the_game(client, ben, start):
    start()
    Form(page_of(client, ben), "Save guest").send(wearing="black")
    assert Move.objects.filter(player=ben.key, action="wear", target="black").count() == 1


def test_a_guest_can_be_removed_until_they_have_a_seat(client, party, ann, start):
    cleo = guests.add_guest(party, name="Cleo")
    late = Form(page_of(client, ann), "Remove")
    Form(page_of(client, cleo), "Remove").send()
    start()

    assert "has a seat in the game" in words(late.send())
    assert sorted(party.guests.values_list("name", flat=True)) == ["Ann", "Ben"]


def test_a_new_link_ends_the_old_one_and_frees_the_name(client, ann):
    Guest.objects.update(claimed_at=ann.party.created_at)
    old = ann.path
    page = Form(page_of(client, ann), "Replace the link").send()

    ann.refresh_from_db()
    assert ann.claimed_at is None
    assert soup(page).select_one("[data-copy]")["data-copy"] == f"http://testserver{ann.path}"
    assert client.get(old).status_code == 404


def test_those_who_joined_by_link_are_approved_or_declined(client, party):
    guests.add_guests(party, [{"name": name, "approved": False} for name in ("Cleo", "Dev")])
    Form(listing(client, party), "Approve Cleo").send()
    Form(listing(client, party), "Decline Dev").send()
    assert list(party.guests.values_list("name", "approved")) == [("Cleo", True)]


def test_a_long_list_costs_no_more_queries(client, party, django_assert_max_num_queries):
    guests.add_guests(party, [{"name": f"Guest {n}", "household": f"Home {n // 2}"} for n in range(40)])
    listing(client, party)  # The first visit also makes their contacts.
    with django_assert_max_num_queries(9):
        assert "40 guests" in words(listing(client, party))


def test_nearly_a_listed_name_is_added_only_as_someone_else(client, party):
    other = guests.add_guest(party, name="Anne-Marie")
    form = Form(client.get(f"/parties/{party.pk}/guests/"), "Add guest")
    page = form.send(name="Anne Marie", phone="202 555 0109")
    assert ("Anne-Marie is on the list already" in words(page), party.guests.count()) == (True, 1)
    Form(page, "Add guest").send(namesake=other.key)
    assert party.guests.get(name="Anne Marie").phone == "+12025550109"
