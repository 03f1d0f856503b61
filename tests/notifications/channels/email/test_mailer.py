import re
from email import message_from_bytes
from email.header import decode_header, make_header

import pytest

from notifications.channels.email import mailer
from notifications.channels.results import SendError
from notifications.models import Topic
from notifications.outgoing import sending
from tests.notifications.building import contact, outcome, queue
from tests.support.sender import take_next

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
    assert mail["Reply-To"] == "party@example.com"
    assert (mail["Message-ID"], outcome(message)) == (f"<{message.token}@example.com>", ("sent", ""))
    assert (
        f"List-Unsubscribe: <mailto:party@example.com?subject=STOP%20%5B{message.token}".encode()
        in smtp.raw[0]
    )


def test_each_topic_and_contact_has_one_thread(smtp):
    for to in (ANN, ANN, "ben@example.com"):
        queue(to=to)
    queue(to=ANN, topic=Topic.objects.create())
    sending.drain()
    threads = [mail["References"].split()[0] for mail in smtp.messages]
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
    "words", ["Fête de Noël chez Zoë " * 9, "크리스마스 선물 교환 " * 12, "🎁" * 60, "é " + "x" * 200]
)
def test_encoded_words_keep_to_their_limits_and_lose_nothing(smtp, monkeypatch, words):
    monkeypatch.setenv("DEFAULT_FROM_EMAIL", f"{words} <party@example.com>")
    queue(to=ANN, subject=words)
    sending.drain()
    lines = [line for line in smtp.raw[0].splitlines() if b"=?" in line]
    assert len(lines) > 2
    assert max(map(len, lines)) <= 76
    assert all(re.fullmatch(rb"(Subject:|From:)? =\?utf-8\?[bq]\?\S+\?=", line) for line in lines)
    sender = str(make_header(decode_header(message_from_bytes(smtp.raw[0])["From"])))
    assert (smtp.messages[0]["Subject"], sender) == (words.strip(), f"{words.strip()} <party@example.com>")


@pytest.mark.parametrize(
    ("domain", "sent_to"),
    [("straße.de", "xn--strae-oqa.de"), ("οδός.gr", "xn--pxavk3b.gr"), ("bücher.de", "xn--bcher-kva.de")],
)
def test_a_domain_never_becomes_another(smtp, monkeypatch, domain, sent_to):
    monkeypatch.setenv("DEFAULT_FROM_EMAIL", f"party@{domain}")
    queue(to=f"ann@{domain}")
    sending.drain()
    assert (smtp.messages[0]["To"], smtp.messages[0]["From"]) == (f"ann@{sent_to}", f"party@{sent_to}")


@pytest.mark.parametrize(("scheme", "one_click"), [("https", "List-Unsubscribe=One-Click"), ("http", None)])
def test_one_click_is_offered_only_over_https(smtp, monkeypatch, scheme, one_click):
    monkeypatch.setenv("PARTYHOST_URL", f"{scheme}://party.example")
    monkeypatch.setenv("IMAP_URL", "imaps://party:secret@localhost")
    queue(to=ANN)
    sending.drain()
    [mail] = smtp.messages
    assert re.findall(r"<(\w+):", mail["List-Unsubscribe"]) == [scheme, "mailto"]
    assert mail["List-Unsubscribe-Post"] == one_click


def test_a_line_with_only_a_dot_does_not_end_the_mail(smtp):
    queue("One\n.\n..two", ANN)
    sending.drain()
    assert smtp.messages[0].get_content() == "One\n.\n..two\n"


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
    clock.shift(6)
    sending.drain()
    mailer.send_now(ANN, "Reset", "A link")
    assert [mail.get_content().strip() for mail in smtp.messages] == ["Hello", "A link"]


def test_a_killed_workers_mail_goes_again_with_the_same_message_id(smtp, clock):
    message = queue(to=ANN)
    mailer.send(take_next("email"))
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
