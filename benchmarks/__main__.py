"""Measures partyhost beside its baselines, on loopback, and prints a Markdown table."""

import argparse
import asyncio
import os
import shutil
import signal
import sys
import time
from pathlib import Path

from benchmarks import (
    board,
    draws,
    endurance,
    footprint,
    guest_pages,
    languages,
    latency,
    pacing,
    photos,
    reading,
    scale,
    segments,
    throughput,
    work,
)
from benchmarks.harness import statements
from benchmarks.harness.report import HEADING, Options, hardware, progress

BENCHMARKS = {
    "segments": segments.measure,
    "languages": languages.measure,
    "reading": reading.measure,
    "draws": draws.measure,
    "latency": latency.measure,
    "pacing": pacing.measure,
    "board": board.measure,
    "guest_pages": guest_pages.measure,
    "work": work.measure,
    "throughput": throughput.measure,
    "scale": scale.measure,
    "footprint": footprint.measure,
    "photos": photos.measure,
    "endurance": endurance.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run benchmarks", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BENCHMARKS)}; by default all")
    add("--quick", action="store_true", help="small sizes, which only show that each benchmark works")
    add("--profile", type=Path, metavar="FOLDER", help="py-spy's stacks for latency, board, work, throughput")
    add("--statements", action="store_true", help="only list the SQL of one reply, up to its delivery report")
    asked = parser.parse_args()
    if unknown := [name for name in asked.names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark called {unknown[0]}; choose from {', '.join(BENCHMARKS)}")
    if asked.profile and not shutil.which("py-spy"):
        parser.error("--profile needs py-spy on PATH: pip install py-spy")
    # Each benchmark brings its own database and broker, and ends its servers on the way out.
    for name in ("DATABASE_URL", "CELERY_BROKER_URL"):
        os.environ.pop(name, None)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if asked.statements:
        asyncio.run(statements.show())
        return

    options = Options(asked.quick, asked.profile)
    print(hardware(), *["Quick sizes: these figures say nothing about the targets."] * options.quick)
    print(f"\n{HEADING}", flush=True)
    notes = []
    for name in asked.names or BENCHMARKS:
        began = time.monotonic()
        findings = asyncio.run(BENCHMARKS[name](options))
        print(*findings.rows, sep="\n", flush=True)
        notes.append(f"- **{name}**: {findings.method}")
        progress(f"{name} took {time.monotonic() - began:.0f} s")
    print("", *notes, sep="\n")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
