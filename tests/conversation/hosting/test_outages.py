"""When one way to a host stops working, she hears by the other."""

import pytest
from django.contrib.auth.models import User

from notifications.incoming import polling
from partyhost.conversation import clock
from tests.conversation.hosting.conftest import EMAIL, PHONE
from tests.conversation.test_outages import refuse_sign_in, run_for


@pytest.fixture
def both(mailer, room, monkeypatch):
    monkeypatch.setattr(polling, "_began", {})
    monkeypatch.setattr(clock.downtime, "_told_of", {})
    party = mailer.load(host_phone=PHONE, turn_seconds=120)
    party.owner = User.objects.create_user("mina", EMAIL)
    party.save()
    return mailer


@pytest.mark.parametrize(("was_asked", "words"), [(False, "cannot be sent"), (True, "cannot be fetched")])
def test_she_is_mailed_once_when_texts_stop(both, room, was_asked, words):
    room.start("5H", send=was_asked)
    refuse_sign_in(room)
    (mail,) = both.hears(run_for(room, 200, step=10))
    assert words in mail


def test_an_alert_that_her_phone_refuses_is_mailed(both, room):
    room.twilio.errors = {PHONE: 21614}
    room.says("Ben", "Is there parking?")
    (mail,) = both.waits() + both.waits() + both.waits()
    assert "parking" in mail
