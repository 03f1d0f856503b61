"""Free text overwrites nothing without a check, and none of it is dropped."""

import pytest

from partyhost.parties.models import Gift

OLD, NEW = "9400111899223344556677", "1Z999AA10123456784"


def brought(room):
    return Gift.objects.get(bringer=room.guest("Ann"))


def won(room):
    return Gift.objects.get(winner=room.guest("Ann"))


@pytest.fixture
def posted(finished):
    finished.says("Ann", f"SENT {OLD}")
    finished.says(won(finished).bringer.name, "SENT")
    return finished


def test_an_address_is_replaced_after_a_check_or_by_its_keyword(finished):
    asked = finished.answer_to("Ann", "my sister's address is 77 Lake Rd, Troy NY 12180")
    assert "as 77 Lake Rd, Troy NY 12180? It would replace 1 Elm St, Dover.\nReply OK or NO" in asked
    finished.says("Ann", "no")
    assert finished.guest("Ann").home_address == "1 Elm St, Dover"

    finished.says("Ann", "my new address is 5 Oak St, Reno NV 89501")
    assert "It replaces 1 Elm St, Dover." in finished.answer_to("Ann", "ok")
    saved = finished.answer_to("Ann", "address 8 Fir Ln, Bend OR 97701")
    assert "8 Fir Ln, Bend OR 97701. It replaces 5 Oak St, Reno NV 89501. UNDO puts that back." in saved
    finished.says("Ann", "UNDO")
    assert finished.guest("Ann").home_address == "5 Oak St, Reno NV 89501"
    assert [text[:9] for _name, text in finished.for_host()] == ["my sister"]


def test_a_tracking_number_is_replaced_after_a_check_or_by_its_keyword(posted):
    for text in f"tracking is {NEW}", f"sent it today, tracking {NEW}, box is a bit dented", NEW:
        assert f"from {OLD} to {NEW}?\nReply OK or NO" in posted.answer_to("Ann", text)
        assert brought(posted).parcel.tracking == OLD
    assert f"saved: {NEW}. It replaces {OLD}. UNDO" in posted.answer_to("Ann", "ok")
    assert f"saved: {OLD}. It replaces {NEW}. UNDO" in posted.answer_to("Ann", f"sent {OLD}")
    posted.says("Ann", "UNDO")
    assert brought(posted).parcel.tracking == NEW


@pytest.mark.parametrize(
    ("reply", "more"), [("ok", ""), ("it came!", ""), ("yes it came, I love it", " I love it")]
)
def test_an_arrival_is_checked_with_the_whole_thank_you(posted, reply, more):
    thanks = "thank you! It sits on my desk."
    asked = posted.answer_to("Ann", f"It arrived, {thanks}")
    assert f'arrived? We would pass on your thanks: "{thanks}"\nReply OK or NO' in asked
    assert not won(posted).received_at
    assert "Reply OK" not in posted.answer_to("Ann", reply)
    assert won(posted).received_at
    assert won(posted).thanks == thanks + more
    assert posted.for_host() == []


def test_words_that_nothing_took_go_to_the_host(posted):
    texts = ["got the parcel, the lid was loose", "it arrived smelling strongly of diesel"]
    for text in texts:
        assert "We have passed your message on to Mina." in posted.answer_to("Ann", text)
        posted.says("Ann", "no")
    assert sorted(posted.for_host()) == [("Ann", text) for text in texts]
