"""From a reply's webhook until Twilio has the next question, on an idle embedded server."""

import asyncio

from benchmarks.harness.installation import Installation
from benchmarks.harness.parties import Party, make_parties
from benchmarks.harness.phones import Move, Phones
from benchmarks.harness.report import Findings, Options, Row, percentile, spread

PLAYERS = 12
# Threads, connections and Twilio clients are made on first use.
WARM_UP = 10
REST_SECONDS = 0.03


async def measure(options: Options) -> Findings:
    parties = make_parties([PLAYERS] * (2 if options.quick else 10))
    with Installation() as installation:
        async with Phones(installation, parties) as phones:
            ours = await _play(phones, parties, "latency", options)
            installation.switch_to_bare_view()
            phones.prompt(0)
            bare = _waits(
                [await _rest(phones, await phones.move(0, "1")) for _ in range(WARM_UP + len(ours))]
            )
    with Installation(True) as installation:
        async with Phones(installation, parties) as phones:
            released = await _play(phones, parties, "latency-released", options)

    times = percentile(ours, 50) / percentile(bare, 50)
    row = Row(
        "Reply to next question, embedded, idle",
        f"{spread(ours)}; p50 is {times:.1f} times the bare view's",
        f"Bare view: {spread(bare)}. First release: {spread(released)}",
        "p95 at most 100 ms; p50 at most 4 times",
        percentile(ours, 95) <= 0.1 and times <= 4,
    )
    method = (
        f"{len(ours)} replies from whole games of `deck` with {PLAYERS} players, then as many to the bare "
        "view. That has the same server and database and no middleware, reads nothing, writes a move's rows "
        "in one transaction, and sends from the request's own thread. The stand-in answers at once."
    )
    return Findings([row], method)


async def _play(phones: Phones, parties: list[Party], name: str, options: Options) -> list[float]:
    phones.installation.load(parties)
    phones.installation.start()
    with phones.installation.profiled(name, options):
        return _waits([await _rest(phones, m) for n in range(len(parties)) async for m in phones.game(n)])


async def _rest(phones: Phones, move: Move) -> Move:
    await asyncio.gather(*map(phones.report, move.texts))
    await asyncio.sleep(REST_SECONDS)
    return move


def _waits(moves: list[Move]) -> list[float]:
    return [wait for move in moves if (wait := move.until_question) is not None][WARM_UP:]
