"""Messages are claimed and recorded several at a time, yet each has its own fate."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.utils import timezone

from notifications import consent, tasks
from notifications.models import Outgoing, Topic
from notifications.outgoing import budgets, claims, status
from tests.notifications import recorder
from tests.notifications.building import ANN, BEN, CLEO, QUESTION, broken, eventually, outcome, queue
from tests.support.sender import take_all

pytestmark = pytest.mark.usefixtures("transactional_db", "twilio")


def three(**fields):
    return [queue(name, to, **fields) for name, to in {"a": ANN, "b": BEN, "c": CLEO}.items()]


def taken(most=16):
    return [message.body for message in take_all("sms", most)]


def test_the_listener_is_asked_about_one_topic_at_a_time_and_the_most_urgent_first(monkeypatch):
    asked = []
    monkeypatch.setattr(recorder, "leaving", lambda batch: asked.append(batch) or [True] * len(batch))
    one, other = Topic.objects.create(), Topic.objects.create()
    a, b = queue("a", ANN, topic=one), queue("b", BEN, topic=other, priority=QUESTION)
    c, loose = queue("c", CLEO, topic=one), queue("d", "+12025550104", topic=None)
    assert taken() == ["b", "a", "c", "d"]
    assert asked == [[b], [a, c], [loose]]
    assert (list(Topic.objects.order_by("pk").values_list("segments_used", flat=True))) == [2, 1]


def test_a_contact_has_one_message_in_a_batch():
    queue("first")
    queue("second")
    queue("other", BEN)
    assert (taken(), taken()) == (["first", "other"], [])


def test_no_more_are_taken_than_there_is_room_for():
    three()
    assert (taken(2), taken(0), taken(2)) == (["a", "b"], [], ["c"])


def test_a_budget_that_cannot_pay_for_all_is_spent_to_the_last_segment():
    messages = three(topic=Topic.objects.create(segment_limit=2))
    assert (taken(), budgets.used_today()) == (["a", "b"], 2)
    assert outcome(messages[2]) == ("waiting", "over_budget")


def test_each_has_its_own_verdict(listener):
    verdicts = {"a": False, "b": timezone.now() + timedelta(hours=1), "c": True}
    listener.hooks["leaving"] = lambda message: verdicts[message.body]
    messages = three()
    assert (taken(), budgets.used_today()) == (["c"], 1)
    assert [outcome(message)[0] for message in messages] == ["dropped", "waiting", "sending"]


def test_a_fault_over_one_stops_no_other_and_leaves_none_changed(listener):
    def leaving(message):
        message.body += "!"
        return broken(message) if message.body == "b!" else True

    listener.hooks["leaving"] = leaving
    messages = three()
    assert (taken(), budgets.used_today()) == (["a!", "c!"], 2)
    assert outcome(messages[1]) == ("waiting", "fault")


def test_one_that_is_taken_back_at_the_last_moment_is_neither_sent_nor_charged(monkeypatch):
    messages, obstacle = three(), claims.obstacle

    def take_back_first(message):
        Outgoing.objects.filter(pk=messages[1].pk).update(state="dropped")
        return obstacle(message)

    monkeypatch.setattr(claims, "obstacle", take_back_first)
    assert (taken(), budgets.used_today()) == (["a", "c"], 2)


def test_a_slow_call_holds_up_neither_the_record_of_others_nor_a_new_text(twilio):
    answer = threading.Event()
    twilio.on_text = lambda text: text.body != "a" or answer.wait(8)
    slow, *quick = three()
    with ThreadPoolExecutor(1) as worker:
        worker.submit(tasks.send_due, "sms")
        eventually(lambda: all(outcome(message)[0] == "sent" for message in quick))
        later = queue("d", BEN)
        tasks.send_due("sms")
        eventually(lambda: outcome(later)[0] == "sent")
        assert outcome(slow)[0] == "sending"
        answer.set()
    assert outcome(slow)[0] == "sent"


def test_texts_whose_record_is_lost_are_looked_up_and_not_sent_again(twilio, monkeypatch, clock):
    messages = three()
    with monkeypatch.context() as patch:
        patch.setattr(status, "all_sent", broken)
        tasks.send_due("sms")
    assert [outcome(message)[0] for message in messages] == ["sending"] * 3
    clock.shift(claims.CLAIM + timedelta(seconds=1))
    tasks.look_up_and_send("sms")
    assert [outcome(message)[0] for message in messages] == ["sent"] * 3
    assert sorted(twilio.bodies()) == ["a", "b", "c"]


def test_an_opt_out_stops_a_text_that_was_waiting_behind_another_topics_claim(listener):
    queue("a", ANN, topic=Topic.objects.create())
    topic = Topic.objects.create()
    b, _c = queue("b", BEN, topic=topic), queue("c", CLEO, topic=topic)
    listener.hooks["leaving"] = lambda message: message.body != "a" or consent.stop(b.contact, "Sent STOP")
    assert (taken(), budgets.used_today()) == (["a", "c"], 2)
    assert outcome(b) == ("failed", "stopped")
