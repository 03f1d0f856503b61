import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from partyhost.conversation.host import controls
from partyhost.conversation.remarks import speaking
from partyhost.parties import guests
from partyhost.web.guest import snapshots
from partyhost.web.practice.views import rehearsal_path
from tests.web.playing import answer, change, guest, plan, start

pytestmark = pytest.mark.django_db


def counts_through_a_party(client, game, tables, size):
    names = [f"Guest {n}" for n in range(tables * size)]
    party = plan(game, names, named=False, table_size=size, turn_seconds=600, place="remote", rehearsal=True)
    for each in party.guests.all():
        guests.update_guest(each, household=f"Home of {each.name}")
    reader, absent = guest(party, "Guest 2"), guests.add_guest(party, name="Absent", rsvp="out")
    tokens = set(party.guests.values_list("token", flat=True))
    board, phones, refresh = f"/b/{party.board_token}/", rehearsal_path(party), {"X-Live-Version": "-1"}
    pages = {
        "board": lambda: client.get(board),
        "board's refresh": lambda: client.get(f"{board}now/", headers=refresh),
        "guest": lambda: client.get(reader.path),
        "guest's refresh": lambda: client.get(f"{reader.path}now/", headers=refresh),
        "guest with no seat": lambda: client.get(absent.path),
        "guests' streams": lambda: snapshots.take(party, tokens),
        "phones": lambda: client.get(phones),
        "phones' refresh": lambda: client.get(phones, headers=refresh),
    }
    stages = {
        "before": lambda: change(party, lambda party: speaking.say(party, reader, "Hello")),
        "during": lambda: answer(start(party)),
        "after": lambda: change(party, controls.end_early),
    }
    counts = {}
    for stage, reach in stages.items():
        reach()
        for name, show in pages.items():
            # A new version, so that nothing is kept from the last page.
            change(party, lambda _party: None)
            with CaptureQueriesContext(connection) as queries:
                assert getattr(show(), "status_code", 200) == 200
            counts[stage, name] = len(queries)
    return counts


@pytest.mark.parametrize("game", ["deck", "rps", "attic"])
def test_queries_do_not_grow_with_guests_or_tables(client, game):
    small, large = counts_through_a_party(client, game, 2, 4), counts_through_a_party(client, game, 4, 5)
    assert {page: (small[page], count) for page, count in large.items() if count > small[page]} == {}
