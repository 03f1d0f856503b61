"""Choosing among the games by group size, time, and luck against skill."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.host.forecast import words as forecast
from partyhost.conversation.host.forecast.outlook import Outlook
from partyhost.parties import guests, planning, seating
from partyhost.parties.models import Party
from tests.support.browser import assert_accessible, welcomed
from tests.support.pages import Form, errors, soup, words


def suits(page):
    return {key: " ".join(soup(page).select_one(f"#suits-{key}").get_text().split()) for key in GAMES}


def compared(client, **typed):
    return Form(client.get(reverse("party_new")), "Next").send(typed, compare="page")


def test_comparing_saves_nothing_and_keeps_what_was_typed(client):
    page = compared(client, coming="2", minutes_to_play="60", venue="The barn")
    assert suits(page)["attic"] == "Needs 3 or more Mostly skill"
    assert suits(page)["deck"].endswith("minutes Fits All luck")
    assert not errors(page)
    assert not Party.objects.exists()
    Form(page, "Next").send(name="Yule")
    assert Party.objects.values_list("venue", "minutes_to_play").get() == ("The barn", 60)


def test_a_crowd_is_told_of_tables_and_of_what_cannot_fit(client):
    found = suits(compared(client, coming="40", minutes_to_play="20"))
    assert "at 4 tables Too long" in found["attic"]
    assert "Fits at" in found["classic"]


def test_each_length_is_what_the_party_tab_would_say(client, party):
    guests.add_guests(party, [{"name": f"Guest {letter}"} for letter in "ABCDEFGHIJKLMN"])
    planning.update_party(party, place="remote", turn_seconds=90)
    shown = suits(client.get(reverse("party_edit", args=[party.pk])))
    for key in GAMES:
        planning.update_party(party, game=key, options={})
        assert shown[key].startswith(forecast.length(Outlook(party, seating.players(party)).estimate.length))


def test_house_rules_and_pace_count(client):
    assert suits(compared(client, dice_laps="5"))["dice"] != suits(compared(client))["dice"]
    slow = suits(compared(client, pace="slow", days_to_play="300", minutes_to_play="1"))
    assert all("Fits" in each for each in slow.values())


@pytest.mark.parametrize("typed", ["0", "-3", "1001", "many", "9" * 5000])
def test_a_bad_count_is_explained_and_stops_no_save(client, typed):
    page = compared(client, coming=typed)
    assert "Type a number of players from 1 to 1000." in words(page)
    Form(page, "Next").send(name="Yule")
    assert Party.objects.exists()


@pytest.mark.parametrize(
    ("limit", "meaning"),
    [
        ("1", "A gift is frozen after 1 steal (its second owner keeps it)."),
        ("20", "A gift is frozen after 20 steals (its 21st owner keeps it)."),
        ("0", "No gift is ever frozen."),
        ("-1", ""),
    ],
)
def test_the_steal_limit_is_spelled_out(client, limit, meaning):
    page = compared(client, game="rps", rps_steal_limit=limit)
    assert soup(page).select_one("#meaning-rps_steal_limit").get_text() == meaning


def test_the_games_are_compared_as_she_types_and_fit_a_phone(server, visit):
    site = server()
    page = welcomed(site, visit(site.url))
    page.goto(f"{site.url}/parties/new/")
    page.get_by_label("How many will play?").fill("2")
    expect(page.locator("#suits-attic")).to_contain_text("Needs 3 or more")
    page.get_by_label("How many minutes do you have?").fill("60")
    expect(page.locator("#suits-deck")).to_contain_text("Fits")
    assert page.locator(".games").bounding_box()["height"] < page.viewport_size["height"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert_accessible(page)

    page.get_by_role("radio", name="Yankee Swap").check()
    page.get_by_text("House rules").click()
    page.locator("#id_classic_steal_limit").fill("2")
    expect(page.locator("#meaning-classic_steal_limit")).to_contain_text(
        "frozen after 2 steals (its third owner keeps it)"
    )
    page.get_by_role("radio", name="Party Cards").check()
    page.get_by_label("What is the party called?").fill("Yule")
    page.keyboard.press("Enter")
    page.wait_for_url("**/guests/")
