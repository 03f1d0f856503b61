"""At a mixed party, a guest can say in a message whether they will be in the room."""

import pytest

from partyhost.conversation.host import attendance, invitations
from tests.support.room import texters


@pytest.fixture
def mixed(room):
    listed = texters("Ann", "Ben", "Cleo")
    listed[1]["in_room"] = True
    room.load(listed, game="classic", place="mixed", venue="5 Main St")
    room.host(invitations.invite)
    return room


@pytest.mark.parametrize(
    ("name", "text", "is_checked"),
    [
        ("Ann", "I'll be there in person", False),
        ("Ann", "IN PERSON", False),
        ("Ann", "yes, we're coming in person!", False),
        ("Ann", "I'm in. Actually I'll be in town so I'll come in person", None),
        ("Ann", "hoping to come in person", True),
        ("Ben", "FAR AWAY", False),
        ("Ben", "I'll join by video", False),
        ("Ben", "I can't come in person but I'll be on zoom", None),
        ("Ben", "I can't make it in person", True),
    ],
)
def test_saying_where_moves_them(mixed, name, text, is_checked):
    was = mixed.guest(name).in_room
    answer = mixed.answer_to(name, text)
    if "Reply OK" in answer:
        assert is_checked is not False
        answer += mixed.answer_to(name, "ok")
    else:
        assert not is_checked
    assert (mixed.guest(name).in_room, mixed.guest(name).rsvp) == (not was, "in")
    assert ("5 Main St" in answer) == (not was)


@pytest.mark.parametrize(
    ("text", "rsvp"),
    [
        ("is it on zoom?", "unknown"),
        ("my gift is a video game", "in"),
        ("I can't come, not even on zoom", "out"),
        ("I'm out. I can't be there in person", "out"),
        ("my sister will be on zoom", "unknown"),
    ],
)
def test_other_talk_of_places_moves_nobody(mixed, text, rsvp):
    assert "far away" not in mixed.answer_to("Ben", text)
    assert (mixed.guest("Ben").in_room, mixed.guest("Ben").rsvp) == (True, rsvp)


def test_whoever_comes_into_the_room_in_mid_game_is_told_their_number(mixed):
    mixed.start()
    heard = mixed.host(attendance.set_in_room, {mixed.guest(name).pk: True for name in ("Ben", "Cleo")})
    number = mixed.party.gifts.get(bringer__name="Cleo").number
    assert [each.body for each in heard] == [f"Write #{number} on the gift you brought."]


def test_the_room_hears_that_some_gifts_are_not_in_the_pile(mixed):
    mixed.start()
    (question,) = mixed.to("Ben", mixed.says("Ann", "open"))
    assert "Gifts from far away are on screen only." in question


@pytest.mark.parametrize(
    "text",
    [
        "which number do I write on my gift",
        "what's my gift number?",
        "What number is my present",
        "I forgot the number for my gift",
        "what am I supposed to write on my gift?",
    ],
)
def test_a_guest_can_ask_for_the_number_on_their_gift(mixed, text):
    assert "when you are dealt in" in mixed.answer_to("Ben", text)
    mixed.start()
    number = mixed.party.gifts.get(bringer__name="Ben").number
    assert mixed.answer_to("Ben", text) == f"The gift you brought is #{number}."
    assert mixed.answer_to("Cleo", text) == "You need not write a number on a gift."
    assert not mixed.party.host_messages.exists()
