from datetime import timedelta
from decimal import Decimal

import pytest
from django.utils import timezone

from notifications.models import Contact, Meter, Outgoing
from notifications.outgoing import sending
from notifications.outgoing.errors import explain
from partyhost.parties.models import Party


def row(page, party, name):
    return page.part(f"#guest-{party.guests.get(name=name).pk}")


def test_the_next_step_leads_from_guests_to_invitations_to_the_start(host, plan, twilio, texters):
    assert host.open(plan([])).part("#next-step h2") == "Add your guests"
    party = plan(texters, starts_at=timezone.now() + timedelta(days=5))
    page = host.open(party)
    assert page.part("#next-step button") == "Invite 4 guests"
    assert page.press("Invite").part("#next-step button") == "Remind 4 guests"
    Party.objects.update(starts_at=timezone.now())
    assert host.open(party).part("#next-step button") == "Start the game"


def test_a_party_with_no_date_waits_for_answers_before_the_start(host, plan, twilio, texters):
    party = plan(texters)
    assert host.open(party).press("Invite").part("#next-step button") == "Remind 4 guests"
    party.guests.update(rsvp="in")
    assert host.open(party).part("#next-step button") == "Start the game"


def test_with_nothing_set_up_the_guest_list_still_leads_to_invitations(host, plan, texters):
    page = host.open(plan(texters), "guests/").follow("Next: invite them")
    assert page.part("#next-step button") == "Invite 4 guests"
    assert "only to the practice phones" in page.part("#next-step")
    page = page.press("Invite")
    assert "4 guests are being invited. It goes only to the practice phones." in page.text
    assert "4 guests get no real messages" in page.text
    assert page.part("#next-step button") == "Start the game"


def test_a_list_of_names_alone_leads_straight_to_the_start(host, plan):
    page = host.open(plan(), "guests/").follow("Next: get ready to play")
    assert page.part("#next-step button") == "Start the game"


def test_each_guest_shows_how_they_are_reached_and_what_they_owe(host, plan, twilio, texters):
    texters[0] |= {"rsvp": "in", "address": "1 Elm St", "gift": {"name": "Kite", "price": Decimal(40)}}
    party = plan([*texters[:3], "Dee"], place="remote", price_limit=25)
    Contact.objects.filter(address=texters[1]["phone"]).update(error_code="landline")
    Contact.objects.filter(address=texters[2]["phone"]).update(consent="stopped")
    page = host.open(party)
    assert row(page, party, "Ann").endswith(
        "Coming By text Gift entered Address given $40 is over the limit of $25."
    )
    assert f"Cannot be reached No gift yet No address yet {explain('landline')}" in row(page, party, "Ben")
    assert explain("stopped") in row(page, party, "Cy")
    assert "No phone or email" in row(page, party, "Dee")
    assert page.part("#next-step button") == "Invite 1 guest"


def test_a_double_click_sends_one_invitation_reminder_and_announcement(host, plan, twilio, texters):
    party = plan(texters)
    for path, label, typed in [("", "Invite", {}), ("", "Remind", {}), ("announce/", "Send", {"text": "Hi"})]:
        page, before = host.open(party, path), Outgoing.objects.count()
        page.press(label, **typed)
        assert "4 guests" in page.press(label, **typed).part("#flash .success")
        assert Outgoing.objects.count() == before + 4


def test_a_reminder_goes_only_to_those_who_owe_something(host, plan, twilio, texters):
    texters[0] |= {"rsvp": "in", "gift": "Kite"}
    texters[1] |= {"rsvp": "in"}
    texters[2] |= {"rsvp": "out"}
    host.open(plan(texters)).press("Remind 1 guest")
    assert [message.contact.address for message in Outgoing.objects.all()] == [texters[1]["phone"]]


def test_a_refused_announcement_keeps_what_was_typed(host, plan):
    page = host.open(plan(), "announce/").press("Send", text="x" * 601)
    assert "at most 600 characters" in page.text
    assert page.part("textarea") == "x" * 601
    assert not Outgoing.objects.exists()


def test_someone_who_joined_by_link_is_approved_or_declined(host, plan):
    party = plan(["Ann", {"name": "Eve", "approved": False}, {"name": "Fay", "approved": False}])
    stale = host.open(party)
    stale.press("Approve Eve").press("Decline Fay")
    assert "already been approved" in stale.press("Decline Eve").text
    assert list(party.guests.values_list("name", "approved")) == [("Ann", True), ("Eve", True)]


def test_dismissing_a_notice_leaves_a_newer_one(host, plan):
    party = plan(notice="Ann opted out.")
    page = host.open(party)
    Party.objects.update(notice="Ben opted out.")
    page = page.press("Dismiss")
    assert "Ben opted out." in page.text
    assert "opted out" not in page.press("Dismiss").text


@pytest.mark.parametrize(("link", "prefix"), [("join", "j"), ("board", "b")])
def test_a_link_is_replaced_once(host, plan, client, link, prefix):
    party = plan()
    old = f"/{prefix}/{getattr(party, link + '_token')}/"
    first, stale = host.open(party), host.open(party)
    assert old in first.html
    first.press(f"Replace the {link} link")
    party.refresh_from_db()
    new = f"/{prefix}/{getattr(party, link + '_token')}/"
    assert "already been replaced" in stale.press(f"Replace the {link} link").text
    assert (client.get(old).status_code, client.get(new).status_code) == (404, 200)


def test_the_estimate_states_its_price(host, plan, twilio, texters):
    expect = host.open(plan(texters)).part("#expect")
    assert "About 5 minutes" in expect
    assert "About US$0.35 in texts" in expect
    assert "29 segments sent, at an assumed US$0.012 each" in expect


@pytest.mark.parametrize(
    ("limit", "used", "today", "warning"),
    [
        (1000, 0, 0, None),
        (1000, 850, 0, "This party's text budget is nearly used up: 150 of 1000"),
        (1000, 1000, 0, "This party's text budget is used up"),
        (20, 0, 0, "This party's text budget has 20 segments left, and the game needs about 29"),
        (1000, 0, 900_000, "Today's text budget for this site is nearly used up"),
        (1000, 0, 999_990, "Today's text budget for this site has 10 segments left"),
    ],
)
def test_a_tight_budget_is_warned_of(host, plan, twilio, texters, limit, used, today, warning):
    party = plan(texters, sms_budget=limit)
    party.topic.segments_used = used
    party.topic.save()
    Meter.objects.create(day=timezone.now().date(), segments=today)
    text = host.open(party).text
    assert warning in text if warning else "budget" not in text


def test_a_rehearsal_is_a_started_copy_that_sends_and_reveals_nothing(host, plan, twilio, texters):
    texters[0]["gift"], texters[3]["rsvp"] = "Secret kite", "out"
    party = plan(texters, pace="slow")
    page = host.open(party)
    page.press("Rehearse")
    phones = page.press("Rehearse")
    copy = Party.objects.get(rehearsal=True)
    sending.drain()
    assert phones.url == f"/parties/{copy.pk}/phones/"
    assert (copy.status, Party.objects.get(pk=party.pk).status) == ("playing", "planning")
    assert set(copy.guests.exclude(table=None).values_list("name", "autoplay")) == {
        ("Ann", "bot"),
        ("Ben", "bot"),
        ("Cy", "bot"),
    }
    assert sorted(copy.gifts.values_list("name", flat=True)) == ["Brass teapot", "Tiny cactus", "Wool socks"]
    assert set(Outgoing.objects.values_list("channel", flat=True)) == {"practice"}
    assert twilio.sent == []


def test_a_rehearsal_that_cannot_start_leaves_no_copy(host, plan):
    party = plan()
    page = host.open(party)
    party.guests.exclude(name="Ann").delete()
    assert "at least 2 players" in page.press("Rehearse").text
    assert Party.objects.count() == 1


@pytest.mark.parametrize(
    ("choice", "seated"), [("seat", ["Ann", "Ben", "Cy"]), ("leave_out", ["Ann", "Ben"])]
)
def test_start_says_who_is_seated_and_asks_about_the_unanswered(host, plan, choice, seated):
    party = plan(["Ann", "Ben", {"name": "Cy", "invited_at": timezone.now()}, {"name": "Dee", "rsvp": "out"}])
    page = host.open(party)
    assert "3 players will be seated for White Elephant: Ann, Ben, Cy." in page.text
    assert "1 of them was asked and has not said yes Cy" in page.text
    page.press("Start the game", unanswered=choice)
    assert not page.press("Start the game", unanswered=choice).parts(".error")
    assert [guest.name for guest in party.tables.get().guests.all()] == seated


def test_start_is_refused_when_the_players_are_not_those_shown(host, plan):
    party = plan()
    page = host.open(party)
    party.guests.filter(name="Dee").update(rsvp="out")
    assert "The list of players has changed" in page.press("Start the game").text
    assert not party.tables.exists()


def test_the_host_notes_an_answer_unless_the_guest_has_since_given_one(host, plan):
    party = plan()
    page = host.open(party).follow("Ben")
    page.press("Not coming")
    assert "so it was kept" in page.press("Coming").text
    assert party.guests.get(name="Ben").rsvp == "out"


def test_an_invitation_is_not_sent_to_someone_who_opted_out_meanwhile(host, plan, twilio, texters):
    page = host.open(plan(texters)).follow("Ann")
    Contact.objects.filter(address=texters[0]["phone"]).update(consent="stopped")
    assert f"Nothing was sent to Ann. {explain('stopped')}" in page.press("Send their invitation").text
    assert not Outgoing.objects.exists()
