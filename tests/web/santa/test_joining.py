import pytest
from django.test import Client
from django.urls import reverse

from partyhost.conversation.santa import drawing
from partyhost.parties import guests
from partyhost.parties.santa import pairings
from tests.support.pages import Form, make_host, signed_in, words
from tests.web.playing import change, guest, texts
from tests.web.santa.draws import draw, plan, stranger


def door(party, phone):
    return phone.get(reverse("join", args=[party.join_token], query={"another": 1}))


def offered(party, phone=None):
    return texts(door(party, phone or stranger()), ".names button")


@pytest.fixture
def phone(db):
    return Client(enforce_csrf_checks=True)


def test_even_in_a_room_a_tap_hands_over_only_a_page_that_nothing_else_reaches(room):
    details = {"Ann": {"phone": "+12025550101", "household": "Oak"}, "Ben": {"household": "Oak"}}
    party = plan(place="room", details=details)
    party.households.update(carer=guest(party, "Ann"))
    assert offered(party) == ["Cleo", "Dev", "Elsa"]
    refused = Client().post(reverse("join", args=[party.join_token]), {"guest": guest(party, "Ben").pk})
    assert refused.status_code == 200
    assert not guest(party, "Ben").claimed_at
    change(draw(party), drawing.end_unrevealed)
    assert offered(party) == ["Cleo", "Dev", "Elsa"]


def test_a_name_given_back_before_the_draw_leaves_no_link_to_its_match(phone):
    party = plan(place="room")
    taken = Form(door(party, phone), "Ann").send()
    link = guest(party, "Ann").path
    Form(taken, "I am not Ann").send()
    assert "Ann" in offered(draw(party))
    assert Client().get(link).status_code == 404


def test_after_the_draw_only_the_host_frees_a_name(phone):
    party = draw(plan(place="room"))
    taken = Form(door(party, phone), "Ann").send()
    another = Form(door(party, phone), "Ben")
    assert "only the host can free" in words(Form(taken, "I am not Ann").send())
    assert "Ann" not in offered(party)
    assert offered(party, phone) == []
    assert another.send().status_code == 403
    assert not guest(party, "Ben").claimed_at
    assert "by mistake" in party.host_messages.get().text
    guests.replace_link(guest(party, "Ann"))
    assert "You give to Cleo" in words(Form(door(party, phone), "Ben").send())


def test_two_who_share_a_phone_both_get_in_and_the_host_hears_of_it(phone):
    party = draw(plan(place="room"))
    Form(door(party, phone), "Ann").send()
    assert not party.host_messages.exists()
    assert "Also on this phone: Ann" in words(Form(door(party, phone), "Ben").send())
    assert party.host_messages.get().guest.name == "Ben"


def test_a_host_can_take_no_name_but_her_own(db):
    host = make_host()
    party = draw(plan(place="room", owner=host, details={"Cleo": {"user": host}}))
    assert offered(party, signed_in(host)) == ["Cleo"]


def test_a_newcomer_after_the_draw_waits_for_the_host(phone):
    party = draw(plan(place="room"))
    assert "The host has been asked" in words(Form(door(party, phone), "Ask to join").send(name="Finn"))
    (finn,) = pairings.waiting(party).joining
    assert not finn.approved
    assert party.pairings.count() == 5
