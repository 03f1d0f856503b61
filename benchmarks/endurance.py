"""The embedded server's resident memory through half an hour of games, beside the first release's."""

import asyncio
import random
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import cycle, islice
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from benchmarks.harness import processes
from benchmarks.harness.installation import Installation
from benchmarks.harness.parties import Party, make_parties
from benchmarks.harness.phones import REPORT_SECONDS, Move, Phones
from benchmarks.harness.report import Findings, Options, Row, progress
from games.registry import RULES

MOST_MEGABYTES = 150
# Memory counts as level if the last third of the run adds no more than this.
LEVEL_MEGABYTES = 2
SECONDS_A_MOVE = 1
MOVES_A_REMARK = 10
# No game is over in fewer moves, so this says how many parties are enough.
FEWEST_MOVES = 12
FIRST_RELEASE_GAMES = ["deck", "classic", "attic"]
REMARKS = {
    "en": ["haha this is so much fun", "good luck everybody!", "whose turn is it?", "STATUS"],
    "es": ["jaja qué divertido", "¡suerte a todos!", "¿a quién le toca?", "ESTADO"],
    "ko": ["ㅋㅋ 너무 재밌어요", "다들 행운을 빌어요!", "지금 누구 차례예요?", "상태"],
}


@dataclass
class Run:
    """One server, what it is given to play, and what was seen of it."""

    games: list[str]
    languages: list[str] = field(default_factory=lambda: ["en"])
    released: bool = False
    megabytes: list[float] = field(default_factory=list)
    moves: int = 0
    finished: int = 0

    @property
    def thirds(self) -> list[float]:
        """The most that was resident by the end of each third."""
        return [max(self.megabytes[: len(self.megabytes) * n // 3]) for n in (1, 2, 3)]

    @property
    def met(self) -> bool:
        _, earlier, last = self.thirds
        return last < MOST_MEGABYTES and last - earlier <= LEVEL_MEGABYTES

    def __str__(self) -> str:
        thirds = ", ".join(f"{figure:.0f}" for figure in self.thirds)
        return f"{self.megabytes[0]:.0f} MB, then {thirds} MB; {self.finished} parties, {self.moves:,} moves"


async def measure(options: Options) -> Findings:
    if sys.platform != "linux":
        return Findings([Row("Memory in a long run", "Skipped")], "It reads /proc, so it needs Linux.")
    minutes = 0.25 if options.quick else 30
    first = Run(FIRST_RELEASE_GAMES, released=True)
    english, everything = Run(list(RULES)), Run(["santa", *RULES], list(REMARKS))
    progress(f"endurance plays for {minutes} minutes")
    await play([first, english, everything], minutes * 60)
    target = f"Level, under {MOST_MEGABYTES} MB"
    rows = [
        Row(f"{minutes} minutes of every game", str(english), f"First release: {first}", target, english.met),
        Row("The same with draws, in three languages", str(everything), "", target, everything.met),
    ]
    method = (
        "Resident memory of `serve` at the start, and the most seen by the end of each third. Level means "
        f"that the last third adds at most {LEVEL_MEGABYTES} MB. The three servers run at once. Each plays "
        f"one party after another by text, a move every {SECONDS_A_MOVE} s, with delivery reports, a live "
        f"board, a guest's page fetched at each move, and a remark every {MOVES_A_REMARK} moves. The first "
        "release plays the three games that it has. A draw is made by its host's text. There is no email "
        "and no photo."
    )
    return Findings(rows, method)


async def play(runs: list[Run], seconds: float) -> None:
    with ExitStack() as stack:
        installations = [stack.enter_context(Installation(run.released)) for run in runs]
        for installation in installations:
            # Beforehand, so that making the database is no part of the server's memory.
            installation.site.run("migrate")
            installation.site.run("createsuperuser", "--noinput", "--username=host", "--email=")
            installation.start()
        async with asyncio.TaskGroup() as tasks:
            for run, installation in zip(runs, installations, strict=True):
                parties = list(_parties(run, int(seconds / SECONDS_A_MOVE / FEWEST_MOVES) + 1))
                playing = tasks.create_task(_play_all(run, installation, parties))
                tasks.create_task(_sample(run, installation, seconds, playing))
        if errors := [line for installation in installations for line in installation.logged_errors()]:
            raise RuntimeError(f"A server logged errors: {errors}")


def _parties(run: Run, count: int) -> Iterator[Party]:
    games = list(islice(cycle(run.games), count))
    # The attic game asks far more of each player.
    parties = make_parties([6 if game == "attic" else 12 for game in games])
    for party, game in zip(parties, games, strict=True):
        party["game"] = game
        if len(run.languages) > 1:
            for guest, language in zip(party["guests"], cycle(run.languages)):
                guest["language"] = language
        if game == "santa":
            party["host_phone"] = party["guests"][0]["phone"]
            for guest in party["guests"]:
                guest["rsvp"] = "in"
        yield party


async def _sample(run: Run, installation: Installation, seconds: float, playing: asyncio.Task[None]) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        run.megabytes.append(processes.megabytes(installation.site.pid))
        await asyncio.sleep(1)
    playing.cancel()


async def _play_all(run: Run, installation: Installation, parties: list[Party]) -> None:
    async with Phones(installation, parties) as phones:
        phones.report_after = REPORT_SECONDS
        try:
            for place, party in enumerate(parties):
                is_draw = party["game"] == "santa"
                [links] = await asyncio.to_thread(installation.site.load, [party], start=not is_draw)
                if is_draw:
                    await _draw(phones, party, links)
                else:
                    await _play_game(run, phones, place, party, links)
                run.finished += 1
        finally:
            phones.report_after = None
            await asyncio.gather(*phones.reporting)
    raise RuntimeError("The parties ran out before the time did.")


async def _play_game(run: Run, phones: Phones, place: int, party: Party, links: dict[str, Any]) -> None:
    dice, installation = random.Random(place), phones.installation
    await _fetch(installation, links["board_url"])
    board = asyncio.create_task(_watch(links["board_url"]))
    try:
        began = time.monotonic()
        async for _move in _whole_game(phones, place, links):
            run.moves += 1
            await _fetch(installation, dice.choice(links["guests"])["url"])
            waiting = [guest for guest in party["guests"] if guest["phone"] not in phones.questions[place]]
            if waiting and run.moves % MOVES_A_REMARK == 0:
                guest = dice.choice(waiting)
                await _text(phones, guest["phone"], dice.choice(REMARKS[guest.get("language", "en")]))
            await asyncio.sleep(began + SECONDS_A_MOVE - time.monotonic())
            began = time.monotonic()
    finally:
        board.cancel()


async def _whole_game(phones: Phones, place: int, links: dict[str, Any]) -> AsyncIterator[Move]:
    while True:
        async for move in phones.game(place):
            yield move
        if await _status(phones, links) == "finished":
            return
        # A busy server may answer a webhook first, and make its move later.
        await phones.next_question(place)


async def _draw(phones: Phones, party: Party, links: dict[str, Any]) -> None:
    for body in ("BEGIN", "OK"):
        await _text(phones, party["host_phone"], body)
    if await _status(phones, links) != "drawn":
        raise RuntimeError("The host's texts made no draw.")
    for guest in links["guests"]:
        await _fetch(phones.installation, guest["url"])
        await asyncio.sleep(SECONDS_A_MOVE)


async def _status(phones: Phones, links: dict[str, Any]) -> str:
    [party] = await asyncio.to_thread(phones.installation.site.export, links["id"])
    return str(party["status"])


async def _text(phones: Phones, sender: str, body: str) -> None:
    status = await asyncio.to_thread(phones.installation.twilio.post_text, sender, body)
    if status != 200:
        raise RuntimeError(f"A webhook failed with HTTP {status}.")
    await phones.settle()


async def _fetch(installation: Installation, url: str) -> None:
    page = await asyncio.to_thread(installation.site.get, urlsplit(url).path)
    page.raise_for_status()


async def _watch(board_url: str) -> None:
    """Reads the board's live stream, as a television does."""
    async with (
        aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(), raise_for_status=True) as session,
        session.get(board_url.replace("/b/", "/live/"), params={"board": 0}) as stream,
    ):
        async for _chunk in stream.content.iter_any():
            pass
