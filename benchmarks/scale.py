"""What an ordinary mid-game move costs in a bigger game, a bigger party or a fuller database."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from math import ceil
from statistics import mean, median, mode

from benchmarks.harness import history, statements
from benchmarks.harness.installation import Installation
from benchmarks.harness.parties import Party, make_parties
from benchmarks.harness.phones import Move, Phones
from benchmarks.harness.report import Findings, Options, Row, ms


class Case:
    """One of the two servers being compared, and the moves from the middle third of its games."""

    def __init__(self, phones: Phones) -> None:
        self.phones = phones
        self.middle: list[tuple[Move, float]] = []  # Each with the time by which all was quiet again.

    async def play(self) -> AsyncIterator[bool]:
        for party in range(len(self.phones.questions)):
            moves = []
            async for move in self.phones.game(party):
                await asyncio.sleep(0.01)
                moves.append((move, time.time()))
                yield True
            self.middle += moves[len(moves) // 3 : len(moves) * 2 // 3]

    def cost(self, texts: int) -> tuple[int, float, int]:
        """The usual queries and median seconds of the moves that sent this many texts, and their number."""
        times = [statement.at for statement in statements.recorded(self.phones.installation)]
        alike = [(move, end) for move, end in self.middle if len(move.texts) == texts]
        queries = mode(sum(move.at <= at <= end for at in times) for move, end in alike)
        return queries, median(move.until_all_sent for move, _end in alike), len(alike)

    def overall(self) -> str:
        """Some moves are news to everyone, and the ordinary move should not hide them."""
        moves = [move for move, _end in self.middle if move.texts]
        texts, seconds = mean(len(move.texts) for move in moves), mean(move.until_all_sent for move in moves)
        return f"Mean of all mid-game moves: {texts:.1f} texts, {ms(seconds)}"


async def measure(options: Options) -> Findings:
    players, stored, games = (20, 20_000, 2) if options.quick else (100, 1_000_000, 8)
    few, many, returning = [10] * (players // 10), [players], make_parties([12] * games)
    crowd = 60 if options.quick else 1000
    [big], small = make_parties([crowd]), make_parties([12] * games * 2)
    rows = [
        await _compare(
            f"A move in a party of {crowd:,} at {ceil(crowd / 12)} tables against a party of 12",
            1.5,
            (small, 0),
            ([big | {"table_size": 12}], 0),
            more_queries=1,  # For a question that waits at another table, on a shared phone.
        ),
        await _compare(
            f"A move with {players} players against 10", 3, (make_parties(few), 0), (make_parties(many), 0)
        ),
        await _compare(
            f"A move with {stored:,} stored messages against {stored // 10:,}",
            1.2,
            (returning, stored // 10),
            (returning, stored),
        ),
    ]
    method = (
        "Two embedded servers play `deck`, taking a move each in turn. An ordinary move is one from the "
        "middle third of a game that sends the commonest number of texts. Its time is the median from the "
        "webhook until Twilio has the last of them, and its queries are the commonest count, with BEGIN and "
        "sending. The stored messages are copies of a real finished party of 12, with its guests, questions "
        "and moves. Those who play there have been to one such party, which takes more queries to route "
        "their replies."
    )
    return Findings(rows, method)


async def _compare(
    what: str, most_times: float, *sizes: tuple[list[Party], int], more_queries: int = 0
) -> Row:
    async with AsyncExitStack() as stack:
        small, large = [await _prepare(stack, parties, stored) for parties, stored in sizes]
        # In turn, so that the machine's ups and downs fall on both alike.
        playing = [small.play(), large.play()]
        while playing:
            playing = [case for case in playing if await anext(case, False)]
        shared = {len(move.texts) for move, _end in large.middle} - {0}
        texts = mode(len(move.texts) for move, _end in small.middle if len(move.texts) in shared)
        queries_before, before, moves_before = small.cost(texts)
        queries, seconds, moves = large.cost(texts)
    return Row(
        what,
        f"{queries} queries, {ms(seconds)}; {seconds / before:.2f} times "
        f"({moves} moves, texts in each: {texts}). {large.overall()}",
        f"{queries_before} queries, {ms(before)} ({moves_before} moves). {small.overall()}",
        f"At most {most_times} times" + ("" if more_queries else ", and the same queries"),
        queries <= queries_before + more_queries and seconds <= before * most_times,
    )


async def _prepare(stack: AsyncExitStack, parties: list[Party], stored: int) -> Case:
    installation = stack.enter_context(Installation(**statements.TRACED))
    if stored:
        await _give_a_past(installation, stored)
    phones = await stack.enter_async_context(Phones(installation, parties))
    installation.load(parties)
    installation.start()
    await phones.settle()
    return Case(phones)


async def _give_a_past(installation: Installation, stored: int) -> None:
    past = make_parties([12])
    async with Phones(installation, past) as phones:
        installation.load(past)
        installation.start()
        async for _move in phones.game(0):
            pass
        await asyncio.gather(*map(phones.report, phones.heard))
    installation.stop()
    history.fill(installation.database_file, stored)
