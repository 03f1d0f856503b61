"""Questions whose answers we hold, and which so never reach the host."""

import pytest

from partyhost.conversation.host import controls
from tests.support.room import texters


@pytest.fixture
def cards(room):
    room.load(texters("Ann", "Ben", "Cleo"), game="attic")
    room.start()
    return room


@pytest.mark.parametrize(
    ("name", "text", "answer"),
    [
        ("Ann", "how long do i get", "You have 54 seconds left."),
        ("Ann", "how much time do I have left?", "You have 54 seconds left."),
        ("Cleo", "how long do i get", "You get 60 seconds for each turn."),
        ("Cleo", "is there a time limit?", "You get 60 seconds for each turn."),
        ("Cleo", "who else is playing", "The players: Ben, Ann and Cleo."),
        ("Cleo", "WHO", "The players: Ben, Ann and Cleo."),
        ("Cleo", "who is playing", "You hold nothing yet. It's Ann's turn."),
        ("Cleo", "what cards do i have", "You hold nothing yet."),
        ("Cleo", "do i need to do anything now", "You need do nothing just now. You hold nothing yet."),
    ],
)
def test_during_the_game(playing, name, text, answer):
    assert playing.answer_to(name, text).startswith(answer)
    assert playing.for_host() == []


@pytest.mark.parametrize(
    ("text", "answer"), [("WHO", "Coming so far: Ben."), ("how long is each turn?", "Turns have no clock")]
)
def test_before_the_game(invited, text, answer):
    invited.says("Ben", "IN")
    assert invited.answer_to("Ann", text).startswith(answer)
    assert invited.for_host() == []


def test_the_wait_is_the_one_that_the_welcome_gave(room):
    room.load(texters(*["Ann", "Ben", "Cleo", "Dev", "Eve", "Flo"]), game="classic")
    wait = room.to("Flo", room.start())[0].partition("up in ")[2].partition(".")[0]
    assert room.answer_to("Flo", "when is my turn?").endswith(f"Expect your turn in {wait}.")
    room.host(controls.pause)
    assert "Expect" not in room.answer_to("Flo", "when is my turn?")


@pytest.mark.parametrize("text", ["what cards do i have", "what's in my hand?", "show my cards"])
def test_a_player_is_shown_all_their_own_cards(cards, text):
    labels = [option.label for option in cards.question("Ann").prompt.options]
    cards.says("Ann", "1")
    assert cards.answer_to("Ann", text) == f"Your attic: {', '.join(labels[1:])}\nYou wrapped: {labels[0]}"
    assert cards.for_host() == []


def test_who_won_leads_with_the_ranking(cards):
    cards.host(controls.end_early)
    assert cards.answer_to("Ann", "who won").startswith("Final scores: 1st ")


@pytest.mark.parametrize(("text", "card"), [("lowest", "red 3"), ("my highest green one please", "green 8")])
def test_a_card_is_picked_by_its_rank(cards, text, card):
    assert f"({card})." in cards.answer_to("Ann", text)
    assert len(cards.moves()) == 1


def test_cards_that_tie_for_highest_are_named_and_the_hand_stays_whole(cards):
    answer = cards.answer_to("Ann", "the highest one")
    assert answer.startswith("That could mean Grill cape (orange 8) or Giant turnip (green 8)")
    assert (cards.log[-1].answers, cards.moves()) == (list("12345"), [])
