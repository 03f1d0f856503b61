import asyncio
from urllib.parse import urlsplit

import pytest
from asgiref.sync import async_to_sync

from notifications.channels.twilio import reports
from notifications.outgoing import sending
from tests.notifications.building import ANN, BEN, CLEO, broken, outcome, queue
from tests.support.twilio import PUBLIC_URL, REPORTS, post_report, signature_for

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("twilio")]

FORM = {"MessageSid": "SM1", "MessageStatus": "delivered"}


@async_to_sync
async def post_together(*posts):
    return await asyncio.gather(
        *(post_report(urlsplit(url).path, form, signature_for(url, form)) for url, form in posts)
    )


def report(text, status, **more):
    return text.callback, {"MessageSid": text.sid, "MessageStatus": status, **more}


def test_reports_that_come_together_are_stored_in_one_go_before_any_is_answered(twilio, monkeypatch):
    batches, apply = [], reports.apply
    monkeypatch.setattr(reports, "apply", lambda *listed: batches.append(len(listed)) or apply(*listed))
    twilio.faults = [None, None, "no answer"]
    messages = [queue(to=number) for number in (ANN, BEN, CLEO)]
    sending.drain()
    ann, ben, cleo = twilio.sent
    answers = post_together(
        report(ann, "delivered"),
        report(ann, "sent"),
        report(ben, "undelivered", ErrorCode="30006"),
        report(cleo, "sent"),
        report(cleo, "delivered"),
    )
    assert (answers, batches) == ([204] * 5, [5])
    assert list(map(outcome, messages)) == [("delivered", ""), ("failed", "landline"), ("delivered", "")]


def test_reports_that_cannot_be_stored_are_not_acknowledged(twilio, monkeypatch, caplog):
    message = queue()
    sending.drain()
    delivered = report(twilio.sent[0], "delivered")
    with monkeypatch.context() as patch:
        patch.setattr(reports, "apply", broken)
        assert post_together(delivered, delivered) == [500, 500]
    assert ("while storing delivery reports" in caplog.text, ANN in caplog.text) == (True, False)
    assert (post_together(delivered), outcome(message)) == ([204], ("delivered", ""))


@pytest.mark.parametrize(
    ("token", "form", "status"),
    [
        ("unknown", FORM, 204),
        ("", FORM, 404),
        ("a/b", FORM, 404),
        ("abc", {"MessageSid": "SM1"}, 400),
        ("abc", {**FORM, "MessageSid": "SM\0"}, 400),
    ],
)
def test_an_odd_report_is_answered(token, form, status):
    assert post_together((PUBLIC_URL + REPORTS + token, form)) == [status]


@pytest.mark.parametrize(("method", "status"), [("POST", 403), ("GET", 405)])
def test_an_unsigned_request_is_refused(method, status):
    assert async_to_sync(post_report)(REPORTS + "abc", FORM, "", method) == status
