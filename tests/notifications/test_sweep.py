"""The sweep and a pool of threads, with no consumer: as when the broker is down or has been emptied."""

import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from notifications import tasks
from notifications.incoming import inbox, polling
from notifications.models import Lease, Outgoing
from notifications.sweep import sweep
from tests.notifications.building import ANN, BEN, broken, eventually, outcome, queue
from tests.support.sender import take_next

pytestmark = pytest.mark.usefixtures("transactional_db", "twilio")


@pytest.fixture(autouse=True)
def _never_polled(monkeypatch):
    monkeypatch.setattr(polling, "_began", {})


@pytest.fixture
def pool(transactional_db, twilio):
    with ThreadPoolExecutor(tasks.threads_needed()) as threads:
        yield threads


def at_once(task):
    task()


@pytest.mark.usefixtures("prompt_list")
def test_a_backlog_is_sent_once_each_through_faults(twilio, pool):
    twilio.faults = [429, None, "no answer", None, 500, "dropped"]
    for n in range(30):
        queue(str(n), f"+1202555010{n % 6}")
    eventually(lambda: sweep(pool.submit) or not Outgoing.objects.exclude(state="sent").exists())
    assert sorted(map(int, twilio.bodies())) == list(range(30))


def test_one_sweep_is_enough_for_a_paced_backlog(twilio, monkeypatch):
    monkeypatch.setenv("TWILIO_SEGMENTS_PER_SECOND", "10")
    for body in "abc":
        queue(body)
    sweep(at_once)
    assert twilio.bodies() == ["a", "b", "c"]


def test_a_silent_mail_server_takes_only_its_own_threads_and_holds_up_no_text(twilio, pool, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("EMAIL_URL", f"smtp://127.0.0.1:{silent.getsockname()[1]}")
        mails = [queue(to=f"guest{n}@example.com") for n in range(tasks.threads_needed())]
        for _ in mails:
            sweep(pool.submit)
        queue()
        sweep(pool.submit)
        twilio.wait_for(1)
        assert {outcome(mail)[1] for mail in mails} == {""}
        eventually(lambda: Outgoing.objects.filter(channel="email", state="sending").count() == 4)
        Outgoing.objects.filter(state="waiting").update(state="dropped")


def test_what_a_dead_worker_left_is_finished(twilio, listener, clock):
    queue(to=BEN)
    take_next("sms")
    listener.hooks["received"] = broken
    inbox.receive("sms", ANN, "draw")
    listener.hooks.clear()
    clock.shift(15)
    sweep(at_once)
    assert (twilio.bodies(BEN), [reply.body for reply in listener.of("received")]) == (["Hello"], ["draw"])


def test_only_the_holder_of_the_lease_sweeps(twilio, clock):
    sweep(at_once)
    Lease.objects.update(holder="another")
    queue()
    sweep(at_once)
    assert twilio.sent == []


def test_an_idle_sweep_is_five_queries(monkeypatch):
    monkeypatch.delenv("TWILIO_AUTH_TOKEN")
    sweep(at_once)
    with CaptureQueriesContext(connection) as queries:
        sweep(at_once)
    assert len([query for query in queries if query["sql"].startswith(("SELECT", "UPDATE"))]) == 5


def test_polling_is_quick_only_while_an_answer_is_awaited(twilio, listener, monkeypatch):
    monkeypatch.setenv("TWILIO_REPLIES", "poll")
    sweep(at_once)
    listener.calls.clear()
    twilio.queue_text(ANN, "draw")
    eventually(lambda: sweep(at_once) or listener.of("awaiting"))
    assert listener.of("received") == []
    listener.hooks["awaiting"] = lambda channel: channel == "sms"
    sweep(at_once)
    assert [reply.body for reply in listener.of("received")] == ["draw"]
