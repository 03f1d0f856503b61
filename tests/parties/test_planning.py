from decimal import Decimal

import pytest

from partyhost.parties import gifts, guests, planning
from partyhost.parties.problems import Problem

pytestmark = pytest.mark.django_db


@pytest.fixture
def party():
    party = planning.create_party(None, name="P", price_minimum=Decimal(10), price_limit=Decimal(25))
    guests.add_guest(party, name="Ann", phone="202 555 0101", household="Lee", address="1 Elm St", rsvp="in")
    guests.add_guest(party, name="Tim", household="lee")
    return party


@pytest.mark.parametrize(
    ("price", "warning"),
    [
        ("25", ""),
        ("10", ""),
        ("25.01", "$25.01 is over the limit of $25."),
        ("9", "$9 is under the minimum of $10."),
    ],
)
def test_a_price_outside_the_limits_is_warned_of(party, price, warning):
    assert gifts.save_gift(gifts.gift_of(party.guests.first()), price=Decimal(price)) == warning
    assert party.gifts.get().price == Decimal(price)


def test_a_price_over_the_limit_can_be_refused(party):
    planning.update_party(party, over_limit="refuse")
    with pytest.raises(Problem, match="over the limit"):
        gifts.save_gift(gifts.gift_of(party.guests.first()), name="Yacht", price=Decimal(26))
    assert not party.gifts.exists()


def test_the_game_is_fixed_once_it_has_started(party):
    party.status = "playing"
    with pytest.raises(Problem, match="cannot change"):
        planning.update_party(party, game="classic", options={})


def test_an_address_in_any_script_is_kept_as_typed(party):
    address = "〒100-8111\n東京都千代田区千代田１−１\nشارع النيل ١٢"
    guests.set_address(guests.of(party).get(name="Tim"), address)
    assert [guest.home_address for guest in guests.of(party)] == [address, address]


def test_control_characters_never_reach_a_name(party):
    assert guests.add_guest(party, name=" Ben\r\nBcc:\0 x ").name == "Ben Bcc: x"


def test_a_party_holds_at_most_a_thousand_guests(party):
    with pytest.raises(Problem, match="at most 1,000 guests"):
        guests.add_guests(party, [{"name": f"G{n}"} for n in range(999)])
    assert party.guests.count() == 2


def test_a_copy_has_the_people_but_not_their_answers_gifts_or_links(party):
    gifts.save_gift(gifts.gift_of(party.guests.first()), name="Teapot")
    copy = planning.copy_party(party, None, name="Next year")
    ann, tim = guests.of(copy)
    assert (ann.phone, ann.rsvp, tim.home_address) == ("+12025550101", "unknown", "1 Elm St")
    assert tim.spoken_for_by == ann
    assert ann.token != party.guests.first().token
    assert not copy.gifts.exists()


def test_a_rehearsal_holds_nobodys_contacts_or_address(party):
    rehearsal = planning.copy_party(party, None, rehearsal=True)
    assert {(guest.phone, guest.home_address) for guest in guests.of(rehearsal)} == {("", "")}


def test_removing_a_guest_removes_their_photo(party, django_capture_on_commit_callbacks):
    gift = gifts.gift_of(party.guests.first())
    gifts.save_gift(gift, photo=b"a photo")
    with django_capture_on_commit_callbacks(execute=True):
        guests.remove_guest(gift.bringer)
    assert not gift.photo.storage.exists(gift.photo.name)


def test_a_household_with_no_address_takes_that_of_a_guest_who_joins_it(party):
    ben = guests.add_guest(party, name="Ben", address="2 Oak Ave")
    guests.update_guest(ben, household="Ito")
    assert party.households.get(name="Ito").address == "2 Oak Ave"
