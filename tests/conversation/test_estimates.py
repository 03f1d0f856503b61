import random
from datetime import time, timedelta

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

    assert found.length / timedelta(seconds=40) == pytest.approx(room.party.questions.count(), rel=1 / 3)
    assert found.segments == pytest.approx(sum(segments.count(heard.body) for heard in room.log), rel=1 / 3)


def yankee(**settings):
    """Ten players are asked 18 questions."""
    return Party(game="classic", options={"open_first": True, "final_swap": False}, **settings)


def test_only_those_who_are_texted_cost_anything():
    assert [estimate(yankee(), [10], texted).segments for texted in (0, 5)] == [0, 34]


def length(sizes=(10,), texted=0, **settings):
    return estimate(yankee(**settings), sizes, texted).length


def test_the_slowest_of_several_tables_sets_the_length():
    assert length([10]) < length([10] * 2) < length([10] * 8) < 1.5 * length([10])
    assert estimate(yankee(), [10, 10], texted=20).segments == pytest.approx(
        2 * estimate(yankee(), [10], 10).segments, abs=1
    )


def test_all_tables_share_one_sender(monkeypatch):
    monkeypatch.setenv("TWILIO_SEGMENTS_PER_SECOND", "1")
    found = estimate(yankee(), [10] * 50, texted=500)
    assert found.length > found.sending == timedelta(seconds=found.segments) > 2 * length([10] * 50)


def test_silent_guests_make_a_long_clock_cost_time_unless_all_share_a_room():
    assert length(place="remote", turn_seconds=600) > 1.5 * length(place="remote", turn_seconds=90)
    assert length(turn_seconds=600) == length()


def test_a_slow_game_stands_still_in_quiet_hours():
    slow = {"pace": "slow", "turn_seconds": 12 * 3600}
    sleepless = length(**slow, quiet_from=time(0), quiet_until=time(0))
    assert length(**slow, quiet_from=time(20), quiet_until=time(8)) / sleepless == pytest.approx(2, rel=0.05)


def test_a_slow_game_also_pays_for_its_digests():
    live, slow = (estimate(yankee(pace=pace), [10], 10) for pace in ("live", "slow"))
    assert slow.segments - live.segments == 7 * slow.length.days > 0
