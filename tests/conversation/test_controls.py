import random

import pytest

from games.registry import RULES
from partyhost.conversation.host import controls, players
from partyhost.conversation.play import moves
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties import guests
from partyhost.parties.problems import Problem, Stale
from tests.games.replaying import replays_exactly
from tests.support.room import UNHURRIED, texters


@pytest.fixture
def three(room):
    room.load(texters("Ann", "Ben", "Cleo"), turn_seconds=60)
    return room


def last_move(room):
    table = room.party.tables.get()
    return table.pk, table.match.moves.last().pk


def test_a_second_press_of_a_button_makes_no_move(three):
    three.start("JOKER")
    question = three.question("Ann")
    three.host(moves.answer, question.pk, question.ask.safe, "page")
    with pytest.raises(Stale):
        three.host(moves.answer, question.pk, question.ask.safe, "page")
    assert three.moves() == [("draw", "page")]


def test_a_game_starts_once(three):
    three.start()
    with pytest.raises(Stale):
        three.start()


def test_a_second_click_on_undo_takes_nothing_more_back(three):
    three.start("JOKER")
    three.says("Ann", "draw")
    three.says("Ann", "2")
    seen = last_move(three)
    three.host(controls.undo, *seen)
    with pytest.raises(Stale):
        three.host(controls.undo, *seen)
    assert three.moves() == [("draw", "text")]


def test_undoing_a_time_out_gives_back_the_whole_turn_and_the_same_card(three):
    three.start("AH")
    three.time_out()
    three.host(controls.undo, *last_move(three))
    assert three.moves() == []
    assert "Ace of Hearts" in three.says("Ann", "draw")[0].body


def test_undo_reopens_a_finished_game(room):
    room.load(texters("Ann", "Ben"), "classic", remote=True)
    room.start()
    room.play_out(random.Random(0))
    assert len(room.host(controls.undo, *last_move(room))) == 2
    assert room.party.status == "playing"
    assert not room.party.parcels.exists()
    assert not room.party.gifts.exclude(winner=None).exists()


@pytest.mark.parametrize("game", ["deck", "classic"])
def test_a_latecomer_is_welcomed_and_ends_with_a_gift(room, game):
    room.load(texters("Ann", "Ben"), game)
    room.start()
    late = guests.add_guest(room.party, name="Zed", phone="+12025550177", consented=True, wearing="red")
    assert "Hi Zed!" in room.to("Zed", room.host(players.add_latecomer, late))[0]
    room.play_out(random.Random(3))
    assert room.guest("Zed").won
    assert replays_exactly(room.party.tables.get().match)


def test_a_refused_latecomer_changes_nothing(room):
    room.load(texters("Ann", "Ben", "Cleo"), "attic")
    room.start()
    late = guests.add_guest(room.party, name="Zed")
    with pytest.raises(Problem):
        room.host(players.add_latecomer, late)
    assert room.guest("Zed").table is None


def test_a_guest_who_leaves_hears_only_the_result(three):
    three.start("5H", "5S", "6S", "2H", "3H")
    three.says("Ben", "out")
    three.log.clear()
    for _ in range(8):
        three.wait(seconds=61)
    (result,) = three.to("Ben")
    assert "Result: your gift is" in result


def test_a_guest_who_left_can_come_back_in_time_for_their_turn(three):
    three.start("5H")
    three.host(players.let_leave, three.guest("Ann"))
    assert any(heard.answers == ["DRAW"] for heard in three.says("Ann", "in"))
    three.wait(seconds=5)
    assert three.moves() == []


def test_a_mended_number_is_told_who_writes_and_gets_the_open_question(three):
    three.start("5H")
    guests.update_guest(three.guest("Ann"), phone="+12025550177")
    welcome, again = three.host(players.resend, three.guest("Ann"))
    assert all(words in welcome.body for words in ("Hi Ann!", "Yule", "Text STOP"))
    assert (again.address, again.answers) == ("+12025550177", ["DRAW"])
    three.says("Ann", "draw")
    assert three.moves() == [("draw", "text")]


def test_clothes_told_in_mid_game_count_for_the_next_queen(three):
    three.start("QH")
    three.says("Ben", "wear black")
    (question,) = three.says("Ann", "draw")
    assert "Ben" not in question.body


@pytest.mark.parametrize("game", RULES)
def test_ending_early_tells_everyone_their_result(room, game):
    room.load(texters("Ann", "Ben", "Cleo"), game)
    room.start()
    heard = room.host(controls.end_early)
    assert ["\nResult" in h.body and not h.answers for h in heard] == [True] * 3
    assert room.party.status == "finished"
    assert room.question("Ann") is None


def test_a_latecomer_brings_their_own_gift_and_a_guest_with_a_spare_cannot(room):
    room.load(texters("Ann", "Ben", gift=None), "classic", gifts=[{"name": f"Spare {n}"} for n in range(3)])
    room.start()
    assert "one of the host's gifts" in room.says("Ben", "gift teapot")[0].body
    room.host(players.add_latecomer, guests.add_guest(room.party, name="Zed"))
    assert room.guest("Zed").gift.table


def test_an_undo_during_a_pause_asks_nothing_until_the_game_is_resumed(room):
    room.load(texters("Ann", "Ben", "Cleo"))
    room.start("2H", "3H")
    room.says("Ann", "draw")
    room.host(controls.pause)
    table = LoadedTable.all(room.party)[0]

    heard = room.host(controls.undo, table.pk, controls.latest_move_id(table))
    assert [each.body for each in heard if each.answers] == []
    assert room.to("Ann", heard)[0].endswith("The game is paused. We will ask you when it goes on.")

    assert room.to("Ann", room.host(controls.resume))[0].endswith("Reply DRAW")
    room.says("Ann", "draw", after=UNHURRIED)
    assert room.moves() == [("draw", "text")]


def test_a_question_that_has_not_left_waits_out_a_pause(room):
    room.load(texters("Ann", "Ben"))
    room.start(send=False)

    assert [each.body for each in room.host(controls.pause) if each.answers] == []
    assert room.to("Ann", room.host(controls.resume))[0].endswith("Reply DRAW")
