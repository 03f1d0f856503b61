import pytest

from notifications import consent, contacts
from notifications.incoming import inbox
from notifications.models import Contact, Incoming, Outgoing
from notifications.outgoing import sending
from tests.notifications.building import ANN, BEN, contact, outcome, queue

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("twilio", "clock")]


def test_known_contacts_are_found_in_one_query(django_assert_num_queries, django_assert_max_num_queries):
    pairs = [("sms", f"+120255501{n:02}") for n in range(50)] + [("email", "Ann@Example.com")]
    with django_assert_max_num_queries(6):
        created = contacts.find(pairs)
    with django_assert_num_queries(1):
        assert contacts.find(pairs) == created
    assert len(set(created.values())) == 51


@pytest.mark.parametrize(
    "forms",
    [
        ("+525512345678", "+5215512345678"),
        ("+5491123456789", "+541123456789"),
        ("+5511987654321", "+551187654321"),
    ],
)
def test_a_number_is_matched_in_the_form_its_carrier_reports(forms):
    stored = contact(forms[0])
    assert inbox.receive("sms", forms[1], "draw").contact == stored


def test_a_number_without_consent_gets_one_invitation_and_nothing_else(twilio):
    messages = [queue(agreed=False, body=str(n), invitation=n in (1, 2)) for n in range(4)]
    sending.drain()
    assert (twilio.bodies(), contact(agreed=False).consent) == (["1"], "invited")
    assert [outcome(message)[1] for message in messages] == ["no_consent", "", "no_consent", "no_consent"]


def test_an_invitation_that_never_left_is_not_the_one(twilio, clock):
    twilio.errors[ANN] = 21608
    queue("first", agreed=False, invitation=True)
    sending.drain()
    twilio.errors, twilio.faults = {}, [429]
    queue("second", agreed=False, invitation=True)
    sending.drain()
    clock.shift(1)
    sending.drain()
    assert twilio.bodies() == ["second"]


def test_an_unknown_sender_can_be_answered(twilio):
    queue("Who is this?", agreed=False, topic=None)
    sending.drain()
    assert twilio.bodies() == ["Who is this?"]


@pytest.mark.parametrize(
    ("word", "confirmations"),
    [
        ("STOP", 0),
        (" cancel ", 0),
        ("Stop.", 1),
        ("opt-out", 1),
        ("Arrêt", 1),
    ],
)
def test_a_stop_word_is_final_and_confirmed_unless_twilio_does(twilio, listener, word, confirmations):
    message = queue("queued before", topic=None)
    inbox.receive("sms", ANN, word)
    inbox.receive("sms", ANN, word)
    consent.record([contact()], "Told the host again")
    sending.drain()
    assert (outcome(message), len(twilio.sent)) == (("failed", "stopped"), confirmations)
    assert (listener.of("opted_out")[0].consent, listener.of("received")) == ("stopped", [])
    assert contact().consent_how == f"Sent {word.strip()} by sms"


@pytest.mark.parametrize("body", ["don't stop", "Liked “Text STOP to opt out”", "yes", "end my turn"])
def test_other_messages_go_to_the_listener(listener, body):
    inbox.receive("sms", contact().address, body)
    assert (len(listener.of("received")), contact().consent) == (1, "given")


@pytest.mark.parametrize("word", ["START", "unstop", "Yes"])
def test_a_stopped_contact_can_opt_back_in(twilio, listener, word):
    inbox.receive("sms", ANN, "STOP")
    inbox.receive("sms", ANN, word)
    queue("welcome back", agreed=False)
    sending.drain()
    assert (twilio.bodies(), listener.of("received")) == (["welcome back"], [])
    assert [opted.consent for opted in listener.of("opted_out")] == ["stopped", "given"]


def test_help_is_left_to_twilio_only_by_text(listener):
    for channel, address in [("sms", ANN), ("email", "ann@example.com"), ("practice", "phone 1")]:
        inbox.receive(channel, address, "help")
    assert [message.channel for message in listener.of("received")] == ["email", "practice"]


def test_stop_works_on_a_practice_phone():
    inbox.receive("practice", "phone 1", "STOP")
    queue(to="phone 1")
    sending.drain()
    assert list(Outgoing.objects.order_by("pk").values_list("state", flat=True)) == ["delivered", "failed"]


def test_twilios_opt_out_error_records_a_stop(twilio, listener):
    twilio.errors[ANN] = 21610
    message = queue()
    sending.drain()
    assert (outcome(message), contact().consent) == (("failed", "stopped"), "stopped")
    assert listener.of("opted_out") == [contact()]


def test_forgetting_erases_everything_but_the_opt_out():
    queue(to=BEN)
    inbox.receive("sms", ANN, "STOP")
    consent.forget([ANN, BEN])
    assert (Contact.objects.count(), Outgoing.objects.count(), Incoming.objects.get().body) == (0, 0, "")
    assert (contact(ANN).consent, contact(BEN, agreed=False).consent) == ("stopped", "unknown")

    inbox.receive("sms", ANN, "START")
    consent.forget([ANN])
    assert contact(agreed=False).consent == "unknown"
