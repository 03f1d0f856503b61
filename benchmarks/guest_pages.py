"""What one move costs while every guest has their own page open."""

import asyncio
import html
import json
import random
import re
import time
from dataclasses import dataclass
from statistics import mean

import aiohttp

from benchmarks.harness.installation import Installation
from benchmarks.harness.parties import make_parties
from benchmarks.harness.phones import Phones
from benchmarks.harness.report import Findings, Options, Row, ms, percentile, progress, spread

MOST_CPU_SECONDS, MOST_DELAY_SECONDS = 0.25, 0.5
SMALL_TABLE = 10
REGION = re.compile(r'data-live="([^"]+)" data-src="([^"]+)" data-version="(\d+)"')
BROWSER = {"Accept-Encoding": "gzip, deflate", "Accept-Language": "en-US,en;q=0.9"}


class Page:
    """Does what live.js does, short of painting: takes a patch where it can, and otherwise fetches."""

    def __init__(self, site: str) -> None:
        self.site = site
        self.session = aiohttp.ClientSession(
            site,
            headers=BROWSER,
            cookie_jar=aiohttp.CookieJar(unsafe=True),  # The default keeps no cookies for an IP address.
            timeout=aiohttp.ClientTimeout(sock_read=120),
            raise_for_status=True,
        )
        self.source = ""
        self.painted = self.shown = self.wanted = -1
        self.painted_at = 0.0
        self.received_bytes = self.fetches = 0
        self.has_heard = asyncio.Event()
        self._is_behind = asyncio.Event()

    async def keep_open(self, url: str) -> None:
        async with self.session:
            async with self.session.get(url.removeprefix(self.site)) as response:
                stream, self.source, version = map(html.unescape, REGION.findall(await response.text())[0])
            self.wanted = int(version)
            self._paint(self.wanted)
            await asyncio.gather(self._listen(stream), self._catch_up())

    async def _listen(self, stream: str) -> None:
        async with self.session.get(stream, headers={"Accept": "text/event-stream"}) as response:
            unfinished = b""
            async for chunk in response.content.iter_any():
                self.received_bytes += len(chunk)
                *events, unfinished = (unfinished + chunk).split(b"\n\n")
                for event in events:
                    self._hear(event.partition(b"data: ")[2])
        raise ConnectionError("A page's stream ended.")

    def _hear(self, data: bytes) -> None:
        event = json.loads(data)
        self.has_heard.set()
        if (patch := event.get("patch")) and patch["from"] == self.painted and self.wanted == self.shown:
            self.wanted = patch["to"]
            self._paint(patch["to"])
        else:
            self.wanted = event["version"]
            self._is_behind.set()

    async def _catch_up(self) -> None:
        while await self._is_behind.wait():
            self._is_behind.clear()
            while self.wanted != self.shown:
                await self._fetch(self.wanted)

    async def _fetch(self, version: int) -> None:
        async with self.session.get(self.source, headers={"X-Live-Version": str(self.shown)}) as response:
            body = await response.read()
        self.fetches += 1
        self.received_bytes += response.content_length or len(body)
        if response.status == 204:
            self.shown = version
        else:
            self._paint(int(response.headers["X-Live-Version"]))
        if self.wanted == version:
            self.wanted = max(self.shown, version)

    def _paint(self, version: int) -> None:
        self.painted = self.shown = version
        self.painted_at = time.time()


@dataclass(frozen=True)
class Cost:
    """Of one move."""

    cpu_seconds: float
    delay: float
    bytes_a_page: float
    fetches: int


async def measure(options: Options) -> Findings:
    guests, moves = (20, 3) if options.quick else (100, 20)
    rows = []
    for seating, table_size in {"one table": 0, f"tables of {SMALL_TABLE}": SMALL_TABLE}.items():
        progress(f"{guests} guests' pages, {seating}")
        today = await _play(False, guests, table_size, moves, options)
        released = await _play(True, guests, table_size, moves, options)
        rows += _rows(f"a move with {guests} guests' pages open, {seating}", today, released)
    method = (
        f"The first {moves} moves of `deck` on the embedded server, made by text, beside the first release. "
        "Each page is loaded with its own cookies and connections, and follows its stream as its script "
        "does. The CPU time is the server's, and includes the move and its texts. The delay runs from the "
        "reply's webhook until the last page has its HTML, without painting. Bytes leave out HTTP's headers. "
        "One process plays all the pages, on the server's cores."
    )
    return Findings(rows, method)


def _rows(what: str, today: list[Cost], released: list[Cost]) -> list[Row]:
    def cpu(costs: list[Cost]) -> str:
        seconds = [cost.cpu_seconds for cost in costs]
        return f"mean {ms(mean(seconds))}, most {ms(max(seconds))}"

    def traffic(costs: list[Cost]) -> str:
        size, fetches = mean(cost.bytes_a_page for cost in costs), mean(cost.fetches for cost in costs)
        return f"{size / 1000:.1f} kB a page, {fetches:.1f} fetches in all"

    delays = [cost.delay for cost in today]
    return [
        Row(
            f"CPU for {what}",
            cpu(today),
            f"First release: {cpu(released)}",
            f"mean at most {ms(MOST_CPU_SECONDS)}",
            mean(cost.cpu_seconds for cost in today) <= MOST_CPU_SECONDS,
        ),
        Row(
            "The same, until the last page is current",
            spread(delays),
            f"First release: {spread([cost.delay for cost in released])}",
            f"p95 at most {ms(MOST_DELAY_SECONDS)}",
            percentile(delays, 95) <= MOST_DELAY_SECONDS,
        ),
        Row("The same, sent to the pages", traffic(today), f"First release: {traffic(released)}"),
    ]


async def _play(released: bool, guests: int, table_size: int, moves: int, options: Options) -> list[Cost]:
    parties = [party | {"table_size": table_size} for party in make_parties([guests])]
    with Installation(released) as installation:
        async with Phones(installation, parties) as phones, asyncio.TaskGroup() as group:
            (loaded,) = installation.load(parties)
            installation.start()
            await phones.settle()
            pages, tasks = [], []
            for guest in loaded["guests"]:
                pages.append(page := Page(installation.site.url))
                tasks.append(group.create_task(page.keep_open(guest["url"])))
                await page.has_heard.wait()
            await _until_current(installation, pages)
            dice, costs = random.Random(0), []
            with installation.profiled(f"guest-pages-{table_size}{'-released' * released}", options):
                for _ in range(moves):
                    # Uneven, so that moves do not fall into step with the server's checks for changes.
                    await asyncio.sleep(dice.uniform(0.1, 0.2))
                    costs.append(await _move(phones, pages))
            for task in tasks:
                task.cancel()
    return costs


async def _move(phones: Phones, pages: list[Page]) -> Cost:
    installation = phones.installation
    for page in pages:
        page.received_bytes = page.fetches = 0
    cpu_before = installation.cpu_seconds()
    move = await phones.move(0)
    await _until_current(installation, pages)
    return Cost(
        installation.cpu_seconds() - cpu_before,
        max(page.painted_at for page in pages) - move.at,
        mean(page.received_bytes for page in pages),
        sum(page.fetches for page in pages),
    )


async def _until_current(installation: Installation, pages: list[Page]) -> None:
    async with asyncio.timeout(120):
        while min(page.painted for page in pages) < installation.value("SELECT version FROM parties_party"):
            await asyncio.sleep(0.02)
