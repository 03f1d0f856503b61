"""Random hosts and guests drive a party through its pages. PARTY_SEEDS=20, or 20-40, tries more."""

import csv
import json
import os
import random
from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from games.registry import RULES
from partyhost.parties import guests
from tests.support.pages import make_host, signed_in, soup
from tests.web.crowd import Crowd
from tests.web.playing import plan, texts

MORE = os.environ.get("PARTY_SEEDS", "")
SEEDS = range(*map(int, (MORE or "1").split("-")))
# Relatives of the first three games differ in little that a place changes, so by default they get one each.
GAMES_AND_PLACES = [
    (game, place)
    for n, game in enumerate(RULES)
    for place in (
        ["room", "remote", "mixed"] if MORE else ["room", "remote"] if n < 3 else [["remote", "room"][n % 2]]
    )
]
STEPS = 10 if MORE else 3  # in each of before, during and after the game
ALWAYS = "edit_settings edit_guest edit_gift give_address come_or_go join remove erase"
ACTIONS = {
    "planning": ALWAYS,
    "playing": f"{ALWAYS} move move move move undo undo remove add_latecomer pause",
    "finished": "edit_guest edit_gift give_address erase undo answer_offer reverse_trade"
    + " trade offer_trade offer_trade order_locally split_parcel follow_parcel follow_parcel" * 2,
}
ACTIONS["paused"] = ACTIONS["playing"]
TABS = """party party_guests party_households party_gifts party_seats party_attendance party_messages
    party_phones party_parcels party_recap party_privacy party_edit"""


def look_everywhere(crowd):
    party = crowd.party
    party.refresh_from_db()
    pages = {tab: crowd.hosts(tab) for tab in TABS.split()}
    pages["join"] = crowd.phone.get(reverse("join", args=[party.join_token]))
    pages |= {guest: crowd.phone.get(guest.path) for guest in crowd.listed()}
    for number in party.tables.values_list("number", flat=True) or [1]:
        pages[number] = crowd.phone.get(reverse("board", args=[party.board_token]), {"table": number})
    assert {name: page.status_code for name, page in pages.items() if page.status_code != 200} == {}
    call_command("export", party.pk, stdout=(printed := StringIO()))
    if party.status == "finished":
        compare_results(crowd, pages, json.loads(printed.getvalue()))


def holdings(*pages):
    seats = [seat for page in pages for seat in soup(page).select(".seat")]
    return sorted((seat.select_one(".name").text, seat.select_one(".holds").text) for seat in seats)


def compare_results(crowd, pages, exported):
    party = crowd.party
    seated, in_play = party.guests.exclude(table=None), party.gifts.exclude(table=None)
    assert sorted(gift.winner_id or 0 for gift in in_play) == sorted(guest.pk for guest in seated)

    rows = list(csv.DictReader(StringIO(crowd.hosts("party_results_csv").content.decode("utf-8-sig"))))
    won = sorted((row["Player"], row["Gift"]) for row in rows)
    boards = [page for name, page in pages.items() if isinstance(name, int)]
    assert won == holdings(pages["party"]) == holdings(pages["party_recap"]) == holdings(*boards)
    shown = dict(won)
    assert sorted(shown) == sorted(guest.name for guest in seated)
    for guest in seated.filter(erased_at=None):
        assert texts(pages[guest], "#result h2")[0] == shown[guest.name]

    # The export calls a gift by its bringer, and has the result as it was played, before any trade.
    played = {name: gift for table in exported["tables"] for name, gift in table["holds"].items()}
    assert sorted(played) == sorted(shown)
    for gift in in_play.exclude(name=""):
        assert shown[gift.winner.name] == gift.name
    senders = {row["Player"]: row["From"] for row in rows}
    for gift in in_play.filter(traded=False).exclude(bringer=None):
        assert played[gift.winner.name] == senders[gift.winner.name]
    lines = texts(pages["party_parcels"], ".grid > li > p:has(strong)")
    assert len(lines) == len(exported["parcels"])
    from_shops = sorted(parcel["to"] for parcel in exported["parcels"] if parcel["from_shop"])
    assert from_shops == sorted(row["Player"] for row in rows if row.get("Delivery") == "From a shop")
    assert len(texts(pages["party_parcels"], "#trades li")) == len(exported["trades"])
    for parcel in exported["parcels"]:
        assert parcel["from"] in (senders[parcel["to"]], "host")
        assert any(f"for {parcel['to']}" in line for line in lines)


@pytest.mark.django_db
@pytest.mark.parametrize("number", SEEDS)
@pytest.mark.parametrize(("game", "place"), GAMES_AND_PLACES)
def test_whatever_people_do_every_page_answers_and_all_agree(seed, game, place, number):
    seed(number)
    chance, host = random.Random(f"{game} {place} {number}"), make_host()
    settings = {"options": {"prizes": True, "attic_size": 3}} if game == "attic" else {}
    names = ["Ann", "Ben", "Cleo", "Dev", "Eve", "Flo"][: 4 + 2 * (number % 2)]
    party = plan(
        game,
        names,
        named=chance.random() < 0.7,
        owner=host,
        place=place,
        table_size=3 * (number % 2),
        **settings,
    )
    crowd = Crowd(party, signed_in(host), chance)

    def step(action):
        getattr(crowd, action)()
        look_everywhere(crowd)

    def wander():
        for _ in range(STEPS):
            step(chance.choice(ACTIONS[party.status].split()))

    def finish():
        # Whole games are long, so each gets a stretch of moves, and is ended if that was not enough.
        for _ in range(STEPS * 2):
            if party.under_way:
                crowd.move()
                party.refresh_from_db()
        step("end")
        assert party.status == "finished"

    try:
        wander()
        while party.guests.filter(approved=True, erased_at=None).exclude(rsvp="out").count() < 3:
            guests.add_guest(party, name=crowd.fresh("Extra"))
        step("start")
        if chance.random() < 0.15:
            for action in "move", "restart", "start":
                step(action)
        assert party.under_way
        wander()
        finish()
        wander()
        finish()
    finally:
        print(*crowd.done, sep="\n")
