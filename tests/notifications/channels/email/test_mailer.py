import pytest

from notifications.channels.email import mailer
from notifications.channels.results import SendError
from notifications.models import Topic
from notifications.outgoing import sending
from tests.notifications.building import contact, outcome, queue

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("smtp")]

ANN = "ann@example.com"


def test_a_mail_has_both_parts_its_files_and_its_token(smtp, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "photos"
    settings.MEDIA_ROOT.mkdir()
    (settings.MEDIA_ROOT / "gift.jpg").write_bytes(b"photo")
    (tmp_path / "private").write_text("not for guests")
    files = [
        {"name": "party.ics", "type": "text/calendar; method=PUBLISH", "text": "BEGIN:VCALENDAR"},
        {"name": "gift.jpg", "type": "image/jpeg", "path": "gift.jpg", "cid": "gift"},
        {"name": "again.jpg", "type": "image/jpeg", "path": "gift.jpg", "cid": "again"},
        {"name": "private", "type": "text/plain", "path": "../private"},
    ]
    message = queue("Zoë\nReply IN", ANN, subject="Fête " * 30, html="<p>Zoë</p>", attachments=files)
    sending.drain()

    [mail] = smtp.messages
    assert [part.get_content_type() for part in mail.walk()] == [
        *("multipart/mixed", "multipart/alternative", "text/plain"),
        *("multipart/related", "text/html", "image/jpeg", "image/jpeg", "text/calendar"),
    ]
    assert mail.get_body(["plain"]).get_content().splitlines() == ["Zoë", "Reply IN"]
    assert (mail["Subject"], mail["Auto-Submitted"]) == (message.subject.strip(), "auto-generated")
    assert mail["Reply-To"] == f"party+{message.token}@example.com"
    assert (mail["Message-ID"], outcome(message)) == (f"<{message.token}@example.com>", ("sent", ""))
    assert f"List-Unsubscribe: <mailto:party+{message.token}@".encode() in smtp.raw[0]


def test_each_topic_and_contact_has_one_thread(smtp):
    for to in (ANN, ANN, "ben@example.com"):
        queue(to=to)
    queue(to=ANN, topic=Topic.objects.create())
    sending.drain()
    threads = [mail["References"] for mail in smtp.messages]
    assert (threads[0] == threads[1], len(set(threads))) == (True, 3)


@pytest.mark.parametrize(
    "subject", ["Hi\r\nBcc: x@example.com", "=?utf-8?q?Hi=0ABcc:_x@example.com?=", "a\u2028b"]
)
def test_a_subject_cannot_add_a_header(smtp, subject):
    queue(to=ANN, subject=subject)
    sending.drain()
    assert smtp.messages[0]["Bcc"] is None
    assert smtp.messages[0]["Subject"].replace("= ?", "=?").split() == subject.split()


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("550 5.1.1 No such user", ("failed", "bad_mailbox")),
        ("550 5.7.1 Relaying denied", ("failed", "mail_refused")),
        ("451 4.7.1 Try later", ("waiting", "busy")),
    ],
)
def test_a_servers_refusal_is_understood(smtp, answer, expected, clock):
    smtp.refusals[ANN] = answer
    message = queue(to=ANN)
    sending.drain()
    assert outcome(message) == expected


def test_two_addresses_in_one_are_refused(smtp):
    message = queue(to="ann@example.com, ben@example.com")
    sending.drain()
    assert (outcome(message), smtp.messages) == (("failed", "bad_mailbox"), [])


def test_mail_waits_for_a_server_that_is_down(smtp, clock):
    smtp.stop()
    queue(to=ANN)
    sending.drain()
    with pytest.raises(SendError):
        mailer.send_now(ANN, "Reset", "A link")
    smtp.start()
    clock.shift(1)
    sending.drain()
    mailer.send_now(ANN, "Reset", "A link")
    assert [mail.get_content().strip() for mail in smtp.messages] == ["Hello", "A link"]


def test_a_killed_workers_mail_goes_again_with_the_same_message_id(smtp, clock):
    message = queue(to=ANN)
    mailer.send(sending.take_next("email")[0])
    clock.shift(7)
    sending.drain()
    assert [mail["Message-ID"] for mail in smtp.messages] == [f"<{message.token}@example.com>"] * 2


def test_opening_the_unsubscribe_link_changes_nothing_but_one_click_does(smtp, client, monkeypatch, listener):
    monkeypatch.setenv("PARTYHOST_URL", "https://a-rather-long-name.party.example.com")
    path = f"/hooks/unsubscribe/{queue(to=ANN).token}"
    sending.drain()
    assert f"<https://a-rather-long-name.party.example.com{path}>".encode() in smtp.raw[0]
    client.handler.enforce_csrf_checks = True

    assert "<button>Unsubscribe</button>" in client.get(path).text
    assert contact(ANN).consent == "unknown"
    assert client.post(path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    later = queue(to=ANN)
    sending.drain()
    assert (outcome(later), listener.of("opted_out")) == (("failed", "stopped"), [contact(ANN)])

    client.post(path, {"resubscribe": ""})
    assert contact(ANN).consent == "given"
    assert client.post("/hooks/unsubscribe/unknown").status_code == 404
