import json

import pytest

from partyhost.parties import planning
from partyhost.parties.files.partyfile import load_party, read_party_file
from partyhost.parties.models import Party
from tests.support.crowd import FIRST_NAMES, across_the_pacific
from tests.support.pages import Form
from tests.support.room import texters


@pytest.fixture
def office(plan, twilio, monkeypatch):
    monkeypatch.setenv("TWILIO_SEGMENTS_PER_SECOND", "1")
    return lambda **settings: plan(
        texters(*FIRST_NAMES), **{"place": "remote", "turn_seconds": 180, "sms_budget": 9000, **settings}
    )


def stored(party):
    return Party.objects.values_list("table_size", "turn_seconds", "options").get(pk=party.pk)


def test_a_suggestion_is_applied_in_one_tap_and_put_back_in_another(host, office):
    party = office(game="deck")
    own = stored(party)
    page = host.open(party).press("See if it fits", minutes_to_play="20")
    assert "unlikely to fit your 20 minutes" in page.part("#verdict")
    assert page.part("#verdict strong") in page.part("#start")
    suggested = page.parts("#fit li")
    assert "Draw cards for the players" in suggested
    assert stored(party) == own

    page = page.press("Use these settings")
    assert page.part("#verdict") == "It fits your 20 minutes."
    assert page.part("#plan-now").split(" · ") == suggested
    assert not page.parts("#start-time")
    assert stored(party)[2]["auto_draw"] is True
    page.press("Put my own settings back")
    assert stored(party) == own


def test_a_second_suggestion_still_goes_back_to_the_hosts_own_settings(host, office):
    party = office()
    own = stored(party)
    page = host.open(party).press("See if it fits", minutes_to_play="25").press("Use these settings")
    hurried = stored(party)[0]
    page = page.press("See if it fits", minutes_to_play="60")
    assert "less of a hurry" in page.part("#verdict")
    page = page.press("Use these settings")
    assert stored(party)[0] > hurried
    page.press("Put my own settings back")
    assert stored(party) == own


def test_a_game_that_fits_is_left_alone(host, office):
    page = host.open(office(minutes_to_play=240))
    assert page.part("#verdict") == "It fits your 240 minutes."


def test_it_says_so_when_nothing_fits_and_blames_a_slow_sender(host, office, monkeypatch):
    monkeypatch.setenv("TWILIO_SEGMENTS_PER_SECOND", "0.05")
    page = host.open(office(minutes_to_play=45))
    assert "No tables or clock can be relied on to fit your 45 minutes." in page.part("#verdict")
    assert "Sending the texts alone takes" in page.part("#verdict")
    assert not page.parts("#fit")


def test_a_room_gets_tables_but_no_clock_and_draws_its_own_cards(host, plan):
    page = host.open(plan(FIRST_NAMES, game="deck", minutes_to_play=30))
    assert page.parts("#fit li") == ["2 tables of 20", "No clock"]


def test_a_slow_game_is_asked_for_days(host, office):
    party = office(pace="slow", turn_seconds=12 * 3600, minutes_to_play=45)
    page = host.open(party)
    assert not page.parts("#verdict")
    page = page.press("See if it fits", days_to_play="7").press("Use these settings")
    assert page.part("#verdict") == "It fits your 7 days."


@pytest.mark.parametrize("typed", ["-5", "4.5", "an hour", "99999", "<b>"])
def test_a_bad_time_is_quoted_and_changes_nothing(host, office, typed):
    page = host.open(office(minutes_to_play=45)).press("See if it fits", minutes_to_play=typed)
    assert f"“{typed}” is not a whole number from 0 to 1440" in page.part("#flash")
    assert Party.objects.get().minutes_to_play == 45


def test_an_old_page_applies_nothing_and_puts_nothing_back(host, office):
    party = office(minutes_to_play=45)
    old = host.open(party)
    host.open(party).press("See if it fits", minutes_to_play="20")
    assert "nothing was applied" in old.press("Use these settings").part("#flash")
    old = host.open(party).press("Use these settings")
    Party.objects.update(turn_seconds=77)
    assert "nothing was put back" in old.press("Put my own").part("#flash")


def test_nothing_is_fitted_or_reseated_once_the_game_has_started(host, plan):
    party = plan(across_the_pacific(), place="remote", turn_seconds=180, minutes_to_play=25)
    page = host.open(party)
    host.open(party).press("Start the game")
    for button in ("Use these settings", "Make tables by country", "See if it fits"):
        assert "already started" in page.press(button).part("#flash")


def test_tables_by_country_are_offered_made_and_undone(host, plan):
    party = plan(across_the_pacific(), place="remote", shuffle_seats=True)
    page = host.open(party)
    assert "About 8 would cross a border (United States, Australia, New Zealand)" in page.part("#start")
    assert "only about 2 would cross" in page.part("#by-country")
    assert page.parts("#by-country li") == ["Australia, New Zealand: 7 players", "United States: 7 players"]

    page = page.press("Make tables by country")
    assert "About 2 would cross a border (Australia, New Zealand)" in page.part("#start")
    assert "Ann, Ben, Cleo, Dev, Eve, Fay, Gus (United States)" in page.follow("See who sits").part("#tables")
    assert "About 8 would cross" in page.press("Mix the countries again").part("#postage")


def test_a_suggestion_splits_within_countries(host, plan):
    listed = texters(*FIRST_NAMES[:24])
    for guest in listed[::3]:
        guest["timezone"] = "Australia/Sydney"
    party = plan(listed, place="remote", turn_seconds=180, minutes_to_play=25)
    page = host.open(party).press("Make tables by country").press("Use these settings")
    assert "None would cross a border" in page.part("#postage")
    assert page.part("#verdict") == "It fits your 25 minutes."
    page.press("Start the game")
    zones = [set(table.guests.values_list("timezone", flat=True)) for table in party.tables.all()]
    assert len(zones) > 2
    assert all(len(at_table) == 1 for at_table in zones)


def test_the_time_and_the_tables_are_in_settings_files_and_copies(host, plan):
    party = plan(tables_by_country=True)
    page = host.client.get(f"/parties/{party.pk}/settings/")
    Form(page, "Save").send(minutes_to_play="45", days_to_play="7", turn_seconds="90")
    party.refresh_from_db()
    [(_path, entry)] = read_party_file(json.dumps(host.get(party, "party.json").json()).encode())
    for each in (party, load_party(entry, None)[0], planning.copy_party(party, host.user)):
        assert (each.minutes_to_play, each.days_to_play, each.tables_by_country) == (45, 7, True)
