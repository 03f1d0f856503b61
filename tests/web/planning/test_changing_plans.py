"""Changes to the settings that surprise the host, or that guests should hear of."""

from datetime import UTC, datetime
from decimal import Decimal

import pytest
from django.test import Client

from partyhost.conversation.host import invitations
from partyhost.parties import gifts, planning
from partyhost.parties.models import Party
from tests.support.pages import Form, errors, words
from tests.support.room import texters
from tests.web.playing import texts


def settings(client, party):
    return client.get(f"/parties/{party.pk}/settings/")


def save(client, party, **changes):
    return Form(settings(client, party), "Save settings").send(changes)


@pytest.fixture
def invited(mail_room, host):
    """Ann by text and Ben by email. Cleo has said no, and Dev has not been invited."""
    listed = texters("Ann", "Ben", "Cleo", "Dev")
    listed[1] |= {"phone": None, "email": "ben@example.com", "timezone": "Asia/Tokyo"}
    party = mail_room.load(listed, price_limit=25)
    planning.update_party(party, owner=host, starts_at=datetime(2026, 12, 19, 18, tzinfo=UTC))
    party.guests.update(rsvp="unknown")
    mail_room.host(invitations.invite, list(party.guests.exclude(name="Dev")))
    mail_room.says("Cleo", "OUT")
    return mail_room


def test_the_host_is_offered_to_tell_invited_guests_and_nothing_goes_until_then(invited, client):
    save(client, invited.party, starts_at="2026-12-20T18:00")
    page = save(client, invited.party, price_limit="30")
    assert (texts(page, "#tell-changes h2"), invited.settle()) == (["Tell 2 guests of the change?"], [])

    form = Form(page, "Tell them")
    assert texts(form.send(), ".notice.success, #tell-changes") == ["Telling 2 guests."]
    form.send()
    text, mail = sorted(invited.settle(), key=lambda heard: heard.address)
    told = "A change to Yule. It is now on Sun Dec 20, 6:00 PM UTC. Gifts should now cost up to $30."
    assert (text.body, told in words(page)) == (told, True)
    assert "Mon Dec 21, 3:00 AM JST" in mail.body
    (entry,) = (part for part in mail.mail.walk() if part.get_content_type() == "text/calendar")
    assert b"DTSTART:20261220T180000Z" in entry.get_payload(decode=True)


def test_the_offer_ends_when_it_is_declined_or_the_change_is_taken_back(invited, client):
    party = invited.party
    assert "The place is now The barn." in words(save(client, party, venue="The barn"))
    assert texts(save(client, party, venue=""), "#tell-changes") == []
    declined = Form(save(client, party, price_limit=""), "No need").send()
    assert (texts(declined, "#tell-changes"), invited.settle()) == ([], [])
    assert texts(save(client, party, note="Hats"), "#tell-changes") == []


def test_co_hosts_share_one_offer(invited, client):
    other = Client()
    other.force_login(invited.party.cohosts.create(username="cohost"))
    mine = Form(save(client, invited.party, price_limit="30"), "Tell them")
    Form(settings(other, invited.party), "Tell them").send()
    assert len(invited.settle()) == 2
    assert ("no change left" in words(mine.send()), invited.settle()) == (True, [])


def test_during_the_game_only_a_new_place_or_call_is_worth_telling(invited, client):
    invited.party.guests.exclude(name="Cleo").update(rsvp="in")
    invited.start()
    page = save(client, invited.party, price_limit="30", video_url="https://call.example/2")
    Form(page, "Tell them").send()
    assert invited.to("Ann", invited.settle()) == ["A change to Yule. Video call: https://call.example/2"]


def test_nothing_is_offered_before_the_invitations(client, party, ann):
    assert texts(save(client, party, price_limit="30"), "#tell-changes") == []


def test_past_dates_are_saved_with_a_warning_once(client, party):
    page = save(client, party, starts_at="2020-12-19T19:00", deliver_by="2020-12-24")
    assert "Saturday, December 19, 2020, 7:00 PM, has already passed" in words(page)
    assert "Thursday, December 24, 2020, has already passed" in words(page)
    assert "already passed" not in words(save(client, party, note="Hats"))
    assert "already passed" not in words(save(client, party, starts_at="2099-12-19T19:00"))
    new = Form(client.get("/parties/new/"), "Next").send(name="Do", starts_at="2020-12-19T19:00")
    assert "already passed" in words(new)


def test_a_new_currency_says_what_becomes_of_the_amounts_and_asks_first(client, party, ann):
    gifts.save_gift(gifts.gift_of(ann), name="Kite", price=Decimal("19.99"))
    page = save(client, party, currency="JPY", note="Hats")
    assert errors(page) == {
        "currency": "Amounts are not converted. $25 would become ¥25. "
        "A gift entered at $19.99 would read ¥20. Save again to go ahead."
    }
    assert "currency" in errors(Form(page, "Save settings").send(currency="EUR"))
    assert Party.objects.get().currency == "USD"
    Form(page, "Save settings").send()
    assert Party.objects.values_list("currency", "price_limit", "note").get() == ("JPY", 25, "Hats")


def test_a_new_currency_with_new_amounts_needs_no_question(client, party):
    assert errors(save(client, party, currency="JPY", price_limit="3000")) == {}


@pytest.fixture
def priced(invited):
    for name, price in ("Ann", 24), ("Ben", 20), ("Cleo", 24):
        gifts.save_gift(gifts.gift_of(invited.party.guests.get(name=name)), name="Kite", price=Decimal(price))
    return invited


def test_a_lower_limit_is_told_to_the_host_and_to_those_whose_gifts_are_over_it(priced, client):
    page = save(client, priced.party, price_limit="20")
    assert "1 gift does not fit the new limit. See Ann under Gifts." in words(page)
    Form(page, "Tell them").send()
    text, mail = sorted(priced.settle(), key=lambda heard: heard.address)
    assert text.body.endswith("up to $20. Please check your gift: $24 is over the limit of $20.")
    assert "check your gift" not in mail.body
    ann, ben = (client.get(priced.party.guests.get(name=name).path) for name in ("Ann", "Ben"))
    assert texts(ann, "#price-warning") == ["$24 is over the limit of $20."]
    assert texts(ben, "#price-warning") == []
    assert "not fit" not in words(save(client, priced.party, note="Hats"))


def test_a_host_who_plays_learns_only_how_many_gifts_are_over_a_new_limit(priced, client, host):
    priced.party.guests.filter(name="Dev").update(user=host)
    shown = words(save(client, priced.party, price_limit="20"))
    assert "1 gift does not fit the new limit." in shown
    assert ("See Ann" in shown, "$24" in shown) == (False, False)
