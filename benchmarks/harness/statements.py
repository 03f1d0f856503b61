"""The SQL that a real server runs for a reply."""

import json
import re
import time
from typing import NamedTuple

from benchmarks.harness.installation import Installation
from benchmarks.harness.parties import make_parties
from benchmarks.harness.phones import Phones

TRACED = {"DJANGO_SETTINGS_MODULE": "benchmarks.harness.traced_settings"}
# These threads run every second, whether or not anyone moves.
CLOCKS = ("sweep", "tick")
MOVES_BEFORE = 10


class Statement(NamedTuple):
    at: float
    seconds: float
    thread: str
    sql: str


def recorded(installation: Installation) -> list[Statement]:
    """Those of an installation with the TRACED settings, in order. COMMIT is not among them."""
    lines = (installation.site.folder / "statements.jsonl").read_text().split("\n")[:-1]
    return sorted(found for line in lines if (found := Statement(*json.loads(line))).thread not in CLOCKS)


async def show() -> None:
    parties = make_parties([12])
    with Installation(**TRACED) as installation:
        async with Phones(installation, parties) as phones:
            installation.load(parties)
            installation.start()
            await phones.settle()
            for _ in range(MOVES_BEFORE):
                await phones.move(0)
            move = await phones.move(0)
            events = [(text.at, f"== Twilio has {text.body!r}") for text in move.texts]
            for text in move.texts:
                events.append((time.time(), "== Its delivery reports"))
                await phones.report(text)
            found = [statement for statement in recorded(installation) if statement.at >= move.at]
    for at, seconds, thread, sql in found:
        brief = re.sub(
            r"SELECT (\w+\.\w+, ){3,}.*? FROM", "SELECT ... FROM", " ".join(sql.split()).replace('"', "")
        )
        events.append((at, f"{seconds * 1000:5.2f}  {thread:<24} {brief}"))
    print(f"{len(found)} statements. Milliseconds since the reply, milliseconds to execute, thread, SQL:")
    for at, line in sorted(events):
        print(f"{(at - move.at) * 1000:6.1f} {line}")
