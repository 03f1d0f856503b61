"""A channel needs nothing but its transport and a line in the registry."""

import pytest

from notifications import consent, contacts
from notifications.channels import registry
from notifications.channels.results import Permanent, Receipt
from notifications.channels.transport import Transport
from notifications.incoming import inbox
from notifications.models import Outgoing, Topic
from notifications.outgoing import budgets, errors, outbox, sending
from tests.notifications.building import outcome

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


class Pigeon(Transport):
    key = source = "pigeon"
    name = reached_by = "Pigeon"
    address_kind = "phone"

    def __init__(self):
        self.carried = []

    def is_live(self):
        return True

    def send(self, message):
        if message.contact.address == "nowhere":
            raise Permanent("no_loft")
        self.carried.append(message.body)
        return Receipt()


@pytest.fixture
def pigeon(monkeypatch):
    monkeypatch.setitem(registry.TRANSPORTS, "pigeon", Pigeon())
    return registry.TRANSPORTS["pigeon"]


def loft(address="loft"):
    return contacts.find([("pigeon", address)])["pigeon", address]


def send(body, to="loft", **fields):
    message = Outgoing(contact=loft(to), body=body, topic=Topic.objects.create(), **fields)
    outbox.enqueue([message])
    sending.drain()
    return message


def test_it_sends_for_nothing_and_hears_replies(pigeon, listener):
    message = send("Coo?")
    inbox.receive("pigeon", "loft", "HELP")
    assert (pigeon.carried, outcome(message), budgets.used_today()) == (["Coo?"], ("sent", ""), 0)
    assert [reply.body for reply in listener.of("received")] == ["HELP"]
    assert registry.reaching("phone") is pigeon


def test_stop_is_confirmed_and_outlives_erasure(pigeon):
    inbox.receive("pigeon", "loft", "STOP")
    sending.drain()
    consent.forget(["loft"])
    assert outcome(send("Coo?")) == ("failed", "stopped")
    assert pigeon.carried == ["You have opted out and will get no more messages. Send START to opt back in."]


def test_consent_and_cost_follow_its_declarations(pigeon):
    pigeon.needs_consent = pigeon.costs_money = True
    assert outcome(send("Coo?")) == ("failed", "no_consent")
    send("Join us", invitation=True)
    assert (pigeon.carried, loft().consent, budgets.used_today()) == (["Join us"], "invited", 1)


def test_its_own_errors_are_explained_and_noted_on_the_contact(pigeon):
    pigeon.contact_errors, pigeon.explain = {"no_loft"}, {"no_loft": "They keep no loft."}.get
    message = send("Coo?", to="nowhere")
    message.refresh_from_db()
    assert errors.delivery_words(message) == "Not delivered. They keep no loft."
    assert loft("nowhere").error_code == "no_loft"


def test_addresses_that_differ_by_case_are_two_contacts(pigeon):
    assert len(set(contacts.find([("pigeon", "loft"), ("pigeon", "Loft")]).values())) == 2
