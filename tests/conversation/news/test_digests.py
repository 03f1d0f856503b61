"""The daily digest of a slow game. The room's clock starts at 16:00 UTC."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from partyhost.conversation import clock
from partyhost.conversation.host import controls, players
from partyhost.conversation.play.news import digests
from tests.support.room import texters

FIVE = ("Ann", "Ben", "Cleo", "Dev", "Elsa")


@pytest.fixture(autouse=True)
def a_new_clock(monkeypatch):
    monkeypatch.setattr(clock.chores, "_looked_for_digests_at", None)


def start(room, listed=None, game="classic", **settings):
    room.load(listed or texters(*FIVE), game, **{"pace": "slow", "place": "remote", **settings})
    room.start()


def test_a_digest_says_what_happened_whom_we_wait_for_and_where_they_stand(room):
    start(room)
    room.says("Ann", "open")
    room.says("Ben", "steal Ann")
    gift = room.to("Ben")[-1].removeprefix("You steal ").partition(" from")[0]
    assert room.wait(hours=23) == []
    heard = room.wait(minutes=40)
    assert room.to("Elsa", heard) == [
        f"Yule: Ann unwraps gift #{room.party.gifts.get(name=gift).number}: {gift}. "
        f"Ben steals {gift} from Ann! We're waiting for Ann. Then 2 more, then you."
    ]
    assert room.to("Ben", heard) == [
        f"Yule: No moves since we last wrote. We're waiting for Ann. You hold {gift}."
    ]
    (reminder,) = room.to("Ann", heard)
    assert ("We're waiting for you." in reminder, reminder.endswith("Reply OPEN")) == (True, True)
    room.says("Ann", "open")
    assert len(room.moves()) == 3


def test_a_restart_or_a_second_worker_sends_no_second_digest(room, monkeypatch):
    start(room)
    room.traveller.shift(timedelta(hours=23, minutes=40))
    # Both workers have found it due, and take the lock in turn.
    assert digests.parties_due(timezone.now()) == [room.party.pk]
    room.host(digests.send, timezone.now(), send=False)
    assert len(room.host(digests.send, timezone.now())) == 5
    assert room.party.topic.outgoing.filter(state="dropped").count() == 0
    monkeypatch.setattr(clock.chores, "_looked_for_digests_at", None)
    assert room.wait(hours=1) == []


def test_a_paused_game_has_one_a_day_in_waking_hours(room):
    listed = texters(*FIVE)
    listed[4]["timezone"] = "Asia/Tokyo"
    start(room, listed)
    room.host(controls.pause)
    heard = [each for _ in range(3 * 48) for each in room.wait(minutes=30, fetch=False)]
    hers = [each for each in heard if each.address == listed[4]["phone"]]
    assert [f"{each.at.astimezone(room.guest('Elsa').zone):%d %H:%M}" for each in hers] == [
        "02 08:00",
        "03 08:00",
        "04 08:00",
    ]
    assert "The host has paused the game. After that we wait for Ann." in hers[-1].body
    assert not any(each.answers for each in heard)


def test_news_at_night_brings_the_digest_forward_to_the_evening(mail_room):
    room = mail_room
    start(room, [*texters("Ann"), {"name": "Luc", "email": "luc@example.org", "timezone": "Asia/Tokyo"}])
    assert room.to("Luc", room.wait(hours=19)) == []
    (digest,) = room.to("Luc", room.wait(minutes=30))
    assert "We're waiting for Ann. Then it's you." in digest


def test_none_goes_to_those_who_left_stopped_or_want_least(room):
    start(room)
    room.host(players.let_leave, room.guest("Ben"))
    room.says("Cleo", "STOP")
    room.says("Dev", "NEWS least")
    room.says("Ann", "NEWS least")
    heard = room.wait(hours=24)
    assert [len(room.to(name, heard)) for name in FIVE] == [1, 0, 0, 0, 1]


def test_a_shared_phone_gets_one(room):
    listed = texters(*FIVE)
    listed[4]["phone"] = listed[3]["phone"]
    start(room, listed)
    assert room.to("Dev", room.wait(hours=24)) == [
        "For Dev: Yule: No moves since we last wrote. We're waiting for Ann. Then 2 more, then you."
        "\nFor Elsa: Then 3 more, then you."
    ]


def test_a_live_game_has_none(room):
    start(room, pace="live")
    assert room.wait(hours=24) == []


def test_looking_for_digests_changes_nothing_and_is_not_done_every_tick(room):
    start(room)
    version, counts = room.party.version, []
    for seconds in (600, 1):
        room.traveller.shift(seconds)
        with CaptureQueriesContext(connection) as queries:
            clock.tick()
        counts.append(sum("notifications_outgoing" in query["sql"] for query in queries))
    room.party.refresh_from_db()
    assert (counts[0] - counts[1], room.party.version) == (1, version)


def test_the_first_digest_has_the_tip_that_the_welcome_had_no_room_for(room, monkeypatch):
    monkeypatch.setenv("PARTYHOST_URL", "https://party.example.com")
    start(room, name="The Smith Family Christmas")
    room.wait(hours=24)
    room.wait(hours=24)
    assert ["NEWS ALL" in body for body in room.to("Elsa")] == [False, True, False]


def test_a_digest_neither_moves_a_question_nor_restarts_its_clock(mail_room):
    room, listed = mail_room, texters(*FIVE)
    listed[0]["email"] = "ann@example.org"
    room.load(listed, "classic", pace="slow", place="remote", turn_seconds=72 * 3600)
    room.twilio.faults = [400] * 50
    room.start()
    room.twilio.faults = []
    before = room.question("Ann")
    assert before.contact.channel == "email"
    (digest,) = room.to("Ann", room.wait(hours=24))
    after = room.question("Ann")
    assert (after.contact, after.deadline) == (before.contact, before.deadline)
    assert "We're waiting for you." in digest


def test_a_phone_that_takes_no_texts_does_not_hold_up_the_game_for_ever(room):
    room.load(texters(*FIVE), "classic", pace="slow", place="remote", turn_seconds=24 * 3600)
    room.twilio.faults = [400] * 200
    room.start()
    for _half_day in range(5):
        room.wait(hours=12, fetch=False)
    assert room.moves() == [("open", "clock")]


def test_a_digest_that_fails_by_text_goes_by_email(mail_room):
    room, listed = mail_room, texters(*FIVE)
    listed[4]["email"] = "elsa@example.org"
    start(room, listed)
    room.twilio.errors[listed[4]["phone"]] = 30003
    heard = room.wait(hours=24) + room.wait(minutes=6) + room.wait(minutes=6)
    (digest,) = room.to("Elsa", heard)
    assert "We're waiting for Ann." in digest
