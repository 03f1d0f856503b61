"""A guest of a draw who is in a game too."""

import pytest

from partyhost.conversation.host import invitations
from tests.support.room import UNHURRIED, texters

GUESTS = ("Ann", "Ben", "Cleo")


@pytest.fixture
def draw(room):
    party = room.load(texters(*GUESTS, gift=None), game="santa", name="Family")
    room.draw(*GUESTS)
    return party


def test_a_bare_answer_is_for_the_note_that_came_last_and_a_plain_move_for_the_game(room, draw):
    room.load(texters(*GUESTS), game="classic", name="Office", remote=True, turn_seconds=86_400)
    room.start()
    room.says("Ann", "open", after=UNHURRIED)
    assert room.question("Ben")
    moves = len(room.moves())
    room.says("Ann", "ASK How many cats have you?")
    room.wait(minutes=11)
    assert 'Send "1" to your Secret Santa?' in room.answer_to("Ben", "1")
    room.says("Ben", "OK")
    assert len(room.moves()) == moves
    room.says("Ann", "ASK And dogs?")
    room.wait(minutes=11)
    room.says("Ben", "open", after=UNHURRIED)
    assert len(room.moves()) == moves + 1
    assert [note.text for note in draw.santa_notes.filter(from_santa=False)] == ["1"]


def test_talk_of_buying_is_for_the_game_that_wrote_last_but_keywords_are_for_the_draw(room, draw):
    room.load(texters(*GUESTS, gift=None), game="classic", name="Office")
    room.host(invitations.invite_everyone)
    assert room.answer_to("Ben", "I haven't bought it yet").startswith("(Office)")
    assert room.answer_to("Ben", "Seen! WISH socks").startswith("(Family)")
    assert [str(wish) for wish in draw.wishes.all()] == ["socks"]


def test_a_note_is_for_the_draw_that_has_been_made(room, draw):
    room.load(texters(*GUESTS, gift=None), game="santa", name="Office")
    room.host(invitations.invite_everyone)
    room.says("Ben", "ASK Tea?")
    assert [note.text for note in draw.santa_notes.all()] == ["Tea?"]
