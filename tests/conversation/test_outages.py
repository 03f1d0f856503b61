"""A fault of the installation costs nobody a turn, the host is told, and play goes on by itself."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from notifications import tasks
from notifications.channels.twilio import reports
from notifications.incoming import polling
from partyhost.conversation import clock
from partyhost.conversation.host import announcements, controls, edits, invitations
from partyhost.conversation.models import Question
from partyhost.parties import guests, planning, privacy
from tests.support.room import LAST_CALL, texters

HOST, ANNS = "mina@example.org", "ann@example.org"
POLL = "notifications.channels.twilio.listing.poll_lightly"


def run_for(room, seconds, step=5):
    """As a worker would, whether or not Twilio answers."""
    heard = []
    for _ in range(seconds // step):
        tasks.poll("sms", POLL)
        heard += room.wait(seconds=step, fetch=False)
    return heard


@pytest.fixture
def timed(mail_room, monkeypatch):
    monkeypatch.setattr(polling, "_began", {})
    party = mail_room.load(texters("Ann", "Ben"), turn_seconds=30)
    party.owner = User.objects.create_user("mina", HOST)
    party.save()
    return mail_room


def refuse_sign_in(room):
    room.twilio.locked_out = True
    return lambda: setattr(room.twilio, "locked_out", False)


def spend_the_day(room):
    room.monkeypatch.setenv("PARTYHOST_DAILY_SEGMENTS", "0")
    return lambda: room.monkeypatch.setenv("PARTYHOST_DAILY_SEGMENTS", "100")


def set_budget(room, segments):
    with edits.editing(room.party.pk) as party:
        planning.update_party(party, sms_budget=segments)


def spend_the_budget(room):
    set_budget(room, 0)
    return lambda: set_budget(room, 100)


def reach_twilios_cap(room):
    room.twilio.errors = dict.fromkeys(room.party.guests.values_list("phone", flat=True), 63038)
    return room.twilio.errors.clear


FAULTS = {
    refuse_sign_in: "Twilio refused the account",
    spend_the_day: "Today's text budget is used up",
    spend_the_budget: "The party's text budget is used up",
    reach_twilios_cap: "Twilio's own daily limit",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_nobody_is_played_for_unasked_and_the_repair_is_enough(timed, fault, client):
    repair = fault(timed)
    timed.start("5H", send=False)
    (mail,) = run_for(timed, 200)
    assert (mail.address, timed.moves()) == (HOST, [])
    assert FAULTS[fault] in mail.body
    client.force_login(timed.party.owner)
    page = client.get(f"/parties/{timed.party.pk}/").text
    assert FAULTS[fault].replace("'", "&#x27;") in page
    assert "Messages cannot reach them." in page
    assert page.count('class="fault"') <= 2  # One is for the worker, which this test does without.

    repair()
    asked = next(heard for heard in run_for(timed, 20) if heard.answers)
    assert timed.question("Ann").deadline == asked.at + timedelta(seconds=30)
    assert FAULTS[fault].replace("'", "&#x27;") not in client.get(f"/parties/{timed.party.pk}/").text


@pytest.mark.parametrize("fault", FAULTS)
def test_a_guest_with_an_email_address_is_asked_there(timed, fault):
    guests.update_guest(timed.guest("Ann"), email=ANNS)
    fault(timed)
    timed.start("5H", send=False)
    assert [heard.address for heard in run_for(timed, 10) if heard.answers] == [ANNS]


@pytest.mark.parametrize("code", [30034, 30023, 30036])
def test_a_question_that_is_reported_lost_through_our_fault_is_put_again_with_its_whole_time(timed, code):
    timed.start("5H")
    timed.wait(seconds=10)
    (text,) = [text for text in timed.twilio.sent if "Reply" in text.body]
    text.status, text.error_code = "undelivered", code
    reports.poll()
    assert timed.question("Ann").deadline is None
    asked = next(heard for heard in run_for(timed, 65) if heard.answers)
    assert (timed.question("Ann").deadline, timed.moves()) == (asked.at + timedelta(seconds=30), [])


def test_a_clock_stands_still_while_replies_cannot_be_fetched(timed):
    timed.host(planning.update_party, turn_seconds=120)
    timed.start("5H")
    timed.wait(seconds=20)
    repair = refuse_sign_in(timed)
    (mail,) = run_for(timed, 600)
    assert "Text replies cannot be fetched" in mail.body
    assert (timed.question("Ann").deadline, timed.moves()) == (None, [])
    repair()
    while not timed.question("Ann").deadline:
        run_for(timed, 1, step=1)
    assert timed.question("Ann").deadline == timezone.now() + timedelta(seconds=100)


def test_a_check_that_cannot_leave_holds_the_time_out_and_then_gets_time_of_its_own(timed):
    timed.start("JOKER")
    timed.says("Ann", "draw")
    timed.host(controls.undo, (table := timed.party.tables.get()).pk, table.match.moves.last().pk)
    repair = spend_the_day(timed)
    timed.says("Ann", "draw")
    run_for(timed, 200)
    repair()
    (check,) = run_for(timed, 15)
    assert (check.answers, timed.moves()) == (["NO", "OK"], [])
    assert timed.question("Ann").deadline == check.at + timedelta(seconds=30)


def test_a_game_that_an_earlier_release_left_stalled_goes_on_at_the_next_start(room, monkeypatch):
    room.load(texters("Ann", "Ben"))
    room.start()
    Question.objects.update(contact=None, message=None, asked_at=None, last_asked_at=None)
    monkeypatch.setattr(clock.chores, "_looked_after_at", None)
    assert [heard.answers for heard in room.tick()] == [["DRAW"]]


class TestWhatWaitedLong:
    def test_a_nudge_says_the_time_that_is_left_as_it_leaves(self, timed):
        timed.start("5H")
        timed.wait(seconds=14)
        timed.traveller.shift(1)
        clock.tick()
        timed.traveller.shift(9)
        assert "We play for you in 5 seconds." in timed.settle()[0].body

    def test_a_nudge_with_no_time_left_is_dropped(self, timed):
        timed.start("5H")
        timed.wait(seconds=14)
        timed.traveller.shift(1)
        clock.tick()
        timed.traveller.shift(13)
        assert timed.settle() == []

    def test_an_announcement_says_when_it_was_written(self, timed):
        timed.host(announcements.announce, "Back in 5", send=False)
        timed.traveller.shift(timedelta(minutes=20))
        assert timed.to("Ann", timed.settle()) == ["(Delayed, from Tue Dec 1, 4:00 PM UTC)\nYule: Back in 5"]

    def test_an_answer_that_a_question_has_passed_says_so(self, timed):
        timed.start("5H")
        repair = spend_the_day(timed)
        timed.says("Ben", "whose turn is it")
        timed.says("Ann", "draw")
        repair()
        question, answer = timed.to("Ben", run_for(timed, 10))
        assert question.endswith("Reply DRAW")
        assert answer.startswith("(Delayed. Our last message is newer than this one.)")

    def test_invitations_and_welcomes_to_a_game_that_is_over_are_dropped(self, timed):
        timed.host(invitations.invite, send=False)
        timed.start(send=False)
        timed.traveller.shift(timedelta(minutes=20))
        (result,) = timed.to("Ann", timed.host(controls.end_early))
        assert "Result" in result

    def test_only_a_question_has_a_validity_period(self, timed):
        timed.start()
        assert {"Reply" in text.body: text.valid_seconds for text in timed.twilio.sent} == {
            True: 20,
            False: None,
        }


class TestATimeOut:
    @pytest.mark.parametrize(("reported", "last_call"), [(None, LAST_CALL), (3, LAST_CALL - 17)])
    def test_waits_for_the_way_there_the_way_back_and_the_list(self, timed, reported, last_call):
        timed.start("5H")
        for text in timed.twilio.sent if reported else []:
            text.status, text.updated = "delivered", text.at + reported
        reports.poll()
        timed.wait(seconds=30 + last_call - 1)
        assert timed.moves() == []
        timed.wait(seconds=1)
        assert timed.moves() == [("draw", "clock")]

    def test_does_not_beat_an_answer_that_is_listed_late(self, timed):
        timed.start("5H")
        timed.twilio.lag = lambda: 10
        timed.wait(seconds=69)
        timed.twilio.queue_text(timed.guest("Ann").phone, "draw")
        run_for(timed, 12, step=1)
        assert timed.moves() == [("draw", "text")]


def test_a_held_text_is_shown_as_held_and_a_corrected_time_zone_releases_it(timed, client):
    timed.host(planning.update_party, pace="slow", turn_seconds=0)
    guests.update_guest(timed.guest("Ann"), timezone="Asia/Seoul")
    assert timed.to("Ann", timed.start("5H")) == []
    client.force_login(timed.party.owner)
    for page in ("", "messages/"):
        shown = client.get(f"/parties/{timed.party.pk}/{page}").text
        assert "Held for their quiet hours, until Wed Dec 2, 8:00 AM KST." in shown

    with edits.editing(timed.party.pk):
        guests.update_guest(timed.guest("Ben"), name="Benny")
    assert timed.to("Ann", timed.settle()) == []
    with edits.editing(timed.party.pk):
        guests.update_guest(timed.guest("Ann"), timezone="America/Chicago")
    assert timed.to("Ann", timed.settle())[-1].endswith("Reply DRAW")


def test_what_was_still_held_at_the_purge_is_not_sent_blank(timed):
    repair = spend_the_budget(timed)
    timed.start()
    timed.host(controls.end_early)
    timed.host(privacy.purge)
    repair()
    assert timed.settle() == []


class TestWithTwoChannels:
    @pytest.fixture(autouse=True)
    def _with_email(self, timed):
        guests.update_guest(timed.guest("Ann"), email=ANNS)

    def test_a_nudge_follows_the_question_and_the_clock_runs_on(self, timed):
        timed.twilio.errors[timed.guest("Ann").phone] = 30003
        timed.start("5H")
        assert [(heard.address, "Still there" in heard.body) for heard in run_for(timed, 20)] == [
            (ANNS, True)
        ]
        timed.wait(seconds=40)
        assert timed.moves() == [("draw", "clock")]

    def test_a_question_goes_back_to_wait_for_texts_when_the_address_is_bad(self, timed):
        timed.smtp.refusals[ANNS] = "550 5.1.1 No such user"
        repair = refuse_sign_in(timed)
        timed.start("5H", send=False)
        run_for(timed, 200)
        repair()
        assert timed.to("Ann", run_for(timed, 35))[1].endswith("Reply DRAW")
        assert timed.moves() == []

    def test_with_both_down_the_one_that_is_mended_is_used(self, timed):
        timed.smtp.refusals["MAIL"] = "550 5.4.5 Daily user sending limit exceeded"
        repair = reach_twilios_cap(timed)
        timed.start("5H", send=False)
        run_for(timed, 60)
        repair()
        for _ in range(50):
            if any(heard.answers for heard in run_for(timed, 20, step=20)):
                break
        assert (timed.question("Ann").contact.channel, bool(timed.question("Ann").deadline)) == ("sms", True)

    def test_sends_that_all_fail_while_the_list_answers_are_an_outage(self, timed):
        timed.twilio.faults = [503] * 1000
        timed.start("5H")
        assert {heard.address for heard in run_for(timed, 160)} == {HOST, ANNS}

    def test_a_late_mail_says_so_in_both_its_parts(self, timed):
        guests.update_guest(timed.guest("Ann"), prefers_email=True)
        timed.host(announcements.announce, "Back in 5", send=False)
        timed.traveller.shift(timedelta(minutes=20))
        (mail,) = [heard.mail for heard in timed.settle() if heard.mail]
        assert all("(Delayed, from" in mail.get_body([part]).get_content() for part in ("plain", "html"))


def lose_the_last_text(room, name, code):
    """Gives what the guest is sent after the carrier's report."""
    text = [text for text in room.twilio.sent if text.to == room.guest(name).phone][-1]
    text.status, text.error_code = "undelivered", code
    reports.poll()
    return room.to(name, room.settle())


@pytest.mark.parametrize("code", [30003, 30005, 30008])
def test_a_question_to_a_phone_out_of_range_is_sent_once_more_with_a_whole_turn(timed, code):
    timed.start("5H")
    timed.wait(seconds=10)
    [again] = lose_the_last_text(timed, "Ann", code)
    assert again.endswith("Reply DRAW")
    assert timed.question("Ann").deadline == timezone.now() + timedelta(seconds=30)
    assert lose_the_last_text(timed, "Ann", code) == []
    timed.wait(seconds=30 + LAST_CALL)
    assert timed.moves() == [("draw", "clock")]


@pytest.mark.parametrize(("code", "repeats"), [(30003, 1), (30004, 0), (30006, 0), (30007, 0)])
def test_a_result_is_sent_once_more_only_if_the_fault_may_pass(timed, code, repeats):
    timed.start("5H")
    result = timed.to("Ben", timed.host(controls.end_early))[-1]
    assert lose_the_last_text(timed, "Ben", code) == [result] * repeats


@pytest.mark.parametrize(("code", "report_after"), [(30022, 0), (30034, 40)])
def test_what_carriers_keep_losing_runs_up_no_bill(timed, code, report_after):
    timed.host(announcements.announce, "Back in 5", send=False)
    timed.start(send=False)
    for _ in range(180):
        timed.wait(seconds=10, fetch=False)
        for text in timed.twilio.sent:
            if text.at + report_after <= timezone.now().timestamp():
                text.status, text.error_code = "undelivered", code
        reports.poll()
    assert len(timed.twilio.sent) < 35
    assert timed.moves() == []
