"""Whether a question overtakes the news, when the sender takes one segment a second."""

import asyncio
import random
import time
from dataclasses import dataclass
from statistics import mean

from benchmarks.harness.installation import Installation
from benchmarks.harness.parties import make_parties
from benchmarks.harness.phones import Phones
from benchmarks.harness.report import Findings, Options, Row
from notifications import segments

PLAYERS = 30
THINKING_SECONDS = (1, 3)
WAITING = "SELECT body FROM notifications_outgoing WHERE state = 'waiting'"


@dataclass(frozen=True)
class Wait:
    """What went, or would have gone, between a reply and the next question."""

    messages: int
    seconds: float


async def measure(options: Options) -> Findings:
    early, later = (1, 3) if options.quick else (3, 12)
    parties, dice = make_parties([PLAYERS], news="all"), random.Random(0)
    with Installation() as installation:
        async with Phones(installation, parties) as phones:
            installation.configure(TWILIO_SEGMENTS_PER_SECOND="1")
            installation.load(parties)
            installation.start()
            opening = [await _move(phones, dice) for _ in range(early)]
            installation.configure(TWILIO_SEGMENTS_PER_SECOND="10000")
            await phones.settle()
            installation.configure(TWILIO_SEGMENTS_PER_SECOND="1")
            await phones.reply(await phones.next_question(0))  # Makes a backlog again.
            under_way = [await _move(phones, dice) for _ in range(later)]
    rows = [_row("once the welcomes have gone", under_way), _row("while welcomes are queued", opening)]
    method = (
        f"{later} and {early} replies in `deck`, each 1 to 3 s after its question, with {PLAYERS} players on "
        "NEWS all. The baseline is counted, not run: the texts that were waiting in the same outbox when "
        "the reply came, at a second for each segment. A guest's own welcome always precedes their first "
        "question, and is counted."
    )
    return Findings(rows, method)


async def _move(phones: Phones, dice: random.Random) -> tuple[Wait, Wait]:
    """Our wait, and the wait in order of creation."""
    question = await phones.next_question(0)
    await asyncio.sleep(dice.uniform(*THINKING_SECONDS))
    backlog = [body for (body,) in phones.installation.query(WAITING)]
    before, at = len(phones.heard), time.time()
    await phones.reply(question)
    following = await phones.next_question(0)
    ours = Wait(phones.heard.index(following, before) - before, following.at - at)
    return ours, Wait(len(backlog), sum(map(segments.count, backlog)))


def _row(when: str, waits: list[tuple[Wait, Wait]]) -> Row:
    ours, in_order = zip(*waits, strict=True)
    return Row(
        f"Texts ahead of the next question at 1 segment a second, {when}",
        _summary(ours),
        f"In order of creation: {_summary(in_order)}",
        "At most 1",
        max(wait.messages for wait in ours) <= 1,
    )


def _summary(waits: tuple[Wait, ...]) -> str:
    counts, seconds = [wait.messages for wait in waits], mean(wait.seconds for wait in waits)
    return f"most {max(counts)}, mean {mean(counts):.1f}, a wait of {seconds:.1f} s"
