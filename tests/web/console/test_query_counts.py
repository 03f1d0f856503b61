import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext


@pytest.mark.parametrize(
    ("presses", "paths"),
    [
        (["Invite"], ["", "seats/", "messages/", "announce/"]),
        (["Start the game"], ["", "seats/", "messages/", "latecomer/"]),
        (["Start the game", "Yes, end"], ["", "recap/", "results.csv", "party.json"]),
    ],
)
@pytest.mark.parametrize("game", ["deck", "attic"])
def test_queries_do_not_grow_with_guests(host, plan, twilio, game, presses, paths):
    def counts(size):
        listed = [
            {
                "name": f"Guest {n}",
                "phone": f"+120255501{n:02}",
                "consented": True,
                "household": f"Home {n}",
                "gift": "Kite",
            }
            for n in range(size)
        ]
        party = plan(listed, game=game)
        for label in presses:
            host.open(party).press(label)
        found = {}
        for path in paths:
            with CaptureQueriesContext(connection) as queries:
                assert host.get(party, path).status_code == 200
            found[path] = len(queries)
        return found

    assert counts(3) == counts(12 if game == "attic" else 40)
