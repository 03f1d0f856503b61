"""What the embedded server takes: time to start, memory, and processor time while nothing happens."""

import asyncio
import sys
import time
from dataclasses import dataclass
from statistics import median
from urllib.parse import urlsplit

from benchmarks.harness import processes
from benchmarks.harness.installation import Installation
from benchmarks.harness.parties import make_parties
from benchmarks.harness.phones import Phones
from benchmarks.harness.report import Findings, Options, Row


@dataclass(frozen=True)
class Footprint:
    very_first_start: float
    restart: float
    megabytes: float
    idle: float
    polling: float

    def figures(self) -> list[str]:
        return [
            f"{self.restart:.1f} s; the very first start {self.very_first_start:.1f} s",
            f"{self.megabytes:.0f} MB",
            f"{self.idle:.1%} of a core",
            f"{self.polling:.1%} of a core",
        ]


async def measure(options: Options) -> Findings:
    if sys.platform != "linux":
        return Findings([Row("The embedded server", "Skipped")], "It reads /proc, so it needs Linux.")
    # The longer wait takes in a poll for lost webhooks, which comes every 21 s.
    restarts, seconds = (1, 3) if options.quick else (3, 21)
    today, first = [await _footprint(released, restarts, seconds) for released in (False, True)]
    ready, memory, idle, polling = (
        (figure, f"First release: {baseline}")
        for figure, baseline in zip(today.figures(), first.figures(), strict=True)
    )
    rows = [
        Row("Ready", *ready, "At most 3 s", today.restart <= 3),
        Row("Peak memory", *memory, "Under 150 MB", today.megabytes < 150),
        Row("Idle", *idle, "Under 3%", today.idle < 0.03),
        Row("Polling Twilio for an awaited reply", *polling),
    ]
    method = (
        f"`serve` with Twilio set, until /healthz answers: the median of {restarts} restarts. Resident "
        f"memory and {seconds} s of idleness are measured after a whole game of 12, with its board drawn at "
        "each move."
    )
    return Findings(rows, method)


async def _footprint(released: bool, restarts: int, seconds: float) -> Footprint:
    parties = make_parties([12, 12])
    with Installation(released) as installation:
        async with Phones(installation, parties) as phones:
            very_first, *later = [_start_afresh(installation) for _ in range(1 + restarts)]
            [loaded] = installation.load(parties[:1])
            async for _move in phones.game(0):
                installation.site.get(urlsplit(loaded["board_url"]).path).raise_for_status()
            idle = await _share_of_a_core(installation, seconds)
            megabytes = processes.peak_megabytes(installation.site.pid)

            installation.configure(TWILIO_REPLIES="poll")
            installation.load(parties[1:])
            await phones.settle()
            polling = await _share_of_a_core(installation, seconds / 2)
    return Footprint(very_first, median(later), megabytes, idle, polling)


def _start_afresh(installation: Installation) -> float:
    installation.stop()
    began = time.monotonic()
    installation.start()
    return time.monotonic() - began


async def _share_of_a_core(installation: Installation, seconds: float) -> float:
    await asyncio.sleep(1)
    before, began = installation.cpu_seconds(), time.monotonic()
    await asyncio.sleep(seconds)
    return (installation.cpu_seconds() - before) / (time.monotonic() - began)
