"""What the embedded server takes: time to start, memory, and processor time while nothing happens."""

import asyncio
import os
import re
import sys
import time
from pathlib import Path
from statistics import median

from benchmarks.harness.installation import Installation
from benchmarks.harness.parties import make_parties
from benchmarks.harness.phones import Phones
from benchmarks.harness.report import Findings, Options, Row


async def measure(options: Options) -> Findings:
    if sys.platform != "linux":
        return Findings([Row("The embedded server", "Skipped")], "It reads /proc, so it needs Linux.")
    # The longer wait takes in a poll for lost webhooks, which comes every 21 s.
    restarts, seconds = (1, 3) if options.quick else (3, 21)
    parties = make_parties([12, 12])
    with Installation() as installation:
        async with Phones(installation, parties) as phones:
            first, *later = [_start_afresh(installation) for _ in range(1 + restarts)]
            process = Path("/proc", str(installation.site.process.pid))
            [loaded] = installation.load(parties[:1])
            async for _move in phones.game(0):
                installation.site.get(f"/b/{loaded['board_url'].split('/')[-2]}/").raise_for_status()
            idle = await _share_of_a_core(process, seconds)
            megabytes = int(re.findall(r"VmHWM:\s*(\d+)", (process / "status").read_text())[0]) * 1024 / 1e6

            installation.configure(TWILIO_REPLIES="poll")
            installation.load(parties[1:])
            await phones.settle()
            polling = await _share_of_a_core(process, seconds / 2)
    ready = median(later)
    rows = [
        Row("Ready", f"{ready:.1f} s; the very first start {first:.1f} s", "", "At most 3 s", ready <= 3),
        Row("Peak memory", f"{megabytes:.0f} MB", "", "Under 150 MB", megabytes < 150),
        Row("Idle", f"{idle:.1%} of a core", "", "Under 3%", idle < 0.03),
        Row("Polling Twilio for an awaited reply", f"{polling:.1%} of a core"),
    ]
    method = (
        f"`serve` with Twilio set, until /healthz answers: the median of {restarts} restarts. Resident "
        f"memory and {seconds} s of idleness are measured after a whole game of 12, with its board drawn at "
        "each move."
    )
    return Findings(rows, method)


def _start_afresh(installation: Installation) -> float:
    installation.stop()
    began = time.monotonic()
    installation.start()
    return time.monotonic() - began


async def _share_of_a_core(process: Path, seconds: float) -> float:
    def used() -> float:
        user, system = (process / "stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    await asyncio.sleep(1)
    before, began = used(), time.monotonic()
    await asyncio.sleep(seconds)
    return (used() - before) / (time.monotonic() - began)
