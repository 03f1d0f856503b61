import pytest

from partyhost.parties import guests
from tests.support.pages import Form, errors, words


@pytest.fixture
def tim(party):
    return guests.add_guest(party, name="Tim")


def form_for(client, party, which="new", button="Save household"):
    return Form(client.get(f"/parties/{party.pk}/guests/households/{which}/"), button)


def make(client, party, ann, tim):
    form_for(client, party).send(name="Lees", members=[ann.pk, tim.pk], carer=ann.pk, address="1 Elm St")
    return party.households.get()


def test_members_share_an_address_a_zone_and_a_carer(client, party, ann, tim):
    home = make(client, party, ann, tim)
    page = form_for(client, party, home.pk).send(timezone="Asia/Tokyo")

    tim.refresh_from_db()
    assert (tim.home_address, tim.zone.key, tim.spoken_for_by) == ("1 Elm St", "Asia/Tokyo", ann)
    assert "Members Ann, Tim" in words(page)


def test_a_carer_must_live_there(client, party, ann, tim):
    page = form_for(client, party).send(name="Lees", members=[tim.pk], carer=ann.pk)
    assert errors(page) == {"carer": "Ann is not in this household."}
    assert not party.households.exists()


def test_a_carer_who_moves_out_stops_answering(client, party, ann, tim):
    home = make(client, party, ann, tim)
    form_for(client, party, home.pk).send(members=[tim.pk])

    home.refresh_from_db()
    assert (list(home.members.all()), home.carer) == ([tim], None)


def test_a_stale_page_keeps_a_newer_member(client, party, ann, ben, tim):
    home = make(client, party, ann, tim)
    stale = form_for(client, party, home.pk)
    guests.update_guest(ben, household=home)
    stale.send(name="The Lees")

    assert set(party.households.get(name="The Lees").members.all()) == {ann, ben, tim}


def test_a_double_click_makes_one_household_and_a_namesake_is_refused(client, party):
    form = form_for(client, party)
    assert [errors(form.send(name="Lees")) for _click in range(2)] == [{}, {}]
    assert "already a household" in errors(form_for(client, party).send(name="lees"))["name"]


def test_removing_a_household_keeps_its_guests(client, party, ann, tim):
    page = form_for(client, party, make(client, party, ann, tim).pk, "Remove").send()
    assert "Does anyone live together?" in words(page)
    assert party.guests.count() == 2
