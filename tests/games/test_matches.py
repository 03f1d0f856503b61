import pytest

from games import matches
from games.engine.types import Entrant, Move, Refused
from games.models import Match
from tests.games.replaying import replays_exactly


@pytest.fixture
def match(db):
    return matches.start("deck", [Entrant(p, p.lower()) for p in "ABCD"], {}, seed="hidden-seed")[0]


def test_undoing_a_draw_does_not_change_the_card(match):
    events = matches.move(match, Move("A", "draw"), "text")
    assert matches.undo(match) == [Move("A", "draw")]
    assert matches.move(Match.objects.get(), Move("A", "draw"), "text") == events
    deal, draw = matches.histories(Match.objects.all())[match.pk]
    assert (deal.events[0].kind, draw) == ("dealt", matches.Step(events, "A", "draw", "text"))


def test_undo_keeps_a_later_join(match):
    matches.move(match, Move("A", "draw"), "text")
    matches.move(match, Move("E", "join", "e"), "host")
    matches.undo(match)
    assert matches.view(Match.objects.get(), None).arriving == ("E",)
    assert replays_exactly(match)
    with pytest.raises(Refused, match="nothing_to_undo"):
        matches.undo(match)


def test_a_removal_replays_and_is_undone_unless_it_is_for_good(match):
    dealt = match.state
    matches.move(match, Move("A", "draw"), "text")
    drawn = match.state
    matches.move(match, Move("E", "join", "e"), "host")
    matches.move(match, Move("E", "remove"), "host")
    assert (replays_exactly(match), match.state) == (True, drawn)
    assert matches.undo(match) == [Move("E", "remove")]
    assert matches.gifts(match) == set("abcde")
    matches.move(match, Move("E", "remove"), "host")
    assert matches.undo(match, staying_out=["E"]) == [Move("A", "draw")]
    assert (replays_exactly(match), match.state) == (True, dealt)


def test_an_early_end_can_be_undone(match):
    matches.end(match)
    assert Match.objects.get().finished
    assert replays_exactly(match)
    matches.undo(match)
    assert not Match.objects.get().finished


def test_a_refused_move_is_not_recorded(match):
    with pytest.raises(Refused, match="not_your_turn"):
        matches.move(match, Move("B", "draw"), "text")
    assert not match.moves.exists()


def test_a_changed_state_does_not_replay(match):
    match.state["seat"] = 2
    assert not replays_exactly(match)


def test_the_admin_hides_the_seed(match, admin_client):
    matches.move(match, Move("A", "draw"), "text")
    page = admin_client.get(f"/admin/games/match/{match.pk}/change/")
    assert page.status_code == 200
    assert "hidden-seed" not in page.text
