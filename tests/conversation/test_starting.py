import random

import pytest

from games.registry import RULES
from partyhost.conversation import clock
from partyhost.conversation.models import Question
from partyhost.conversation.play import moves
from partyhost.parties.models import Party
from tests.games.playing import random_options
from tests.support.room import texters
from tests.web import playing

NAMES = ("Ann", "Ben", "Cleo", "Dev", "Eve", "Fay")


@pytest.mark.parametrize("key", RULES)
def test_a_party_with_any_options_ends_with_everyone_served(db, seed, key):
    rules, ended_on_the_deal = RULES[key], 0
    for number in range(24 if key == "deck" else 6):
        seed(number)
        rng = random.Random(number)
        names, options = NAMES[: rng.randint(rules.min_players, 6)], random_options(rules, rng)
        party = playing.plan(key, names, named=False, options=options, place="remote", table_size=3)
        party = playing.start(party)
        ended_on_the_deal += party.tables.filter(match__finished=True).exists()

        assert (party.status == "playing") == bool(playing.asked(party))
        assert playing.play_out(party).status == "finished"
        won = party.gifts.exclude(winner=None)
        assert won.count() == len(names) * party.uses_real_gifts
        assert all(gift.parcel or gift.bringer == gift.winner for gift in won)
    assert ended_on_the_deal or key != "deck"


def test_a_game_that_ends_on_the_deal_sends_results_and_the_plan(room):
    room.load(texters("Ann", "Ben"), options={"auto_draw": True, "start": "pass"}, place="remote")
    heard = room.start("2H", "3H")

    assert room.party.status == "finished"
    assert ["Result" in body for body in room.to("Ann", heard)] == [False, True, False]
    assert "Please send Brass teapot to Ben" in room.to("Ann", heard)[-1]


def test_the_clock_ends_a_party_that_was_left_playing_after_its_game(room, monkeypatch):
    room.load(texters("Ann", "Ben"), options={"auto_draw": True, "start": "pass"}, place="remote")
    with monkeypatch.context() as patch:
        patch.setattr(moves, "finish", lambda party, ended: None)
        room.start("2H", "3H")
    assert (room.party.status, Question.objects.count()) == (Party.Status.PLAYING, 0)

    monkeypatch.setattr(clock.chores, "_looked_after_at", None)
    room.tick()

    assert (room.party.status, room.party.parcels.count()) == (Party.Status.FINISHED, 2)
