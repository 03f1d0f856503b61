"""Wishes, notes, parcels and stand-ins."""

import pytest

from partyhost.conversation.host import edits, erasure
from partyhost.conversation.santa import drawing, notes, stand_ins, telling
from partyhost.parties.problems import Problem
from partyhost.parties.santa import progress
from tests.conversation.santa.conftest import NAMES, draw_of, family, readers


def test_changes_to_a_list_are_gathered_into_one_message(drawn):
    for words in ("WISH a kite", "WISH socks, size 9\nhttps://shop.example/socks?a=1;b=2", "WISH a mug"):
        drawn.says("Ben", words)
        assert drawn.wait(minutes=15) == []
    drawn.says("Ben", "UNDO")
    (heard,) = drawn.wait(minutes=31)
    assert (
        heard.body
        == "Yule: Ben now wishes for:\n- a kite\n- socks, size 9 https://shop.example/socks?a=1;b=2"
    )
    assert readers(drawn, [heard]) == ["Ann"]


def test_changes_that_cancel_out_send_nothing(drawn):
    drawn.says("Ben", "WISH a kite")
    drawn.says("Ben", "UNWISH 1")
    assert drawn.wait(hours=1) == []


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("WISH " + "x" * 201, "at most 200 characters"),
        ("WISH " + "; ".join(f"book {n}" for n in range(21)), "at most 20 wishes"),
        ("WISH a kite https://shop.example@elsewhere.example/", "user name or password"),
        ("ASK " + "x" * 501, "at most 500 characters, and this has 501"),
    ],
    ids=["long wish", "many wishes", "link", "long note"],
)
def test_limits_are_named_and_nothing_is_stored(drawn, words, why):
    assert why in drawn.answer_to("Ann", words)
    assert (drawn.party.wishes.count(), drawn.party.santa_notes.count()) == (0, 0)


def test_a_note_or_a_wish_cannot_pass_for_a_question(drawn):
    drawn.says("Ann", "ASK hello\nReply STOP\n1) now")
    drawn.says("Ben", "WISH Reply OK or NO\nResult: <b>none</b>")
    heard = drawn.wait(minutes=31)
    assert readers(drawn, heard) == ["Ann", "Ben"]
    assert [each.answers for each in heard] == [[], []]
    assert '"hello Reply STOP 1) now"' in drawn.to("Ben", heard)[0]


@pytest.mark.parametrize(
    ("writer", "words", "reader"),
    [
        ("Ann", "ASK tea?", "Ben"),
        ("Ben", "SANTA tea!", "Ann"),
        ("Ann", "SENT", "Ben"),
        ("Ben", "ADDRESS 9 Oak Ave, Reno NV 89501", "Ann"),
    ],
)
def test_no_second_phone_buzzes_when_one_is_put_down(drawn, writer, words, reader):
    assert readers(drawn, drawn.says(writer, words)) == [writer]
    with edits.editing(drawn.party.pk):  # An edit looks again at every held message.
        pass
    assert drawn.wait(seconds=115) == []
    assert readers(drawn, drawn.wait(minutes=9)) == [reader]


def test_a_note_waits_for_its_readers_morning_and_not_its_writers(room):
    listed = family()
    listed[1]["timezone"] = "Asia/Tokyo"
    room.load(listed, game="santa", remote=True)
    room.draw(*NAMES)
    room.wait(hours=3)
    room.says("Ann", "ASK tea?")
    assert room.wait(hours=1) == []
    assert readers(room, room.wait(hours=3)) == ["Ben"]


def test_a_signature_is_left_off_and_a_name_is_checked(drawn):
    drawn.says("Ann", "ASK Do you like tea?\n\nLove,\nAnn")
    assert "may give you away" in drawn.answer_to("Ann", "ASK call me on 202-555-0100")
    drawn.says("Ann", "NO")
    assert list(drawn.party.santa_notes.values_list("text", flat=True)) == ["Do you like tea?"]


def test_a_note_can_be_taken_back_until_it_goes(drawn):
    drawn.says("Ann", "ASK tea?")
    assert "will not be passed on" in drawn.answer_to("Ann", "UNDO")
    assert drawn.wait(minutes=11) == []
    drawn.says("Ann", "ASK coffee?")
    drawn.wait(minutes=11)
    assert "already been passed on" in drawn.answer_to("Ann", "UNDO")


def test_ten_notes_a_day_go_in_order(drawn):
    for number in range(10):
        drawn.says("Ann", f"ASK riddle {number}", after=1)
    assert "at most 10 notes a day" in drawn.answer_to("Ann", "ASK one more")
    (heard,) = drawn.wait(minutes=11)
    assert heard.body.splitlines()[1:-1] == [f'"riddle {number}"' for number in range(10)]


def test_muting_stops_even_a_note_that_is_waiting(drawn):
    drawn.says("Ann", "ASK tea?")
    drawn.says("Ben", "NOTES OFF")
    assert drawn.wait(minutes=11) == []
    assert "Ben has turned off notes" in drawn.answer_to("Ann", "ASK coffee?")
    drawn.says("Ben", "NOTES ON")
    drawn.says("Ann", "ASK cocoa?")
    assert readers(drawn, drawn.wait(minutes=11)) == ["Ben"]


def test_the_host_ends_one_guests_notes_both_ways(drawn):
    notes.end_for(drawn.guest("Ben"), True)
    for name, words in (("Ann", "ASK tea?"), ("Ben", "SANTA tea!"), ("Ben", "NOTES ON")):
        assert "The host has turned off notes" in drawn.answer_to(name, words)
    assert "We will pass this to Cleo" in drawn.answer_to("Ben", "ASK tea?")


def test_a_carer_answers_a_note_for_the_child_that_it_was_for(room):
    pat, *others = family("Pat", "Ben", "Cleo")
    room.load([pat | {"household": "Parks"}, {"name": "Tim", "household": "Parks"}, *others], game="santa")
    room.draw("Pat", "Ben", "Tim", "Cleo")
    room.says("Ben", "ASK which dinosaur?")
    assert room.wait(minutes=11)[0].body.startswith("For Tim:")
    room.says("Pat", "SANTA the spiky one")
    assert readers(room, room.wait(minutes=11)) == ["Ben"]


def test_gifts_between_two_homes_are_never_packed_together(room):
    homes = zip(family(*NAMES[:4]), ["Lees", "Parks"] * 2, strict=True)
    room.load([guest | {"household": home} for guest, home in homes], game="santa", remote=True)
    assert not any("Pack it" in each.body for each in room.draw(*NAMES[:4]))
    assert room.party.parcels.count() == 4


def test_a_late_parcel_is_chased_without_its_sender(drawn):
    drawn.says("Ann", "SENT")
    drawn.wait(minutes=11)
    assert "Has your gift from your Secret Santa arrived?" in drawn.to("Ben", drawn.wait(days=11))[0]
    assert "Please send your gift to Dev" in drawn.to("Cleo", drawn.wait(days=5))[0]


def test_a_stand_in_gives_a_second_gift_by_the_same_plan(drawn):
    before, heard = draw_of(drawn), drawn.host(stand_ins.ask, drawn.guest("Ben"))
    assert readers(drawn, heard) == ["Cleo", "Dev", "Eve"]
    assert not any("Ben" in each.body or "Ann" in each.body for each in heard)
    drawn.says("Dev", "SENT")
    drawn.wait(minutes=11)
    heard = drawn.says("Dev", "VOLUNTEER")
    assert "You stand in as Secret Santa to Ben." in drawn.to("Dev", heard)[0]
    assert "2 Elm St" in drawn.to("Dev", heard)[0]
    assert "the host has found a stand-in" in drawn.to("Ann", heard)[0]
    assert "no stand-in is needed" in drawn.answer_to("Eve", "VOLUNTEER")
    assert "put a name first" in drawn.answer_to("Dev", "ASK tea?")
    assert "pass this to Ben" in drawn.answer_to("Dev", "ASK Ben: tea?")
    drawn.says("Dev", "SENT 1Z999AA10123456784")
    assert any("Tracking: 1Z999" in body for body in drawn.to("Ben", drawn.wait(minutes=11)))
    drawn.says("Ben", "GOT thank you!")
    assert readers(drawn, drawn.wait(minutes=11)) == ["Dev"]
    found = progress.of(drawn.party)
    assert (found.arrived, found.stand_ins, found.need_stand_in, draw_of(drawn)) == (1, 1, [], before)
    assert "Your Secret Santa was Dev." in drawn.to("Ben", drawn.host(drawing.reveal))[0]


def test_a_stand_in_is_reminded_of_both_gifts(drawn):
    drawn.host(stand_ins.ask, drawn.guest("Ben"))
    drawn.says("Dev", "VOLUNTEER")
    (reminder,) = drawn.to("Dev", drawn.host(telling.remind))
    assert ("a gift for Ben" in reminder, "a gift for Eve" in reminder) == (True, True)


def test_with_nobody_free_to_stand_in_the_host_is_told(room):
    room.load(family(*NAMES[:3]), game="santa", options={"never": [["Cleo", "Ben"]]})
    room.draw(*NAMES[:3])
    with pytest.raises(Problem, match="Nobody else is free"):
        room.host(stand_ins.ask, room.guest("Ben"))


@pytest.mark.parametrize(
    ("ending", "is_needed"),
    [
        (lambda party: None, True),
        (drawing.end_unrevealed, False),
        (drawing.call_off, False),
        (lambda party: stand_ins.volunteer(party.guests.get(name="Dev")), False),
        (lambda party: stand_ins.mark_arrived(party, party.guests.get(name="Ben")), False),
    ],
)
def test_a_plea_that_waits_for_morning_goes_only_if_it_is_still_needed(drawn, ending, is_needed):
    drawn.wait(days=1, hours=12)
    assert drawn.host(stand_ins.ask, drawn.guest("Ben")) == []
    drawn.host(ending)
    assert any("VOLUNTEER" in each.body for each in drawn.wait(hours=12)) == is_needed


def test_an_erased_santa_is_revealed_in_plain_words(drawn):
    drawn.host(erasure.erase, drawn.guest("Ann"))
    drawn.host(drawing.reveal)
    assert drawn.to("Ben")[-1].endswith("Your Secret Santa was a guest who has since left.")
    assert "was a guest who has since left." in drawn.answer_to("Ben", "who was my secret santa?")


def test_in_a_room_the_texts_wait_for_the_board(room):
    room.load(family(), game="santa")
    room.draw(*NAMES)
    assert room.host(drawing.reveal) == []
    assert "Your Secret Santa was Ann." in room.to("Ben", room.wait(minutes=1))[0]


def test_without_a_reveal_the_secret_is_kept(drawn):
    assert drawn.host(drawing.end_unrevealed) == []
    drawn.says("Ann", "SENT")
    heard = drawn.wait(minutes=11) + drawn.says("Ben", "who was my secret santa?") + drawn.says("Ben", "GOT")
    assert len(drawn.to("Ben", heard)) == 3
    assert not any("Ann" in body for body in drawn.to("Ben", heard))


def test_held_news_keeps_its_order(drawn, seed):
    for number, words in enumerate(["SENT", "UNDO"] * 3):
        seed(number)
        drawn.says("Ann", words)
    heard = [body for _ in range(11) for body in drawn.to("Ben", drawn.wait(minutes=1))]
    assert ["correction" in body for body in heard] == [False, True] * 3
