from datetime import UTC, datetime
from decimal import Decimal

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from partyhost.parties import guests
from tests.web.playing import guest, jpeg, plan, soup, start, texts

pytestmark = pytest.mark.django_db


def test_the_invitation_is_in_the_guests_own_time(client):
    party = plan(
        host_name="Rosa",
        starts_at=datetime(2026, 12, 24, 18, tzinfo=UTC),
        venue="The barn",
        price_limit=Decimal(25),
        note="Wear a hat",
        video_url="https://call.example/yule",
    )
    ann = guest(party, "Ann")
    guests.update_guest(ann, timezone="Asia/Tokyo")
    page = client.get(ann.path)
    (invitation,) = texts(page, "#invitation")
    for fact in (
        "Ann, Rosa invites you to Yule",
        "Dec 25, 3:00 AM JST",
        "The barn",
        "up to $25",
        "Wear a hat",
    ):
        assert fact in invitation
    assert soup(page).select_one("[href='https://call.example/yule']")["rel"] == ["noreferrer"]


@pytest.mark.parametrize("rest", ["", "?rsvp=out", "now/", "rsvp/", "gift/", "preferences/", "answer/1/0/"])
def test_opening_a_link_writes_nothing(client, rest):
    ann = guest(plan(), "Ann")
    with CaptureQueriesContext(connection) as queries:
        assert client.get(ann.path + rest, follow=True).status_code == 200
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_an_emails_link_highlights_its_button(client):
    page = client.get(guest(plan(), "Ann").path + "?rsvp=out")
    assert texts(page, "button.suggested") == ["I can’t make it"]


def test_the_first_answer_takes_the_page(client):
    party = plan()
    client.post(guest(party, "Ann").path + "rsvp/", {"rsvp": "in"})
    first = guest(party, "Ann")
    client.post(first.path + "rsvp/", {"rsvp": "out"})
    second = guest(party, "Ann")
    assert (first.rsvp, second.rsvp) == ("in", "out")
    assert second.claimed_at == first.claimed_at is not None


def test_a_form_from_another_site_is_refused():
    path = guest(plan(), "Ann").path
    assert Client(enforce_csrf_checks=True).post(path + "rsvp/", {"rsvp": "out"}).status_code == 403


def test_a_replaced_link_says_what_to_do(client):
    ann = guest(plan(), "Ann")
    old = ann.path
    guests.replace_link(ann)
    for response in (client.get(old), client.post(old + "rsvp/", {"rsvp": "in"})):
        assert (response.status_code, texts(response, "h1")) == (404, ["This link has ended"])


def test_a_gift_is_saved_with_a_warning_and_its_photo_is_its_bringers_alone(client):
    party = plan(named=False, price_limit=Decimal(25))
    ann, ben = guest(party, "Ann"), guest(party, "Ben")
    entry = {"name": "Kite", "price": "30", "photo": SimpleUploadedFile("kite.jpg", jpeg())}
    page = client.post(ann.path + "gift/", entry, follow=True)
    assert texts(page, ".notice.warning:not([hidden])") == ["$30 is over the limit of $25."]
    assert (party.gifts.get().bringer, party.gifts.get().name) == (ann, "Kite")
    assert [client.head(each.path + "photo/").status_code for each in (ann, ben)] == [200, 404]
    assert "Kite" not in client.get(ben.path).text


def test_a_refused_gift_keeps_what_was_typed(client):
    party = plan(named=False, price_limit=Decimal(25), over_limit="refuse")
    page = client.post(guest(party, "Ann").path + "gift/", {"name": "Kite", "price": "30"})
    assert texts(page, "#gift[open] .field-error") == ["$30 is over the limit of $25."]
    assert soup(page).select_one("#gift [name=name]")["value"] == "Kite"
    assert not party.gifts.exists()


def test_a_gift_in_play_keeps_its_name(client):
    party = start(plan())
    page = client.post(guest(party, "Ann").path + "gift/", {"name": "Coal"})
    assert "as “Teapot 1”, so only the host can rename it" in page.text
    assert guest(party, "Ann").gift.name == "Teapot 1"


@pytest.mark.parametrize(("place", "stored"), [("room", ""), ("remote", "1 Elm St"), ("mixed", "1 Elm St")])
def test_an_address_is_asked_only_when_gifts_travel(client, place, stored):
    party = plan(place=place)
    ann = guest(party, "Ann")
    assert bool(texts(client.get(ann.path), "#address")) == bool(stored)
    client.post(ann.path + "address/", {"address": "1 Elm St"})
    assert guest(party, "Ann").address == stored
    assert "Elm St" not in client.get(guest(party, "Ben").path).text


def test_secrecy_is_promised_only_before_the_game(client):
    party = plan("classic")
    path, entry = guest(party, "Ann").path + "gift/", {"name": "Kite"}
    assert "Your gift is saved. It stays a secret" in client.post(path, entry, follow=True).text
    start(party)
    assert "Your gift is saved.<" in client.post(path, entry, follow=True).text


def test_preferences_are_saved_and_a_bad_one_is_named(client):
    party = plan()
    ann = guest(party, "Ann")
    guests.update_guest(ann, phone="+12025550101", email="ann@example.com")
    chosen = {"news": "all", "timezone": "Europe/Oslo", "wearing": "red", "prefers_email": "on"}
    refused = client.post(ann.path + "preferences/", chosen | {"timezone": "Mars/Olympus"})
    assert texts(refused, "[data-errors] a") == ["Your time zone"]
    client.post(ann.path + "preferences/", chosen)
    ann.refresh_from_db()
    assert (ann.news, ann.timezone, ann.wearing, ann.prefers_email) == ("all", "Europe/Oslo", "red", True)


@pytest.mark.parametrize(
    ("place", "bring"),
    [("room", "One wrapped gift"), ("remote", "One gift. You send it to its winner afterwards.")],
)
def test_only_a_guest_in_the_room_is_asked_to_wrap_a_gift(client, place, bring):
    assert texts(client.get(guest(plan(place=place), "Ann").path), ".facts dd")[-1] == bring


def test_a_host_who_plays_is_not_invited_by_herself(client):
    page = client.get(guest(plan(host_name="Ann"), "Ann").path)
    assert texts(page, ".greeting") == ["Ann, you are invited to"]
