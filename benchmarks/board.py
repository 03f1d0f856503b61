"""From a reply's webhook until each watcher holds the new board's HTML."""

import asyncio
import math
import random
import re
import time
from dataclasses import dataclass, field

import aiohttp

from benchmarks.harness.installation import Installation
from benchmarks.harness.parties import make_parties
from benchmarks.harness.phones import Phones
from benchmarks.harness.report import Findings, Options, Row, percentile, spread

PLAYERS = 24
POLLERS, POLL_SECONDS = 5, 2
BOARD_EVENT = re.compile(rb'data: \{"version": (\d+), "now": \d+, "html": "')


@dataclass(frozen=True)
class Delays:
    """In seconds, for each move at each screen of the party that moves."""

    streamed: list[float]
    polled: list[float]


@dataclass
class Watcher:
    token: str
    boards: list[tuple[int, float]] = field(default_factory=list)  # Each one's version, and when it came.

    def delay(self, old_version: int, since: float) -> float:
        return next((at - since for version, at in self.boards if version > old_version), math.inf)

    async def listen(self, session: aiohttp.ClientSession) -> None:
        async with session.get(f"/live/{self.token}/?board=0") as response:
            unfinished = b""
            async for chunk in response.content.iter_any():
                *events, unfinished = (unfinished + chunk).split(b"\n\n")
                self.boards += [(int(m[1]), time.time()) for m in map(BOARD_EVENT.match, events) if m]

    async def poll(self, session: aiohttp.ClientSession, first_wait: float) -> None:
        await asyncio.sleep(first_wait)
        while True:
            shown = {"X-Live-Version": str(self.boards[-1][0] if self.boards else -1)}
            async with session.get(f"/b/{self.token}/now/?table=0", headers=shown) as response:
                if await response.read():
                    self.boards.append((int(response.headers["X-Live-Version"]), time.time()))
            await asyncio.sleep(POLL_SECONDS)


async def measure(options: Options) -> Findings:
    streams, count, moves = (50, 5, 5) if options.quick else (500, 50, 30)
    today = await _play(False, streams, count, moves, options)
    released = await _play(True, streams, count, moves, options)
    rows = [
        Row(
            f"Move to board, {streams} streams on {where}",
            spread(now.streamed),
            f"First release: {spread(then.streamed)}. Polling every {POLL_SECONDS} s: {spread(now.polled)}",
            "p95 at most 250 ms",
            percentile(now.streamed, 95) <= 0.25,
        )
        for where, now, then in zip(["one party", f"{count} parties"], today, released, strict=True)
    ]
    method = (
        f"Up to {moves} moves of `deck` with {PLAYERS} players on the embedded server, timed from the "
        f"reply's webhook to the whole HTML at every stream of that party, and at {POLLERS} pollers beside "
        "them. Painting is not included. One process reads all the streams, on the server's cores."
    )
    return Findings(rows, method)


async def _play(released: bool, streams: int, count: int, moves: int, options: Options) -> list[Delays]:
    """With all the streams on one party, and then spread over all the parties."""
    parties = make_parties([PLAYERS, PLAYERS] + [4] * (count - 2))
    with Installation(released) as installation:
        async with Phones(installation, parties) as phones:
            tokens = [line["board_url"].split("/")[-2] for line in installation.load(parties)]
            installation.start()
            await phones.settle()
            with installation.profiled("board-released" if released else "board", options):
                return [
                    await _watch(phones, 0, tokens[0], tokens[:1] * streams, moves),
                    await _watch(phones, 1, tokens[1], tokens * (streams // count), moves),
                ]


async def _watch(phones: Phones, party: int, token: str, watched: list[str], most_moves: int) -> Delays:
    installation, dice = phones.installation, random.Random(0)
    streams, pollers = [Watcher(each) for each in watched], [Watcher(token) for _ in range(POLLERS)]
    session = aiohttp.ClientSession(
        installation.site.url,
        connector=aiohttp.TCPConnector(limit=0),
        timeout=aiohttp.ClientTimeout(sock_read=60),
        raise_for_status=True,
    )
    moves: list[tuple[int, float]] = []
    async with session, asyncio.TaskGroup() as group:
        tasks = [group.create_task(stream.listen(session)) for stream in streams]
        for n, poller in enumerate(pollers):
            tasks.append(group.create_task(poller.poll(session, n * POLL_SECONDS / POLLERS)))
        async with asyncio.timeout(60):
            while not all(watcher.boards for watcher in streams + pollers):
                await asyncio.sleep(0.1)
        while phones.questions[party] and len(moves) < most_moves:
            version = installation.value(f"SELECT version FROM parties_party WHERE board_token = '{token}'")
            moves.append((version, (await phones.move(party)).at))
            # Uneven, so that moves do not fall into step with the server's checks for changes.
            await asyncio.sleep(dice.uniform(0.3, 0.6))
        await asyncio.sleep(POLL_SECONDS + 1)
        for task in tasks:
            task.cancel()
    return Delays(
        [stream.delay(*move) for stream in streams if stream.token == token for move in moves],
        [poller.delay(*move) for poller in pollers for move in moves],
    )
