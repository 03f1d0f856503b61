"""Carriers repeat texts, and a repeat may come late. It never does what the first did not."""

import pytest

from tests.support.room import texters

TRIO = texters("Mina", "Ben", "Dev")


def test_a_repeated_ok_does_not_answer_the_check_that_the_first_set_off(host, room):
    host.play()
    host.send("FINISH")
    room.says("Ann", "draw")
    assert host.says("OK").startswith("Things have changed")
    assert host.says("OK", after=2).startswith("That may have been a double text. End Yule now")
    assert room.party.status == "playing"
    host.send("OK", after=5)
    assert room.party.status == "finished"


def test_a_repeated_ok_to_begin_is_not_her_first_move(player, room):
    player.load(TRIO)
    for text in ("BEGIN", "OK"):
        player.send(text)
    player.send("OK", after=2)
    assert (room.party.status, room.moves()) == ("playing", [])


@pytest.mark.parametrize("after", [2, 25])
def test_a_repeated_no_to_begin_is_not_her_answer_to_the_invitation(player, room, after):
    player.load(TRIO)
    for text in ("INVITE", "BEGIN", "NO"):
        player.send(text)
    player.send("NO", after=after)
    assert room.guest("Mina").rsvp == "unknown"


def test_a_repeat_that_comes_after_her_next_text_undoes_no_second_move(host, room):
    host.play()
    for name in ("Ann", "Ben"):
        room.says(name, "draw")
    host.send("UNDO")
    host.send("WHO", after=5)
    host.send("UNDO", after=5)
    assert len(room.moves()) == 1
