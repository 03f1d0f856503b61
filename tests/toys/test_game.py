"""A game that starts as a copy of the toy passes the tests that every registered game gets."""

import pytest

from games.registry import RULES
from partyhost.conversation.games.registry import GAMES
from tests.conversation.wording import test_wording
from tests.games import test_every_game
from tests.games.playing import Table
from tests.toys.game import WaveGame


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(RULES, "wave", WaveGame.rules)
    monkeypatch.setitem(GAMES, "wave", WaveGame())


@pytest.mark.parametrize("size", [WaveGame.rules.min_players, 7, WaveGame.rules.max_players])
def test_its_random_matches(size):
    test_every_game.test_random_matches_conserve_gifts_survive_json_and_replay("wave", size)
    test_every_game.test_views_and_events_name_no_wrapped_gift("wave", size)
    test_wording.test_every_text_is_gsm_in_shape_and_keeps_secrets("wave", size)


def test_its_explanations():
    test_wording.test_a_game_is_explained_within_its_budget("wave")


def test_the_default_board_counts_the_turn_under_way():
    table = Table("wave", "ABC", {})
    for turn, player in enumerate("ABC", 1):
        assert WaveGame.board.chapter(table.rules.view(table.state, None)) == f"Turn {turn} of 3"
        table.play(f"{player} wave")
