"""The time and the post, by text."""

import pytest

from partyhost.conversation.reading.hosting import length_in
from tests.support.crowd import across_the_pacific
from tests.support.room import texters


def test_begin_warns_of_the_time_and_the_post_and_still_starts(host, room):
    listed = across_the_pacific()
    listed[0]["gift"] = {"name": "Red wine"}
    host.load(listed, game="classic", remote=True, turn_seconds=180, minutes_to_play=10)
    asking = host.says("BEGIN")
    assert "The game is unlikely to fit your 10 minutes" in asking
    assert "would cross a border (United States, Australia, New Zealand)" in asking
    assert "wine" not in asking
    assert asking.endswith("Reply OK or NO")
    host.send("OK")
    assert room.party.status == "playing"


@pytest.fixture
def far_apart(host):
    host.load(across_the_pacific(), game="classic", remote=True, turn_seconds=180)
    return host


def settings_of(party):
    return party.minutes_to_play, party.table_size, party.turn_seconds


def test_her_time_brings_a_plan_that_she_can_take_and_drop(far_apart, room):
    own = settings_of(room.party)
    assert far_apart.says("we only have 25 minutes").startswith("To fit 25 minutes: ")
    far_apart.send("NO")
    assert settings_of(room.party) == own
    far_apart.send("TIME 25")
    far_apart.send("OK")
    assert room.party.minutes_to_play == 25
    assert settings_of(room.party)[1:] != own[1:]
    assert "fit your" not in far_apart.says("BEGIN")
    far_apart.send("TIME OFF")
    assert settings_of(room.party) == own


@pytest.mark.parametrize(
    ("text", "answer", "minutes"),
    [
        ("TIME", "send it like", 0),
        ("TIME 8 hours", "That fits your 480 minutes.", 480),
        ("TIME 2 minutes", "No other tables or clock would fit it.", 2),
        ("TIME 3 weeks", "This is a live game", 0),
        ("TIME 0", "This is a live game", 0),
    ],
)
def test_a_time_that_needs_no_plan(far_apart, room, text, answer, minutes):
    assert answer in far_apart.says(text)
    assert room.party.minutes_to_play == minutes


def test_a_slow_game_counts_in_days(host, room):
    host.load(pace="slow", remote=True)
    assert "This is a slow game" in host.says("TIME 45 minutes")
    host.send("TIME 20")
    assert room.party.days_to_play == 20


def test_begin_names_the_remedies_and_countries_is_one(host, room):
    host.load(across_the_pacific(), game="classic", remote=True, turn_seconds=180, minutes_to_play=25)
    asking = host.says("BEGIN")
    assert "send TIME." in asking
    assert "send COUNTRIES." in asking
    assert host.says("COUNTRIES").startswith("Tables go by country: ")
    assert room.party.tables_by_country
    host.send("COUNTRIES OFF")
    assert not room.party.tables_by_country


def test_one_country_makes_no_tables(host, room):
    host.load(remote=True)
    assert host.says("COUNTRIES").startswith("No second country")
    assert not room.party.tables_by_country


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("time: 45", 45),
        ("1h30", 90),
        ("1 hour 15 mins", 75),
        ("an hour and a half", 90),
        ("two and a half hours", 150),
        ("half an hour", 30),
        ("1,5 hours", 90),
        ("forty five minutes for a game", 45),
        ("a week", 7 * 24 * 60),
        ("make it fit", None),
    ],
)
def test_lengths(text, minutes):
    assert length_in(text, bare=1) == minutes


def test_after_the_game_who_lists_the_parcels_that_are_owed(far_apart, room):
    for text in ("BEGIN", "OK", "FINISH", "OK"):
        far_apart.send(text)
    sender = next(gift.bringer for gift in room.party.gifts.all() if gift.parcel).name

    def owing():
        return next(line for line in far_apart.says("WHO").splitlines() if line.startswith("Yet to send"))

    assert sender in owing()
    room.says(sender, "SENT")
    assert sender not in owing()


def test_reopening_tells_guests_to_hold_their_parcels(far_apart, room):
    for text in ("BEGIN", "OK", "FINISH", "OK", "UNDO"):
        far_apart.send(text)
    (told,) = room.to("Ned", far_apart.send("OK"))
    assert told.startswith("The host has reopened the game. Do not post anything yet.")


def test_reopening_tells_every_table_to_hold_its_parcels(host, room):
    host.play(texters(*"ABCDEFGH", address="1 Elm St"), game="classic", remote=True, table_size=4)
    for text in ("FINISH", "OK", "UNDO"):
        host.send(text)
    heard = host.send("OK")
    assert sum("Do not post anything yet." in each.body for each in heard) == 8
