"""What a guest sends while we are waiting for something else."""

import pytest

from tests.support.room import texters


@pytest.fixture
def owing(room):
    room.load(texters("Ann", "Ben", "Dev", gift=None), remote=True, host_name="Mina")
    room.says("Ann", "IN")
    return room


@pytest.mark.parametrize("text", ["start the game", "skip Dev", "pause", "BEGIN"])
def test_a_hosts_command_is_no_gift(owing, text):
    assert owing.answer_to("Ann", text).startswith("Only Mina can do that.")
    assert owing.party.status == "planning"


@pytest.mark.parametrize("text", ["skip rope", "a starter kit"])
def test_a_gift_may_sound_like_one(owing, text):
    assert owing.answer_to("Ann", text).startswith("Is your gift")


def test_an_address_does_not_drop_the_gift_that_is_being_checked(owing):
    owing.says("Ann", "lava lamp")
    assert 'Is your gift "lava lamp"?' in owing.answer_to("Ann", "1 Elm St, Dover DE 19901")
    owing.says("Ann", "ok")
    assert (owing.guest("Ann").gift.name, owing.guest("Ann").address[:8]) == ("lava lamp", "1 Elm St")


@pytest.mark.parametrize("text", ["how long will it take?", "How long does the game last", "how long is it"])
def test_how_long_it_takes_is_answered(owing, text):
    assert owing.answer_to("Ann", text).startswith("The game should take about ")
    assert owing.for_host() == []


@pytest.mark.parametrize("text", ["can my turn be redone?", "can I redo my turn", "can i get a do over"])
def test_asking_for_a_turn_again_reaches_the_host(room, text):
    room.load(texters("Ann", "Ben", "Dev"))
    room.start("5H", "9S")
    room.says("Ann", "DRAW")
    room.says("Ann", text)
    assert room.party.host_messages.get().asks_undo
