"""What guests say in their own words, over more than one message."""

import pytest

from partyhost.conversation.host import needs_you, reach, starting
from partyhost.conversation.outgoing.routing import Directory
from partyhost.conversation.santa import drawing
from partyhost.parties import guests
from partyhost.parties.santa import pairings
from tests.conversation.santa.conftest import NAMES, family, readers


def for_host(room):
    return list(needs_you.waiting(room.party).values_list("guest__name", "text"))


def wishes_of(room, name):
    return [str(wish) for wish in room.guest(name).wishes.all()]


@pytest.mark.parametrize(
    ("answer", "notes", "passed"),
    [("OK", ["What size is Ben?"], []), ("NO", [], []), ("HOST", [], [("Ann", "What size is Ben?")])],
)
def test_a_question_about_their_person_goes_where_they_choose(drawn, answer, notes, passed):
    drawn.says("Ann", "What size is Ben?")
    drawn.says("Ann", answer)
    assert list(drawn.party.santa_notes.values_list("text", flat=True)) == notes
    assert for_host(drawn) == passed


def test_with_notes_off_only_the_host_can_answer_it(drawn):
    drawn.says("Ben", "NOTES OFF")
    drawn.says("Ann", "What size is Ben?")
    assert for_host(drawn) == [("Ann", "What size is Ben?")]


def test_on_a_shared_phone_an_old_match_says_who_is_writing(room):
    listed = family()
    listed[2]["phone"] = listed[0]["phone"]
    room.load(listed, game="santa", remote=True)
    room.draw(*NAMES)
    room.says("Ann", "SEEN")
    dev = [room.guest("Dev")]
    room.host(lambda party: starting.change_draw(party, [], dev, pairings.plan_change(party, [], dev).mark))
    answer = room.answer_to("Ann", "I already bought a kite for Dev!")
    assert "For Cleo:" in answer
    assert "Ben" not in answer
    assert for_host(room) == [("Cleo", "I already bought a kite for Dev!")]


def test_a_wish_is_still_offered_after_a_question(drawn):
    drawn.says("Ann", "I would love some slippers")
    assert 'Add "some slippers"' in drawn.answer_to("Ann", "Who do I have?")
    drawn.says("Ann", "Yes please")
    assert wishes_of(drawn, "Ann") == ["some slippers"]


def test_an_afterthought_is_offered_as_another_wish(drawn):
    assert "not sure" in drawn.answer_to("Ann", "AND A JIGSAW")
    for words in ("WISH SLIPPERS", "AND A JIGSAW.", "OK"):
        drawn.says("Ann", words)
    assert wishes_of(drawn, "Ann") == ["SLIPPERS", "A JIGSAW"]


def test_a_gift_that_never_came_is_reported_in_our_words_and_the_rest_in_theirs(drawn):
    drawn.says("Ann", "my parcel never arrived")
    drawn.says("Ben", "I never got my present. Did Cleo like hers from me?")
    shown = [(m.guest.name, needs_you.spoils(m, drawn.party)) for m in needs_you.waiting(drawn.party)]
    assert shown == [("Ann", False), ("Ben", False), ("Ben", True)]


def test_a_gift_that_has_come_is_not_then_said_to_be_on_its_way(drawn):
    for name, words in (("Ann", "SENT"), ("Dev", "SENT"), ("Ben", "GOT")):
        drawn.says(name, words)
    assert readers(drawn, drawn.wait(minutes=11)) == ["Ann", "Eve"]


def test_the_wait_that_hides_a_santa_is_not_called_quiet_hours(drawn):
    drawn.says("Ann", "SENT")
    drawn.host(drawing.reveal)
    listed = list(guests.of(drawn.party))
    assert drawn.party.topic.outgoing.filter(state="waiting").count() == 1
    assert reach.held_overnight(drawn.party, Directory(drawn.party, listed), listed) == []


def test_a_note_can_be_answered_after_other_news_has_come(drawn):
    drawn.says("Ann", "ASK green or red?")
    drawn.wait(minutes=11)
    drawn.says("Cleo", "WISH a kite")
    assert readers(drawn, drawn.wait(minutes=31)) == ["Ben"]
    assert '"green it is"' in drawn.answer_to("Ben", "green it is")
    drawn.says("Ben", "OK")
    assert "green it is" in drawn.to("Ann", drawn.wait(minutes=11))[0]
    assert "your Santa" not in drawn.answer_to("Ben", "purple it is")


def test_the_reason_for_dropping_out_reaches_the_host(drawn):
    words = "so sorry, I have to drop out, lost my job"
    drawn.says("Ben", words)
    drawn.says("Ben", "OK")
    assert (for_host(drawn), drawn.guest("Ben").rsvp) == ([("Ben", words)], "out")
