"""A whole channel backs off from a fault of the installation, against servers that have it."""

from datetime import timedelta

import pytest

from notifications import outages, tasks
from notifications.channels.email import mailbox
from notifications.channels.twilio import reports
from notifications.incoming import polling
from notifications.models import Outgoing
from notifications.outgoing import budgets, sending
from tests.notifications.building import ANN, BEN, outcome, queue

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def run_for(clock, seconds, step=1):
    for _ in range(seconds // step):
        sending.drain()
        for channel, function, _again in list(polling.due()):
            tasks.poll(channel, function)
        clock.shift(step)


def sends(twilio):
    return sum(method == "POST" for method, _path in twilio.requests)


@pytest.mark.parametrize(
    ("code", "error_code"),
    [
        (20003, "twilio_login"),
        (21606, "twilio_sender"),
        (63038, "twilio_daily_cap"),
        (572006, "twilio_trial"),
    ],
)
def test_a_refusal_that_all_would_meet_is_tried_by_few_and_loses_none(
    twilio, clock, listener, code, error_code
):
    numbers = [f"+120255501{n:02}" for n in range(30)]
    twilio.errors = dict.fromkeys(numbers, code)
    messages = [queue(to=number) for number in numbers]
    run_for(clock, 60)
    assert sends(twilio) <= 12
    assert {outcome(message) for message in messages} == {("waiting", error_code)}
    assert (len(listener.of("held")), listener.of("failed"), budgets.used_today()) == (30, [], 0)

    twilio.errors = {}
    run_for(clock, 16)
    assert (sorted(text.to for text in twilio.sent), outages.lasting()) == (numbers, [])


def test_a_welcome_still_comes_first_after_an_outage(twilio, clock):
    twilio.locked_out = True
    queue("welcome", opening=True)
    queue("question", priority=Outgoing.Priority.QUESTION)
    run_for(clock, 600, step=5)
    twilio.locked_out = False
    run_for(clock, 35)
    assert twilio.bodies() == ["welcome", "question"]


def test_one_message_that_looks_like_an_outage_holds_up_no_other_for_long(twilio, clock):
    twilio.errors[ANN] = 21606
    refused = queue(priority=Outgoing.Priority.QUESTION)
    queue("fine", BEN)
    run_for(clock, 10)
    assert (twilio.bodies(), outcome(refused), outages.lasting()) == (
        ["fine"],
        ("failed", "refused_alone"),
        [],
    )


def test_what_can_go_another_way_fails_at_once_but_a_passing_fault_is_given_time(twilio, clock, listener):
    listener.hooks["held"] = lambda message: True
    twilio.faults, message = [429] * 100, queue()
    run_for(clock, 110, step=5)
    assert outcome(message) == ("waiting", "busy")
    run_for(clock, 20, step=5)
    assert (outcome(message), listener.of("failed")) == (("failed", "busy"), [message])

    twilio.locked_out, message = True, queue()
    run_for(clock, 16)
    assert outcome(message) == ("failed", "twilio_login")


def test_a_cap_that_only_reports_show_is_tried_rarely_since_each_try_is_billed(twilio, clock):
    def block(text):
        text.status, text.error_code = "undelivered", 30023

    twilio.on_text = block
    queue()
    sending.drain()
    reports.apply(reports.Report(twilio.sent[0].callback[-24:], twilio.sent[0].sid, "undelivered", 30023))
    for n in range(20):
        queue(to=f"+120255501{n:02}")
    for _ in range(60):
        sending.drain()
        for text in twilio.sent:
            reports.apply(reports.Report(text.callback[-24:], text.sid, text.status, text.error_code))
        clock.shift(10)
    assert 3 <= len(twilio.sent) <= 7

    twilio.on_text = None
    run_for(clock, 400, step=10)
    assert not Outgoing.objects.filter(state="waiting").exists()


def test_too_many_sign_ins_are_not_answered_with_more(smtp, clock, monkeypatch):
    monkeypatch.setenv("EMAIL_URL", smtp.url_with_login())
    smtp.refusals["AUTH"] = "454 4.7.0 Too many login attempts, please try again later"
    for n in range(40):
        queue(to=f"guest{n}@example.com")
    run_for(clock, 600, step=2)
    tries = smtp.sign_ins
    assert 2 <= tries <= 14

    smtp.refusals.clear()
    run_for(clock, 122, step=2)
    assert (len(smtp.messages), smtp.sign_ins) == (40, tries + 1)


def test_a_wrong_mailbox_password_is_tried_ever_more_rarely(smtp, imap_proxy, clock, listener, monkeypatch):
    monkeypatch.setattr(polling, "_began", {})
    listener.hooks["awaiting"] = lambda channel: True
    imap_proxy.refusals["LOGIN"] = "NO [AUTHENTICATIONFAILED] Invalid credentials"
    mailbox.close()
    run_for(clock, 600, step=2)
    assert 2 <= imap_proxy.count("LOGIN") <= 14
    assert [(outage.way, outage.error_code) for outage in outages.lasting()] == [("in", "mail_login")]

    imap_proxy.refusals.clear()
    run_for(clock, 122, step=2)
    assert not outages.standing().exists()


def test_a_blip_long_ago_does_not_make_the_next_one_a_lasting_outage(twilio, clock):
    outages.note("sms", "out", "busy")
    clock.shift(timedelta(minutes=5))
    assert (outages.note("sms", "out", "busy"), outages.lasting()) == (0.5, [])
