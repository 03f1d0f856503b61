"""Ben's socks for Ann and Dev's candle for Cleo are planned as one parcel, and may not travel as one."""

import pytest

from partyhost.conversation.host import edits, erasure
from partyhost.conversation.incoming import commands
from partyhost.conversation.reading import Situation, Standing
from partyhost.parties import shipping
from partyhost.parties.models import Party
from tests.support.pages import Form, soup
from tests.support.room import texters

USPS, UPS = "9400111899223344556677", "1Z999AA10123456784"


def journeys(room, names=("Ben", "Dev")):
    parcels = [room.guest(name).gift.parcel for name in names]
    return [(parcel.status, parcel.tracking) for parcel in parcels]


def press(page, words, **typed):
    button = next(each for each in soup(page).select("main button") if words in each.get_text())
    return Form(page, button).send(typed)


def test_a_sender_says_that_the_other_gift_goes_separately(shared):
    asked = shared.answer_to(
        "Ben", f"I mailed the socks today, tracking {USPS}. Dev is sending hers separately"
    )
    assert asked == "Do Giant candle and Wool socks go in separate parcels?\nReply OK or NO"
    heard = shared.says("Ben", "ok")
    assert journeys(shared) == [("sent", USPS), ("to send", "")]
    assert "Please send Giant candle to Cleo by Dec 15.\n1 Lee Rd" in shared.to("Dev", heard)[0]
    assert shared.to("Cleo", heard) == []
    shared.says("Ben", "together")
    shared.says("Ben", "ok")
    assert journeys(shared) == [("sent", USPS)] * 2


def test_a_housemate_is_told_and_says_that_hers_was_not_inside(shared):
    heard = shared.says("Ben", f"SENT {USPS}")
    assert "Wool socks and Giant candle as sent" in shared.to("Ben", heard)[0]
    assert "If it was not inside, send SEPARATE" in shared.to("Dev", heard)[0]
    assert "without Giant candle?" in shared.answer_to("Dev", "I haven't sent the candle yet")
    assert "went without Giant candle" in shared.to("Cleo", shared.says("Dev", "ok"))[0]
    with edits.editing(shared.party.pk) as party:
        edits.set_address(party, [shared.guest("Cleo")], "9 New Rd")
    shared.settle()
    late = shared.wait(days=16)
    assert "Please send Giant candle" in "".join(shared.to("Dev", late))
    assert "Please send" not in "".join(shared.to("Ben", late))
    shared.says("Dev", f"SENT {UPS}")
    assert journeys(shared) == [("sent", USPS), ("sent", UPS)]


@pytest.mark.parametrize(
    ("name", "text", "first"),
    [
        ("Ann", "the socks came, thanks Ben! no candle in the box though", "arrived"),
        ("Cleo", "the box came but my candle wasn't in it", "arrived"),
        ("Ben", "SEPARATE", "sent"),
    ],
)
def test_a_gift_that_was_not_in_the_box(shared, name, text, first):
    shared.says("Ben", f"SENT {USPS}")
    assert "without Giant candle?" in shared.answer_to(name, text)
    assert shared.for_host() == ([(name, text)] if first == "arrived" else [])
    shared.says(name, "ok")
    assert journeys(shared) == [(first, USPS), ("to send", "")]
    assert shared.guest("Ann").won.thanks == ("thanks Ben!" if name == "Ann" else "")


def test_a_second_tracking_number_may_be_a_second_parcel(shared):
    shared.says("Ben", f"SENT {USPS}")
    assert "a parcel of its own" in shared.answer_to("Dev", f"mailed mine {UPS}")
    shared.says("Dev", "ok")
    assert journeys(shared) == [("sent", USPS), ("sent", UPS)]


def test_saying_the_opposite_offers_to_put_it_right(over):
    over.says("Ben", "sent")
    over.says("Ann", "got")
    for name, text, status in ("Ann", "it has not come", "sent"), ("Ben", "not sent yet", "to send"):
        assert "Change that to not" in over.answer_to(name, text)
        over.says(name, "ok")
        assert journeys(over, ["Ben"]) == [(status, "")]
    assert over.answer_to("Ben", "not sent yet") == "All right. Just tell us when you can."


def test_pages_take_a_gift_out_put_it_back_and_correct_the_tracking(shared, client, admin_client, admin_user):
    Party.objects.update(owner=admin_user)
    url, dev, cleo = (
        f"/parties/{shared.party.pk}/parcels/",
        shared.guest("Dev").path,
        shared.guest("Cleo").path,
    )
    drawn = client.get(dev)
    press(drawn, "Send Giant candle separately")
    shared.host(shipping.plan_parcels)
    assert shared.party.parcels.count() == 3
    assert "does not share a parcel" in press(drawn, "Send Giant candle separately").text
    press(admin_client.get(url), "Put it back in with Wool socks")
    assert shared.party.parcels.count() == 2
    press(client.get(dev), "I have sent it")
    assert "plan has changed" in press(drawn, "Send Giant candle separately").text
    for typed in USPS, "", UPS:
        press(admin_client.get(url), "Save tracking number", tracking=typed)
        assert journeys(shared) == [("sent", typed)] * 2
    press(client.get(cleo), "I have it!", thanks="Oops")
    press(client.get(cleo), "Giant candle was not inside")
    assert journeys(shared) == [("arrived", UPS), ("to send", "")]
    assert shared.guest("Cleo").won.thanks == ""


@pytest.mark.parametrize(
    "texts",
    [
        [f"mailed the puzzle today {UPS}"],
        [f"mailed it {UPS}", "Cleo: SENT"],
        [f"mailed it {UPS}", "the puzzle"],
        [UPS, "no", "ok"],
    ],
)
def test_a_shared_phone_picks_the_parcel_and_keeps_the_tracking(play, texts):
    listed = texters("Ann", "Ben", "Cleo", "Dev", address="1 Elm St")
    listed[2]["phone"] = listed[0]["phone"]
    room = play(listed)
    for text in texts:
        room.says("Ann", text)
    assert journeys(room, ["Ann", "Cleo"]) == [("to send", ""), ("sent", UPS)]
    assert "Do you mean Wool socks" in room.answer_to("Ann", "GOT thank you so much")
    room.says("Ann", "the candle")
    assert [room.guest(name).won.thanks for name in ("Ann", "Cleo")] == ["", "thank you so much"]


def test_erasing_a_sender_leaves_a_sent_parcel_whole(shared):
    shared.says("Ben", f"SENT {USPS}")
    shared.host(erasure.erase, shared.guest("Ben"))
    shared.says("Cleo", "GOT thanks")
    parcel = shared.guest("Ann").won.parcel
    assert (parcel, parcel.status, parcel.sent_by) == (shared.guest("Cleo").won.parcel, "arrived", None)


def test_whoever_hears_of_an_erasure_gets_their_whole_plan(over):
    heard = over.host(erasure.erase, over.guest("Cleo"))
    (told,) = over.to("Ben", heard)
    assert "erased their details" in told
    assert "Please send Wool socks to Ann by Dec 15.\n0 Elm St" in told


WORDINGS = {
    "send apart": """separate | I'll post mine on its own | we are using two boxes | Dev will mail her own
        the candle wasn't in the box | it came without the candle | only the socks came
        Ben forgot the candle
        the candle is missing | nothing from Dev | Dev hasn't sent hers | mine was not included""",
    "send together": "together | we'll ship them together | it was in the box after all",
    "not sent": "not sent yet | I never mailed it | I still have the socks | oops I forgot to post it",
    "not got": "it hasn't arrived | I never got it | nothing has come | I don't have it yet",
    "": """nothing was missing | no problem | has Dev not sent it? | no note in the box | great to be together
        will send a photo tomorrow | no the candle""",
}


@pytest.mark.parametrize("word", WORDINGS)
def test_other_wordings(word):
    tags = frozenset({"finished", "won", "shares", "has_sent", "has_got"})
    situation = Situation(
        {"1": Standing("Ann", tags)}, others=("Ben", "Dev"), things=("Wool socks", "Giant candle")
    )
    texts = [text.strip() for text in WORDINGS[word].replace("\n", "|").split("|")]
    found = {text: {said.word for said in commands.read(text, situation)} & {*WORDINGS} for text in texts}
    assert found == {text: {word} - {""} for text in texts}


def test_a_new_address_for_all_warns_of_a_housemates_parcel_in_the_post(play):
    home = {"household": "Lees", "address": "1 Lee Rd"}
    ann, ben, cleo, dev = texters("Ann", "Ben", "Cleo", "Dev")
    room = play([ann | home, ben | {"address": "2 Elm St"}, cleo | home, dev | {"address": "4 Elm St"}])
    room.says("Ben", "SENT")
    room.says("Cleo", "ADDRESS 9 New Rd, Dover")
    assert "The gift for Ann has already been sent" in room.answer_to("Cleo", "OK")
    assert [name for name, _text in room.for_host()] == ["Cleo"]


def test_a_new_address_on_a_page_warns_of_a_housemates_parcel_too(play, client):
    ann, ben, cleo, dev = texters("Ann", "Ben", "Cleo", "Dev")
    home = {"household": "Lees", "address": "1 Lee Rd"}
    room = play([ann | home, ben | {"address": "2 Elm St"}, cleo | home, dev | {"address": "4 Elm St"}])
    room.says("Ben", "SENT")
    page = Form(client.get(room.guest("Cleo").path), "Save my address").send({"address": "9 New Rd"})
    (asked,) = {each["name"] for each in soup(page).select("form[action$='address/'] [type=radio]")}
    everyone = soup(page).select_one(f"[name={asked}]")["value"]
    page = Form(page, "Save my address").send({asked: everyone})
    assert "The gift for Ann has already been sent" in page.text
