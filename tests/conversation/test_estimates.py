import random
from datetime import timedelta

import pytest

from games.registry import RULES
from notifications import segments
from partyhost.conversation.play.estimates import estimate
from partyhost.parties.models import Party
from tests.support.room import texters

NAMES = ("Ann", "Ben", "Cleo", "Dev", "Eve", "Fay", "Gus", "Hal")


@pytest.mark.parametrize("game", RULES)
def test_an_estimate_is_within_a_third_of_a_played_game(room, game):
    players = NAMES[:4] if game == "attic" else NAMES
    room.load(texters(*players), game)
    found = estimate(room.party, [len(players)], texted=len(players))
    room.start()
    rng = random.Random(0)
    while question := room.party.questions.open().first():
        # An action first, since the estimates suppose that players steal half of the times they can.
        action = rng.choice(sorted({option.move.action for option in question.prompt.options}))
        options = [option for option in question.prompt.options if option.move.action == action]
        room.says(question.guest.name, rng.choice(options).reply)

    assert found.length / found.time_per_answer == pytest.approx(room.party.questions.count(), rel=1 / 3)
    assert found.segments == pytest.approx(sum(segments.count(heard.body) for heard in room.log), rel=1 / 3)


def yankee(**settings):
    """Ten players are asked 18 questions."""
    return Party(game="classic", options={"open_first": True, "final_swap": False}, **settings)


def test_only_those_who_are_texted_cost_anything():
    assert [estimate(yankee(), [10], texted).segments for texted in (0, 5)] == [0, 31]


def test_tables_add_to_the_cost_but_not_to_the_time():
    found = estimate(yankee(), [10, 10], texted=20)
    assert (found.length, found.segments) == (timedelta(minutes=12), 124)


def test_a_slow_game_takes_days_unless_its_clock_is_short():
    assert estimate(yankee(pace="slow"), [10], 0).length == timedelta(days=3)
    assert estimate(yankee(pace="slow", turn_seconds=3600), [10], 0).length == timedelta(hours=18)
