"""How long it takes to read one message, apart from the database."""

import json
import random
import subprocess
from collections import defaultdict
from typing import NamedTuple

from benchmarks.harness.installation import Installation
from benchmarks.harness.messages import SAMPLES, SHAPES, message
from benchmarks.harness.report import Findings, Options, Row, ms, percentile

TARGET = 0.02
# The last two are the most that a text can hold, and the most that is kept of an email.
LENGTHS = (80, 400, 1_600, 10_000)
READERS = {"talk": "talk", "move": "a move", "draw": "a message in a draw", "host": "a host's command"}

_TODAYS_READERS = """
from benchmarks.harness.readers import draw, host, move, talk
"""
# The first release read English moves and commands, and nothing else.
_RELEASED_READERS = """
from partyhost.conversation.reading import is_automatic, read_command, understand
from tests.conversation.reading.questions import CAST, PROMPTS

def talk(body):
    is_automatic(body), read_command(body)

def move(body):
    is_automatic(body), understand(body, PROMPTS["swap"], CAST), read_command(body)
"""
_TIMING = """
import json, sys, time
from django.utils import translation

def seconds(language, reader, body):
    with translation.override(language):
        began = time.thread_time()
        globals()[reader](body)
        return time.thread_time() - began

print(json.dumps([seconds(*each) for each in json.load(sys.stdin)]))
"""


class Case(NamedTuple):
    language: str
    reader: str
    shape: str
    length: int
    body: str


async def measure(options: Options) -> Findings:
    count = 1 if options.quick else 20
    # A process compiles each pattern when it first needs it.
    warm_up, cases = _cases(2, LENGTHS[:1], seed=0), _cases(count, LENGTHS, seed=1)
    today = _timed([*warm_up, *cases])
    known = [case for case in (*warm_up, *cases) if case.language == "en" and case.reader in ("talk", "move")]
    released = _timed(known, released=True)

    rows = []
    for language in SAMPLES:
        for reader, what in READERS.items():
            own = [case for case in cases if (case.language, case.reader) == (language, reader)]
            slowest, length = _worst_p99(own, today)
            prose, _length = _worst_p99([case for case in own if case.shape == "prose"], today)
            baseline = f"p99 {ms(_worst_p99(own, released)[0])}" if own[0] in released else "There is none"
            figure = f"p99 {ms(slowest)}, at {length:,} characters. Prose alone, {ms(prose)}"
            rows.append(
                Row(f"Reading {what} ({language})", figure, baseline, f"Under {ms(TARGET)}", slowest < TARGET)
            )
    cold, cold_before = (max(times.get(case, 0) for case in warm_up) for times in (today, released))
    rows.append(Row("A new process's slowest reading, as it compiles patterns", ms(cold), ms(cold_before)))
    return Findings(
        rows,
        f"CPU time for {count * len(SHAPES)} seeded messages at each of {len(LENGTHS)} lengths, from "
        f"{LENGTHS[0]} to {LENGTHS[-1]:,} characters, in {len(SHAPES)} shapes: {', '.join(SHAPES)}. Each row "
        "is at its slowest length. The first release read only English, and knew keywords and set phrases "
        "where today's reader knows sentences.",
    )


def _cases(count: int, lengths: tuple[int, ...], *, seed: int) -> list[Case]:
    chance = random.Random(seed)
    return [
        Case(language, reader, shape, length, message(language, shape, length, chance))
        for language in SAMPLES
        for reader in READERS
        for length in lengths
        for shape in [*SHAPES] * count
    ]


def _timed(cases: list[Case], *, released: bool = False) -> dict[Case, float]:
    """The seconds that each takes, read in order by one new process."""
    code = (_RELEASED_READERS if released else _TODAYS_READERS) + _TIMING
    given = json.dumps([(case.language, case.reader, case.body) for case in cases]).encode()
    with Installation(released) as installation:
        site = installation.site
        site.run("migrate")
        command = [*site.program, "shell", "--no-imports", "--command", code]
        printed = subprocess.check_output(command, input=given, env=site.env, cwd=site.folder, timeout=1800)
    return dict(zip(cases, json.loads(printed), strict=True))


def _worst_p99(cases: list[Case], times: dict[Case, float]) -> tuple[float, int]:
    """At the length where it is highest, and that length."""
    by_length = defaultdict(list)
    for case in cases:
        by_length[case.length].append(times[case])
    return max((percentile(seconds, 99), length) for length, seconds in by_length.items())
