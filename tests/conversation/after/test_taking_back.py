"""A parcel that was marked by mistake, and the address that it really went to."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from partyhost.conversation.after import deliveries, parcel_steps
from partyhost.parties import privacy
from partyhost.parties.models import Parcel, Party


def tap(room, client, name, action, **more):
    guest = room.guest(name)
    form = {"winner": guest.gift.winner_id, "gift": guest.won.pk, **more}
    page = client.post(f"{guest.path}{action}/", form, follow=True).text
    return page, room.settle()


def parcel_for(room, name):
    return room.guest(name).won.parcel


@pytest.fixture
def host(admin_client, admin_user, room):
    def visit(path="", form=None):
        Party.objects.update(owner=admin_user)
        url = f"/parties/{room.party.pk}/{path}"
        return (admin_client.get(url) if form is None else admin_client.post(url, form, follow=True)).text

    return visit


def test_a_guest_takes_back_sent_once_and_the_winner_is_put_right(over, client):
    tap(over, client, "Ben", "sent", tracking="1Z9")
    _page, heard = tap(over, client, "Ben", "not-sent")
    assert [each.body for each in heard] == over.to("Ann", heard)
    assert (
        heard[0].body == "Yule: A correction: Wool socks has not been sent yet. Ben will send you Wool socks."
    )
    assert (parcel_for(over, "Ann").status, parcel_for(over, "Ann").tracking) == ("to send", "")
    assert tap(over, client, "Ben", "not-sent")[1] == []


@pytest.mark.parametrize(("was_sent", "status"), [(True, "sent"), (False, "to send")])
def test_taking_back_an_arrival_leaves_the_parcel_as_it_was(over, client, was_sent, status):
    if was_sent:
        tap(over, client, "Ben", "sent")
    tap(over, client, "Ann", "got", thanks="Lovely")
    (told,) = over.to("Ben", tap(over, client, "Ann", "not-got")[1])
    assert "A correction: Ann does not have Wool socks yet." in told
    assert ("0 Elm St" in told) != was_sent
    assert (parcel_for(over, "Ann").status, over.guest("Ann").won.thanks) == (status, "")


def test_a_parcel_that_has_arrived_cannot_be_unsent(over, client):
    tap(over, client, "Ann", "got")
    assert "already arrived" in tap(over, client, "Ben", "not-sent")[0]


def test_the_host_takes_back_each_step_and_both_ends_of_a_shared_parcel_are_told(shared, host):
    room, parcel = shared, parcel_for(shared, "Ann")
    room.says("Ben", "sent")
    room.says("Ann", "GOT thank you")
    for path, status in (
        (f"gifts/{room.guest('Ann').won.pk}/not-arrived/", "sent"),
        (f"{parcel.pk}/not-sent/", "to send"),
    ):
        assert "Undone" in host(f"parcels/{path}", {})
        heard = room.settle()
        assert sorted(room.name_at(each.address) for each in heard) == ["Ann", "Ben", "Cleo", "Dev"]
        assert all("A correction" in each.body for each in heard)
        assert parcel_for(room, "Cleo").status == status


def test_one_housemate_cannot_take_back_the_others_thanks(shared, client):
    shared.says("Cleo", "GOT so pretty")
    assert "Cleo has sent thanks" in tap(shared, client, "Ann", "not-got")[0]
    assert shared.guest("Cleo").won.thanks == "so pretty"


def test_undo_by_text_offers_each_step_that_was_taken_on_a_page(over, client):
    tap(over, client, "Ben", "sent")
    over.wait(minutes=1)
    tap(over, client, "Ben", "got")
    assert over.answer_to("Ben", "undo") == "Take back that you have Tiny puzzle?\nReply OK or NO"
    assert over.answer_to("Ben", "no") == "Take back that you have sent Wool socks?\nReply OK or NO"
    assert "Please send Wool socks" in over.answer_to("Ben", "ok")
    assert [parcel_for(over, name).status for name in ("Ann", "Ben")] == ["to send", "arrived"]
    over.says("Ben", "undo")
    assert "does not have Tiny puzzle" in over.to("Cleo", over.says("Ben", "ok"))[0]


def test_undo_of_a_tracking_number_leaves_the_parcel_sent(over):
    over.says("Ben", "sent")
    over.says("Ben", "SENT 1Z999AA10123456784")
    assert "tracking number was a mistake" in over.to("Ann", over.says("Ben", "undo"))[0]
    assert (parcel_for(over, "Ann").status, parcel_for(over, "Ann").tracking) == ("sent", "")


def test_a_sent_parcel_keeps_its_address_everywhere_until_it_is_taken_back(over, client, host):
    over.says("Ben", "sent")
    assert over.to("Ben", over.says("Ann", "address 9 New Road")) == []
    out = StringIO()
    call_command("export", over.party.pk, stdout=out)
    for shown in (
        host("parcels/"),
        client.get(over.guest("Ben").path).text,
        json.dumps(json.loads(out.getvalue())["parcels"]),
    ):
        assert "0 Elm St" in shown
        assert "9 New Road" not in shown
    assert "another address:\n0 Elm St" in client.get(over.guest("Ann").path).text
    assert "another address: 0 Elm St." in deliveries.part_of(over.party, over.guest("Ann"))[0]
    assert "9 New Road" in over.answer_to("Ben", "undo")


def test_after_the_purge_nothing_asks_for_an_address(shared, client, host):
    room, ann = shared, shared.guest("Ann")
    room.says("Ben", "sent")
    room.host(privacy.purge)
    assert set(Parcel.objects.values_list("sent_to", flat=True)) == {""}
    assert "address" not in client.get(room.guest("Ben").path).text.partition("<main")[2].lower()
    assert "keeps no addresses" in client.post(ann.path + "address/", {"address": "9 A St"}, follow=True).text
    for path in (f"guests/{ann.pk}/", f"guests/households/{ann.household_id}/"):
        assert 'name="address"' not in host(path)
    assert "Not given yet" not in host("guests/households/") + host("parcels/")
    for text in ("address", "12 Oak Street, Dover DE 19901"):
        assert room.answer_to("Ann", text).startswith("This party is over, and keeps no addresses")
    assert "ADDRESS" not in room.answer_to("Ann", "commands")
    room.host(parcel_steps.unmark_sent, parcel_for(room, "Ann"))
    assert "address" not in " ".join(room.to("Cleo")[-1:] + room.to("Dev")[-1:]).lower()


def test_undo_by_text_does_not_reach_past_a_later_tap(over, client):
    over.says("Ben", "sent")
    over.wait(minutes=1)
    tap(over, client, "Ben", "got")
    assert over.answer_to("Ben", "undo").startswith("Take back that you have Tiny puzzle?")
    assert parcel_for(over, "Ann").status == "sent"


def test_the_host_hears_why_an_ok_to_a_new_address_matters(over):
    over.says("Cleo", "SENT")
    assert "Reply OK or NO" in over.answer_to("Ben", "my new address is 8 Mill Lane, Dover, DE 19901")
    over.says("Ben", "ok")
    _name, words = over.for_host()[-1]
    assert 'now "8 Mill Lane, Dover, DE 19901", but a parcel has gone to the old one' in words
