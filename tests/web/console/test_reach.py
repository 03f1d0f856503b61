"""What the host is told of who was reached, and trying a bad contact again."""

import pytest

from notifications.incoming import inbox
from notifications.models import Contact, Outgoing
from notifications.outgoing import sending
from partyhost.conversation.host import attendance
from partyhost.parties import guests

ANN, KOREAN, MEXICAN = "+12025550100", "+821020000000", "+522221234567"
MIXED = [
    {"name": "Ann", "email": "ann@example.com"},
    {"name": "Ben", "phone": "+12025550101"},
    {"name": "Cy", "phone": "+12025550102", "consented": True},
    {"name": "Dee"},
]
NO_TEXTS = "Texts are not set up. Add their email address, or give them their own link."


def row(page, party, name):
    return page.part(f"#guest-{party.guests.get(name=name).pk}")


def mailed(smtp):
    sending.drain()
    return [mail["To"] for mail in smtp.messages]


def test_with_only_mail_a_guest_with_only_a_phone_is_not_counted_as_invited(host, plan, smtp):
    party = plan(MIXED)
    page = host.open(party)
    assert page.part("#invite button") == "Invite 1 guest"
    assert f"Ben and Cy: {NO_TEXTS} Dee: They have no phone or email." in page.part("#missed")

    page = page.press("Invite")
    assert page.part("#flash").startswith(
        f"1 guest is being invited. Nothing was sent to Ben and Cy. {NO_TEXTS} Nothing was sent to Dee."
    )
    assert mailed(smtp) == ["ann@example.com"]
    assert [guest.name for guest in party.guests.exclude(invited_at=None)] == ["Ann"]
    assert "No answer yet" in row(page, party, "Ann")
    assert "Not invited yet Texts are not set up" in row(page, party, "Ben")
    assert (page.part("#remind button"), page.parts("#invite")) == ("Remind 1 guest", [])
    assert "Next: get ready" in host.open(party, "guests/").text


def test_reminders_and_announcements_name_those_whom_they_miss(host, plan, smtp):
    party = plan(MIXED)
    guests.set_rsvp(party.guests.get(name="Ben"), "in")
    page = host.open(party).press("Invite").press("Remind")
    assert page.part("#flash") == f"1 guest is being reminded. Nothing was sent to Ben. {NO_TEXTS}"

    party.guests.filter(name="Dee").update(claimed_at=party.created_at)
    page = host.open(party, "announce/")
    assert f"Ben and Cy: {NO_TEXTS}" in page.part("#missed")
    assert page.press("Send to 2 guests", text="At eight").part("#flash") == (
        f"Your message is on its way to 2 guests. Nothing was sent to Ben and Cy. {NO_TEXTS}"
    )
    assert "At eight" in host.client.get(party.guests.get(name="Dee").path).text


def test_a_guest_whom_nothing_reaches_is_offered_no_resend(host, plan, smtp):
    party = plan(MIXED)
    assert "Send their invitation" not in host.open(party).follow("Ben").text
    stale = host.open(party).follow("Ann")
    party.guests.filter(name="Ann").update(email="", phone=ANN)
    assert stale.press("Send their invitation").part("#flash") == f"Nothing was sent to Ann. {NO_TEXTS}"


def test_an_invitation_to_a_practice_phone_stops_counting_once_mail_is_set_up(host, plan, request):
    party = plan(MIXED)
    page = host.open(party).press("Invite 4 guests")
    assert page.part("#flash") == "4 guests are being invited. It goes only to the practice phones."

    request.getfixturevalue("smtp")
    page = host.open(party)
    assert ("No answer yet" in page.text, page.part("#invite button")) == (False, "Invite 1 guest")
    assert not page.parts("#remind")
    assert "Ben and Cy" in page.part("#missed")
    assert page.press("Invite").part("#unanswered p") == "Ann"


def test_an_invitation_that_was_refused_does_not_count(host, plan, smtp):
    smtp.refusals["ann@example.com"] = "550 5.1.1 No such user"
    party = plan(MIXED)
    host.open(party).press("Invite")
    assert mailed(smtp) == []
    page = host.open(party)
    assert "Invitation did not arrive Cannot be reached" in row(page, party, "Ann")

    smtp.refusals.clear()
    page = page.press("Try again")
    assert mailed(smtp) == ["ann@example.com"]
    assert "No answer yet By email" in row(host.open(party), party, "Ann")


def test_a_marked_number_is_tried_again_in_a_game(host, plan, texters, twilio):
    twilio.errors[ANN] = 21614
    party = plan(texters, start=True)
    sending.drain()
    assert Contact.objects.get(address=ANN).error_code == "landline"

    twilio.errors.clear()
    page = host.open(party).follow("Ann").press("Try again")
    sending.drain()
    assert page.part("#flash") == "A message is on its way to Ann."
    assert "\nReply " in twilio.bodies(ANN)[-1]


def test_a_mark_is_lifted_even_when_there_is_nothing_to_send(host, plan, texters, twilio):
    party = plan(
        [*texters, {"name": "Eve", "phone": "+12025550109", "consented": True, "rsvp": "out"}], start=True
    )
    Contact.objects.filter(address="+12025550109").update(error_code="landline")
    page = host.open(party, f"players/{party.guests.get(name='Eve').pk}/").press("Try again")
    assert page.part("#flash").endswith("Nothing was sent just now.")
    assert Contact.objects.get(address="+12025550109").error_code == ""
    assert not Outgoing.objects.filter(contact__address="+12025550109").exists()


def test_trying_again_never_lifts_a_stop(host, plan, texters, twilio):
    party = plan(texters)
    Contact.objects.filter(address=ANN).update(error_code="blocked")
    stale = host.open(party)
    Contact.objects.filter(address=ANN).update(consent="stopped")

    page = stale.press("Try again")
    sending.drain()
    assert page.part("#flash").startswith("Nothing was sent to Ann. They opted out.")
    assert (Contact.objects.get(address=ANN).consent, twilio.sent) == ("stopped", [])
    assert "Try again" not in page.text


@pytest.mark.parametrize(
    ("ours", "theirs", "one_way"),
    [
        ("+12025550199", KOREAN, True),
        ("+821020000001", KOREAN, True),
        ("+12025550199", MEXICAN, True),
        ("+522221234568", MEXICAN, False),
        ("+12025550199", "+15062345678", False),
    ],
)
def test_a_phone_that_cannot_text_back_is_pointed_out_and_email_is_preferred(
    host, plan, twilio, smtp, monkeypatch, ours, theirs, one_way
):
    monkeypatch.setenv("TWILIO_FROM_NUMBER", ours)
    monkeypatch.setenv("PARTYHOST_SMS_COUNTRIES", "US,CA,KR,MX")
    both = {"name": "Ann", "phone": theirs, "email": "ann@example.com", "consented": True}
    party = plan([both, {"name": "Ben", "phone": theirs[:-1] + "9", "consented": True}])
    page = host.open(party).press("Invite")

    assert mailed(smtp) == ["ann@example.com"] * one_way
    assert len(twilio.bodies(theirs)) == (not one_way)
    assert ["cannot text back" in row(page, party, name) for name in ("Ann", "Ben")] == [False, one_way]
    assert ("cannot text back" in page.follow("Ben").text) == one_way


def test_the_host_is_warned_when_mail_can_be_neither_answered_nor_followed(host, plan, smtp, monkeypatch):
    party = plan(MIXED)
    assert "Guests cannot answer by email" in host.open(party).press("Invite").text
    sending.drain()
    assert "tell your host instead" in smtp.messages[0].get_body(["plain"]).get_content()
    monkeypatch.setenv("PARTYHOST_URL", "http://testserver")
    assert "Guests cannot answer by email" not in host.open(party).text


def test_the_guest_list_marks_those_whose_address_is_of_no_use(host, plan, smtp):
    assert host.open(plan(MIXED), "guests/").text.count("Cannot be reached") == 2


def test_a_bounce_is_no_sign_that_a_guest_has_turned_up(host, plan, smtp):
    party = plan(MIXED)
    host.open(party).press("Invite")
    inbox.set_aside("email", "bounce", "It is a bounce.", Outgoing.objects.get())
    assert party.guests.get(name="Ann") in attendance.not_seen(party, list(guests.of(party)))
