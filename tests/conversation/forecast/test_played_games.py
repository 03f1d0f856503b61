"""The estimate against whole games. `FIT_SEEDS=5` plays more of them, and `-s` prints the figures."""

import os
from datetime import timedelta

import pytest

from games.registry import RULES
from partyhost.conversation.host.forecast import fitting, words
from partyhost.conversation.host.forecast.outlook import Outlook
from partyhost.conversation.models import Question
from partyhost.parties import seating
from tests.support.crowd import FIRST_NAMES, Crowd
from tests.support.room import texters

SEEDS = range(int(os.environ.get("FIT_SEEDS", "1")))
ZONES = {"one zone": ["America/Chicago"], "two shores": ["America/Los_Angeles", "Australia/Sydney"]}


@pytest.fixture
def play(room, monkeypatch, seed):
    """Applies what is suggested, plays the game, and gives its estimate and its length."""
    monkeypatch.setenv("TWILIO_SEGMENTS_PER_SECOND", "1")

    def run(listed, game, number, **settings):
        seed(number)
        party = room.load(listed, game, options={}, remote=True, sms_budget=9000, **settings)
        if plan := Outlook(party, seating.players(party)).suggestion:
            room.host(fitting.apply, plan)
        outlook = Outlook(party, seating.players(party))
        assert not outlook.overrun
        estimate, took = outlook.estimate, Crowd(room, number).play()
        used = words.plan(party, fitting.settings_of(party), [t.guests.count() for t in party.tables.all()])
        print(f"\n{game} {number} {used}: {estimate.length} to {estimate.at_most}, took {took}")
        assert party.questions.filter(state=Question.State.TIMED_OUT).exists()
        return estimate, took

    return run


@pytest.mark.parametrize("number", SEEDS)
@pytest.mark.parametrize(
    ("game", "minutes"), [(game, 60 if RULES[game].max_players < 40 else 45) for game in RULES]
)
def test_forty_people_are_done_in_a_lunch_break(play, game, minutes, number):
    estimate, took = play(texters(*FIRST_NAMES), game, number, turn_seconds=180, minutes_to_play=minutes)
    assert took <= timedelta(minutes=minutes)
    assert took / estimate.length == pytest.approx(1, abs=0.35)


@pytest.mark.parametrize("number", SEEDS)
@pytest.mark.parametrize("zones", ZONES)
def test_a_slow_game_of_fourteen_is_done_in_its_days(play, zones, number):
    listed = texters(*FIRST_NAMES[:14])
    for place, guest in enumerate(listed):
        guest["timezone"] = ZONES[zones][place % len(ZONES[zones])]
    estimate, took = play(listed, "classic", number, pace="slow", turn_seconds=12 * 3600, days_to_play=10)
    assert took <= timedelta(days=10)
    # One silent guest who is robbed again and again adds a day each time, so single games vary widely.
    assert estimate.length / 3 < took < estimate.at_most * 1.1
