"""Which question a reply answers, and when it may not."""

from datetime import timedelta

import pytest

from notifications import contacts
from notifications.channels.twilio import listing
from notifications.models import Contact
from partyhost.conversation.host import players
from partyhost.parties import guests
from tests.support.room import UNHURRIED, texters

ANN = "+12025550100"
CROWD = [f"{name} {letter}" for name in ("Ann", "Ben", "Cleo", "Dev", "Elsa", "Finn") for letter in "ABCDE"]


@pytest.fixture
def three(room):
    room.load(texters("Ann", "Ben", "Cleo"))
    return room


def test_a_reply_from_before_its_question_left_makes_no_move(three):
    three.start("JOKER", send=False)
    (_welcome, question) = three.to("Ann", three.says("Ann", "draw"))
    assert three.moves() == []
    assert "Your turn, Ann!" in question
    assert question.endswith("Reply DRAW")


def test_a_polled_reply_stamped_before_its_question_makes_no_move(three):
    three.start("JOKER")
    three.says("Ann", "draw")
    (answer,) = three.says("Ann", "2", at=three.twilio.sent[-1].at - 1)
    assert "crossed" in answer.body
    assert three.moves() == [("draw", "text")]


def test_a_polled_reply_in_the_same_second_as_its_question_counts(three):
    three.start("JOKER")
    three.says("Ann", "draw", after=0)
    assert three.moves() == [("draw", "text")]


def test_a_double_text_does_not_answer_the_next_question(three):
    three.start("JH", "2H", "JOKER", "3H")
    three.says("Ann", "draw")
    three.says("Ann", "2")
    (answer,) = three.says("Ann", "2", after=1)
    assert "double text" in answer.body
    assert (answer.answers, len(three.moves())) == (["NO", "OK"], 2)
    three.says("Ann", "ok")
    assert [action for action, _source in three.moves()] == ["draw", "pick", "pass"]


def test_a_repeated_webhook_makes_one_move(three, twilio, client, monkeypatch):
    for name, value in twilio.environment().items():
        monkeypatch.setenv(name, value)
    three.start("JOKER")
    text = twilio.queue_text(ANN, "draw")
    assert [twilio.deliver(text, client=client) for _ in range(3)] == [200] * 3
    assert len(three.settle()) == 1
    assert three.moves() == [("draw", "text")]


def test_the_first_bare_number_after_a_time_out_is_asked_back(room):
    room.load(texters("Ann", "Ben", "Cleo"), "attic", turn_seconds=60)
    room.start()
    for _turn in range(4):
        room.time_out()
    assert room.question("Ann").prompt.kind == "bring"
    (answer,) = room.says("Ann", "2")
    assert "meant for an earlier question" in answer.body
    room.says("Ann", "ok")
    assert room.question("Ann") is None


def test_more_shows_the_rest_of_a_long_list_and_its_numbers_work(room):
    room.load(texters(*CROWD))
    room.start("AH")
    pages = room.says("Ann A", "draw")
    while "MORE" in pages[-1].body:
        pages += room.says("Ann A", "more")
    numbers = [int(answer) for page in pages for answer in page.answers if answer.isdigit()]
    assert sorted(numbers) == list(range(1, 30))
    assert "Ann A took your gift" in room.to("Finn E", room.says("Ann A", "29"))[0]


def test_look_pages_through_the_whole_table(room):
    room.load(texters(*CROWD))
    room.start()
    pages = room.says("Ben A", "look")
    while "MORE" in pages[-1].body:
        pages += room.says("Ben A", "more")
    shown = "\n".join(page.body for page in pages)
    assert len(pages) > 1
    assert [name for name in CROWD if f"{name}:" not in shown] == ["Ben A"]


def test_a_stranger_gets_one_answer_a_day(three):
    answered = []
    for hours in (0, 1, 22, 2):
        three.traveller.shift(timedelta(hours=hours))
        three.twilio.queue_text("+12025550177", "who is this?")
        answered.append(len(three.settle()))
    assert answered == [1, 0, 0, 1]


def test_a_machine_that_answers_ok_cannot_keep_us_talking(three):
    assert sum(len(three.says("Ann", "OK")) for _ in range(20)) == 1
    assert sum(len(three.says("Ann", "LOOK")) for _ in range(40)) == 29


def test_an_answer_gives_consent_but_an_automatic_reply_does_not(room):
    room.load([*texters("Ann", consented=False), {"name": "Ben"}])
    (invitation,) = room.start("JOKER")
    assert invitation.answers == ["IN", "OUT"]
    assert room.says("Ann", "I'm driving with Focus turned on.") == []
    assert Contact.objects.get(address=ANN).consent == "invited"
    (question,) = room.says("Ann", "in")
    assert question.answers == ["DRAW"]
    assert Contact.objects.get(address=ANN).consent_how == "Answered by text"


def test_someone_who_joined_by_link_is_a_stranger_until_approved(three):
    three.host(lambda party: guests.add_guest(party, name="Zed", phone="+12025550177", approved=False))
    assert three.host(players.catch_up, [three.guest("Zed")]) == []
    assert "not on a guest list" in three.says("Zed", "in")[0].body


def test_guests_on_one_phone_are_asked_one_at_a_time(room):
    room.load([*texters("Pat", "Tim", phone=ANN), {"name": "Ben"}], "attic")
    (first,) = [heard for heard in room.start() if heard.answers]
    assert first.body.startswith("For Pat:")
    (second,) = room.says("Pat", "1")
    assert "For Tim:" in second.body
    assert second.answers


def test_a_leading_name_can_answer_a_queued_question_in_words_but_not_by_number(room):
    room.load([*texters("Pat", "Tim", phone=ANN), {"name": "Ben"}], "attic")
    room.start()
    room.says("Pat", "Tim: 1")
    card = room.question("Tim").ask.moves[0].target
    room.says("Pat", f"Tim: bring {card}")
    assert room.question("Tim") is None
    assert room.question("Pat")


class TestOneNumberInTwoParties:
    @pytest.fixture
    def parties(self, room):
        older = room.load(texters("Ann", "Ben"), name="Office")
        room.start("JOKER")
        room.says("Ann", "draw")
        room.traveller.shift(timedelta(seconds=UNHURRIED))
        newer = room.load([*texters("Ann"), {"name": "Zed"}], name="Family")
        room.start("5H")
        return older, newer

    def test_the_newest_question_wins_and_names_its_party(self, room, parties):
        assert room.to("Ann")[-1].startswith("(Family)\n")
        room.says("Ann", "2")
        assert [party.tables.get().match.move_count for party in parties] == [1, 0]

    def test_the_older_is_asked_again_and_its_first_bare_number_is_checked(self, room, parties):
        assert room.wait(seconds=1) == []
        room.says("Ann", "draw")
        (again,) = room.wait(seconds=1)
        assert again.body.startswith("(Office)\n")
        assert room.wait(seconds=1) == []
        assert room.says("Ann", "2")[0].answers == ["NO", "OK"]
        room.says("Ann", "ok")
        assert [party.tables.get().match.move_count for party in parties] == [2, 1]

    def test_a_number_before_the_older_is_asked_again_makes_no_move(self, room, parties):
        room.says("Ann", "draw")
        (again,) = room.says("Ann", "2")
        assert again.answers == ["1", "2", "3"]
        assert parties[0].tables.get().match.move_count == 1

    def test_stop_holds_in_both(self, room, parties):
        room.twilio.queue_text(ANN, "STOP")
        listing.poll()
        assert room.to("Ann", room.wait(seconds=2) + room.wait(seconds=2)) == []
        for party in parties:
            party.refresh_from_db()
            assert "Ann opted out" in party.notice
            assert party.tables.get().match.moves.filter(source="safe").exists()

    def test_in_goes_to_the_party_that_is_still_inviting(self, room, parties):
        third = room.load(texters("Ann", "Ben"), name="Club")
        room.host(players.resend, room.guest("Ann"))
        room.says("Ann", "yes")
        assert third.guests.get(name="Ann").rsvp == "in"
        assert parties[1].tables.get().match.move_count == 0


def test_a_move_renews_the_ration_of_answers(three):
    three.start("JOKER")
    assert sum(len(three.says("Ann", "blah")) for _ in range(6)) == 5
    three.says("Ann", "draw")
    assert len(three.says("Ann", "blah")) == 1


def test_a_number_that_its_carrier_reports_with_one_more_digit_is_known(room, monkeypatch):
    monkeypatch.setenv("PARTYHOST_SMS_COUNTRIES", "US,MX")
    contacts.find([("sms", "+5215512345678")])
    room.load([*texters("Ana", phone="+525512345678"), {"name": "Ben"}])
    room.start("JOKER")
    room.traveller.shift(timedelta(seconds=5))
    room.twilio.queue_text("+5215512345678", "draw")
    room.settle()
    assert room.moves() == [("draw", "text")]
