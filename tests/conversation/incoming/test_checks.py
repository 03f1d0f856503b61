"""What is likely but not sure waits for an OK."""

import pytest

from partyhost.conversation.host import announcements, controls, erasure, reminders
from partyhost.conversation.models import Check
from partyhost.parties import gifts, guests
from tests.support.room import UNHURRIED


def gift_of(room, name="Ann"):
    return gifts.gift_of(room.guest(name))


def test_nothing_changes_until_the_ok(invited):
    invited.says("Ann", "in")
    assert invited.answer_to("Ann", "a kite") == 'Is your gift "kite"?\nReply OK or NO'
    assert (gift_of(invited).name, Check.objects.count()) == ("", 1)
    assert "Your gift is wrapped: kite." in invited.answer_to("Ann", "yes that's right")
    assert (gift_of(invited).name, Check.objects.count()) == ("kite", 0)


@pytest.mark.parametrize("between", ["NO", "what's the limit?", "thanks"])
def test_any_other_message_drops_it(invited, between):
    for text in ("in", "a kite", between, "OK"):
        invited.says("Ann", text)
    assert gift_of(invited).name == ""


def test_a_reaction_does_not_drop_it(invited):
    for text in ("in", "a kite", "Liked “Is your gift kite? Reply OK or NO”", "OK"):
        invited.says("Ann", text)
    assert gift_of(invited).name == "kite"


def test_a_price_in_the_next_text_joins_the_gift(invited):
    invited.says("Ann", "in")
    invited.says("Ann", "a kite")
    assert invited.answer_to("Ann", "$12").startswith('Is your gift "kite", $12?')


@pytest.mark.parametrize(
    ("text", "name"),
    [("GIFT mug €20", "mug"), ("REGALO taza 500 pesos", "taza"), ("선물 홍삼 3만원", "홍삼")],
)
def test_a_price_in_another_currency_leaves_the_gift_its_name(invited, text, name):
    invited.says("Ann", "in")
    assert "is in another currency. Give the price in USD." in invited.answer_to("Ann", text)
    assert (gift_of(invited).name, gift_of(invited).price) == (name, None)
    invited.says("Ann", "$22")
    assert (gift_of(invited).name, gift_of(invited).price) == (name, 22)


def test_a_no_to_a_check_is_not_a_no_to_the_invitation(invited):
    invited.says("Ann", "sounds lovely")
    assert invited.answer_to("Ann", "no").endswith("Are you coming? Send IN or OUT.")
    assert invited.guest("Ann").rsvp == "unknown"


def test_words_beside_the_ok_count_for_more(invited):
    invited.says("Ann", "I have a concert that night")
    assert "miss you" not in invited.answer_to("Ann", "yes, I'm coming")
    assert invited.guest("Ann").rsvp == "in"


def test_an_ok_sent_before_the_check_left_confirms_nothing(invited):
    invited.says("Ann", "in")
    for text in ("a kite", "ok"):
        invited.twilio.queue_text(invited.guest("Ann").phone, text)
    invited.settle()
    assert gift_of(invited).name == ""


def test_it_does_not_outlive_a_change_made_elsewhere(invited):
    invited.says("Ann", "in")
    invited.says("Ann", "a kite")
    gifts.save_gift(gift_of(invited), name="Mug")
    assert "Things have changed" in invited.answer_to("Ann", "OK")
    assert gift_of(invited).name == "Mug"


def test_a_likely_move_is_made_after_the_ok(playing):
    assert playing.answer_to("Ann", "ben lol").endswith(" from Ben?\nReply OK or NO")
    assert len(playing.moves()) == 1
    playing.says("Ann", "OK")
    assert playing.moves()[1:] == [("steal", "text")]


def test_a_no_brings_the_question_back_and_may_carry_the_real_move(playing):
    playing.says("Ann", "ben lol")
    assert playing.answer_to("Ann", "no").endswith("Reply a number or OPEN")
    playing.says("Ann", "ben lol")
    assert "nothing was changed" not in playing.answer_to("Ann", "no, open")
    assert playing.moves()[1:] == [("open", "text")]


def test_it_does_not_outlive_its_question(playing):
    playing.says("Ann", "ben lol")
    table = playing.party.tables.get()
    playing.host(controls.undo, table.pk, table.match.moves.last().pk)
    playing.says("Ben", "open", after=UNHURRIED)
    assert "Things have changed" in playing.answer_to("Ann", "OK")
    assert len(playing.moves()) == 1


def test_it_does_not_outlive_a_pause(playing):
    playing.says("Ann", "ben lol")
    playing.host(controls.pause)
    playing.host(controls.resume)
    playing.says("Ann", "OK")
    assert len(playing.moves()) == 1


def test_a_late_check_adds_time(playing):
    playing.wait(seconds=45)
    playing.says("Ann", "ben lol")
    playing.wait(seconds=20)
    playing.says("Ann", "OK")
    assert playing.moves()[1:] == [("steal", "text")]


@pytest.mark.parametrize("second", ["Dover DE 19901", "Yes, Dover DE 19901"])
def test_an_address_in_two_texts_is_one_address(invited, second):
    for text in ("GIFT kite", "12 Oak Lane", second, "ok"):
        invited.says("Ann", text)
    assert invited.guest("Ann").address == "12 Oak Lane, Dover DE 19901"


def test_an_ok_to_the_hosts_announcement_confirms_nothing(invited):
    for text in ("in", "a kite"):
        invited.says("Ann", text)
    invited.host(announcements.announce, "We start at 8. OK with everyone?")
    assert invited.answer_to("Ann", "ok") == 'Is your gift "kite"?\nReply OK or NO'
    assert gift_of(invited).name == ""
    invited.says("Ann", "ok", after=UNHURRIED)
    assert gift_of(invited).name == "kite"


@pytest.mark.parametrize("since", ["days", "a housemate's erasure"])
def test_an_ok_to_a_check_that_has_lapsed_is_not_a_yes_to_the_invitation(invited, since):
    for name in ("Ann", "Cleo"):
        guests.update_guest(invited.guest(name), household="Lees")
    invited.says("Ann", "I have a concert that night")
    if since == "days":
        invited.wait(days=3)
    else:
        invited.host(erasure.erase, invited.guest("Cleo"))
    assert "Things have changed" in invited.answer_to("Ann", "OK")
    assert invited.guest("Ann").rsvp == "unknown"


@pytest.mark.parametrize("days", [0, 3])
def test_a_reminder_asks_a_waiting_gift_check_again(invited, days):
    for text in ("in", "a kite"):
        invited.says("Ann", text)
    invited.wait(days=days, minutes=5)
    (reminder,) = invited.to("Ann", invited.host(reminders.remind))
    assert reminder == 'A reminder from Yule. Is your gift "kite"?\nReply OK or NO'
    invited.says("Ann", "ok", after=UNHURRIED)
    assert gift_of(invited).name == "kite"


def test_a_reminder_does_not_revive_a_check_that_was_overtaken(invited):
    for text in ("in", "a kite"):
        invited.says("Ann", text)
    invited.host(lambda party: gifts.save_gift(gifts.gift_of(invited.guest("Ann")), name="Mug"))
    (reminder,) = invited.to("Ann", invited.host(reminders.remind))
    assert "kite" not in reminder
    assert "your address" in reminder


def test_a_repeated_check_outlives_a_change_on_the_page_and_an_in(invited):
    for text in ("in", "a kite"):
        invited.says("Ann", text)
    invited.host(lambda party: guests.set_address(invited.guest("Ann"), "1 Elm St"))
    invited.host(reminders.remind)
    for text in ("ok", "IN"):
        assert 'Is your gift "kite"?' in invited.to("Ann", invited.says("Ann", text, after=UNHURRIED))[0]
    invited.says("Ann", "ok", after=UNHURRIED)
    assert gift_of(invited).name == "kite"


@pytest.mark.parametrize(
    ("text", "price", "link"),
    [("a kite", None, ""), ("A kite\nhttps://shop.example.com/kite\nIt was 19.99", "19.99", "/kite")],
)
def test_a_gift_that_the_start_overtakes_is_handed_back_to_send_again(invited, text, price, link):
    invited.says("Ann", "in")
    assert "Reply OK" in invited.answer_to("Ann", text)
    heard = invited.to("Ann", invited.start())
    (command,) = [body.partition("To save it, send: ")[2] for body in heard if "not saved" in body]
    invited.says("Ann", command)
    gift = gift_of(invited)
    assert (gift.name, gift.price and f"{gift.price:.2f}", gift.link[-5:]) == ("kite", price, link)
    assert "You unwrap" in invited.answer_to("Ann", "open")


def test_the_start_says_nothing_of_a_gift_that_was_named_on_the_page_since(invited):
    for text in ("in", "a kite"):
        invited.says("Ann", text)
    invited.host(lambda party: gifts.save_gift(gift_of(invited), name="Mug"))
    assert "kite" not in " ".join(invited.to("Ann", invited.start()))
