"""Tasks on a real Celery worker, with no sweep to make up for them."""

import threading

import pytest
from celery.worker import state

from notifications import tasks, wake
from notifications.incoming import polling
from notifications.models import Outgoing
from notifications.outgoing import outbox
from partyhost.celery import app
from tests.notifications.building import ANN, broken, contact, eventually, outcome, queue

pytestmark = pytest.mark.usefixtures("transactional_db", "twilio")

TEXTS = "notifications.channels.twilio.listing.poll_lightly"


@pytest.fixture
def worker(transactional_db, twilio, monkeypatch):
    monkeypatch.setattr(wake, "_rest_until", 0)
    app.control.purge()
    ready = threading.Event()
    controller = app.WorkController(
        pool_cls="threads",
        concurrency=tasks.threads_needed(),
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
        ready_callback=lambda consumer: ready.set(),
    )
    thread = threading.Thread(target=controller.start, daemon=True)
    thread.start()
    assert ready.wait(30)
    yield
    state.should_stop = 0
    thread.join(30)
    state.should_stop = None


def test_texts_to_different_contacts_are_under_way_together(twilio, worker):
    together = threading.Barrier(8, timeout=8)
    twilio.on_text = lambda text: together.wait()
    outbox.enqueue([Outgoing(contact=contact(f"+1202555010{n}"), body="Hello") for n in range(8)])
    assert (len(twilio.wait_for(8)), together.broken) == (8, False)


@pytest.mark.parametrize("fault", [429, "dropped"])
def test_a_retry_or_a_look_up_comes_by_countdown(twilio, worker, prompt_list, fault):
    twilio.faults = [fault]
    message = queue()
    eventually(lambda: outcome(message) == ("sent", ""))
    assert twilio.bodies() == ["Hello"]


def test_a_hurried_poll_is_followed_by_another(twilio, worker, listener):
    tasks.poll("sms", TEXTS, 2)
    twilio.queue_text(ANN, "draw")
    eventually(lambda: listener.of("received"))


def test_only_a_channels_own_polls_are_run():
    assert (polling.run("sms", TEXTS), polling.run("sms", "builtins.dict")) == (True, False)


def test_a_stopping_worker_leaves_its_backlog(twilio, monkeypatch):
    monkeypatch.setattr(tasks, "stopping", threading.Event())
    twilio.on_text = lambda text: tasks.stopping.set()
    messages = [queue(), queue()]
    tasks.send_due("sms")
    assert [outcome(message)[0] for message in messages] == ["sent", "waiting"]


def test_a_fault_in_a_task_is_logged_without_its_text(caplog, monkeypatch):
    monkeypatch.setattr(tasks.slots, "run", lambda *job, **options: broken(job))
    tasks.send_due("sms")
    assert ("RuntimeError while running send_due" in caplog.text, ANN in caplog.text) == (True, False)
