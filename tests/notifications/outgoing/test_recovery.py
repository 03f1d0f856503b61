import pytest
from django.db import transaction
from django.utils import timezone

from notifications.channels.twilio import api as twilio_channel
from notifications.outgoing import budgets, claims, retries, sending
from tests.notifications.building import ANN, BEN, QUESTION, outcome, queue
from tests.support.sender import take_next
from tests.support.twilio import Text

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("twilio", "clock")]


def keep_draining(clock, times, seconds=30):
    for _ in range(times):
        sending.drain()
        clock.shift(seconds)


def test_waits_grow_from_half_a_second_and_hold_up_no_other_message(twilio, clock):
    twilio.errors[ANN] = 14107
    message, _ = queue("unlucky"), queue("next", BEN)
    waits = []
    for _ in range(3):
        sending.drain()
        message.refresh_from_db()
        waits.append((message.not_before - timezone.now()).total_seconds())
        clock.move_to(message.not_before)
    twilio.errors.clear()
    sending.drain()
    assert (waits, twilio.bodies(), budgets.used_today()) == ([0.5, 1, 2], ["next", "unlucky"], 2)


@pytest.mark.parametrize("fault", [500, "no answer", "dropped"])
def test_an_unknown_outcome_ends_in_exactly_one_text(twilio, clock, listener, fault):
    twilio.faults = [fault]
    message = queue(priority=QUESTION)
    keep_draining(clock, 3)
    assert (twilio.bodies(), outcome(message)) == (["Hello"], ("sent", ""))
    assert (message.provider_id, listener.of("sent")) == (twilio.sent[0].sid, [message])
    assert budgets.used_today() == 1


def test_the_same_words_in_another_text_are_not_mistaken_for_it(twilio, clock):
    twilio.log.append(Text(ANN, "Hello", at=timezone.now().timestamp() - 3600))
    twilio.faults = [None, 500, "no answer"]
    messages = [queue(), queue(), queue()]
    keep_draining(clock, 4)
    assert [outcome(message)[0] for message in messages] == ["sent"] * 3
    assert [text.callback[-24:] for text in twilio.sent[1:]] == [message.token for message in messages]


@pytest.mark.parametrize("reached_twilio", [True, False])
def test_a_killed_workers_text_is_sent_once_when_its_claim_ends(twilio, clock, reached_twilio):
    message = queue()
    claimed = take_next("sms")
    if reached_twilio:
        twilio_channel.send(claimed)
    assert sending.drain() == 0
    clock.shift(15)
    sending.drain()
    assert (twilio.bodies(), outcome(message)) == (["Hello"], ("sent", ""))


def test_a_slow_send_keeps_its_claim(clock):
    queue()
    claimed = take_next("sms")
    with claims.kept(claimed):
        clock.shift(5)
        claims.renew()
    clock.shift(5)
    assert list(claims.lapsed()) == []


def test_a_worker_that_stalled_after_claiming_does_not_send_what_another_has(twilio, clock):
    message = queue()
    claimed = take_next("sms")
    clock.shift(60)
    sending.drain()
    sending.send(claimed)
    assert (twilio.bodies(), outcome(message)) == (["Hello"], ("sent", ""))


def test_an_outage_of_ten_minutes_loses_nothing(twilio, clock):
    twilio.down = True
    queue("one")
    queue("two", BEN)
    keep_draining(clock, 20)
    twilio.down = False
    sending.drain()
    assert sorted(twilio.bodies()) == ["one", "two"]


def test_a_refused_connection_is_known_not_to_have_sent(twilio):
    twilio.close()
    message = queue()
    sending.drain()
    assert outcome(message) == ("waiting", "outage")


def test_a_message_that_never_gets_through_fails_in_the_end(twilio, clock, listener):
    twilio.faults = [500] * 100
    message = queue()
    keep_draining(clock, retries.MOST_ATTEMPTS + 1)
    assert (outcome(message), listener.of("failed")) == (("failed", "outage"), [message])


@pytest.mark.parametrize("lag", [0, 8, 14])
@pytest.mark.parametrize("fault", ["no answer", "killed"])
def test_a_text_that_is_listed_late_is_not_sent_again(twilio, clock, lag, fault):
    twilio.lag, message = lambda: lag, queue()
    if fault == "killed":
        twilio_channel.send(take_next("sms"))
    twilio.faults = ["no answer"] * 10
    keep_draining(clock, 40, seconds=1)
    assert (twilio.bodies(), outcome(message)) == (["Hello"], ("sent", ""))


def test_a_text_of_unknown_fate_is_not_repeated_however_long_the_list_is_down(twilio, clock):
    twilio.faults, message = ["no answer"], queue()
    sending.drain()
    twilio.down = True
    keep_draining(clock, retries.MOST_ATTEMPTS + 5)
    twilio.down = False
    keep_draining(clock, 2)
    assert (twilio.bodies(), outcome(message)) == (["Hello"], ("sent", ""))


def test_a_claim_whose_commit_was_lost_cannot_undo_another_workers(clock):
    message = queue()
    with transaction.atomic():
        lost = take_next("sms")
        transaction.set_rollback(True)
    clock.shift(1)
    take_next("sms")
    retries.retry(lost, "fault")
    assert (outcome(message), budgets.used_today()) == (("sending", ""), 1)
