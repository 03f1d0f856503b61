from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from notifications.models import Outgoing, Topic
from notifications.outgoing import budgets, sending
from tests.notifications.building import ANN, ANSWER, BEN, CLEO, QUESTION, broken, contact, outcome, queue
from tests.support.sender import take_next

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("twilio", "clock")]


def test_questions_leave_first_then_answers_then_news_each_by_age(twilio, listener):
    queue("old news")
    queue("new news", BEN)
    queue("answer", BEN, priority=ANSWER)
    question = queue("question", CLEO, priority=QUESTION)
    assert sending.drain() == 4
    assert twilio.bodies() == ["question", "answer", "old news", "new news"]
    assert listener.of("sent") == [question]
    assert outcome(question) == ("sent", "")
    assert (question.provider_id, question.provider_time) == (twilio.sent[0].sid, timezone.now())


def test_a_welcome_goes_before_its_contacts_question_and_shares_its_urgency(twilio):
    queue("welcome Ann", opening=True)
    queue("welcome Ben", BEN, opening=True)
    queue("question", BEN, priority=QUESTION)
    sending.drain()
    assert twilio.bodies() == ["welcome Ben", "question", "welcome Ann"]


def test_a_welcome_that_keeps_failing_holds_the_question_only_briefly(twilio, clock):
    twilio.errors[ANN] = 14107
    queue("welcome", opening=True)
    queue("question", priority=QUESTION)
    for _ in range(3):
        sending.drain()
        clock.shift(2)
    assert Outgoing.objects.get(body="question").attempts == 0
    sending.drain()
    assert Outgoing.objects.get(body="question").attempts == 1


def test_a_contact_has_one_message_under_way():
    first, _, bens = queue(), queue(), queue(to=BEN)
    assert [take_next("sms", paced=False) for _ in range(3)] == [first, bens, None]


def test_the_listener_can_drop_a_message_or_put_it_off(twilio, listener, clock):
    morning = timezone.now() + timedelta(hours=8)
    listener.hooks["leaving"] = lambda message: morning if message.body == "later" else False
    dropped, _ = queue("overtaken"), queue("later")
    assert sending.drain() == 0
    clock.move_to(morning)
    sending.drain()
    assert (twilio.bodies(), outcome(dropped)) == (["later"], ("dropped", ""))


@pytest.mark.parametrize("call", ["leaving", "sent", "failed"])
def test_a_broken_listener_holds_up_no_other_message(twilio, listener, call, caplog):
    listener.hooks[call] = lambda message: broken(message) if message.body == "cursed" else True
    queue("cursed", BEN, priority=QUESTION, agreed=call != "failed")
    queue("fine")
    sending.drain()
    assert twilio.bodies(ANN) == ["fine"]
    assert "RuntimeError" in caplog.text
    assert ANN not in caplog.text


def test_the_pace_keeps_the_backlog_where_a_question_can_pass_it(monkeypatch, twilio, clock):
    monkeypatch.setenv("TWILIO_SEGMENTS_PER_SECOND", "1")
    queue("x" * 200)
    queue("more news", BEN)
    sending.send(take_next("sms"))
    question, practice = queue("question", CLEO, priority=QUESTION), queue(to="phone 1")
    clock.shift(1.9)
    with pytest.raises(budgets.TooSoon):
        take_next("sms")
    assert take_next("practice") == practice
    clock.shift(0.1)
    assert take_next("sms") == question


def test_a_brisk_pace_is_kept_too_and_undoes_the_listeners_work(monkeypatch, listener):
    monkeypatch.setenv("TWILIO_SEGMENTS_PER_SECOND", "200")
    listener.hooks["leaving"] = lambda message: bool(Topic.objects.create())
    queue("x" * 1600)
    second = queue(to=BEN)
    take_next("sms")
    with pytest.raises(budgets.TooSoon):
        take_next("sms")
    assert (outcome(second), Topic.objects.count()) == (("waiting", ""), 2)


def test_a_clock_set_back_does_not_stall_the_pace(monkeypatch, clock):
    monkeypatch.setenv("TWILIO_SEGMENTS_PER_SECOND", "1")
    queue()
    sending.send(take_next("sms"))
    clock.shift(-3600)
    message = queue()
    assert take_next("sms") == message


def test_a_topics_budget_stops_texts_but_not_other_channels(listener):
    topic = Topic.objects.create(segment_limit=3)
    messages = [queue("x" * 200), queue("x" * 200), queue("short"), queue(to="phone 1")]
    sending.drain()
    assert [outcome(message)[0] for message in messages] == ["sent", "waiting", "sent", "delivered"]
    assert [message.error_code for message in listener.of("held")] == ["over_budget"]
    topic.refresh_from_db()
    assert topic.segments_used == budgets.used_today() == 3


def test_the_daily_budget_starts_again_the_next_day(monkeypatch, clock):
    monkeypatch.setenv("PARTYHOST_DAILY_SEGMENTS", "1")
    _, over = queue(), queue()
    sending.drain()
    assert outcome(over) == ("waiting", "over_daily_budget")
    clock.shift(timedelta(days=1))
    sending.drain()
    assert outcome(over) == ("sent", "")
    assert Topic.objects.get().segments_used == 2


def test_a_country_that_is_not_listed_is_never_texted(twilio, listener):
    message = queue(to="+447400123456", topic=None)
    sending.drain()
    assert (outcome(message), twilio.sent, listener.of("failed")) == (("failed", "country"), [], [message])


def test_mail_fails_clearly_when_no_server_is_set():
    message = queue(to="ann@example.com")
    sending.drain()
    assert outcome(message) == ("failed", "not_set_up")


def test_a_permanent_refusal_costs_nothing_and_is_noted_on_the_contact(twilio, listener):
    twilio.errors[ANN] = 21211
    message = queue()
    sending.drain()
    assert (outcome(message), contact().error_code) == (("failed", "bad_number"), "bad_number")
    assert (listener.of("failed"), budgets.used_today()) == ([message], 0)


def test_a_messaging_service_can_be_the_sender(monkeypatch, twilio):
    monkeypatch.delenv("TWILIO_FROM_NUMBER")
    monkeypatch.setenv("TWILIO_MESSAGING_SERVICE_SID", "MG1")
    queue()
    sending.drain()
    assert twilio.sent[0].service == "MG1"


def test_a_text_takes_six_queries():
    queue()
    sending.drain()
    queue()
    with CaptureQueriesContext(connection) as queries:
        sending.send(take_next("sms", paced=False))
    assert len([query for query in queries if "SAVEPOINT" not in query["sql"]]) == 6
