import pytest

from partyhost.conversation.host import controls, players
from partyhost.parties import guests
from tests.support.pages import Form
from tests.web.playing import asked, change, guest, plan, play_out, start, texts

pytestmark = pytest.mark.django_db


def press(client, reader, button):
    return Form(client.get(reader.path), button).send()


def test_leaving_on_ones_turn_has_it_played_unless_one_is_back_in_time(client):
    party = start(plan())
    ann = guest(party, "Ann")
    press(client, ann, "Leave the game")
    assert (guest(party, "Ann").autoplay, bool(asked(party).deadline)) == ("left", True)
    press(client, ann, "I’m back")
    assert (guest(party, "Ann").autoplay, asked(party).deadline) == ("", None)


def test_only_the_host_takes_a_seat_back_from_a_bot(client):
    party = start(plan())
    ben = guest(party, "Ben")
    change(party, players.set_bots, [ben], True)
    for wish in "leave", "return":
        assert texts(client.post(ben.path + "presence/", {"wish": wish}, follow=True), "#away, #leave") == []
    assert guest(party, "Ben").autoplay == "bot"


def test_leaving_from_a_stale_page_says_that_the_game_is_over(client):
    party = start(plan())
    form = Form(client.get(guest(party, "Ann").path), "Leave the game")
    play_out(party)
    page = form.send()
    assert texts(page, ".notices, #leave") == ["You are not in a game just now, so nothing changed."]
    assert guest(party, "Ann").autoplay == ""


def test_a_request_for_a_seat_can_be_withdrawn(client):
    party = start(plan())
    eve = guests.add_guest(party, name="Eve")
    press(client, eve, "Deal me in")
    assert players.applicants(party, party.guests.all()) == [eve]
    press(client, eve, "Never mind")
    assert players.applicants(party, party.guests.all()) == []


def test_deal_me_in_is_not_offered_in_a_game_that_takes_no_latecomers(client):
    page = client.get(guests.add_guest(start(plan("attic")), name="Eve").path)
    assert texts(page, "#rsvp-unknown :is(p, button)") == ["It is too late to join this game."]


def test_deal_me_in_from_a_stale_page_is_refused_once_the_game_is_over(client):
    party = start(plan())
    form = Form(client.get(guests.add_guest(party, name="Eve").path), "Deal me in")
    change(party, controls.end_early)
    assert texts(form.send(), ".notices") == ["It is too late to join this game."]
    assert guest(party, "Eve").rsvp == "unknown"


@pytest.mark.parametrize(("place", "is_asked"), [("room", False), ("remote", False), ("mixed", True)])
def test_only_a_mixed_party_asks_who_is_in_the_room(client, place, is_asked):
    assert bool(texts(client.get(guest(plan(place=place), "Ann").path), "#where")) == is_asked


def test_where_a_guest_is_can_be_said_and_taken_back(client):
    party = plan(place="mixed")
    for button, in_room in ("In the room", True), ("Far away", False):
        page = press(client, guest(party, "Ann"), button)
        assert (texts(page, "#where [aria-pressed=true]"), guest(party, "Ann").in_room) == ([button], in_room)
