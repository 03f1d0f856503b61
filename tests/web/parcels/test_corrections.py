"""Putting a parcel's facts right, and what its gift is called. Ben sends the socks to Ann."""

import pytest

from partyhost.conversation.host import controls, edits, erasure
from partyhost.parties.models import Party
from tests.support.room import texters
from tests.web.parcels.test_trading import press
from tests.web.playing import texts


@pytest.mark.parametrize("by_host", [False, True])
def test_a_parcel_posted_before_a_move_can_be_given_the_address_that_it_went_to(
    over, client, admin_client, by_host
):
    def page():
        return admin_client.get(over.url + "parcels/") if by_host else client.get(over.guest("Ben").path)

    over.host(edits.set_address, [over.guest("Ann")], "9 New Rd")
    over.says("Ben", "SENT")
    stale = page()
    assert "Type the address" in press(stale, "Correct the address", sent_to=" ").text
    press(stale, "Correct the address", sent_to="1 Old Rd\r\nDover")
    assert over.guest("Ann").won.parcel.sent_to == "1 Old Rd\nDover"
    assert "another address: 1 Old Rd" in over.to("Ann", over.settle())[0]
    assert "1 Old Rd" in texts(client.get(over.guest("Ann").path), ".notice.warning")[0]
    press(page(), "Undo: not sent yet")
    assert "no longer marked as sent" in press(stale, "Correct the address", sent_to="2 Old Rd").text


def test_a_bringer_changes_what_kind_of_gift_it_is_until_it_is_sent(over, client):
    stale = client.get(over.guest("Ben").path)
    assert "nothing to post" in press(stale, "Save where it is", kind="digital").text
    assert over.guest("Ben").gift.parcel.digital
    over.says("Ben", "SENT")
    assert "undo that first" in press(stale, "Save where it is", kind="in_hand").text
    assert over.guest("Ben").gift.kind == "digital"


def test_an_unnamed_gift_is_never_a_code_name_to_its_bringer(over, client):
    over.party.gifts.filter(bringer__name="Ben").update(name="")
    heard = []
    for name, words in [
        ("Ben", "I posted it today"),
        ("Ben", "SENT"),
        ("Ben", "it is not sent yet"),
        ("Ben", "OK"),
        ("Ben", "SENT"),
        ("Ann", "GOT thanks"),
    ]:
        heard += over.to("Ben", over.says(name, words, after=60))
    assert "Ann has your gift" in heard[-1]
    assert "code name" not in str(heard)
    assert "code name" not in texts(client.get(over.guest("Ben").path), "[aria-labelledby=leaving]")[0]


def test_an_erased_guests_gift_gets_no_code_name_that_nobody_has_heard(over, client, admin_client):
    (told,) = over.to("Ann", over.host(erasure.erase, over.guest("Ben")))
    for text in (told, over.answer_to("Ann", "look")):
        assert "Whoever brought the gift that you won has erased their details." in text
        assert "code name" not in text
    for shown in (
        client.get(over.guest("Ann").path).text,
        client.get(f"/b/{over.party.board_token}/").text,
        admin_client.get(over.url + "parcels/").text,
    ):
        assert "(details erased)" in shown
        assert "code name" not in shown


def test_the_recap_gives_an_erased_gifts_number_once(room, admin_user, admin_client):
    room.load(texters("Ann", "Ben"), game="classic")
    Party.objects.update(owner=admin_user)
    room.start()
    for name in ("Ann", "Ben"):
        room.says(name, "open")
    room.host(controls.end_early)
    room.host(erasure.erase, room.guest("Ben"))
    recap = admin_client.get(f"/parties/{room.party.pk}/recap/").text
    assert f"unwraps Gift #{room.party.gifts.get(name='').number} (details erased)." in recap
