"""A seat with nobody behind it."""

import gzip
import json
import sqlite3
from contextlib import closing, suppress

import pytest

from games.engine.types import Entrant, Move, Refused
from games.registry import RULES
from tests.games.playing import Table
from tests.running.store_release import RELEASES


def deck(holding, *cards, **options):
    players = "ABCD"[: len(holding)]
    return Table(
        "deck", players, {"holding": dict(zip(players, holding, strict=True)), "deck": cards}, **options
    )


def classic(players="ABCD", **options):
    return Table("classic", players, {"pile": list(players.lower())}, **options)


def test_what_the_seat_holds_goes_to_whoever_held_its_gift():
    table = deck("bcda").play("D remove")
    assert (table.result.holds, table.ask.player) == ({"A": "b", "B": "c", "C": "a"}, "A")


def test_its_question_passes_clockwise_and_what_it_opened_stays_open():
    table = deck("bcda").play("A remove")
    assert table.ask.player == "B"
    assert [seat.gift for seat in table.rules.view(table.state, None).seats] == ["c", None, "b"]


def test_a_seat_that_holds_its_own_gift_just_goes():
    assert deck("bacd").play("D remove").holds == "bac"


def test_where_the_host_supplied_the_gifts_the_seat_takes_the_one_it_holds():
    table = deck("bcda", players_brought=False).play("B remove", "A remove")
    assert table.result.holds == {"C": "d", "D": "a"}


def test_removing_the_last_to_play_leads_to_overtime():
    table = deck("bac", "AH", "AS").play(
        "A draw", "A keep", "A stay", "C remove", "B draw", "B swap A", "B stay"
    )
    assert (table.state.phase, table.ask.player) == ("overtime", "A")


def test_an_open_question_loses_the_seat_and_latecomers_still_wait():
    table = deck("bcda", "AH").play("A draw", "E join e", "D wear red", "D remove")
    assert [move.target for move in table.ask.moves] == ["B", "C", ""]
    assert table.rules.view(table.state, None).arriving == ("E",)
    assert table.play("A keep").state.wearing == {}


def test_a_question_left_with_one_answer_is_not_asked():
    table = deck("bac", "AH", "AS").play("A draw", "A keep", "A lock", "B draw", "C remove")
    assert (table.ask.player, table.ask.kind) == ("B", "lock")


def test_deck_refuses_a_seat_that_has_moved_an_opened_gift_and_too_few():
    table = deck("bcda", "AH")
    assert table.refusal("Z remove") == "not_playing"
    assert [table.play("A draw").refusal("A remove"), table.refusal("B remove")] == [
        "has_moved",
        "gift_opened",
    ]
    assert deck("ba").refusal("A remove") == "too_few"


def test_before_the_first_draw_the_first_players_missing_gift_is_replaced_and_opened():
    table = deck("bcda", "AH").play("B remove")
    assert (table.holds, table.state.circle.opened) == ("cda", ("c",))
    assert (table.ask.player, table.ask.kind) == ("A", "draw")


def test_the_gifts_number_stays_unused():
    table = classic().play("D remove", "E join e", "F join f", "E remove", "D join d", "A open 2")
    assert table.rules.view(table.state, None).pile == (1, 3, 6, 7)
    assert table.refusal("B open 4") == "no_such_choice"
    assert table.play("B open 7", "C open 6").holds == "bdf"


def test_the_next_seat_becomes_first_player_and_gets_the_final_swap():
    table = classic("ABC").play("A remove", "B open 2", "C open 3")
    assert (table.state.phase, table.ask.player) == ("final_swap", "B")


def test_removing_the_last_to_play_ends_the_round():
    assert classic("ABC", final_swap=False).play("A open 1", "B open 2", "C remove").result.finished


def test_classic_refuses_a_seat_that_has_moved_even_if_robbed_and_an_opened_gift():
    table = classic().play("A open 4", "B steal A")
    assert [table.refusal(f"{p} remove") for p in "ABD"] == ["has_moved", "has_moved", "gift_opened"]


def test_the_card_game_removes_nobody():
    deal = RULES["attic"].deal([Entrant(p, p.lower()) for p in "ABCD"], {}, "seed")
    assert Table("attic", "ABCD", deal).refusal("D remove") == "seats_are_fixed"


@pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def test_matches_stored_by_a_release_can_lose_a_seat(release, tmp_path):
    (tmp_path / "stored").write_bytes(gzip.decompress((release / "partyhost.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(tmp_path / "stored")) as database:
        stored = database.execute(
            "SELECT game, state FROM games_match WHERE game != 'attic' AND NOT finished"
        )
        matches = [(RULES[game], json.loads(state)) for game, state in stored]
    removals = 0
    for rules, dumped in matches:
        state = rules.load(dumped)
        assert rules.dump(state) == dumped
        for seat in rules.view(state, None).seats:
            with suppress(Refused):
                after, _ = rules.apply(state, Move(seat.player, "remove"))
                holds = rules.result(rules.end(after)[0] if rules.asks(after) else after).holds
                assert (len(holds), seat.player in holds) == (len(state.entrants) - 1, False)
                removals += 1
    assert removals
