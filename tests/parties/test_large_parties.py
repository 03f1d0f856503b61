"""What is done to a whole party takes no query for each guest or household."""

import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import matches
from partyhost.parties import guests, planning, seating
from partyhost.parties.files.partyfile import load_party, read_party_file
from partyhost.parties.problems import Problem

pytestmark = pytest.mark.django_db

# Few enough for SQLite to take each bulk insert as one statement.
FEW, MANY = 4, 24


def couples(count):
    return [{"name": f"G{n}", "household": f"H{n // 2}", "email": f"g{n}@example.com"} for n in range(count)]


def party_file(count, **settings):
    listed = [row | {"gift": {"name": "Mug"}, "wishes": ["Socks"]} for row in couples(count)]
    homes = [{"name": f"H{n}", "address": f"{n} Elm St", "carer": f"G{2 * n + 1}"} for n in range(count // 2)]
    party = {"name": "P", "game": "classic", "table_size": 2, "guests": listed, "households": homes}
    return read_party_file(json.dumps(party | settings).encode())[0][1]


def loaded(count):
    return load_party(party_file(count), None)[0]


def queries(action, *args):
    with CaptureQueriesContext(connection) as captured:
        action(*args)
    return len(captured)


def test_adding_guests_takes_as_many_queries_for_many_households():
    few, many = (planning.create_party(None, name="P") for _ in range(2))
    assert queries(guests.add_guests, few, couples(FEW)) == queries(guests.add_guests, many, couples(MANY))
    assert [home.members.count() for home in many.households.all()] == [2] * (MANY // 2)


def test_a_refused_list_leaves_no_household_behind():
    party = planning.create_party(None, name="P")
    with pytest.raises(Problem, match="already a guest called G0"):
        guests.add_guests(party, [*couples(FEW), {"name": "G0"}])
    assert not party.households.exists()


def test_loading_takes_as_many_queries_for_many_guests():
    assert queries(load_party, party_file(FEW), None) == queries(load_party, party_file(MANY), None)


def test_loading_takes_no_query_for_a_household_that_names_no_carer():
    few, many = (party_file(n, households=[{"name": f"H{k}"} for k in range(n // 2)]) for n in (FEW, MANY))
    assert queries(load_party, few, None) == queries(load_party, many, None)


def test_a_loaded_household_has_its_address_and_carer():
    homes = loaded(FEW).households.values_list("name", "address", "carer__name")
    assert list(homes) == [("H0", "0 Elm St", "G1"), ("H1", "1 Elm St", "G3")]


@pytest.mark.parametrize(
    ("home", "message"),
    [
        ({"name": "H1", "carer": "Zed"}, "carer: There is no guest called Zed."),
        ({"name": "H1", "carer": "G0"}, "carer: G0 is not in this household."),
        ({"name": "New", "carer": "G0"}, "carer: G0 is not in this household."),
    ],
)
def test_a_wrong_household_is_named_by_its_place_in_the_file(home, message):
    with pytest.raises(Problem) as refusal:
        load_party(party_file(FEW, households=[{"name": "H0"}, home]), None)
    assert str(refusal.value) == f"$.households[1].{message}"


def test_copying_takes_as_many_queries_for_many_households():
    assert queries(planning.copy_party, loaded(FEW), None) == queries(planning.copy_party, loaded(MANY), None)


def test_each_further_table_costs_only_the_insert_of_its_match():
    few, many = (queries(seating.start_tables, p, seating.players(p)) for p in map(loaded, (FEW, MANY)))
    assert many - few == (MANY - FEW) // 2


def test_the_winners_at_every_table_are_recorded_together(django_assert_num_queries):
    party = loaded(MANY)
    tables = [table for table, _events in seating.start_tables(party, seating.players(party))]
    for table in tables:
        matches.end(table.match)
    with django_assert_num_queries(3):
        seating.record_winners(tables)
    won = {gift.winner.key: gift.key for gift in party.gifts.select_related("winner")}
    assert won == {key: gift for table in tables for key, gift in matches.result(table.match).holds.items()}
