"""What a benchmark is given, and what it hands back."""

import math
import os
import platform
import re
import sqlite3
import sys
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

HEADING = "| What | partyhost | Baseline | Target | Verdict |\n|---|---|---|---|---|"


@dataclass(frozen=True)
class Options:
    quick: bool
    profile: Path | None


@dataclass(frozen=True)
class Row:
    what: str
    figure: str
    baseline: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {self.what} | {self.figure} | {self.baseline} | {self.target} | {verdict} |"


@dataclass(frozen=True)
class Findings:
    rows: list[Row]
    method: str


def percentile(values: Collection[float], rank: int) -> float:
    """By nearest rank, so that it is a value that was seen."""
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def spread(seconds: Collection[float]) -> str:
    return f"p50 {ms(percentile(seconds, 50))}, p95 {ms(percentile(seconds, 95))}"


def progress(text: str) -> None:
    print(f"... {text}", file=sys.stderr, flush=True)


def hardware() -> str:
    details = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"{os.cpu_count()} cores of {named[1] if named else platform.machine()}, {memory:.0f} GB, "
        f"{platform.system()}, Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}. "
        f"Load average at the start: {os.getloadavg()[0]:.1f}."
    )
