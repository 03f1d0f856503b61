from dataclasses import replace

import pytest

from games.engine.types import Move
from games.registry import RULES
from partyhost.conversation.prompt import Cast

from .questions import QUESTIONS, at_deck, cases, dealt, outcome, posed, swap_among

WORDY = ("Will", "May", "Drew", "Rob", "Art", "Joy", "Al", "Ty", "Noel", "No", "Lock", "Wright", "Cleo")
WORDY_NAMES = {
    (
        "swap Will",
    ): "Will | will | swap will | I will take Will's | I'll swap with Will | Will please | Will's",
    ("swap May",): "May | may I have May's? | swap with may | I choose May",
    ("swap Drew",): "Drew | swap drew",
    ("swap Rob",): "rob | steal from Rob | Rob's",
    ("swap Art",): "art | I want Art's",
    ("swap Al",): "Al | swap al",
    ("swap Ty",): "Ty | swap with ty",
    ("swap Noel",): "noel | Noël",
    ("swap No",): "swap with No | No's",
    ("swap Lock",): "swap Lock",
    ("swap Wright",): "wright",
    ("swap Cleo",): "I will take Cleo's | may I swap with Cleo | I will swap with Cleo ",
    ("keep",): "I will keep it | may I keep it | I think I will keep mine | will keep it",
    ("ambiguous",): "no | Will or May | Will Cleo | no Cleo | swap with no one | Rob Cleo | Cleo Ty",
    ("unreadable",): "I will | will do | I may | look | right | all | joyful | I drew an ace | will you",
}


def with_players(question, names):
    return replace(question, cast=Cast(names, {}))


@pytest.mark.parametrize(("expected", "text"), cases(WORDY_NAMES))
def test_names_that_are_also_words(expected, text):
    assert outcome(text, swap_among(*WORDY)) == expected


@pytest.mark.parametrize(
    ("question", "text", "expected"),
    [
        ("draw", "Drew", "unreadable"),
        ("draw", "I will draw", "draw"),
        ("direction", "Wright", "unreadable"),
        ("direction", "right ty", "right"),
        ("lock", "lock", "lock"),
    ],
)
def test_a_name_is_not_bent_into_a_game_word(question, text, expected):
    assert (
        outcome(text, with_players(QUESTIONS[question], {name: name for name in ("Ann", *WORDY)})) == expected
    )


@pytest.mark.parametrize(
    ("names", "text", "expected"),
    [
        (("Jon", "Joan", "John"), "jon", "swap Jon"),
        (("Jon", "Joan", "John"), "joan's", "swap Joan"),
        (("Jon", "Joan", "John"), "johns", "swap John"),
        (("Jon", "Joan", "John"), "swap jonn", "unreadable"),
        (("Jon", "Joan", "John"), "jhon", "unreadable"),
        (("Andrea", "Andreas"), "Andrea's", "swap Andrea"),
        (("Andrea", "Andreas"), "andreas", "swap Andreas"),
        (("José", "Jose"), "josé", "swap José"),
        (("José", "Jose"), "JOSE", "swap Jose"),
        (("Ben", "Ben Roy"), "ben", "swap Ben"),
        (("Ben", "Ben Roy"), "ben r", "swap Ben Roy"),
        (("Ben Roy", "Ben Reed"), "ben r", "ambiguous"),
        (("Ann Lee", "Cleo"), "ann l", "swap Ann Lee"),
        (("Anna", "Cleo"), "swap ann", "illegal swap Ann"),
        (("Mary-Jane", "Cleo"), "mary jane", "swap Mary-Jane"),
        (("Aunt Sue", "Aunt Jo"), "sue", "swap Aunt Sue"),
        (("Aunt Sue", "Aunt Jo"), "aunt", "ambiguous"),
        (("Dr. Rao", "Cleo"), "swap Dr. Rao", "swap Dr. Rao"),
        (("Søren", "Łukasz"), "soren", "swap Søren"),
        (("Ольга", "प्रिया", "李明"), "ОЛЬГА!", "swap Ольга"),
        (("Ольга", "प्रिया", "李明"), "swap प्रिया", "swap प्रिया"),
        (("Ольга", "प्रिया", "李明"), "李明。", "swap 李明"),
        (("Guest 1", "Guest 12"), "swap guest 12", "swap Guest 12"),
        (("Guest 1", "Guest 12"), "guest 2", "unreadable"),
        (("Mark", "Cleo"), "Mary", "unreadable"),
        (("Ben", "Cleo"), "Ken", "unreadable"),
        (("Moore", "Jules"), "more", "unreadable"),
        (("Moore", "Jules"), "rules", "unreadable"),
        (("Keep", "Cleo"), "keep!", "keep"),
        (("Keep", "Cleo"), "swap Keep", "swap Keep"),
    ],
)
def test_names_that_lie_close_together(names, text, expected):
    assert outcome(text, swap_among(*names)) == expected


@pytest.mark.parametrize(("text", "expected"), [("swap Joan", "illegal swap Joan"), ("Ben", "ambiguous")])
def test_someone_not_on_offer_is_never_taken_for_someone_who_is(text, expected):
    gifts = dict.fromkeys(["Ann", "John", "Joan", "Ben Roy", "Ben Ito"], "")

    assert outcome(text, at_deck("AH", gifts=gifts, locked=["Joan", "Ben Ito"])) == expected


def test_a_guest_who_shares_a_first_name_means_the_other_one():
    question = with_players(
        swap_among("Ann Roy", "Cleo"), {"Ann": "Ann Lee", "Ann Roy": "Ann Roy", "Cleo": "Cleo"}
    )

    assert outcome("swap Ann", question) == "swap Ann Roy"
    assert outcome("keep - Ann", question) == "keep"


@pytest.mark.parametrize(
    ("gift", "text", "expected"),
    [
        ("Cleo", "cleo", "swap Cleo"),
        ("Swap Cleo", "swap cleo", "swap Cleo"),
        ("Keep", "keep it", "keep"),
        ("Keep calm mug", "keep calm mug", "swap Dev"),
        ("Cleo's Cookbook", "cookbook", "swap Dev"),
        ("2", "#2", "swap Cleo"),
        ("No Thanks game", "the no thanks game", "swap Dev"),
        ("3 wise men", "3 wise men", "swap Dev"),
        ("Christmas lights", "merry christmas", "unreadable"),
        ("Thank you", "thank you", "unreadable"),
        ("Gift 7", "gift #7", "swap Dev"),
    ],
)
def test_a_gifts_name_cannot_take_over_a_reply(gift, text, expected):
    assert outcome(text, swap_among("Cleo", things={"Dev": gift})) == expected


def test_keys_that_are_digits_are_not_gift_numbers():
    gifts = {"3": "Mug", "Ann": "", "2": ""}
    state, _ = RULES["classic"].apply(dealt("classic", gifts), Move("3", "open", "1"))
    question = with_players(posed("classic", state, gifts), {"Ann": "Ann", "2": "Cleo", "3": "Dev"})

    assert outcome("open Cleo", question) == "illegal open"
    assert outcome("open #2", question) == "open 2"
