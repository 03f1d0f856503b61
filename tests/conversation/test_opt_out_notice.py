import pytest

from partyhost.conversation.host import controls
from partyhost.parties import notices
from tests.support.room import texters

NOTICE = "Ben opted out of messages to one contact, and keeps their seat."


@pytest.fixture
def stopped(room):
    room.load(texters("Ann", "Ben", "Cleo"))
    room.start()
    room.says("Ben", "STOP")
    assert room.party.notice == NOTICE
    return room


@pytest.mark.parametrize("is_over", [False, True])
def test_the_notice_goes_when_the_guest_opts_back_in(stopped, is_over):
    if is_over:
        stopped.host(controls.end_early)
    stopped.says("Ben", "START")
    assert (stopped.party.notice, stopped.party.notice_by_language) == ("", {})


def test_another_guests_start_leaves_the_notice(stopped):
    stopped.says("Cleo", "START")
    assert stopped.party.notice == NOTICE


def test_a_later_notice_is_left(stopped):
    stopped.host(notices.post, lambda: "The game could not start.")
    stopped.says("Ben", "START")
    assert stopped.party.notice == "The game could not start."


def test_a_guest_who_opts_back_in_hears_what_was_played_for_them(room):
    room.load(texters("Ann", "Ben", "Cleo"), game="classic")
    room.start()
    room.says("Ben", "STOP")
    room.says("Ann", "open")
    room.wait(seconds=10)
    assert room.moves() == [("open", "text"), ("open", "safe")]
    assert room.answer_to("Ben", "START") == "You hold Brass teapot. It's Cleo's turn."


def test_a_guest_who_opts_back_in_on_their_turn_hears_it_once(room):
    room.load(texters("Ann", "Ben", "Cleo"), game="classic")
    room.start()
    room.host(controls.pause)
    room.says("Ann", "STOP")
    assert room.answer_to("Ann", "START").count("You hold nothing yet.") == 1


def test_a_guest_who_opts_back_in_or_looks_hears_of_a_pause(room):
    room.load(texters("Ann", "Ben", "Cleo"), game="classic")
    room.start()
    room.host(controls.pause)
    room.says("Cleo", "STOP")
    for text in ("START", "LOOK"):
        assert room.answer_to("Cleo", text).startswith("The game is paused. You hold nothing yet.")
