"""Two things at once, on real connections, make exactly one move."""

import threading
from contextlib import suppress
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from games import matches
from notifications.channels.twilio import listing
from notifications.incoming import inbox
from partyhost.conversation import clock
from partyhost.conversation.host import controls
from partyhost.conversation.models import Heartbeat, Question
from partyhost.parties.locking import changing
from partyhost.parties.problems import Stale
from tests.games.replaying import replays_exactly
from tests.support.room import texters

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.parametrize("attempt", range(4))]
ANN = "+12025550100"


def at_once(*calls):
    line, faults = threading.Barrier(len(calls)), []

    def run(call):
        try:
            line.wait()
            call()
        except Exception as fault:
            faults.append(fault)
        finally:
            connection.close()

    threads = [threading.Thread(target=run, args=[call]) for call in calls]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert faults == []


def reply(text):
    return lambda: inbox.receive("sms", ANN, text)


def assert_sound(room):
    assert not room.party.topic.incoming.exclude(state="handled").exists()
    match = room.party.tables.get().match
    assert replays_exactly(match)
    assert tuple(question.ask for question in Question.objects.open()) == matches.asks(match)


@pytest.fixture
def asked_for_a_direction(room):
    room.load(texters("Ann", "Ben", "Cleo"), turn_seconds=60)
    room.start("KH")
    room.says("Ann", "draw")
    return room


def test_two_replies_at_once(asked_for_a_direction, attempt):
    room = asked_for_a_direction
    at_once(reply("left"), reply("right"))
    assert len(room.moves()) == 2
    assert_sound(room)


def test_a_reply_against_its_time_out(asked_for_a_direction, attempt):
    room = asked_for_a_direction
    room.traveller.shift(timedelta(seconds=61))
    Heartbeat.objects.create(at=timezone.now())
    listing.poll()
    at_once(reply("right"), clock.tick)
    assert room.moves()[1:] in ([("right", "text")], [("left", "clock")])
    assert_sound(room)


def test_a_reply_against_an_undo(asked_for_a_direction, attempt):
    room = asked_for_a_direction
    table = room.party.tables.get()
    seen = table.match.moves.last().pk

    def undo():
        with suppress(Stale), changing(room.party.pk) as party:
            controls.undo(party, table.pk, seen)

    at_once(reply("right"), undo)
    assert room.moves() in ([], [("draw", "text"), ("right", "text")])
    assert_sound(room)
