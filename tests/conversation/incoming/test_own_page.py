"""Guests who ask for their page, or share a phone with someone who has one."""

import pytest

from partyhost.conversation.host import invitations
from tests.support.room import texters

SITE = "https://party.example.com"
COUPLE = [{"name": name, "phone": "+12025550160", "consented": True} for name in ("Dan", "Eve")]


@pytest.fixture(params=["deck", "santa"])
def couple(request, room, monkeypatch):
    monkeypatch.setenv("PARTYHOST_URL", SITE)
    room.load([*COUPLE, *texters("Ann")], game=request.param)
    return room


def pages_in(room, text):
    return [guest.name for guest in room.party.guests.order_by("pk") if SITE + guest.path in text]


def test_an_invitation_has_a_page_for_each_who_shares_the_phone(couple):
    (invitation,) = couple.to("Eve", couple.host(invitations.invite))
    assert pages_in(couple, invitation) == ["Dan", "Eve"]
    assert f"Eve: {SITE}{couple.guest('Eve').path}" in invitation


def test_a_guest_gets_their_page_by_asking(couple):
    for name, words, pages in [
        ("Ann", "MY PAGE", ["Ann"]),
        ("Ann", "I lost the link to my page", ["Ann"]),
        ("Ann", "where is Dan's page?", ["Ann"]),
        ("Eve", "this is Eve, what is my page?", ["Eve"]),
        ("Eve", "can you send our pages", ["Dan", "Eve"]),
        ("Ann", "what is the zoom link?", []),
    ]:
        assert pages_in(couple, couple.answer_to(name, words)) == pages, words


def test_without_a_public_address_no_link_is_sent(room):
    room.load(texters("Ann", "Ben"))
    assert "We have no link to send you." in room.answer_to("Ann", "MY PAGE")
