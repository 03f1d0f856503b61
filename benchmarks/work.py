"""The processor time of a reply, with its texts and their delivery reports, against the first release."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass

from benchmarks.harness import release, stacks
from benchmarks.harness.installation import Installation
from benchmarks.harness.parties import make_parties
from benchmarks.harness.phones import REPORT_SECONDS, REPORTS, Phones
from benchmarks.harness.report import Findings, Options, Row, ms

PLAYERS = 12
TARGET = 0.6
UNPREPARED = {"DJANGO_SETTINGS_MODULE": "benchmarks.harness.unprepared_settings"}
# Threads, connections and Twilio's clients are made on first use.
WARM_UP_ROUNDS = 2


@dataclass
class Side:
    """One of the versions, and what it has done since it warmed up."""

    phones: Phones
    replies: int = 0
    texts: int = 0
    seconds: float = 0

    async def play_round(self) -> None:
        """Every party that is still playing answers one question."""
        phones, installation = self.phones, self.phones.installation
        heard, used = len(phones.heard), installation.cpu_seconds()
        asked = [await phones.next_question(party) for party, asked in enumerate(phones.questions) if asked]
        await asyncio.gather(*map(phones.reply, asked))
        await phones.settle()
        await asyncio.gather(*phones.reporting)
        if problems := [*phones.errors, *installation.logged_errors()]:
            raise RuntimeError(f"The round did not go cleanly: {problems}")
        self.replies += len(asked)
        self.texts += len(phones.heard) - heard
        self.seconds += installation.cpu_seconds() - used

    @property
    def cost(self) -> float:
        return self.seconds / self.replies

    def __str__(self) -> str:
        return f"{ms(self.cost)}, with {self.texts / self.replies:.2f} texts"


async def measure(options: Options) -> Findings:
    parties, rounds = (10, 2) if options.quick else (100, 14)
    rows = [row for stack in stacks.installed() for row in await _compare(stack, parties, rounds, options)]
    method = (
        f"{parties} parties of {PLAYERS} play `deck`, all answering at once, for {rounds} replies each after "
        f"{WARM_UP_ROUNDS} to warm up. The versions take a round each in turn. The "
        "figure is the user and system time of partyhost's processes, until every text has gone and its "
        f"{len(REPORTS)} delivery reports are answered. PostgreSQL's and Redis's own time is not in it."
    )
    return Findings(rows, method)


async def _compare(stack: stacks.Stack, size: int, rounds: int, options: Options) -> list[Row]:
    async with AsyncExitStack() as opened:
        ours = await _warmed_up(opened, stack, size)
        unprepared = await _warmed_up(opened, stack, size, **UNPREPARED)
        theirs = await _warmed_up(opened, stack, size, True)
        with ours.phones.installation.profiled(f"work-{stack.key}", options):
            for _ in range(rounds):
                for side in (ours, unprepared, theirs):
                    await side.play_round()
    return [
        Row(
            what,
            f"{side}; {side.cost / theirs.cost:.2f} times the baseline",
            f"{release.COMMIT}: {theirs}",
            f"At most {TARGET} times",
            side.cost <= theirs.cost * TARGET,
        )
        for what, side in {
            f"CPU for a reply, {size} parties, {stack.name}": ours,
            "The same without `prepared`": unprepared,
        }.items()
    ]


async def _warmed_up(
    opened: AsyncExitStack, stack: stacks.Stack, size: int, released: bool = False, /, **settings: str
) -> Side:
    parties, settings = make_parties([PLAYERS] * size), settings | opened.enter_context(stack.services())
    installation = opened.enter_context(Installation(released, **settings))
    phones = await opened.enter_async_context(Phones(installation, parties))
    installation.load(parties)
    installation.start()
    await phones.settle()
    phones.report_after = REPORT_SECONDS
    for _ in range(WARM_UP_ROUNDS):
        await Side(phones).play_round()
    return Side(phones)
