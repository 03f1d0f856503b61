"""How long it takes to read one message, apart from the database."""

import json
import random
import time

from benchmarks.installation import printed_by
from benchmarks.report import Findings, Options, Row, ms, percentile

SENTENCES = [
    "Hi Mina,\nYes, we will be there!",
    "I'm bringing a waffle iron, it was $22.",
    "My address is 3 Elm St, Apt 4, Dover DE 19901.",
    "What time does it start, and is there a limit?",
    "Sorry, the dog has eaten my phone charger again",
    "Tim can't come",
    "Thanks so much. Love, Grandma",
]
LONGEST = 1600


async def measure(options: Options) -> Findings:
    count = 20 if options.quick else 500
    code = f"import benchmarks.reading as reading; print(reading.timings({count}))"
    found = json.loads(printed_by(code, timeout=600))
    rows = [
        Row(f"Reading {what}", f"p50 {ms(percentile(seconds, 50))}, p99 {ms(percentile(seconds, 99))}")
        for what, seconds in found.items()
    ]
    return Findings(rows, f"{count} seeded messages of each size, from a guest who has just been invited.")


def timings(count: int) -> str:
    """Runs inside the installation, where Django is set up."""
    from partyhost.conversation.incoming import commands
    from partyhost.conversation.reading import Situation, Standing, keyword_of, unwrap

    situation = Situation(
        {"1": Standing("Ann Lee", frozenset(["planning", "rsvp", "gift", "address"]))}, "Mina"
    )
    chance = random.Random(1)

    def seconds(sentences: int) -> float:
        text = " ".join(chance.choices(SENTENCES, k=sentences))[:LONGEST]
        began = time.perf_counter()
        keyword_of(text)
        commands.read(unwrap(text, "Ann Lee", ["Mina"]), situation)
        return time.perf_counter() - began

    for _ in range(20):
        seconds(3)  # The first messages compile the patterns.
    sizes = {"one or two sentences": (1, 2), "six sentences": (6, 6), f"{LONGEST:,} characters": (100, 100)}
    return json.dumps(
        {what: [seconds(chance.randint(*size)) for _ in range(count)] for what, size in sizes.items()}
    )
