"""Parties take turns at a sender that manages one segment a second."""

from contextlib import suppress

import pytest

from notifications.models import Topic
from notifications.outgoing import budgets, sending
from tests.notifications.building import ANSWER, INVITATION, NEWS, QUESTION, queue
from tests.support.sender import take_next

pytestmark = pytest.mark.django_db


@pytest.fixture
def send_for(twilio, clock, monkeypatch):
    monkeypatch.setenv("TWILIO_SEGMENTS_PER_SECOND", "1")

    def run(seconds):
        before = len(twilio.sent)
        for _ in range(seconds):
            with suppress(budgets.TooSoon):
                if message := take_next("sms"):
                    sending.send(message)
            clock.shift(1)
        return twilio.bodies()[before:]

    return run


def crowd(body, count, **fields):
    topic = Topic.objects.create()
    for n in range(count):
        queue(body, f"+121255501{n:02}", topic=topic, **fields)
    return topic


def test_a_small_partys_messages_pass_a_big_ones_backlog(send_for):
    crowd("big", 80, priority=QUESTION)
    small = Topic.objects.create()
    for priority in (QUESTION, NEWS, ANSWER, QUESTION):
        send_for(6)
        queue("small", topic=small, priority=priority)
        assert send_for(1) == ["small"]


def test_two_backlogs_share_the_sender(send_for):
    crowd("first", 60, priority=QUESTION)
    send_for(5)
    crowd("second", 60, priority=INVITATION)
    sent = send_for(60)
    assert 25 <= sent.count("first") <= 35


def test_an_announcement_does_not_wait_for_every_question_of_its_own_party(send_for):
    topic = crowd("question", 80, priority=QUESTION)
    queue("invitation", topic=topic, priority=INVITATION)
    queue("back in 5", topic=topic, priority=ANSWER)
    assert [body for body in send_for(37) if body != "question"] == ["back in 5"]


def test_a_long_announcement_does_not_stop_the_questions(send_for, clock):
    topic = crowd("back in 5", 60, priority=ANSWER)
    clock.shift(31)
    queue("question", topic=topic, priority=QUESTION)
    assert "question" in send_for(5)
