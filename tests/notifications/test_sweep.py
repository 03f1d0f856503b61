"""The sweep and its threads, with no Celery worker: as when the broker is down or has been emptied."""

import socket
import threading

import pytest
from celery import current_app
from django.db import connection
from django.test.utils import CaptureQueriesContext

from notifications import background, tasks
from notifications.channels.twilio import listing
from notifications.incoming import inbox, polling
from notifications.models import Lease, Outgoing
from notifications.outgoing import sending
from notifications.sweep import sweep
from tests.notifications.building import ANN, BEN, broken, eventually, outcome, queue

pytestmark = pytest.mark.usefixtures("threads")


def test_a_backlog_is_sent_once_each_through_faults(twilio):
    twilio.faults = [429, None, "no answer", None, 500, "dropped"]
    for n in range(30):
        queue(str(n), f"+1202555010{n % 6}")
    eventually(lambda: sweep() or not Outgoing.objects.exclude(state="sent").exists())
    assert sorted(map(int, twilio.bodies())) == list(range(30))


def test_texts_to_different_contacts_are_under_way_together(twilio):
    together = threading.Barrier(8, timeout=8)
    twilio.on_text = lambda text: together.wait()
    for n in range(8):
        queue(to=f"+1202555010{n}")
    tasks.send_due("sms")
    assert (len(twilio.wait_for(8)), together.broken) == (8, False)


def test_a_paced_backlog_and_a_retry_go_on_without_the_sweep(twilio, monkeypatch):
    monkeypatch.setenv("TWILIO_SEGMENTS_PER_SECOND", "5")
    twilio.faults = [None, None, 429]
    for body in "abc":
        queue(body)
    tasks.send_due("sms")
    assert [text.body for text in twilio.wait_for(3)] == ["a", "b", "c"]


def test_a_silent_mail_server_holds_up_no_text(twilio, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("EMAIL_URL", f"smtp://127.0.0.1:{silent.getsockname()[1]}")
        mails = [queue(to=f"guest{n}@example.com") for n in range(6)]
        queue()
        sweep()
        twilio.wait_for(1)
        assert [outcome(mail)[1] for mail in mails] == [""] * 6


def test_what_a_dead_worker_left_is_finished(twilio, listener, clock):
    queue(to=BEN)
    sending.take_next("sms")
    listener.hooks["received"] = broken
    inbox.receive("sms", ANN, "draw")
    listener.hooks.clear()
    clock.shift(7)
    sweep()
    eventually(lambda: twilio.sent and listener.of("received"))


def test_only_the_holder_of_the_lease_sweeps(twilio, clock):
    sweep()
    Lease.objects.update(holder="another")
    queue()
    sweep()
    background.finish(10)
    assert twilio.sent == []


def test_an_idle_sweep_is_three_queries(monkeypatch):
    monkeypatch.delenv("TWILIO_AUTH_TOKEN")
    sweep()
    with CaptureQueriesContext(connection) as queries:
        sweep()
    assert len([query for query in queries if query["sql"].startswith(("SELECT", "UPDATE"))]) == 3


def test_polling_is_quick_only_while_an_answer_is_awaited(twilio, listener, monkeypatch):
    monkeypatch.setenv("TWILIO_REPLIES", "poll")
    monkeypatch.setattr(polling, "texts", polling.Poller("Twilio", listing.poll))
    polling.texts.run()
    twilio.queue_text(ANN, "draw")
    eventually(lambda: sweep() or listener.of("awaiting"))
    background.finish(10)
    assert listener.of("received") == []
    listener.hooks["awaiting"] = lambda channel: channel == "sms"
    sweep()
    eventually(lambda: listener.of("received"))


def test_a_broker_that_hangs_and_fails_never_holds_up_the_caller(monkeypatch):
    asked, released = [], threading.Event()

    def hang(name, arguments, **options):
        asked.append((name, arguments))
        released.wait(20)
        raise ConnectionError

    monkeypatch.setattr(current_app._get_current_object(), "send_task", hang)
    queue()
    eventually(lambda: asked)
    queue()
    assert (len(asked), asked[0][0]) == (1, tasks.send_due.name)
    released.set()
