import random
from statistics import mean

import pytest

from notifications import segments
from partyhost.conversation.host import players, restarting
from partyhost.conversation.host.forecast import postage
from partyhost.conversation.host.forecast.outlook import Outlook
from partyhost.parties import guests, seating, shipping
from partyhost.parties.countries import country_of
from partyhost.parties.models import Gift
from tests.support.crowd import across_the_pacific
from tests.support.room import texters


def warnings(party):
    warning = Outlook(party, seating.players(party)).postage_warning
    return [warning] if warning else []


def pacific(room, game="classic", **settings):
    return room.load(across_the_pacific(), game, **{"remote": True, "shuffle_seats": True, **settings})


def posted(party):
    """How many parcels a finished game made, and how many of them cross a border."""
    won = [gift for gift in shipping.load_won_gifts(party) if gift.parcel_id]
    abroad = {gift.parcel_id for gift in won if country_of(gift.bringer) != country_of(gift.winner)}
    return party.parcels.count(), len(abroad)


def test_the_warning_counts_parcels_and_names_the_countries(room):
    (warning,) = warnings(pacific(room))
    assert warning == (
        "Expect about 13 parcels. About 8 would cross a border (United States, Australia, New Zealand). "
        "Drink, food and batteries travel badly."
    )
    assert segments.count(warning) == 1


@pytest.mark.parametrize("by_country", [False, True])
def test_the_forecast_is_close_to_played_games(room, seed, by_country):
    party, played = pacific(room, "deck", options={"auto_draw": True}, tables_by_country=by_country), []
    likely = postage.likely(party, seating.players(party))
    for number in range(3):
        seed(number)
        room.start()
        room.play_out(random.Random(number))
        played.append(posted(party))
        party.parcels.all().delete()
        room.host(
            lambda locked: (seating.clear_tables(locked), type(locked).objects.update(status="planning"))
        )
    parcels, abroad = map(mean, zip(*played, strict=True))
    assert (likely.parcels, likely.abroad) == (pytest.approx(parcels, abs=1.5), pytest.approx(abroad, abs=2))
    assert (abroad == 2) == by_country


def test_the_warning_is_the_same_whatever_is_wrapped(room):
    party = pacific(room)
    before = warnings(party)
    Gift.objects.filter(bringer__name="Ann").update(name="Red wine")
    Gift.objects.exclude(bringer__name="Ann").update(kind=Gift.Kind.DIGITAL)
    assert warnings(party) == before


@pytest.mark.parametrize(("game", "settings"), [("classic", {"remote": False}), ("attic", {})])
def test_nothing_is_said_where_nothing_is_posted(room, game, settings):
    assert warnings(pacific(room, game, **settings)) == []


def test_one_household_posts_nothing(room):
    assert warnings(room.load(texters("Ann", "Ben", "Cy", household="Lees"), remote=True)) == []


def test_parcels_within_one_country_are_only_counted(room):
    party = room.load(texters("Ann", "Ben", "Cy", "Dee"), remote=True)
    assert warnings(party) == ["Expect about 4 parcels. None would cross a border."]
    assert not Outlook(party, seating.players(party)).by_country


def test_the_hosts_own_gifts_set_out_from_her_country(room):
    party = pacific(room, "deck", options={"players_brought": False}, region="AU")
    assert postage.likely(party, seating.players(party)) == postage.Postage(10, 5, ["AU", "US", "NZ"])
    assert not Outlook(party, seating.players(party)).by_country


def test_those_in_the_room_hand_their_gifts_over(room):
    listed = texters("Ann", "Ben", "Cy", "Dee", "Eve", in_room=True)
    listed[0] |= {"in_room": False, "timezone": "Asia/Tokyo"}
    party = room.load(listed, place="mixed")
    assert postage.likely(party, seating.players(party)) == postage.Postage(2, 2, ["US", "JP"])


@pytest.mark.parametrize(
    ("details", "beside"),
    [
        ({"timezone": "America/Denver"}, "Ann"),
        ({"timezone": "Australia/Perth"}, "Hal"),
        ({"timezone": "America/Toronto"}, "Ann"),
        ({"timezone": "Pacific/Fiji"}, "Hal"),
        ({"timezone": "Australia/Perth", "household": "Lees"}, "Ann"),
    ],
)
def test_a_latecomer_joins_their_household_their_country_or_the_nearest(room, details, beside):
    pacific(room, tables_by_country=True)
    room.start()
    room.host(
        lambda party: players.add_latecomer(party, guests.add_guests(party, [{"name": "Zed", **details}])[0])
    )
    assert room.guest("Zed").table == room.guest(beside).table


def test_tables_by_country_outlast_going_back_to_before_the_start(room):
    party = pacific(room, tables_by_country=True)
    room.start()
    room.host(restarting.back_to_before_start, party.tables.first().pk)
    room.start()
    assert [table.guests.count() for table in party.tables.all()] == [7, 7]
    assert room.guest("Ned").table == room.guest("Hal").table != room.guest("Ann").table
