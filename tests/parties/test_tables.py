from datetime import date

import pytest

from partyhost.parties import gifts, guests, planning, seating
from partyhost.parties.models import Gift
from partyhost.parties.problems import Problem

pytestmark = pytest.mark.django_db


def party_of(count, **settings):
    party = planning.create_party(None, name="P", **{"shuffle_seats": False, **settings})
    return party, guests.add_guests(party, [{"name": f"G{n}"} for n in range(count)])


def order(table):
    return [guest.name for guest in table.guests.all()]


@pytest.mark.parametrize(
    ("game", "count", "size", "sizes"),
    [
        ("deck", 60, 12, [12] * 5),
        ("deck", 13, 12, [7, 6]),
        ("deck", 101, 0, [51, 50]),
        ("deck", 3, 2, [3]),
        ("attic", 13, 0, [7, 6]),
        ("attic", 7, 3, [4, 3]),
    ],
)
def test_tables_are_even_and_within_the_games_limits(game, count, size, sizes):
    party, listed = party_of(count, game=game, table_size=size)
    circles = seating.split(party, listed)
    assert [len(circle) for circle in circles] == sizes
    assert [guest for circle in circles for guest in circle] == listed


def test_a_guest_sits_at_the_table_that_the_host_chose():
    party, listed = party_of(4)
    listed[0].planned_table = 2
    assert seating.split(party, listed) == [[listed[1], listed[2]], [listed[0], listed[3]]]


def test_a_table_that_is_too_small_is_named():
    party, listed = party_of(3)
    listed[0].planned_table = 2
    with pytest.raises(Problem, match="table 2 has 1"):
        seating.split(party, listed)


@pytest.mark.parametrize(("rule", "first"), [("youngest", 1), ("oldest", 2), ("birthday", 3), ("named", 2)])
def test_the_circle_keeps_its_order_and_begins_at_the_first_player(rule, first):
    party, listed = party_of(4, first_player=rule)
    party.first_guest = listed[2]
    for guest, birthday in zip(
        listed[1:], [date(2019, 6, 1), date(1940, 12, 1), date(1980, 1, 2)], strict=True
    ):
        guests.update_guest(guest, birthday=birthday)
    ((table, _events),) = seating.start_tables(party, seating.players(party))
    assert order(table) == [f"G{(first + n) % 4}" for n in range(4)]


def test_only_those_who_are_coming_and_approved_are_seated():
    party, listed = party_of(5)
    guests.update_guest(listed[0], rsvp="out")
    guests.update_guest(listed[1], approved=False)
    guests.update_guest(listed[2], invited_at=party.created_at)
    assert seating.players(party) == listed[2:]
    assert seating.players(party, unanswered=False) == listed[3:]


def test_a_spare_stands_in_for_a_forgotten_gift():
    party, listed = party_of(3)
    gifts.save_gift(gifts.gift_of(listed[0]), name="Teapot")
    gifts.save_gift(Gift(party=party), name="Spare mug")
    ((table, _events),) = seating.start_tables(party, listed)
    entered = {(gift.name, gift.bringer) for gift in table.gifts.all()}
    assert entered == {("Teapot", listed[0]), ("Spare mug", None), ("", listed[2])}


def test_stickers_match_the_numbers_of_the_pile():
    party, listed = party_of(8, game="classic")
    ((table, _events),) = seating.start_tables(party, listed)
    assert [gift.key for gift in table.gifts.order_by("number")] == table.match.deal["pile"]
