import asyncio
import json
from contextlib import asynccontextmanager

import pytest
from django.db import connection, connections

from partyhost.parties.models import Party
from partyhost.web.guest import snapshots
from partyhost.web.live import close_streams, hub, stream, streams
from tests.web.playing import answer, change, guest, plan, start

pytestmark = pytest.mark.django_db(transaction=True)


class Reader:
    def __init__(self, token, query, method):
        self.sent, self.said = asyncio.Queue(), asyncio.Queue()
        scope = {"path": f"/live/{token}/", "method": method, "query_string": query}
        self.task = asyncio.create_task(stream(scope, self.said.get, self.sent.put))

    async def next(self):
        return await asyncio.wait_for(self.sent.get(), 30)

    async def data(self):
        return json.loads((await self.next())["body"].partition(b"data: ")[2])


@asynccontextmanager
async def reading(token, query=b"", method="GET"):
    reader = Reader(token, query, method)
    reader.status = (await reader.next())["status"]
    yield reader
    await reader.said.put({"type": "http.disconnect"})
    await reader.task


async def elsewhere(act, *args):
    def closing():
        act(*args)
        connections.close_all()

    await asyncio.to_thread(closing)


def run(scenario):
    async def until_idle():
        async with asyncio.timeout(60):
            await scenario()
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)
        await streams.hub.read(connections.close_all)

    asyncio.run(until_idle())


def touch(party):
    change(party, lambda _party: None)


def test_a_change_reaches_its_own_party_alone_and_the_hub_then_rests():
    party, other = plan(named=False), plan(named=False)

    async def scenario():
        async with reading(party.board_token) as ours, reading(other.board_token) as theirs:
            assert [(await reader.data())["version"] for reader in (ours, theirs)] == [0, 0]
            await elsewhere(touch, party)
            assert (await ours.data())["version"] == 1
            assert theirs.sent.empty()

    run(scenario)
    assert (streams.hub.watches, streams.hub.open_streams) == ({}, 0)


def test_a_boards_stream_carries_the_board_and_no_wrapped_gift():
    party = plan()

    async def scenario():
        async with reading(party.board_token, b"board=0") as reader:
            assert "Scan to join" in (await reader.data())["html"]
            await elsewhere(start, party, "AH")
            assert "Teapot" not in (await reader.data())["html"]
            await elsewhere(answer, party, "draw")
            board = (await reader.data())["html"]
            assert [number for number in "1234" if f"Teapot {number}" in board] == ["2"]

    run(scenario)


def test_a_korean_boards_stream_carries_what_its_page_would_show(client):
    party = answer(start(plan(names=("민준", "서아"), language="ko"), "AH"))
    fetched = client.get(f"/b/{party.board_token}/now/").text

    async def scenario():
        async with reading(party.board_token, b"board=0") as reader:
            assert (await reader.data())["html"] == fetched

    run(scenario)


def test_a_guests_stream_patches_their_page_unless_they_must_fetch_it():
    party = start(plan("classic", place="remote"))
    ben, dev = (f"guest={guest(party, name).token}".encode() for name in ("Ben", "Dev"))
    token, version = party.board_token, party.version

    async def scenario():
        async with (
            reading(token, ben) as next_up,
            reading(token, dev) as watching,
            reading(token, b"guest=" + b"0" * 24) as unknown,
        ):
            for reader in next_up, watching, unknown:
                assert (await reader.data()).keys() == {"version", "now"}
            await elsewhere(answer, party)
            for reader in next_up, unknown:
                assert (await reader.data()).keys() == {"version", "now"}
            patch = (await watching.data())["patch"]
            assert (patch["from"], patch["to"]) == (version, version + 1)
            assert "Waiting for Ben" in patch["parts"]["#news"]

    run(scenario)


def test_a_change_during_a_snapshot_makes_a_page_that_was_not_patched_fetch(monkeypatch):
    party, take = start(plan()), snapshots.take
    query, version = f"guest={guest(party, 'Dev').token}".encode(), party.version

    def interrupted(*arguments):
        monkeypatch.undo()
        touch(party)
        return take(*arguments)

    monkeypatch.setattr(snapshots, "take", interrupted)

    async def scenario():
        async with reading(party.board_token, query) as reader:
            assert (await reader.data())["version"] == version + 1

    run(scenario)


def test_a_silence_is_filled_with_beats(monkeypatch):
    monkeypatch.setattr(streams, "BEAT_SECONDS", 0.01)
    party = plan(named=False)

    async def scenario():
        async with reading(party.board_token) as reader:
            await reader.next()
            assert (await reader.next())["body"].startswith(b'event: beat\ndata: {"version": 0,')

    run(scenario)


@pytest.mark.parametrize(
    ("token", "method", "status"), [("0" * 24, "GET", 404), ("nonsense", "GET", 404), ("0" * 24, "POST", 405)]
)
def test_a_bad_request_is_refused(token, method, status):
    async def scenario():
        async with reading(token, method=method) as reader:
            assert reader.status == status

    run(scenario)


@pytest.mark.parametrize("limit", ["MOST_STREAMS", "MOST_STREAMS_PER_PARTY"])
def test_a_stream_over_the_limit_is_refused_until_another_ends(monkeypatch, limit):
    monkeypatch.setattr(streams, limit, 1)
    party = plan(named=False)

    async def scenario():
        async with reading(party.board_token) as first, reading(party.board_token) as second:
            assert (first.status, second.status) == (200, 503)
        async with reading(party.board_token) as third:
            assert third.status == 200

    run(scenario)


@pytest.mark.parametrize("cause", ["stopping", "replaced link"])
def test_a_stream_ends(cause):
    party = plan(named=False)

    async def scenario():
        async with reading(party.board_token) as reader:
            await reader.next()
            replace = lambda: Party.objects.update(board_token="f" * 24)  # noqa: E731
            await elsewhere(close_streams if cause == "stopping" else replace)
            assert await reader.next() == {"type": "http.response.body", "body": b""}

    run(scenario)


def test_a_stream_outlives_a_database_outage(monkeypatch, caplog):
    monkeypatch.setattr(hub, "RETRY_SECONDS", 0.01)
    party = plan(named=False)

    def rename(old, new):
        with connection.cursor() as cursor:
            cursor.execute(f"ALTER TABLE {old} RENAME TO {new}")

    async def scenario():
        async with reading(party.board_token) as reader:
            await reader.next()
            await elsewhere(rename, "parties_party", "away")
            try:
                while "waiting for the database" not in caplog.text:
                    await asyncio.sleep(0.01)
            finally:
                await elsewhere(rename, "away", "parties_party")
            await elsewhere(touch, party)
            assert (await reader.data())["version"] == 1

    run(scenario)
