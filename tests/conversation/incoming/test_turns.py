"""Talk in the middle of a game."""

import pytest

from partyhost.parties import gifts


def test_a_name_in_a_greeting_is_never_a_target(playing):
    assert playing.answer_to("Ann", "Hi Ben, I'll open please").count("unwrap") == 1
    assert playing.moves()[1:] == [("open", "text")]


def test_a_question_beside_a_move_is_answered_in_the_moves_own_message(playing):
    assert playing.answer_to("Ann", "Open! What's the limit?").startswith("A gift should cost up to $25.")
    assert len(playing.moves()) == 2


def test_pick_for_me_plays_this_turn_and_play_for_me_all_of_them(playing):
    playing.says("Ann", "just pick for me")
    assert (playing.moves()[1:], playing.guest("Ann").autoplay) == ([("open", "text")], "")
    playing.says("Cleo", "I have to go, play for me")
    playing.wait(seconds=2)
    assert playing.moves()[2:] == [("open", "safe")]
    assert playing.for_host() == [("Cleo", "I have to go, play for me")]


def test_more_time_is_given_twice_and_then_asked_of_the_host(playing):
    deadline = playing.question("Ann").deadline
    answers = [playing.answer_to("Ann", "I need more time") for _ in range(3)]
    assert (playing.question("Ann").deadline - deadline).total_seconds() == 120
    assert answers[2].startswith("Only the host")


def test_a_waiting_guest_is_told_their_place(playing):
    assert playing.answer_to("Cleo", "when am I up?").endswith(
        "You are player 3 of 3, with 1 to go before you: Ann. Expect your turn in about 1 min."
    )


def test_asking_after_a_wrapped_gift_gives_nothing_away(playing):
    opened = playing.question("Ann").prompt.options[0].thing
    wrapped = [gift.name for gift in playing.party.gifts.all() if gift.name != opened]
    answers = {playing.answer_to("Cleo", f"who has the {name}?") for name in [*wrapped, "moon rock"]}
    assert len(answers) == 1
    assert playing.answer_to("Cleo", f"who has the {opened}?") == f"Ben: {opened}."


@pytest.mark.parametrize("text", ["what do I do", "haha", "PLEASE RING ME", "what's the limit?", "blah"])
def test_whatever_makes_no_move_brings_the_question_back(playing, text):
    assert playing.answer_to("Ann", text).endswith("Reply a number or OPEN")


def test_a_price_can_still_be_given(playing):
    playing.says("Cleo", "GIFT $12")
    assert gifts.gift_of(playing.guest("Cleo")).price == 12
