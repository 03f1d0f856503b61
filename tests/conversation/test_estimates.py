from datetime import timedelta
from decimal import Decimal

from partyhost.conversation.play.estimates import estimate
from partyhost.parties.models import Party


def yankee(**settings):
    """Ten players are asked 18 questions."""
    return Party(game="classic", options={"open_first": True, "final_swap": False}, **settings)


def test_each_question_and_result_costs_about_two_segments():
    found = estimate(yankee(), [10], texted=10)
    assert (found.length, found.segments, found.dollars) == (timedelta(minutes=12), 62, Decimal("0.744"))


def test_only_those_who_are_texted_cost_anything():
    assert [estimate(yankee(), [10], texted).segments for texted in (0, 5)] == [0, 31]


def test_tables_add_to_the_cost_but_not_to_the_time():
    found = estimate(yankee(), [10, 10], texted=20)
    assert (found.length, found.segments) == (timedelta(minutes=12), 124)


def test_a_slow_game_takes_days_unless_its_clock_is_short():
    assert estimate(yankee(pace="slow"), [10], 0).length == timedelta(days=3)
    assert estimate(yankee(pace="slow", turn_seconds=3600), [10], 0).length == timedelta(hours=18)
