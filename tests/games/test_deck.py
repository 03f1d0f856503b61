import pytest

from games.engine.types import Entrant, Move
from games.registry import RULES
from tests.games.playing import Table


def deck(cards, holding="bcda", wearing=None, **options):
    players = "ABCDE"[: len(holding)]
    deal = {"deck": cards.split(), "holding": dict(zip(players, holding, strict=True))}
    return Table("deck", players, {**deal, "wearing": wearing or {}}, **options)


@pytest.mark.parametrize(("card", "holds"), [("2H", "acdb"), ("2S", "cbda"), ("2D", "cdab"), ("2C", "abcd")])
def test_number_cards_swap_or_pass(card, holds):
    assert deck(card).play("A draw").holds == holds


def test_nobody_is_dealt_their_own():
    for seed in range(30):
        deal = RULES["deck"].deal([Entrant(p, p) for p in "ABC"], {}, str(seed))
        assert all(player != gift for player, gift in deal["holding"].items())


def test_an_opening_pass_that_would_come_full_circle_goes_one_further():
    assert Table("deck", "ABCD", {}, start="pass").holds == "bcda"


def test_passes_skip_a_locked_player_and_nobody_can_swap_with_them():
    table = deck("AS 2C AH").play("A draw", "A keep", "A lock", "B draw", "C draw")
    assert table.holds == "bacd"
    assert table.refusal("C swap A") == "locked"


def test_a_queen_reaches_her_neighbour_her_colour_and_those_who_have_not_said():
    table = deck("QH", "bcdea", {"B": ["black"], "C": ["red"], "E": []}).play("A draw")
    assert [move.target for move in table.ask.moves] == ["C", "D", "E", ""]


def test_a_change_of_clothes_waits_for_the_open_question():
    assert deck("QH").play("B wear black", "A draw").refusal("A swap B") == "not_wearing"
    assert deck("QH").play("A draw", "B wear black", "A swap B").holds == "cbda"


def test_a_jack_picked_with_a_jack_draws_three_again():
    assert deck("JS 2H JH 3H 4H 5H 6S").play("A draw", "A pick 2", "A pick 3").holds == "cbda"


def test_a_circle_of_one_moves_nothing_and_has_no_overtime():
    table = deck("AS KS", "ab").play("A draw", "A keep", "A lock", "B draw", "B left")
    assert (table.holds, table.result.finished) == ("ab", True)


def test_overtime_forces_a_swap_and_skips_those_already_rid_of_their_own():
    table = deck("2C 3C 4C JOKER", "abc").play("A draw", "B draw", "C draw", "A draw")
    assert table.refusal("A keep") == "must_swap"
    assert table.refusal("D join d") == "too_late"
    assert table.ask.safe == Move("A", "swap", "B")
    assert table.play("A swap B").ask.player == "C"


def test_there_is_no_overtime_with_the_hosts_gifts():
    assert deck("2C 3C", "ab", players_brought=False, auto_draw=True).result.finished


def test_a_latecomer_sits_last_once_the_open_question_is_answered():
    table = deck("2C").play("E join e")
    assert table.holds == "bcda"
    assert table.play("A draw").holds == "abcde"
