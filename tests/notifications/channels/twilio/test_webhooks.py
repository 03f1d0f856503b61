import pytest

from notifications.channels.twilio import media as twilio_media
from notifications.incoming import inbox
from notifications.models import Attachment, Incoming
from notifications.outgoing import sending
from tests.notifications.building import ANN, QUESTION, contact, outcome, queue
from tests.support.twilio import Twilio, post_signed

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("twilio")]

FORM = {"MessageSid": "SM1", "From": "+15005550010", "Body": "STEAL 3"}


def test_a_signature_over_the_public_address_is_accepted(client, monkeypatch, listener):
    monkeypatch.setenv("TWILIO_AUTH_TOKEN", "12345")
    monkeypatch.setenv("PARTYHOST_URL", "https://party.example")
    assert post_signed("https://party.example/hooks/twilio/sms", FORM, client=client, token="12345") == 200
    assert listener.of("received")[0].body == "STEAL 3"


@pytest.mark.parametrize("path", ["/hooks/twilio/sms", "/hooks/twilio/status/abc"])
def test_forged_posts_are_refused(client, monkeypatch, path):
    assert post_signed("http://testserver" + path, FORM, client=client, token="guess") == 403
    monkeypatch.delenv("TWILIO_AUTH_TOKEN")
    assert post_signed("http://testserver" + path, FORM, client=client, token="") == 403
    assert not Incoming.objects.exists()


def test_an_unsigned_text_is_refused(client):
    assert client.post("/hooks/twilio/sms", FORM).status_code == 403


def test_a_post_without_a_sender_is_refused(client):
    assert post_signed("http://testserver/hooks/twilio/sms", {"MessageSid": "SM1"}, client=client) == 400


def test_a_repeated_webhook_is_handled_once(client, twilio, listener):
    text = twilio.queue_text(ANN, "draw")
    assert [twilio.deliver(text, client=client) for _ in range(2)] == [200, 200]
    assert len(listener.of("received")) == 1


def test_a_senders_own_opt_out_word_counts_but_yes_stays_an_answer(client, twilio, listener):
    twilio.post_text(ANN, "yes", client=client, OptOutType="START")
    twilio.post_text(ANN, "basta", client=client, OptOutType="STOP")
    assert [message.body for message in listener.of("received")] == ["yes"]
    assert (contact().consent, sending.drain()) == ("stopped", 0)


def test_status_only_moves_forward(client, twilio, listener):
    message = queue()
    sending.drain()
    for status in ("delivered", "sent", "undelivered"):
        assert twilio.post_status(twilio.sent[0], status, client=client) == 204
    assert (outcome(message), listener.of("failed")) == (("delivered", ""), [])


def test_a_late_failure_is_reported_once(client, twilio, listener):
    message = queue()
    sending.drain()
    for status in ("undelivered", "undelivered", "sent"):
        twilio.post_status(twilio.sent[0], status, 30006, client=client)
    assert (outcome(message), listener.of("failed")) == (("failed", "landline"), [message])
    assert contact().error_code == "landline"


def test_a_report_settles_a_send_that_was_never_answered(client, twilio, listener):
    twilio.faults = ["no answer"]
    message = queue(priority=QUESTION)
    sending.drain()
    twilio.post_status(twilio.sent[0], "sent", client=client)
    assert (outcome(message), listener.of("sent")) == (("sent", ""), [message])
    assert message.provider_id == twilio.sent[0].sid


@pytest.fixture
def attached(listener):
    """What the listener finds attached."""
    found = []
    listener.hooks["received"] = lambda message: found.extend(
        (bytes(file.content), file.problem) for file in message.attachments.order_by("pk")
    )
    return found


def test_pictures_are_fetched_after_the_webhook_and_before_the_listener(
    client, twilio, attached, monkeypatch
):
    monkeypatch.setattr(twilio_media, "LARGEST", 2**20)
    media = [("image/jpeg", b"photo"), ("video/mp4", b"film"), ("image/png", bytes(2**20 + 1))]
    twilio.post_text(ANN, "GIFT", client=client, media=media)
    assert twilio.requests == attached == []
    inbox.retry_due()
    assert attached == [
        (b"photo", ""),
        (b"", "That file is not a picture."),
        (b"", "That picture is over 1 MB."),
    ]
    assert not Attachment.objects.exists()


def test_pictures_are_fetched_only_from_twilio(client, twilio, attached):
    elsewhere = Twilio()
    twilio.media_store = elsewhere.url
    media = [("image/png", b"photo")] * 2
    twilio.post_text(ANN, "GIFT", client=client, media=media, MediaUrl1=elsewhere.url + "/photo")
    inbox.retry_due()
    elsewhere.close()
    assert (attached, elsewhere.requests) == ([(b"", "That picture is not stored at Twilio.")] * 2, [])


def test_a_picture_that_cannot_be_fetched_does_not_lose_its_text(client, twilio, attached, clock):
    twilio.post_text(ANN, "GIFT", client=client, media=[("image/png", b"photo")])
    twilio.down = True
    for _ in range(9):
        inbox.retry_due()
        clock.shift(4)
    assert attached == [(b"", "That picture could not be fetched.")]
