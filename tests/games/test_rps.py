"""Duels, where a scenario cannot reach."""

from collections import Counter

from games.engine.types import Entrant, Move
from games.registry import RULES
from tests.games.playing import Table


def duel(players="ABC"):
    return Table("rps", players, {"pile": list(players.lower())}).play("A open 2", "B steal A")


def test_a_throw_is_final():
    assert duel().play("A rock").refusal("A paper") == "already_thrown"


def test_safe_throws_are_fair_independent_and_fresh_after_a_tie():
    rules, entrants = RULES["rps"], [Entrant(p, p.lower()) for p in "ABC"]
    pairs, repeats = Counter(), 0
    for seed in range(900):
        state, _ = rules.start(entrants, {}, {"pile": list("abc")}, str(seed))
        for move in Move("A", "open", "2"), Move("B", "steal", "A"):
            state, _ = rules.apply(state, move)
        first = tuple(ask.safe.action for ask in rules.asks(state))
        for player in "AB":
            state, _ = rules.apply(state, Move(player, "rock"))
        pairs[first] += 1
        repeats += rules.asks(state)[0].safe.action == first[0]
    assert len(pairs) == 9
    assert all(70 < count < 130 for count in pairs.values())
    assert 250 < repeats < 350


def test_a_beaten_thief_must_open_and_a_time_out_does_it_for_them():
    table = duel().play("B rock", "A paper")
    assert (table.refusal("B steal A"), table.ask.continues_turn) == ("must_open", True)
    assert not table.play("B open").ask.continues_turn


def test_a_challenger_has_moved_but_others_can_come_and_go_in_a_duel():
    table = duel("ABCD").play("B rock")
    assert table.refusal("B remove") == "has_moved"
    table.play("D remove", "E join e", "A scissors")
    assert (table.result.holds, table.rules.gifts(table.state)) == ({"B": "b"}, set("abce"))


def test_an_early_end_in_a_duel_never_shows_the_throw():
    table = duel().play("B rock")
    state, events = table.rules.end(table.state)
    assert "rock" not in repr((events, table.rules.view(state, None)))
    assert sorted(table.rules.result(state).holds.values()) == list("abc")
