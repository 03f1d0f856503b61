"""What guests tell us of themselves, and taking it back."""

import pytest

from partyhost.conversation.host import invitations
from partyhost.parties import gifts, seating, shipping
from tests.support.room import texters

OLD, NEW = "1 Elm St, Dover DE 19901", "8 Lake Dr, Erie PA 16501"


def addresses(room):
    return [room.guest(name).home_address for name in ("Ann", "Ben")]


@pytest.fixture
def household(room):
    room.load(texters("Ann", "Ben", household="Lees", address=OLD), remote=True)
    return room


def test_one_message_with_many_parts_gets_one_answer(invited):
    answer = invited.answer_to("Ann", f"Yes! I'm bringing a kite, $12. I live at {NEW}. What's the limit?")
    ann = invited.guest("Ann")
    assert (ann.rsvp, ann.gift.name, ann.gift.price, ann.address) == ("in", "kite", 12, NEW)
    assert answer.endswith(
        "A gift should cost up to $25. You are all set. We will write when the game starts."
    )


def test_a_maybe_is_not_seated_unasked_and_can_still_say_yes(invited):
    invited.says("Ann", "maybe")
    assert invited.guest("Ann") in seating.lineup_of(invited.party).unanswered
    invited.says("Ann", "yes")
    assert invited.guest("Ann").rsvp == "in"


def test_a_households_new_address_is_for_all_after_an_ok(household):
    assert (
        household.answer_to("Ann", f"ADDRESS {NEW}")
        == f"Is {NEW} the address for Ben too? It would replace {OLD}.\nReply OK or NO"
    )
    assert addresses(household) == [OLD, OLD]
    household.says("Ann", "ok")
    assert addresses(household) == [NEW, NEW]


def test_it_can_be_for_one_of_them_and_that_can_be_undone(household):
    for text in (f"ADDRESS {NEW}", "no", "ok"):
        household.says("Ben", text)
    assert addresses(household) == [OLD, NEW]
    household.says("Ben", "undo")
    assert (addresses(household), household.guest("Ben").household.name) == ([OLD, OLD], "Lees")


def test_a_carer_cannot_leave_a_child_without_messages(room):
    room.load(
        [*texters("Ann", household="Lees", address=OLD), {"name": "Ben", "household": "Lees"}], remote=True
    )
    for text in (f"ADDRESS {NEW}", "no"):
        room.says("Ann", text)
    assert addresses(room) == [OLD, OLD]
    assert room.for_host() == [("Ann", f"Ann's own address is {NEW}")]


def test_undo_takes_back_the_last_gift_once(invited):
    for text in ("GIFT kite $5", "GIFT mug $9", "when is it?", "UNDO"):
        invited.says("Ann", text)
    gift = gifts.gift_of(invited.guest("Ann"))
    assert (gift.name, gift.price) == ("kite", 5)
    assert invited.answer_to("Ann", "UNDO") == "There is nothing to undo."


def test_undo_of_a_first_gift_leaves_none(invited):
    for text in ("IN", "GIFT kite", "UNDO"):
        invited.says("Ann", text)
    assert (gifts.gift_of(invited.guest("Ann")).pk, invited.guest("Ann").rsvp) == (None, "in")


def test_undo_leaves_a_later_edit_by_the_host(invited):
    invited.says("Ann", "GIFT kite")
    gifts.save_gift(gifts.gift_of(invited.guest("Ann")), name="Red kite")
    assert "cannot take it back" in invited.answer_to("Ann", "UNDO")
    assert invited.guest("Ann").gift.name == "Red kite"


def test_undo_of_sent_and_got_corrects_whoever_was_told(finished):
    def gift():
        return shipping.won_gifts(finished.party).exclude(parcel=None).first()

    sender, winner = gift().bringer.name, gift().winner.name
    finished.says(sender, "SENT 1Z999")
    assert "A correction" in finished.to(winner, finished.says(sender, "undo"))[0]
    assert (gift().parcel.status, gift().parcel.tracking) == ("to send", "")
    finished.says(winner, "GOT thank you")
    assert "does not have" in finished.to(sender, finished.says(winner, "undo"))[0]
    assert (gift().parcel.status, gift().received_at, gift().thanks) == ("to send", None, "")


def test_undo_of_a_move_asks_the_host(playing):
    assert playing.answer_to("Ben", "undo").startswith("Only the host can take back a move.")
    assert (len(playing.moves()), playing.for_host()) == (
        1,
        [("Ben", 'Asks you to undo a move, and wrote: "undo"')],
    )


def test_a_complaint_goes_to_the_host_and_not_to_the_sender(finished):
    gift = shipping.won_gifts(finished.party).exclude(parcel=None).first()
    finished.says(gift.bringer.name, "SENT")
    finished.says(gift.winner.name, "It came but it is cracked")
    heard = finished.says(gift.winner.name, "ok")
    assert "cracked" not in finished.to(gift.bringer.name, heard)[0]
    assert finished.for_host() == [(gift.winner.name, "It came but it is cracked")]


def test_a_thank_you_can_follow_and_a_late_address_is_flagged(finished):
    gift = shipping.won_gifts(finished.party).exclude(parcel=None).first()
    sender, winner = gift.bringer.name, gift.winner.name
    finished.says(sender, "SENT")
    assert "already been sent" in finished.answer_to(winner, f"ADDRESS {NEW}")
    finished.says(winner, "GOT")
    assert 'says: "I love it!"' in finished.to(sender, finished.says(winner, "Tell them I love it!"))[0]


def test_undo_does_not_reach_past_another_command_and_asks_about_an_old_change(invited):
    for text in (f"ADDRESS {NEW}", "NEWS all"):
        invited.says("Ann", text)
    assert invited.answer_to("Ann", "UNDO") == "There is nothing to undo."
    invited.says("Ann", f"ADDRESS {OLD}")
    invited.wait(hours=2)
    assert invited.answer_to("Ann", "UNDO").endswith("about your address?\nReply OK or NO")
    invited.says("Ann", "ok")
    assert invited.guest("Ann").address == NEW


def test_the_owner_of_a_shared_phone_can_erase_themselves(room):
    room.load([*texters("Ben", household="Lees"), {"name": "Tim", "household": "Lees"}])
    room.host(invitations.invite)
    assert room.says("Ben", "Ben: ERASE FOR GOOD") == []
    assert [guest.name for guest in room.party.guests.all()] == ["Tim"]
