"""People repeat themselves while a slow answer is on its way. Ann and Cleo share a phone."""

import pytest

from games.registry import RULES
from tests.support.room import UNHURRIED, texters


@pytest.fixture
def robbed(room, monkeypatch):
    """Cleo has just stolen from Ann with "1", and Ann is being asked."""
    ann, ben, cleo = texters("Ann", "Ben", "Cleo")
    room.load([ann, ben, {**cleo, "phone": ann["phone"]}], "attic", options={"attic_size": 3})
    keys = [room.guest(name).key for name in ("Ann", "Ben", "Cleo")]
    lists = [["red", "orange", colour] for colour in ("yellow", "green", "blue")]
    deal = {"lists": dict(zip(keys, lists, strict=True)), "attics": {key: ["red 6"] * 3 for key in keys}}
    monkeypatch.setattr(RULES["attic"], "deal", lambda *_arguments: deal)
    room.start()
    room.says("Ann", "open")
    room.says("Ben", "open")
    room.says("Cleo", "1", after=UNHURRIED)
    assert room.question("Ann").asked_at
    return room


@pytest.mark.parametrize("after", [1, 10, 29, 40])
def test_a_copy_is_checked_and_only_an_ok_makes_it_a_move(robbed, after):
    (check,) = robbed.says("Cleo", "1", after=after)
    assert check.body == "That may have been a double text.\nFor Ann: Steal Cat wig from Ben?\nReply OK or NO"
    assert len(robbed.moves()) == 3
    robbed.says("Ann", "ok")
    assert len(robbed.moves()) == 4


def test_a_no_brings_the_question_back(robbed):
    robbed.says("Cleo", "1")
    assert robbed.says("Ann", "no")[0].answers == ["1", "OPEN"]
    assert len(robbed.moves()) == 3


def test_a_third_copy_does_not_confirm_the_second(robbed):
    for _ in range(2):
        assert robbed.says("Cleo", "1")[0].answers == ["NO", "OK"]


@pytest.mark.parametrize(("text", "after"), [("1", UNHURRIED), ("Ann: 1", 3), ("steal Ben", 3)])
def test_a_later_or_different_answer_is_no_copy(robbed, text, after):
    robbed.says("Ann", text, after=after)
    assert len(robbed.moves()) == 4


@pytest.mark.parametrize(("setting", "moves_made"), [("0", 4), ("5", 4), ("11", 3)])
def test_the_operator_can_set_how_long(robbed, monkeypatch, setting, moves_made):
    monkeypatch.setenv("PARTYHOST_DOUBLE_TEXT_SECONDS", setting)
    robbed.says("Cleo", "1", after=10)
    assert len(robbed.moves()) == moves_made


def test_the_time_runs_from_when_our_answer_left(room):
    room.load(texters("Ann", "Ben", "Cleo"))
    room.start("JH", "2H", "JOKER", "3H")
    room.says("Ann", "draw")
    room.twilio.errors[room.guest("Ann").phone] = 14107
    room.says("Ann", "2")
    room.wait(seconds=100)
    room.twilio.errors.clear()
    room.wait(seconds=5)
    assert room.says("Ann", "2")[0].answers == ["NO", "OK"]


@pytest.mark.parametrize("verdict", ["NO", "OK"])
def test_the_answer_to_a_check_that_another_text_ended_is_no_move(room, verdict):
    room.load(texters("Ann", "Tim", "Sue", phone="+12025550100"))
    room.start("5H", "AH")
    room.says("Ann", "draw")
    room.says("Ann", "draw")
    room.says("Tim", "Tim: draw", after=1)
    assert "KEEP" in room.says("Tim", verdict)[0].answers
    assert len(room.moves()) == 2


def test_the_copy_of_an_ok_does_not_confirm_the_next_check(room):
    room.load(texters("Ann", "Tim", "Sue", phone="+12025550100"))
    room.start("5H", "6H", "7H")
    for text in ("draw", "draw", "OK", "draw", "OK"):
        room.says("Ann", text, after=3)
    assert len(room.moves()) == 2
    room.says("Ann", "OK")
    assert len(room.moves()) == 3


def test_neither_a_late_answer_nor_its_copy_is_played_for_the_next_guest(room):
    room.load(texters("Ann", "Tim", phone="+12025550100"), turn_seconds=60)
    room.start("5H")
    room.time_out()
    for _ in range(2):
        assert room.says("Ann", "draw")[0].answers == ["NO", "OK"]
    assert len(room.moves()) == 1
