"""Dice and the host's own cards, where a scenario cannot reach: unwrapping, chance, comings and goings."""

from collections import Counter

import pytest

from games.cards import stock as decks
from games.dice import stock as dice
from games.engine.options import as_json
from games.engine.types import BadSetup, Entrant, Move
from games.registry import RULES
from games.rows.view import RowsOptions
from tests.games.playing import Table

STOCK = [
    *(("dice", table) for table in (dice.ONE_DIE, dice.TWO_DICE)),
    *(("cards", table) for table in (decks.MISCHIEF, decks.ICEBREAKERS, decks.SMALL_CHILDREN)),
]


def rows(*effects):
    """Six rows, of which those not given do nothing."""
    return [{"text": "Row", "do": each.split(", ")} for each in [*effects, *["nothing"] * 6][:6]]


def at(game, players, effects, order, **options):
    """Each starts with the next one's gift."""
    deal = {"rows": order}
    return Table(game, players, deal, start="pass", pass_seats=1, table=rows(*effects), **options)


def opened(table):
    return "".join(sorted(table.rules.opened(table.state)))


def draws(game, table, seed, players=50):
    options = {"table": table, "laps": 5, "auto_draw": True, "players_brought": False}
    rules, entrants = RULES[game], [Entrant(f"p{n}", f"g{n}") for n in range(players)]
    state, events = rules.start(entrants, options, rules.deal(entrants, options, seed), seed)
    assert rules.result(state).finished
    return [event.facts for event in events if event.kind == "drew"]


@pytest.mark.parametrize(
    ("effect", "with_dice", "with_cards"),
    [
        ("swap right", "", "abc"),
        ("swap across", "", "bcd"),
        ("pass left 1", "", "b"),
        ("neighbours swap", "", "ab"),
        ("unwrap", "b", "bc"),
        ("swap right, lock", "a", "abc"),
    ],
)
def test_what_is_unwrapped_by_the_start_of_the_second_turn(effect, with_dice, with_cards):
    assert opened(at("dice", "ABCD", [effect], [1]).play("A draw")) == with_dice
    assert opened(at("cards", "ABCD", [effect], [1]).play("A draw")) == with_cards


@pytest.mark.parametrize("game", ["dice", "cards"])
def test_a_table_of_nothing_but_again_ends(game):
    assert len(draws(game, rows(*["again"] * 6), "seed", players=3)) == 3 * 5 * 3


def test_two_dice_are_fair_and_show_the_faces_of_their_row():
    table = [{"text": "Row", "do": ["again"]}] * 11
    thrown = [facts for seed in "abcd" for facts in draws("dice", table, seed)]
    assert all(sum(facts["dice"]) == facts["row"] + 2 for facts in thrown)
    counts = Counter(tuple(facts["dice"]) for facts in thrown)
    assert len(counts) == 36
    assert all(0.6 < count / (len(thrown) / 36) < 1.4 for count in counts.values())


def test_every_copy_of_every_card_comes_up_before_a_reshuffle():
    table = [{"text": "Row", "do": ["nothing"], "count": count} for count in (1, 2, 7)]
    order = [facts["row"] for facts in draws("cards", table, "seed")]
    packs = [tuple(order[start : start + 10]) for start in range(0, 250, 10)]
    assert all(Counter(pack) == {0: 1, 1: 2, 2: 7} for pack in packs)
    assert len(set(packs)) > 15


def test_a_latecomer_plays_this_lap_and_the_rest_and_swaps_away_their_own():
    table = at("dice", "AB", [], [1] * 9, laps=3).play("A draw", "B draw", "A draw", "C join c")
    movers = []
    while table.ask.kind == "draw":
        movers.append(table.ask.player)
        table.play(f"{movers[-1]} draw")
    assert "".join(movers) == "BCABC"
    assert (table.refusal("C keep"), table.refusal("D join d")) == ("must_swap", "too_late")
    assert (table.play("C swap A").holds, table.result.finished) == ("cab", True)


def test_a_latecomer_keeps_the_game_going_when_the_last_but_one_locks():
    table = at("dice", "AB", ["lock"], [1]).play("C join c", "A draw")
    assert table.ask.player == "B"


def test_only_a_seat_that_has_never_moved_can_go_in_a_later_lap():
    table = at("dice", "ABC", [], [1] * 9).play("A draw", "B draw", "C draw", "D join d", "A draw")
    assert (table.refusal("B remove"), table.refusal("C remove")) == ("has_moved", "has_moved")
    assert table.play("D remove").holds == "bca"


def test_the_game_ends_when_a_removal_leaves_nobody_to_swap_with():
    table = at("dice", "ABC", ["lock", "may swap"], [1, 2]).play("A draw", "B draw", "C remove")
    assert table.result.finished


def test_a_time_out_plays_the_whole_turn_and_no_more():
    table = at("cards", "ABC", ["may swap, again", "may lock"], [1, 2])
    asked = []
    for _question in range(5):
        asked.append((table.ask.safe, table.ask.continues_turn))
        table.play(f"{table.ask.player} {table.ask.safe.action}")
    whole_turn = [(Move("A", action), True) for action in ("keep", "draw", "stay")]
    assert asked == [(Move("A", "draw"), False), *whole_turn, (Move("B", "draw"), False)]


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ({"do": ["teleport"]}, "'teleport' is not an effect"),
        ({"do": ["pass left 10"]}, "'pass left 10' is not an effect"),
        ({"do": []}, "1 to 3 things, not 0"),
        ({"do": ["unwrap"] * 4}, "1 to 3 things, not 4"),
        ({"do": ["again", "unwrap"]}, "'again' must be the last"),
        ({"do": ["lock", "again"]}, "'lock' must be the last"),
        ({"do": "unwrap"}, "do: Expected `array`"),
        ({"text": "x" * 161}, "161 characters, and may have 160"),
        ({"text": " \n\u200b"}, "the text is empty"),
        ({"text": "a\0b"}, "cannot be sent"),
        ({"count": 0}, "from 1 to 20, not 0"),
        ({"count": 21}, "from 1 to 20, not 21"),
        ({"colour": "red"}, "unknown field `colour`"),
    ],
)
@pytest.mark.parametrize("game", ["dice", "cards"])
def test_a_bad_row_is_named(game, row, fault):
    table = rows()
    table[3] = table[3] | row
    with pytest.raises(BadSetup, match=f"options.table, row 4.*{fault}"):
        RULES[game].options({"table": table})


@pytest.mark.parametrize(
    ("game", "count"), [("dice", 0), ("dice", 7), ("dice", 12), ("cards", 0), ("cards", 61)]
)
def test_the_wrong_number_of_rows_is_refused(game, count):
    with pytest.raises(BadSetup, match=f"options.table: must have .* rows.*, not {count}"):
        RULES[game].options({"table": rows()[:1] * count})


def test_a_deal_cannot_name_a_row_that_is_not_there():
    with pytest.raises(BadSetup, match=r"deal\.rows: the table has no row 7"):
        at("dice", "AB", [], [7])


@pytest.mark.parametrize(("game", "table"), STOCK)
def test_the_stock_tables_pass_the_checks_and_repeat_no_text(game, table):
    assert RULES[game].options(as_json(RowsOptions(table=table))).table == table
    assert len({row.text for row in table}) == len(table)
