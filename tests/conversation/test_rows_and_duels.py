"""Dice, cards and duels by text, off the happy path."""

import re

import pytest

from tests.support.room import texters

LONG = "Tell the whole room, at length and with gestures, about the winter when " + "it snowed and " * 6


@pytest.mark.parametrize("shared", [False, True])
def test_a_game_that_plays_itself_still_fits_each_result_in_a_text(room, shared):
    listed = texters("Ann", "Ben", "Cleo", **({"phone": "+12025550160"} if shared else {}))
    table = [{"text": LONG, "do": ["swap left", "pass right 1", "again"]}]
    options = {"table": table, "laps": 5, "auto_draw": True, "players_brought": False}
    room.load(listed, "cards", options=options)
    heard = room.start()
    assert room.party.status == "finished"
    assert sum(len(re.findall("^Result", each.body, re.M)) for each in heard) == 3
    assert 1000 < max(len(each.body) for each in heard) <= 1500


def test_a_second_roll_straight_after_the_first_is_no_double_text(room):
    room.load(texters("Ann", "Ben"), "dice", options={"table": [{"text": "More!", "do": ["again"]}] * 6})
    room.start()
    room.says("Ann", "roll")
    assert "Reply ROLL" in room.answer_to("Ann", "roll")
    assert len(room.moves()) == 2


@pytest.fixture
def duel(room):
    room.load(texters("Ann", "Ben", "Cleo"), "rps")
    room.start()
    room.says("Ann", "open")
    room.says("Ben", "steal ann")
    return room


def test_a_throw_that_is_sent_twice_is_not_taken_for_the_one_after_a_tie(duel):
    duel.says("Ann", "rock")
    duel.says("Ben", "rock")
    assert "Reply OK or NO" in duel.answer_to("Ben", "rock")
    assert len(duel.moves()) == 4


@pytest.mark.parametrize("text", ["paper", "actually scissors", "✌️", "can I change to paper?"])
def test_second_thoughts_reach_nobody(duel, text):
    duel.says("Ben", "rock")
    heard = duel.says("Ben", text)
    assert [each.address for each in heard] == [duel.guest("Ben").phone]
    assert "final" in heard[0].body
    assert (duel.for_host(), duel.party.remarks.count(), len(duel.moves())) == ([], 0, 3)


def test_the_next_player_is_told_so_once_however_long_the_duel(duel):
    for name in ["Ann", "Ben"] * 3:
        duel.says(name, "paper", after=60)
    assert sum("You're next" in body for body in duel.to("Cleo")) == 1
