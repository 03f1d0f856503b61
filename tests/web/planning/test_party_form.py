from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from partyhost.conversation.models import Question
from partyhost.parties import planning
from partyhost.parties.models import Party
from tests.support.pages import Form, errors, soup, words


def new_form(client):
    return Form(client.get("/parties/new/"), "Next")


def settings_form(client, party):
    return Form(client.get(f"/parties/{party.pk}/settings/"), "Save settings")


def test_a_name_alone_makes_a_party_and_leads_to_its_guests(client, host):
    page = new_form(client).send(name="Office do")

    party = Party.objects.get()
    assert (party.name, party.owner, party.host_name, party.game) == ("Office do", host, "Maria", "deck")
    assert party.options == {"start": "pile", "pass_seats": 4, "players_brought": True, "auto_draw": False}
    assert page.request["PATH_INFO"] == f"/parties/{party.pk}/guests/"
    assert "Who is coming?" in words(page)


@pytest.mark.parametrize(
    ("place", "pace", "seconds"),
    [("room", "live", 0), ("remote", "live", 180), ("mixed", "live", 180), ("remote", "slow", 43200)],
)
def test_the_clock_follows_the_place_and_pace(client, place, pace, seconds):
    new_form(client).send(name="Do", place=place, pace=pace)
    assert Party.objects.get().turn_seconds == seconds


@pytest.mark.parametrize(("before", "after"), [(0, 43200), (45, 45)])
def test_only_an_automatic_clock_follows_a_change_of_pace(client, party, before, after):
    planning.update_party(party, turn_seconds=before)
    settings_form(client, party).send(pace="slow")
    assert Party.objects.get().turn_seconds == after


@pytest.mark.parametrize(
    ("zone", "typed", "expected"),
    [
        ("Europe/Berlin", "20,50 €", ("DE", "EUR", Decimal("20.50"))),
        ("Asia/Seoul", "₩30,000", ("KR", "KRW", 30000)),
        ("Asia/Kolkata", "500", ("IN", "INR", 500)),
        ("Asia/Calcutta", "500", ("IN", "INR", 500)),
        ("UTC", "$25", ("US", "USD", 25)),
    ],
)
def test_the_time_zone_gives_the_country_and_currency(client, zone, typed, expected):
    new_form(client).send(name="Do", timezone=zone, price_limit=typed)
    party = Party.objects.get()
    assert (party.region, party.currency, party.price_limit) == expected


def test_a_host_who_plays_becomes_a_guest(client, host):
    new_form(client).send(name="Do", plays="on")
    guest = Party.objects.get().guests.get()
    assert (guest.name, guest.email, guest.user, guest.rsvp) == ("Maria", "maria@example.com", host, "in")


def test_a_double_click_makes_one_party_and_a_second_form_makes_another(client):
    form = new_form(client)
    first, again = form.send(name="Do"), form.send(name="Do")
    assert Party.objects.count() == 1
    assert again.redirect_chain == first.redirect_chain

    new_form(client).send(name="Do")
    assert Party.objects.count() == 2


@pytest.mark.django_db(transaction=True)
def test_clicks_that_arrive_together_make_one_party(client):
    form = new_form(client)

    def click(_number):
        twin = Client()
        twin.cookies = client.cookies
        try:
            return twin.post(form.action, form.values | {"name": "Do"}).url
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        landed = set(pool.map(click, range(4)))
    assert landed == {f"/parties/{Party.objects.get().pk}/guests/"}


@pytest.mark.parametrize(
    ("changes", "field", "message"),
    [
        ({"price_limit": "1.250"}, "price_limit", "could be 1.25 or 1250"),
        ({"price_limit": "10", "price_minimum": "20"}, "price_minimum", "above the price limit"),
        ({"starts_itself": "on"}, "starts_at", "needs a date"),
        ({"starts_itself": "on", "starts_at": "2020-01-01T10:00"}, "starts_at", "has passed"),
        ({"starts_at": "0026-12-24T19:00"}, "starts_at", "Check the year"),
        ({"starts_at": "2027-03-14T02:30", "timezone": "America/Chicago"}, "starts_at", "skip that time"),
        ({"video_url": "ftp://example.com"}, "video_url", "valid URL"),
        ({"attic_attic_size": "9", "game": "attic"}, "attic_attic_size", "less than or equal to 8"),
        ({"game": "poker"}, "game", "valid choice"),
    ],
)
def test_a_refusal_names_the_field_and_keeps_what_was_typed(client, changes, field, message):
    page = new_form(client).send(changes, name="Office do")

    assert message in errors(page)[field]
    assert soup(page).select_one("[name=name]")["value"] == "Office do"
    assert not Party.objects.exists()


def test_every_setting_can_be_changed(client, party):
    plain = {
        "name": "New",
        "game": "classic",
        "place": "mixed",
        "host_name": "Mo",
        "note": "Hats on",
        "venue": "The barn",
        "video_url": "https://example.com/call",
        "starts_itself": True,
        "region": "GB",
        "timezone": "Europe/London",
        "currency": "GBP",
        "over_limit": "refuse",
        "pace": "slow",
        "turn_seconds": 3600,
        "price_limit": 30,
        "price_minimum": 10,
        "deliver_by": date(2099, 7, 9),
        "quiet_from": time(22),
        "quiet_until": time(7),
    }
    options = {"classic_steal_limit": 0, "classic_final_swap": False, "classic_open_first": True}
    settings_form(client, party).send(plain | options, starts_at="2099-07-01T19:00", sms_budget=0)

    party = Party.objects.get()
    assert {name: getattr(party, name) for name in plain} == plain
    assert party.options.items() >= {"steal_limit": 0, "final_swap": False, "open_first": True}.items()
    assert party.starts_at == datetime(2099, 7, 1, 18, tzinfo=UTC)
    assert party.topic.segment_limit == 0


@pytest.mark.parametrize(("region", "currency", "limit"), [("DE", "KWD", "1.250"), ("FR", "EUR", "1000.50")])
def test_saving_an_untouched_form_changes_nothing(client, party, region, currency, limit):
    starts_at = datetime(2099, 1, 1, 1, 2, 3, tzinfo=UTC)
    planning.update_party(
        party, region=region, currency=currency, price_limit=Decimal(limit), starts_at=starts_at, note="a\nb"
    )
    before = Party.objects.values().get()

    assert "Settings saved" in words(settings_form(client, party).send())
    assert Party.objects.values().get() == before | {"version": before["version"] + 1}


def test_a_new_time_zone_keeps_the_time_on_the_wall(client, party):
    settings_form(client, party).send(starts_at="2099-01-01T19:00")
    settings_form(client, party).send(timezone="UTC")
    assert Party.objects.get().starts_at == datetime(2099, 1, 1, 19, tzinfo=UTC)


def test_a_stale_page_leaves_a_newer_change_alone(client, party):
    stale = settings_form(client, party)
    settings_form(client, party).send(price_limit="40", deck_auto_draw="on")
    stale.send(venue="The barn")

    party.refresh_from_db()
    assert (party.price_limit, party.options["auto_draw"], party.venue) == (40, True, "The barn")


def test_a_clash_is_shown_and_must_be_saved_again(client, party):
    stale = settings_form(client, party)
    settings_form(client, party).send(price_limit="40")

    page = stale.send(price_limit="10")
    assert "changed this to “40”" in errors(page)["price_limit"]
    assert Party.objects.get().price_limit == 40

    Form(page, "Save settings").send()
    assert Party.objects.get().price_limit == 10


def test_the_game_is_fixed_once_it_starts(client, party, start):
    early = settings_form(client, party)
    start()

    assert "cannot change" in errors(early.send(game="classic"))["game"]
    assert "game" not in settings_form(client, party).names


def test_a_new_clock_applies_to_the_open_question(client, party, start):
    start()
    Question.objects.update(asked_at=timezone.now())
    assert Question.objects.get().deadline is None

    settings_form(client, party).send(turn_seconds=600)
    assert timedelta(minutes=9) < Question.objects.get().deadline - timezone.now() <= timedelta(minutes=10)


def test_home_lists_the_hosts_parties_as_text(client, party):
    planning.update_party(party, name="<b>Do</b>")
    assert soup(client.get("/")).select_one(".party-card h2").get_text() == "<b>Do</b>"


def test_a_bad_option_counts_only_for_the_game_that_is_picked(client):
    assert "deck_pass_seats" in errors(new_form(client).send(name="Do", game="deck", deck_pass_seats=-1))

    new_form(client).send(name="Do", game="classic", deck_pass_seats=-1)
    party = Party.objects.get(game="classic")
    assert not errors(settings_form(client, party).send(game="attic", classic_steal_limit="many"))
    assert Party.objects.get().game == "attic"
