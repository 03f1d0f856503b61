"""What a whole game costs in segments, against one for each question and one for each result."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from statistics import mean

from benchmarks.installation import Installation
from benchmarks.report import Findings, Options, Row

GAMES = [("deck", 12), ("deck", 60), ("classic", 12), ("classic", 60), ("attic", 6)]


async def measure(options: Options) -> Findings:
    seeds, seeds_for_all = (1, 1) if options.quick else (20, 2)
    games = [game for game in GAMES if game[1] < 60 or not options.quick]
    # Nothing is timed here, so the games may share the cores.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        rows = list(pool.map(lambda game: _row(*game, seeds, seeds_for_all), games))
    method = (
        f"The mean of {seeds} seeded games, or of {seeds_for_all} with everyone on NEWS all, welcome "
        "included. Guests answer at random from the text alone. The conversation code runs in one process "
        "with no HTTP, and every text leaves before the next reply, so none is saved by merging."
    )
    return Findings(rows, method)


def _row(game: str, players: int, seeds: int, seeds_for_all: int) -> Row:
    code = (
        "import json; from benchmarks.whole_games import bills; print(json.dumps(["
        f"bills({game!r}, {players}, 'mine', {seeds}), bills({game!r}, {players}, 'all', {seeds_for_all})]))"
    )
    with Installation() as installation:
        site = installation.site
        site.run("migrate")
        command = [*site.program, "shell", "--no-imports", "--command", code]
        output = subprocess.check_output(command, env=site.env, cwd=site.folder, timeout=1800)
    usual, everything = json.loads(output)
    (cost, floor, times), (cost_of_all, _floor, times_for_all) = _means(usual), _means(everything)
    return Row(
        f"Segments, `{game}` with {players}",
        f"{cost:,.0f}; {times:.2f} times the floor",
        f"Floor: {floor:,.0f}. Every move to everyone: {cost_of_all:,.0f}, {times_for_all:.1f} times",
        "At most 2.5 times",
        times <= 2.5,
    )


def _means(bills: list[list[int]]) -> tuple[float, float, float]:
    costs, floors = zip(*bills, strict=True)
    return mean(costs), mean(floors), mean(cost / floor for cost, floor in bills)
