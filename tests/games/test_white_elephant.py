from games.engine.types import Entrant
from games.registry import RULES
from tests.games.playing import Table


def classic(**options):
    return Table("classic", "ABCD", {"pile": list("abcd")}, **options)


def attic(**options):
    lists = {"A": ["red", "green", "blue"], "B": ["red", "orange", "blue"], "C": ["red", "yellow", "blue"]}
    attics = {
        "A": ["red 1", "red 9", "yellow 5"],
        "B": ["blue 2", "red 4", "red 4"],
        "C": ["blue 7", "green 3", "red 9"],
    }
    return Table("attic", "ABC", {"lists": lists, "attics": attics}, attic_size=3, **options)


def test_a_bare_open_passes_over_your_own_gift():
    assert classic().play("A open").holds == "b"


def test_the_robbed_go_at_once_and_cannot_steal_back_until_a_gift_is_opened():
    table = classic().play("A open 1", "B steal A")
    assert table.refusal("A steal B") == "just_stolen"
    assert table.play("A open 2", "C steal B").ask.player == "B"


def test_a_gift_freezes_at_the_limit():
    assert classic(steal_limit=1).play("A open", "B steal A", "A open").refusal("C steal B") == "frozen"


def test_the_first_player_has_the_final_swap_and_nobody_joins_then():
    table = classic().play("A open 1", "B open 2", "C open 3", "D open")
    assert table.refusal("E join e") == "too_late"
    assert (table.play("A swap D").holds, table.result.finished) == ("dbca", True)


def test_a_yankee_swap_counts_as_a_steal():
    table = classic(open_first=True, steal_limit=1).play("A open 1", "B open 2", "B swap A", "C open 3")
    assert table.refusal("C swap B") == "frozen"


def test_a_latecomer_adds_a_gift_to_the_pile():
    assert classic().play("E join e", "A open 1", "B open 5").holds == "ae"


def test_bringing_is_final_and_secret():
    table = attic().play("A bring red 1")
    assert table.refusal("A bring red 9") == "already_brought"
    assert [event.audience for event in table.events if "red 1" in repr(event)] == [("A",)]
    assert "red 1" in repr(table.rules.view(table.state, "A"))
    for reader in ("B", None):
        seen = repr(table.rules.view(table.state, reader))
        assert "red 1" not in seen
        assert "yellow 5" not in seen


def test_the_safe_card_is_the_lowest_off_the_list():
    assert attic().ask.safe.target == "yellow 5"


def test_attic_takes_no_latecomers_and_no_clothes():
    assert (attic().refusal("D join d"), attic().refusal("A wear red")) == ("too_late", "wrong_action")


def test_a_whole_attic_game_scores_best_cards_shares_a_tie_and_hands_out_prizes():
    table = attic(prizes=True).play("A bring red 1", "B bring blue 2", "C bring blue 7")
    table.play("A open A", "B open C", "C open")
    assert table.refusal("B bring red 4") == "already_brought"  # a pair is one answer, so it was forced
    table.play("A bring red 9", "C bring red 9", "B open B", "C open", "A open")
    table.play("C open C", "A open B", "B open")
    assert table.result.scores == {"A": 9, "B": 11, "C": 11}
    taker = table.ask.player
    assert taker in "BC"
    assert table.refusal(f"{taker} take {'ABC'.index(taker) + 1}") == "own_prize"
    result = table.rules.result(table.rules.end(table.state)[0])
    assert (result.winners, sorted(result.holds.values())) == (("B", "C"), list("abc"))


def test_a_big_table_gets_purple_different_lists_and_a_second_deck():
    deal = RULES["attic"].deal([Entrant(p, p) for p in "ABCDEFGHIJKL"], {"attic_size": 8}, "seed")
    cards = [card for cards in deal["attics"].values() for card in cards]
    assert len(cards) == 96
    assert any(card.startswith("purple") for card in cards)
    assert len({frozenset(colours) for colours in deal["lists"].values()}) == 12
