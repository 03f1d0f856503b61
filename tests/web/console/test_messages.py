from notifications.incoming import inbox
from notifications.models import Contact, Incoming, Outgoing
from notifications.outgoing import sending
from notifications.outgoing.errors import explain


def test_a_failure_shows_in_the_log_and_on_the_party_page_until_it_is_mended(host, plan, twilio, texters):
    twilio.errors[texters[1]["phone"]] = 21614
    party = plan(texters, start=True)
    sending.drain()
    page = host.open(party)
    assert f"Ben: {explain('landline')}" in page.part("#failures")
    assert page.follow("See these messages").parts(".log .state") == [f"Not delivered. {explain('landline')}"]
    page.follow("Ben").follow("Change their details").press("Save", phone="+12025550199")
    assert not host.open(party).parts("#failures")


def test_replies_and_mail_set_aside_are_listed_newest_first(host, plan, twilio, texters):
    party = plan(texters)
    host.open(party).press("Invite")
    sending.drain()
    invitation = Outgoing.objects.get(contact__address=texters[0]["phone"])
    Incoming.objects.create(
        contact=invitation.contact,
        topic=party.topic,
        channel="sms",
        provider_id="1",
        body="<i>in",
        state="handled",
    )
    inbox.set_aside("email", "2", "It is an automatic reply.", invitation)
    page = host.open(party).follow("Ann").follow("Their messages")
    assert page.parts(".log strong") == ["From Ann", "From Ann", "To Ann"]
    assert page.parts(".log .state") == ["Set aside. It is an automatic reply.", "Received", "Sent"]
    assert page.parts(".log .words")[0] == "<i>in"


def test_what_a_guest_wrote_for_another_party_is_not_shown(host, plan, twilio, texters):
    party, other = plan(texters), plan(texters)
    contact = Contact.objects.get(address=texters[0]["phone"])
    text = {"contact": contact, "channel": contact.channel, "body": "GIFT kite"}
    Incoming.objects.create(**text, topic=other.topic, provider_id="1")
    Incoming.objects.create(**text, provider_id="2", state="set aside", reason="Fault.")
    inbox.set_aside("email", "3", "From a stranger.")
    page = host.open(party, "messages/")
    assert page.parts(".log .state") == ["Set aside. Fault."]
    assert "kite" not in page.html


def test_the_log_is_paged(host, plan):
    party = plan([f"Guest {n}" for n in range(45)])
    host.open(party, "announce/").press("Send to 45 guests", text="Hello")
    first = host.open(party, "messages/?page=x")
    second = first.follow("Older")
    assert len(first.parts(".log li")) == 40
    assert len({*first.parts(".log strong"), *second.parts(".log strong")}) == 45


def test_a_mail_to_the_host_is_not_listed_as_to_a_former_contact(host, plan):
    host.user.email = "hana@example.com"
    host.user.save()
    party = plan()
    contact = Contact.objects.create(channel="email", address=host.user.email)
    Outgoing.objects.create(contact=contact, topic=party.topic, body="Addresses will be erased.")
    assert host.open(party, "messages/").parts(".log strong") == ["To a host"]
