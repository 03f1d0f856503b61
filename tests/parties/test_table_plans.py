import random

import pytest

from partyhost.parties import guests, planning, seating
from partyhost.parties.countries import country_of
from partyhost.parties.problems import Problem

pytestmark = pytest.mark.django_db

ZONES = {
    "US": "America/Chicago",
    "CA": "America/Toronto",
    "AU": "Australia/Sydney",
    "NZ": "Pacific/Auckland",
    "GB": "Europe/London",
    "FR": "Europe/Paris",
    "DE": "Europe/Berlin",
}


def party_of(living, homes=(), **settings):
    """`living` has a country for each guest, and `homes` the households of the first of them."""
    settings = {"name": "Yule", "game": "classic", "place": "remote", "tables_by_country": True, **settings}
    party, codes = planning.create_party(None, **settings), living.split()
    rows = [{"name": f"Guest {n}", "timezone": ZONES[code]} for n, code in enumerate(codes)]
    for row, home in zip(rows, homes, strict=False):
        row["household"] = home
    guests.add_guests(party, rows)
    return party


def tables(party, about=country_of):
    return [" ".join(sorted(map(about, circle))) for circle in seating.split(party, seating.players(party))]


def home(guest):
    return guest.household.name if guest.household else "-"


@pytest.mark.parametrize(
    ("living", "expected"),
    [
        ("AU US AU US AU US US", ["US US US US", "AU AU AU"]),
        ("US US US US US AU AU AU NZ", ["US US US US US", "AU AU AU NZ"]),
        ("US US US US CA CA AU AU AU", ["CA CA US US US US", "AU AU AU"]),
        ("US US US US GB FR DE", ["US US US US", "DE FR GB"]),
        ("US US US AU AU", ["AU AU US US US"]),
        ("US AU", ["AU US"]),
    ],
)
def test_a_country_with_too_few_joins_the_nearest(living, expected):
    assert tables(party_of(living)) == expected


def test_a_household_stays_together_though_one_of_it_is_abroad():
    assert tables(party_of("US US AU US AU AU AU", "LLL")) == ["AU US US US", "AU AU AU"]


def test_the_room_stays_together_though_it_has_a_visitor():
    party = party_of("US US AU US AU AU AU", place="mixed")
    party.guests.filter(name__in=["Guest 0", "Guest 1", "Guest 2"]).update(in_room=True)
    assert tables(party) == ["AU US US US", "AU AU AU"]


def test_a_large_country_is_split_between_households():
    party = party_of("US " * 9 + "AU AU AU", "ABCABCA", table_size=5)
    assert tables(party, home) == ["- - A A A", "B B C C", "- - -"]


def test_a_household_is_parted_only_when_no_table_could_hold_it():
    assert tables(party_of("US " * 9, "A" * 6, table_size=4), home)[0] == "A A A A A A"
    assert [len(each.split()) for each in tables(party_of("US " * 14, "A" * 14, game="attic"))] == [7, 7]


def test_the_host_can_still_put_a_guest_at_a_table():
    party = party_of("US US US US AU AU AU", game="attic")
    party.guests.filter(name="Guest 0").update(planned_table=2)
    assert tables(party) == ["US US US", "AU AU AU US"]
    party.guests.filter(name="Guest 1").update(planned_table=2)
    with pytest.raises(Problem, match="table 1 has 2"):
        tables(party)


@pytest.mark.parametrize("seed", range(8))
def test_any_party_is_seated_once_each_at_tables_that_no_shuffle_resizes(seed):
    dice = random.Random(seed)
    count = dice.randint(3, 40)
    party = party_of(
        " ".join(dice.choices(list(ZONES), [9, 1, 5, 1, 1, 1, 1], k=count)),
        dice.choices("ABCDEFGH", k=count // 2),
        game=dice.choice(["attic", "deck"]),
        table_size=dice.choice([0, 3, 4, 7]),
    )
    players = seating.players(party)
    listed, shuffled = seating.split(party, players), seating.split(party, dice.sample(players, count))
    assert sorted(guest.pk for circle in shuffled for guest in circle) == sorted(g.pk for g in players)
    assert list(map(len, listed)) == list(map(len, shuffled))
