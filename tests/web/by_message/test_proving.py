"""Giving a number or an address on the page, and proving it."""

import json
import random
import re
from datetime import timedelta

import pytest
from django.db import transaction
from django.urls import reverse

from notifications.models import Contact, Outgoing
from notifications.outgoing import sending
from partyhost.conversation.host import attendance
from partyhost.conversation.host.by_message import proving
from partyhost.parties import guests, host_contacts, planning, privacy
from partyhost.parties.files.partyfile import load_party, read_party_file
from partyhost.parties.files.partyfile_export import party_file
from partyhost.parties.models import HostContact, Party
from partyhost.parties.problems import Problem
from partyhost.web.demo import prepare_demo
from tests.support.pages import Form, errors, make_host, signed_in, soup, words
from tests.support.room import texters

NUMBER, OTHER = "+12025550188", "+12025550189"


class Page:
    def __init__(self, party, host):
        self.party, self.host, self.client = party, host, signed_in(host)

    def open(self, route="host_contacts"):
        return self.client.get(reverse(route, args=[self.party.pk]))

    def press(self, button, kind="phone", **typed):
        form = Form(self.open(), button, f"#{kind}")
        form.action = reverse("host_contacts", args=[self.party.pk])
        response = form.send({f"{kind}-{name}": value for name, value in typed.items()})
        sending.drain()
        return response

    def code(self):
        return Outgoing.objects.filter(body__contains="partyhost code").latest("pk").body[:6]

    def prove(self, address, kind="phone", button="Send me a code"):
        self.press(button, kind, address=address)
        return self.press("Confirm", kind, code=self.code())


def page_of(room):
    party = room.load(texters("Ann", "Ben"))
    party.owner = make_host()
    party.save()
    return Page(party, party.owner)


@pytest.fixture
def page(room):
    return page_of(room)


def obeys(room, number):
    room.settle()
    room.traveller.shift(timedelta(seconds=5))
    room.twilio.queue_text(number, "WHO")
    return any("Ann and Ben" in heard.body for heard in room.settle())


def test_a_number_runs_the_party_only_once_its_code_is_typed(page, room):
    assert "sent a code to (202) 555-0188" in words(page.press("Send me a code", address="202 555 0188"))
    (text,) = room.settle()
    assert (text.address, text.body[:6], "Yule" in text.body) == (NUMBER, page.code(), False)
    assert page.code() not in words(page.open()) + words(page.open("party_messages"))
    assert not obeys(room, NUMBER)
    assert "Ready" in words(page.press("Confirm", code=f" {page.code()[:3]} {page.code()[3:]}"))
    assert "You can run Yule" in room.settle()[0].body
    assert obeys(room, NUMBER)


def test_a_bad_number_is_explained_and_kept(page):
    response = page.press("Send me a code", address="555 0188")
    assert "area code" in errors(response)["phone-address"]
    assert soup(response).select_one("[name=phone-address]")["value"] == "555 0188"


def test_a_code_allows_few_tries(page):
    page.press("Send me a code", address=NUMBER)
    form = Form(page.open(), "Confirm")
    form.action = reverse("host_contacts", args=[page.party.pk])
    refusals = [errors(form.send({"phone-code": f"no {n}"}))["phone-code"] for n in range(5)]
    assert ("Tries left: 4" in refusals[0], "last try" in refusals[4]) == (True, True)
    assert "no longer works" in errors(form.send({"phone-code": page.code()}))["phone-code"]
    assert not HostContact.objects.in_force().exists()


def test_a_code_expires(page, room):
    page.press("Send me a code", address=NUMBER)
    room.traveller.shift(proving.CODE_LASTS)
    with transaction.atomic():
        assert "no longer works" in proving.prove(page.party, page.host, "phone", page.code())
    assert "Send me a code" in words(page.open())


def test_the_form_cannot_be_used_to_pester(page, room):
    for number in [NUMBER] * 5 + [f"+120255501{n}" for n in range(70, 76)]:
        response = page.press("Send me a code", address=number)
        if not errors(response):
            page.press("Start again")
    assert "Too many codes" in errors(response)["phone-address"]
    sent = [heard.address for heard in room.settle()]
    assert (sent.count(NUMBER), len(sent)) == (proving.CODES_TO_AN_ADDRESS, proving.CODES_FOR_A_HOST)


def test_a_number_that_opted_out_gets_no_code(page, room):
    room.twilio.queue_text(NUMBER, "STOP")
    room.settle()
    assert "opted out" in errors(page.press("Send me a code", address=NUMBER))["phone-address"]


def test_the_old_number_works_until_the_new_is_proved_and_none_once_removed(page, room):
    page.prove(NUMBER)
    page.press("Use this one instead", address=OTHER)
    assert (obeys(room, NUMBER), obeys(room, OTHER)) == (True, False)
    page.press("Confirm", code=page.code())
    assert (obeys(room, NUMBER), obeys(room, OTHER)) == (False, True)
    page.press("Remove")
    assert not obeys(room, OTHER)


def test_an_email_address_is_proved_the_same_way(mail_room):
    page = page_of(mail_room)
    page.prove("Mina@Example.org", "email")
    assert [heard.mail["Subject"] for heard in mail_room.settle()] == ["Your partyhost code", "Hosting Yule"]


def test_a_cohost_has_her_own_number_for_as_long_as_she_is_one(page, room):
    page.prove(NUMBER)
    page.party.cohosts.add(cohost := make_host("Noor"))
    hers = Page(page.party, cohost)
    assert "555-0188" not in words(hers.open())
    assert "Another host" in errors(hers.press("Send me a code", address=NUMBER))["phone-address"]
    hers.prove(OTHER)
    assert obeys(room, OTHER)
    assert party_file(page.party)["host_phone"] == NUMBER
    assert [row.address for row in planning.copy_party(page.party, cohost).host_contacts.all()] == [OTHER]
    page.party.cohosts.remove(cohost)
    assert [row.address for row in page.party.host_contacts.in_force()] == [NUMBER]


def test_a_number_proved_for_one_party_needs_no_code_for_her_next(page):
    page.prove(NUMBER)
    second = Page(planning.create_party(page.host, name="Office"), page.host)
    assert "Ready" in words(second.press("Send me a code", address=NUMBER))


def test_a_rehearsal_has_a_stand_in_for_her_number_and_deleting_the_party_forgets_it(page):
    page.prove(NUMBER)
    rehearsal = planning.copy_party(page.party, page.host, rehearsal=True)
    assert [row.address for row in rehearsal.host_contacts.all()] == ["host"]
    privacy.delete_party(page.party)
    assert not Contact.objects.filter(address=NUMBER).exists()


def test_without_twilio_it_works_on_a_practice_phone_and_proves_no_real_number(db, request):
    host = make_host()
    page = Page(planning.create_party(host, name="Yule"), host)
    page.press("Send me a code", address=NUMBER)
    page.press("Confirm", code=re.search(r"(\d{6}) is your", words(page.open("party_phones")))[1])
    Form(page.open("party_phones"), "WHO").send()
    sending.drain()
    assert "Nobody is on the guest list yet" in words(page.open("party_phones"))
    assert "host_phone" not in party_file(page.party)

    request.getfixturevalue("twilio")
    assert "proved only on a practice phone" in words(page.open())
    assert "sent a code" in words(page.press("Send me a code"))


def test_a_party_files_contacts_are_read_checked_and_exported(db):
    def load(**fields):
        entry = read_party_file(json.dumps({"name": "Yule", "game": "deck", "guests": [], **fields}).encode())
        return party_file(load_party(entry[0][1], None)[0])

    exported = load(host_phone="(202) 555-0188", host_email="Mina@example.org")
    assert (exported["host_phone"], exported["host_email"]) == (NUMBER, "mina@example.org")
    with pytest.raises(Problem, match=r"\$\.host_phone: .*area code"):
        load(host_phone="555 0188")


def test_the_demo_has_a_hosts_phone(client, db):
    page = client.get(prepare_demo())
    Form(page, "PAUSE").send()
    assert Party.objects.get().status == "paused"


@pytest.mark.parametrize(("own", "texted_at"), [("", NUMBER), (OTHER, OTHER)])
def test_a_host_who_plays_gets_her_turns_at_the_proved_number(page, room, own, texted_at):
    guests.update_guest(attendance.play_too(room.party, page.host), phone=own, consented=bool(own))
    page.prove(NUMBER)
    room.start()
    room.play_out(random.Random(1))
    assert {heard.address for heard in room.log if heard.answers} & {NUMBER, OTHER} == {texted_at}


def test_a_party_files_number_stops_with_its_owners_account(page, room):
    host_contacts.take_on_trust(room.party, "phone", NUMBER)
    assert obeys(room, NUMBER)
    page.host.is_active = False
    page.host.save()
    assert not obeys(room, NUMBER)
