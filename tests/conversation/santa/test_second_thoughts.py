"""A draw that is called off and made again, and a guest who erases their details from one."""

import pytest

from partyhost.conversation.host import erasure
from partyhost.conversation.santa import drawing
from partyhost.parties import guests
from tests.conversation.santa.conftest import NAMES, draw_of, family, readers


def at_night(room):
    room.traveller.move_to("2026-12-02T03:00:00+00:00")


def erase(room, name):
    pk = room.guest(name).pk
    room.host(lambda party: erasure.erase(party, guests.of(party).get(pk=pk)))


@pytest.fixture
def office(room):
    """In one room, and drawn at night. Ann hosts, by text."""
    at_night(room)
    listed = family(*NAMES, "Will")
    room.load(listed, game="santa", host_name="Ann", host_phone=listed[0]["phone"])
    room.draw(*NAMES, "Will")
    return room


def test_calling_off_keeps_the_same_hours_as_the_draw(office):
    assert readers(office, office.host(drawing.call_off)) == [*NAMES, "Will"]


def test_a_held_calling_off_never_follows_the_new_match(office):
    office.wait(days=1)
    assert office.host(drawing.call_off) == []
    office.host(lambda party: guests.set_rsvp(office.guest("Will"), "out"))
    heard = office.draw(*NAMES[::-1]) + office.wait(hours=8)
    (news,) = office.to("Ben", heard)
    assert "This replaces the match that you had before.\nYou give to Ann." in news
    assert "called off" in office.to("Will", heard)[0]


def test_a_gift_for_the_first_draw_does_not_count_for_the_second(office):
    office.host(drawing.call_off)
    answer = office.answer_to("Ben", "But I already bought something for Cleo! What do I do?")
    assert "called off the draw" in answer
    assert [name for name, _text in office.for_host()] == ["Ben"]
    office.draw("Will", *NAMES[::-1])
    assert "done nothing with that yet" in office.answer_to("Dev", "BOUGHT")
    assert not office.party.pairings.exclude(bought_at=None)


@pytest.mark.parametrize("words", ["DROP", "drop former guest 3", "yes"])
def test_the_host_takes_out_an_erased_guest_by_text(office, words):
    office.says("Ann", "SEEN")
    erase(office, "Cleo")
    assert "Send DROP to take them out" in office.answer_to("Ann", "NEEDS")
    office.says("Ann", words)
    office.says("Ann", "OK", after=40)
    assert draw_of(office)["Ben"] == "Dev"


@pytest.mark.parametrize("words", ["MATCH", "BOUGHT"])
def test_the_santa_of_an_erased_guest_is_asked_for_nothing(office, words):
    erase(office, "Cleo")
    assert office.answer_to("Ben", words).endswith("do not buy or send anything for now.")
    assert not office.party.pairings.exclude(bought_at=None)


def test_a_person_whose_name_is_a_word_can_be_looked_up(office):
    assert "Will has no wishes yet" in office.answer_to("Eve", "what does Will want?")
    assert "You give to Will" in office.answer_to("Eve", "do I still have Will?")
    assert office.answer_to("Eve", "BOUGHT").endswith("Bring it wrapped, with only their name on it.")


def test_an_answer_to_a_note_is_not_taken_for_seeing_a_match(office):
    office.says("Ben", "ASK any hobbies?")
    office.wait(minutes=11)
    office.says("Ann", "TELL Cocoa at six")
    assert "to your Secret Santa?" in office.answer_to("Cleo", "pottery and jigsaws mostly")
