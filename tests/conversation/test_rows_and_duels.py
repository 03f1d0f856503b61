"""Dice, cards and duels by text, off the happy path."""

import re

import pytest

from notifications import segments
from notifications.models import Incoming, Outgoing
from partyhost.conversation.host import controls
from partyhost.conversation.play.sealing import Seals
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties.locking import changing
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


def one_card(room, text, *effects):
    options = {"table": [{"text": text, "do": list(effects)}]}
    room.load(texters("Ann", "Ben", "Cleo"), "cards", options=options)
    room.start()
    return room.answer_to("Ann", "draw")


@pytest.mark.parametrize("text", ["no", "No thanks!", "nah im good", "pass", "I don't want to swap"])
def test_declining_a_swap_is_checked_as_keeping(room, text):
    one_card(room, "Tempted?", "may swap")
    assert re.search(r"(?s)Keep.*Reply OK or NO", room.answer_to("Ann", text))
    assert "You keep" in room.answer_to("Ann", "ok")


def test_a_no_to_that_check_brings_the_question_back(room):
    one_card(room, "Tempted?", "may swap")
    room.says("Ann", "no thanks")
    assert "Reply a number or KEEP" in room.answer_to("Ann", "no thank you")
    assert len(room.moves()) == 1


def test_a_swap_that_must_be_made_cannot_be_declined(room):
    one_card(room, "Go on", "swap anyone")
    assert "Reply a number" in room.answer_to("Ann", "no thanks")


@pytest.mark.parametrize("text", ["keep it for good", "I'll keep my gift for good", "keep it forever"])
def test_a_gift_is_locked_in_the_words_on_the_card(room, text):
    one_card(room, "Yours?", "may lock")
    assert "You lock in" in room.answer_to("Ann", text)


def test_a_card_never_shows_a_word_that_opts_out_as_one_to_send(room):
    assert '"Say stop, and STOMP."' in one_card(room, "Say STOP, and STOMP", "nothing")


@pytest.mark.parametrize("shared", [False, True])
def test_a_throw_is_not_called_secret_on_the_other_duellists_phone(room, shared):
    room.load(texters("Ann", "Ben", "Cleo", **({"phone": "+12025550160"} if shared else {})), "rps")
    room.start()
    room.says("Ann", "open")
    room.says("Ben", "Ben: steal ann")
    told = " ".join(each.body for each in room.says("Ben", "Ben: rock", after=30))
    assert ("Delete it before Ann sees this phone" in told, "stays secret" in told) == (shared, not shared)


def readable(room):
    seals = Seals(room.party)
    return " ".join(seals.words_of(each) for each in [*Incoming.objects.all(), *Outgoing.objects.all()])


def test_a_throw_that_is_still_being_checked_is_kept_from_the_host(duel):
    assert "Scissors?" in duel.answer_to("Ben", "scisors!! also can someone bring ice?")
    assert not re.search(r"scisors|Scissors\?", readable(duel))


def test_undoing_a_throw_does_not_show_it_to_the_host(duel):
    duel.says("Ben", "stone", after=30)
    with changing(duel.party.pk) as party:
        table = LoadedTable.all(party)[0]
        controls.undo(party, table.pk, controls.latest_move_id(table))
    duel.settle()
    assert "stone" not in readable(duel)
    duel.says("Ben", "paper", after=30)
    duel.says("Ann", "rock", after=30)
    assert "stone" in readable(duel)


def test_what_a_duellist_tells_the_host_is_a_spoiler(duel):
    duel.says("Ben", "rock")
    duel.says("Ben", "HOST was stone all right", after=30)
    assert duel.party.host_messages.get().may_spoil


@pytest.mark.parametrize(
    ("text", "rides"), [("Swap!", True), ("Swap, and tell us all how it feels to part with it.", False)]
)
def test_news_that_is_not_worth_a_text_rides_on_a_shared_phone_only_for_free(room, text, rides):
    listed = texters("Ann", "Ben", "Cleo", "Dev")
    listed[3]["phone"] = listed[0]["phone"]
    room.load(listed, "dice", options={"table": [{"text": text, "do": ["swap right"]}] * 6})
    room.start()
    heard = room.answer_to("Ann", "roll")
    assert ("For Dev: Ann swapped wrapped gifts" in heard, segments.count(heard)) == (rides, 1)


def test_a_duel_is_fought_in_other_languages(room):
    room.load(texters("Ann", "Ben", "Cleo"), "rps")
    room.start()
    room.says("Ann", "새 거 열게요. 감사합니다!")
    room.says("Ben", "roba a Ann")
    assert len(room.moves()) == 1
    for name, text in (("Ben", "OK"), ("Ann", "보 낼게요"), ("Ben", "Hola, saco tijeras")):
        room.says(name, text)
    assert len(room.moves()) == 4
