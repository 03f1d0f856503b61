"""A bringer orders the gift near its winner. Ann's goes to Cleo in Australia, and Ben's to Ann."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from partyhost.conversation.after import deliveries
from partyhost.conversation.host import erasure
from partyhost.parties import privacy, shipping
from tests.support.room import texters

HOMES = ["1 Elm St, Dover", "2 Oak Ave, Austin", "3 Bay Rd, Perth WA 6000, Australia"]
LINK = "https://shop.example/teapot"


@pytest.fixture
def apart(play):
    listed = [
        guest | {"address": home} for guest, home in zip(texters("Ann", "Ben", "Cleo"), HOMES, strict=True)
    ]
    listed[0]["gift"]["link"] = LINK
    return play(listed, price_limit="25")


def parcel(room, name="Ann"):
    return room.guest(name).gift.parcel


def test_it_is_offered_only_across_a_border_with_all_that_is_needed(apart):
    plan = apart.to("Ann")[-1]
    for needed in ("Brass teapot", LINK, HOMES[2], "(Australia)", "up to $25", "customs", "send ORDER"):
        assert needed in plan
    assert "ORDER" not in apart.to("Ben")[-1]


@pytest.mark.parametrize(
    ("text", "checked"),
    [
        ("ORDER", False),
        ("order it locally please", False),
        ("I'll order one direct to Cleo", False),
        ("Postage is silly. I'd rather buy it over there", False),
        ("I'm going to order it instead of mailing it", False),
        ("can I just order it online?", True),
        ("postage to australia is crazy, can I just get it off amazon au and have it sent to her?", True),
        ("could I have Amazon deliver it", True),
        ("I'll get one from a shop in Perth", True),
    ],
)
def test_ordinary_wording_chooses_a_shop(apart, text, checked):
    heard = apart.says("Ann", text)
    if checked:
        assert "Will you order Brass teapot from a shop" in apart.to("Ann", heard)[0]
        assert not parcel(apart).from_shop
        heard = apart.says("Ann", "ok")
    assert (parcel(apart).from_shop, parcel(apart).status) == (True, "to send")
    assert apart.to("Cleo", heard) == [
        "Yule: A change of plan.\nAnn will order Brass teapot for you, so it will come from a shop."
    ]
    assert all(needed in apart.to("Ann", heard)[0] for needed in (LINK, HOMES[2], "$25", "ORDERED", "POST"))


@pytest.mark.parametrize(
    "text",
    ["I won't order it locally", "what was the turn order?", "I haven't ordered it yet", "Ben ordered pizza"],
)
def test_other_talk_of_orders_changes_nothing(apart, text):
    assert "Reply" not in apart.answer_to("Ann", text)
    assert (parcel(apart).from_shop, parcel(apart).status) == (False, "to send")


@pytest.mark.parametrize(
    ("texts", "tracking"),
    [
        (["ORDERED"], ""),
        (["ORDERED 1Z999AA10123456784"], "1Z999AA10123456784"),
        (["I ordered it on Amazon", "yes"], ""),
        (["ORDER", "I've ordered it, tracking 1Z999AA10123456784"], "1Z999AA10123456784"),
        (["ORDER", "SENT 9400 1000 0000"], "9400 1000 0000"),
    ],
)
def test_an_order_that_is_placed_counts_as_sent(apart, texts, tracking):
    heard = [apart.says("Ann", text) for text in texts][-1]
    assert (parcel(apart).from_shop, parcel(apart).status) == (True, "sent")
    assert (parcel(apart).tracking, parcel(apart).sent_to) == (tracking, HOMES[2])
    (told,) = apart.to("Cleo", heard)
    assert "Ann has ordered Brass teapot for you, so it comes from a shop!" in told
    assert 'Cleo says: "lovely"' in apart.to("Ann", apart.says("Cleo", "GOT lovely"))[0]


@pytest.mark.parametrize("first", ["ORDER", "ORDERED"])
def test_undo_takes_it_back(apart, first):
    apart.says("Ann", first)
    heard = apart.says("Ann", "undo")
    assert (parcel(apart).from_shop, parcel(apart).status) == (False, "to send")
    assert "Ann will send you Brass teapot." in apart.to("Cleo", heard)[-1]


@pytest.mark.parametrize("text", ["POST", "I'll mail it myself after all"])
def test_it_can_be_posted_after_all(apart, text):
    apart.says("Ann", "order")
    assert "Please send Brass teapot to Cleo" in apart.answer_to("Ann", text)
    assert not parcel(apart).from_shop


def test_a_gift_that_has_gone_cannot_be_ordered(apart):
    apart.says("Ann", "sent")
    assert "marked as sent" in apart.answer_to("Ann", "order")
    assert not parcel(apart).from_shop


def test_it_leaves_a_shared_parcel_and_rejoins_it(shared):
    (told,) = shared.to("Dev", shared.says("Ben", "order"))
    assert "Please send Giant candle" in told
    assert "Pack it" not in told
    shared.says("Dev", "sent")
    assert [parcel(shared, name).status for name in ("Ben", "Dev")] == ["to send", "sent"]
    shared.says("Dev", "undo")
    assert "Pack it with Ben's gift" in shared.to("Dev", shared.says("Ben", "post"))[0]
    assert parcel(shared, "Ben") == parcel(shared, "Dev")


def test_the_reminder_and_the_export_follow(apart):
    apart.says("Ann", "order")
    assert "Please order Brass teapot" in apart.to("Ann", apart.wait(days=16))[0]
    call_command("export", apart.party.pk, stdout=(printed := StringIO()))
    parcels = json.loads(printed.getvalue())["parcels"]
    assert {each["from"]: (each["from_shop"], each["status"]) for each in parcels} == {
        "Ann": (True, "to send"),
        "Ben": (False, "to send"),
        "Cleo": (False, "to send"),
    }


def test_the_choice_outlasts_a_new_address_but_not_a_new_winner(apart):
    apart.says("Ann", "order")
    (told,) = apart.to("Ann", apart.says("Cleo", "ADDRESS 9 Reef St, Cairns, Australia"))
    assert "An address has changed." in told
    assert "9 Reef St" in told
    assert parcel(apart).from_shop
    apart.host(deliveries.trade, {apart.guest(name).won.pk: apart.guest(name).pk for name in ("Ben", "Cleo")})
    assert not parcel(apart).from_shop


def test_nobody_is_asked_to_order_for_an_erased_guest(apart):
    apart.says("Ann", "order")
    heard = apart.host(lambda party: erasure.erase(party, party.guests.get(name="Cleo")))
    assert "do not send it" in apart.to("Ann", heard)[0]
    assert shipping.is_stranded(apart.guest("Ann").gift)


@pytest.mark.parametrize(
    ("name", "text"),
    [("Ann", "SENT 9400 1000 7777"), ("Ann", "ORDERED 9400 1000 7777"), ("Cleo", "GOT thanks for 7777 hugs")],
)
def test_after_the_purge_no_words_are_kept(apart, name, text):
    apart.host(privacy.purge)
    assert "This party is over" in apart.answer_to(name, text)
    party = apart.party
    kept = [
        *party.parcels.values_list("tracking", "sent_to"),
        *party.gifts.values_list("thanks"),
        *party.topic.incoming.values_list("body"),
        *party.topic.outgoing.values_list("body", "memo"),
        *party.last_changes.values_list("after"),
    ]
    assert "7777" not in str(kept)


def test_to_its_bringer_an_unnamed_gift_is_just_their_gift(play):
    listed = zip(texters("Ann", "Ben", "Cleo", gift=None), HOMES, strict=True)
    room = play([guest | {"address": home} for guest, home in listed])
    assert "Please send your gift to Cleo" in room.to("Ann")[-1]
    assert "Will you order your gift from a shop" in room.answer_to("Ann", "can I just order it online?")
    assert "Please order your gift by" in room.answer_to("Ann", "ok")


@pytest.mark.parametrize("text", ["sure go on then", "yeah, go for it", "ok sounds good"])
def test_a_warned_offer_is_accepted_in_everyday_words(apart, text):
    assert "cross a border" in apart.to("Cleo", apart.says("Ann", "trade Cleo"))[0]
    assert apart.to("Cleo", apart.says("Cleo", text, after=60))[0].startswith("Done!")


def test_a_check_does_not_repeat_the_offers_warning(apart):
    assert "border" in apart.to("Cleo", apart.says("Ann", "trade Cleo"))[0]
    (check,) = apart.to("Cleo", apart.says("Cleo", "I suppose so", after=60))
    assert (check.endswith("Reply OK or NO"), "border" in check) == (True, False)


@pytest.mark.parametrize("text", ["CAN I HAVE THE ONE CLEO GOT", "I'd rather have what Cleo got"])
def test_asking_for_anothers_gift_offers_a_trade(apart, text):
    assert "Ask Cleo to swap Brass teapot for your" in apart.answer_to("Ben", text)
    assert apart.for_host() == []
