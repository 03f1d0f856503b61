"""Trades and local orders from the pages. Ann has the socks, Ben the puzzle and Cleo the teapot."""

from partyhost.conversation.host import controls, erasure
from partyhost.parties.models import Party
from tests.support.pages import Form, soup
from tests.support.room import texters
from tests.web.parcels.test_parcels import choice
from tests.web.playing import texts


def press(page, label, **typed):
    (button,) = [button for button in soup(page).select("button") if button.get_text().strip() == label]
    return Form(page, button).send(typed)


def offer(room, client, name, to):
    return press(client.get(room.guest(name).path), "Offer the trade", wanted=choice(room, to))


def test_an_offer_from_a_page_is_accepted_on_one_and_reversed_by_the_host(over, client, admin_client):
    assert texts(offer(over, client, "Ann", "Ben"), "#trade h2") == ["Your offer to Ben"]
    assert over.to("Ben", over.settle())[0].endswith("Reply ACCEPT or DECLINE")
    asking = client.get(over.guest("Ben").path)
    assert texts(press(asking, "Accept the trade"), "#result h2") == ["Wool socks"]
    assert "have traded gifts" in press(asking, "Accept the trade").text
    parcels = admin_client.get(over.url + "parcels/")
    assert texts(parcels, "#trades li p") == ["Ann and Ben : Wool socks for Tiny puzzle Traded"]
    over.settle()
    assert "Reversed" in texts(press(parcels, "Reverse"), "#trades li p")[0]
    assert "cannot be reversed" in press(parcels, "Reverse").text
    assert over.guest("Ann").won.name == "Wool socks"
    assert "Please send Wool socks to Ann" in over.to("Ben", over.settle())[0]


def test_a_page_shows_what_became_of_an_offer_and_a_stale_one_does_nothing(over, client):
    old = client.get(over.guest("Ann").path)
    offer(over, client, "Ann", "Cleo")
    press(client.get(over.guest("Cleo").path), "Keep mine")
    assert "Cleo turned down" in texts(client.get(over.guest("Ann").path), "#trade .notice")[0]
    wanted = choice(over, "Ben")
    over.says("Cleo", "TRADE Ben")
    over.says("Ben", "ACCEPT")
    assert "changed hands" in press(old, "Offer the trade", wanted=wanted).text
    assert not over.party.trades.filter(state="open").exists()


def test_only_the_guest_who_was_asked_can_answer(over, client):
    offer(over, client, "Ann", "Ben")
    answer = {"answer": f"accept:{over.party.trades.get().pk}"}
    for name in "Ann", "Cleo":
        page = client.post(over.guest(name).path + "trade/answer/", answer, follow=True)
        assert "no longer there" in page.text
    press(client.get(over.guest("Ann").path), "Withdraw my offer")
    assert over.party.trades.get().state == "withdrawn"


def test_an_erased_guest_is_offered_to_nobody(over, client, admin_client):
    gone = choice(over, "Cleo")
    over.host(lambda party: erasure.erase(party, party.guests.get(name="Cleo")))
    options = texts(admin_client.get(over.url + "parcels/"), "#id_first option")
    assert [option.partition(":")[0] for option in options] == ["Choose", "Ann", "Ben"]
    admin_client.post(over.url + "parcels/", {"first": choice(over, "Ann"), "second": gone})
    assert over.guest("Ann").won.name == "Wool socks"
    assert texts(client.get(over.guest("Ann").path), "#wanted option") == []


def test_a_gift_is_ordered_locally_from_either_page(over, client, admin_client):
    over.says("Ann", "ADDRESS 3 Bay Rd, Perth, Australia")
    page = client.get(over.guest("Ben").path)
    assert all(needed in texts(page, "#shop")[0] for needed in ("customs", "Australia"))
    page = press(page, "Order it locally instead")
    assert "straight from a shop" in client.get(over.guest("Ann").path).text
    assert '"Wool socks","Ben","From a shop"' in admin_client.get(over.url + "results.csv").text
    over.settle()
    press(admin_client.get(over.url + "parcels/"), "Post it after all")
    assert "Please send Wool socks to Ann" in over.to("Ben", over.settle())[0]
    gift = over.guest("Ben").gift
    admin_client.post(f"{over.url}parcels/gifts/{gift.pk}/shop/", {"winner": gift.winner_id})
    press(client.get(over.guest("Ben").path), "I have ordered it", tracking="AU123")
    assert "comes from a shop" in over.to("Ann", over.settle())[-1]


def test_why_an_offer_lapsed_is_said_only_while_it_is_so(over, client):
    offer(over, client, "Ann", "Cleo")
    over.settle()
    over.says("Ann", "SENT")
    over.tick()
    assert "already been sent" in texts(client.get(over.guest("Ann").path), "#trade .notice")[0]
    press(client.get(over.guest("Ann").path), "Undo: not sent yet")
    assert not texts(client.get(over.guest("Ann").path), "#trade .notice")
    over.settle()
    assert "can be made again" in over.answer_to("Cleo", "ACCEPT")


def test_unnamed_gifts_of_different_tables_are_told_apart_in_every_picker(
    room, client, admin_client, admin_user
):
    room.load(texters("Ann", "Ben", "Cleo", "Dev", "Eve", "Flo", gift=None), "classic", table_size=3)
    Party.objects.update(owner=admin_user)
    room.start()
    room.host(controls.end_early)
    assert room.party.tables.count() == 2
    for listed in (
        texts(client.get(room.guest("Ann").path), "#wanted option")[1:],
        texts(admin_client.get(f"/parties/{room.party.pk}/parcels/"), "#id_first option")[1:],
        room.answer_to("Ann", "TRADE").splitlines()[1:],
    ):
        assert len({label.partition(": ")[2] for label in listed}) == len(listed) >= 5
