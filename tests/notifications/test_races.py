"""Real threads, each with a connection of its own, standing for separate processes."""

import threading
from contextlib import suppress
from functools import partial

import pytest

from notifications.channels.twilio import reports
from notifications.incoming import inbox
from notifications.models import Outgoing, Topic
from notifications.outgoing import budgets, claims, outbox, sending
from tests.notifications.building import ANN, BEN, QUESTION, at_once, contact, outcome, queue

pytestmark = pytest.mark.usefixtures("transactional_db", "twilio")


def claim(pk, paced=False):
    try:
        return bool(claims.claim([Outgoing.objects.filter(state="waiting").get(pk=pk)], paced=paced))
    except (Outgoing.DoesNotExist, claims.Taken, budgets.OverBudget, budgets.TooSoon):
        return False


def leave_a_mark(message):
    return bool(Topic.objects.create(segment_limit=0))


def marks():
    return Topic.objects.filter(segment_limit=0).count()


def test_one_of_a_contacts_messages_is_claimed_once(listener):
    listener.hooks["leaving"] = leave_a_mark
    pks = [queue().pk, queue().pk] * 3
    assert sum(at_once(*[partial(claim, pk) for pk in pks])) == marks() == budgets.used_today() == 1


def test_a_message_is_either_claimed_or_taken_back():
    for n in range(10):
        message = queue(to=f"phone {n}", key="news")
        claimed, withdrawn = at_once(partial(claim, message.pk), partial(outbox.withdraw, ["news"]))
        assert (outcome(message)[0], withdrawn) == (("sending", []) if claimed else ("dropped", [message]))


def test_workers_share_one_budget():
    Topic.objects.create(segment_limit=3)
    pks = [queue(to=f"+1202555010{n}").pk for n in range(6)]
    assert sum(at_once(*[partial(claim, pk) for pk in pks])) == 3


def test_workers_share_one_pace(monkeypatch):
    monkeypatch.setenv("TWILIO_SEGMENTS_PER_SECOND", "0.01")
    pks = [queue(to=f"+1202555010{n}", topic=None).pk for n in range(6)]
    assert sum(at_once(*[partial(claim, pk, paced=True) for pk in pks])) == 1


def test_copies_of_a_webhook_at_once_act_once(listener):
    listener.hooks["received"] = leave_a_mark
    at_once(*[partial(inbox.receive, "sms", ANN, "1", provider_id=f"SM{n % 2}") for n in range(6)])
    assert marks() == 2


def test_copies_of_a_failure_report_at_once_act_once(listener):
    listener.hooks["failed"] = leave_a_mark
    message = queue()
    sending.drain()
    at_once(*[partial(reports.apply, reports.Report(message.token, "SM1", "undelivered", 30003))] * 4)
    assert (marks(), contact().error_code) == (1, "")


def test_a_report_that_overtakes_the_sends_answer_stands(twilio, listener):
    listener.hooks["sent"] = leave_a_mark
    message = queue(priority=QUESTION)
    twilio.on_text = lambda text: at_once(
        partial(reports.apply, reports.Report(message.token, text.sid, "delivered"))
    )
    sending.drain()
    assert (outcome(message), marks()) == (("delivered", ""), 1)
    assert message.provider_time is not None


def test_two_topics_that_claim_the_same_contacts_in_opposite_orders_do_not_deadlock(monkeypatch):
    batches = [
        [queue(to=number, topic=topic) for number in numbers]
        for topic, numbers in [(Topic.objects.create(), (ANN, BEN)), (Topic.objects.create(), (BEN, ANN))]
    ]
    each_has_one, mark = threading.Barrier(2), claims._mark_under_way

    def mark_and_wait_for_the_other(message, now):
        mark(message, now)
        with suppress(threading.BrokenBarrierError):
            each_has_one.wait(0.5)

    def claim_all(batch):
        with suppress(claims.Taken):
            return len(claims.claim(batch, paced=False))
        return 0

    monkeypatch.setattr(claims, "_mark_under_way", mark_and_wait_for_the_other)
    assert sorted(at_once(*(partial(claim_all, batch) for batch in batches))) == [0, 2]
