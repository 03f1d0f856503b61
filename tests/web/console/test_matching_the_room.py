"""What the screens say can be matched to the parcels in the room, and to what happened there."""

import pytest
from django.test import Client

from partyhost.conversation.after import deliveries, trades
from partyhost.conversation.host import controls
from tests.web.playing import change, guest, play_out, texts

PASSED = {"start": "pass", "pass_seats": 1}


def test_a_trade_across_tables_says_which_table_each_gift_is_from(host, plan):
    party = change(plan(game="deck", table_size=2, start=True), controls.end_early)
    ann, dee = guest(party, "Ann"), guest(party, "Dee")
    change(party, trades.record, {ann.won.pk: ann.pk, dee.won.pk: dee.pk})
    assert "of table 2. Please make the exchange" in deliveries.plans(party)[ann][0]
    assert texts(Client().get(ann.path), "[aria-labelledby=arriving] strong")[0].endswith("of table 2")
    assert "of table 1 from" in host.open(party, "parcels/").text


def test_the_recap_unwraps_no_gift_that_never_came(host, plan):
    party = plan(game="deck", options=PASSED, start=True)
    host.open(party).follow("Ben").press("Remove their seat")
    recap = host.open(play_out(party), "recap/").text
    assert "Mystery gift" not in recap
    assert "Ann unwraps Gift #" in recap


@pytest.mark.parametrize("place", ["mixed", "remote", "room"])
def test_the_board_says_which_numbers_are_far_away(plan, place):
    listed = [{"name": name, "in_room": name != "Cy"} for name in ("Ann", "Ben", "Cy")]
    party = plan(listed, place=place, start=True)
    line = f"Far away, and so not in the pile: #{guest(party, 'Cy').gift.number}"
    assert texts(Client().get(f"/b/{party.board_token}/"), ".far-away") == [line] * (place == "mixed")


@pytest.mark.parametrize("prizes", [False, True])
def test_the_card_game_has_nothing_to_buy_only_without_prizes(host, plan, prizes):
    party = plan(game="attic", options={"prizes": prizes})
    pages = [Client().get(path) for path in (guest(party, "Ann").path, f"/b/{party.board_token}/")]
    for page in *pages, host.open(party, "cheat-sheet/"):
        assert ("nothing to buy" in page.text, "For real prizes" in page.text) == (not prizes, prizes)
