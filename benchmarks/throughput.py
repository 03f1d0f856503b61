"""Replies a second, with every party answering as soon as it is asked."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, pairwise

from benchmarks.harness import stacks
from benchmarks.harness.installation import Installation
from benchmarks.harness.parties import make_parties
from benchmarks.harness.phones import REPORT_SECONDS, REPORTS, Phones
from benchmarks.harness.report import Findings, Options, Row, progress

PLAYERS = 8
MOVES = "SELECT COUNT(*) FROM games_move"


@dataclass(frozen=True)
class Run:
    replies: int
    texts: int
    seconds: float
    errors: Counter[str]

    @property
    def rate(self) -> float:
        return self.replies / self.seconds

    def __str__(self) -> str:
        errors = ", ".join(f"{n} of {kind}" for kind, n in self.errors.items()) or "none"
        return f"{self.rate:.1f} a second, {self.texts / self.replies:.2f} texts each; errors: {errors}"


async def measure(options: Options) -> Findings:
    parties, rounds = (10, 3) if options.quick else (200, 4)
    rows = [await _compare(stack, parties, rounds, options) for stack in stacks.installed()]
    method = (
        f"{parties} parties of {PLAYERS} play `deck`, {rounds} replies each after one to warm up. The time "
        f"runs until every text has gone and its {len(REPORTS)} delivery reports are answered. On "
        "PostgreSQL, one `web` and one `worker` stand against two bare processes. An error is a webhook "
        "that fails or takes 15 s, a reply that makes no move, a stalled party or an error in the log. The "
        "phones, the stand-in and the databases share the server's cores."
    )
    return Findings(rows, method)


async def _compare(stack: stacks.Stack, size: int, rounds: int, options: Options) -> Row:
    parties, name = make_parties([PLAYERS] * size), f"throughput-{stack.key}"
    with stack.services() as settings, Installation(**settings) as installation:
        async with Phones(installation, parties) as phones:
            installation.load(parties)
            installation.start()
            await phones.settle()
            phones.report_after = REPORT_SECONDS
            await _run(phones, 1, lambda: "")
            with installation.profiled(name, options):
                ours = await _run(phones, rounds, lambda: "")

            installation.switch_to_bare_view()
            phones.errors.clear()
            for party in range(size):
                phones.prompt(party)
            # Whole numbers of texts whose mean is the product's.
            totals = (n * max(ours.texts, ours.replies) // ours.replies for n in count())
            texts = (str(after - before) for before, after in pairwise(totals))
            await _run(phones, 1, lambda: "1")
            with installation.profiled(f"{name}-bare", options):
                bare = await _run(phones, rounds, lambda: next(texts))
    return Row(
        f"Replies a second, {size} parties, {stack.name}",
        f"{ours}; {ours.rate / bare.rate:.2f} of the baseline",
        f"Bare view: {bare}",
        "At least half, with no error",
        ours.rate >= bare.rate / 2 and not ours.errors,
    )


async def _run(phones: Phones, rounds: int, body: Callable[[], str]) -> Run:
    """Its errors include those of the warm-up before it."""
    installation = phones.installation

    async def play(party: int) -> int:
        for done in range(rounds):
            try:
                question = await phones.next_question(party)
            except TimeoutError:
                phones.errors["stalled party"] += 1
                return done
            await phones.reply(question, body())
        return rounds

    moves, heard, began = installation.value(MOVES), len(phones.heard), time.monotonic()
    replies = sum(await asyncio.gather(*map(play, range(len(phones.questions)))))
    await phones.settle()
    await asyncio.gather(*phones.reporting)
    seconds = time.monotonic() - began
    phones.errors += Counter({"reply with no move": replies - (installation.value(MOVES) - moves)})
    logged = installation.logged_errors()
    for line in logged[:3]:
        progress(line)
    return Run(replies, len(phones.heard) - heard, seconds, phones.errors + Counter(logged=len(logged)))
