"""A broker that is slow to fail must hold up nobody who has a guest waiting."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
from asgiref.sync import async_to_sync
from django.core.handlers.wsgi import WSGIHandler
from django.urls import reverse

import notifications.tasks  # noqa: F401 (registers the tasks, as a worker does)
from notifications import wake
from notifications.models import Outgoing
from notifications.outgoing import sending
from partyhost.celery import app
from tests.notifications.building import contact, eventually, queue
from tests.support.twilio import post_report, signature_for


@pytest.fixture
def broker(monkeypatch):
    """It notes each task's arguments, hangs until it is released, and fails."""

    def hang(name, arguments, **options):
        hang.asked.append(arguments)
        hang.released.wait(20)
        raise ConnectionError

    hang.asked, hang.released = [], threading.Event()
    monkeypatch.setattr(app, "send_task", hang)
    monkeypatch.setattr(wake, "_rest_until", 0)
    return hang


def test_a_request_is_answered_before_the_broker_is_tried(transactional_db, broker, listener, rf):
    mail = Outgoing.objects.create(contact=contact("ann@example.com"), body="Hello")
    link = reverse("unsubscribe", args=[mail.token])
    listener.hooks["opted_out"] = lambda contact: queue()
    broker.released.set()

    response = WSGIHandler()(rf.post(link).environ, lambda status, headers: None)
    assert (response.status_code, broker.asked) == (200, [])
    response.close()
    assert broker.asked == [("sms",)]


def test_one_thread_waits_for_the_broker_and_then_none_does(broker, monkeypatch):
    monkeypatch.setattr(wake, "_SECONDS_OF_REST", 3600)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(wake.ask, "send_due", "first")
        eventually(lambda: broker.asked)
        wake.ask("send_due", "meanwhile")
        broker.released.set()
    wake.ask("send_due", "afterwards")
    assert broker.asked == [("first",)]


def test_a_delivery_report_is_answered_before_the_broker_is_tried(transactional_db, twilio, broker):
    twilio.faults = ["no answer"]
    with wake.running_here(lambda task: None):
        queue()
        sending.drain()
    [text] = twilio.sent
    form = {"MessageSid": text.sid, "MessageStatus": "sent"}

    @async_to_sync
    async def post():
        posting = post_report(urlsplit(text.callback).path, form, signature_for(text.callback, form))
        try:
            return await asyncio.wait_for(posting, 10)
        finally:
            broker.released.set()

    assert post() == 204
    eventually(lambda: broker.asked == [("sms",)])


def test_a_process_with_a_worker_does_not_ask_the_broker_even_for_a_countdown(broker):
    started = []
    broker.released.set()
    with wake.running_here(started.append):
        wake.ask("look_up_and_send", "sms", countdown=0.01)
    assert broker.asked == []
    eventually(lambda: [task.args for task in started] == [("sms",)])
