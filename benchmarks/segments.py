"""What a whole game costs in segments, against one for each question and one for each result."""

import json
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import mean

from benchmarks.harness.installation import printed_by
from benchmarks.harness.report import Findings, Options, Row

RULES = [
    *((name, players, "live") for name in ("deck", "classic") for players in (12, 40, 60)),
    *((name, players, "live") for name in ("dice", "cards", "rps") for players in (12, 40)),
    *(("attic", players, "live") for players in (6, 12)),
    *((name, 14, "slow") for name in ("deck", "classic")),
]
QUICK = [("deck", 12, "live"), ("classic", 12, "live"), ("attic", 6, "live")]
MOST_PROCESSES = 8

Game = tuple[str | int, ...]  # The arguments of `whole_games.bill`.
Bill = tuple[int, int, int]  # Segments, their floor, and the least that leaves no day without news.


async def measure(options: Options) -> Findings:
    seeds = {"mine": 1, "all": 1} if options.quick else {"mine": 20, "all": 2}
    sizes = QUICK if options.quick else RULES
    games = [(*kind, news, n) for kind in sizes for news in seeds for n in range(seeds[news])]
    bills = bills_of(games)
    method = (
        f"The mean of {seeds['mine']} seeded games, or of {seeds['all']} with everyone on NEWS all, welcome "
        "included. Guests answer at random from the text alone. The conversation code runs with no HTTP, "
        "and every text leaves before the next reply, so none is saved by merging. In a slow game, "
        "guests in five time zones take 1 to 5 hours to answer, or until their morning, and digests count."
    )
    return Findings([_row(*kind, bills) for kind in sizes], method)


def bills_of(games: Sequence[Game]) -> dict[Game, Bill]:
    # Nothing is timed here, so the games may take every core.
    count = min(os.cpu_count() or 1, MOST_PROCESSES)
    with ThreadPoolExecutor(count) as pool:
        shares = pool.map(_play, [games[n::count] for n in range(count)])
        return {game: bill for share in shares for game, bill in share.items()}


def _play(games: Sequence[Game]) -> dict[Game, Bill]:
    code = (
        "import json, benchmarks.harness.whole_games as games; "
        f"print(json.dumps([games.bill(*g) for g in {games}]))"
    )
    output = printed_by(code, timeout=3600)
    return dict(zip(games, json.loads(output), strict=True))


def _row(name: str, players: int, pace: str, bills: dict[Game, Bill]) -> Row:
    def means(news: str) -> tuple[float, float, float, float]:
        own = [bill for game, bill in bills.items() if game[:4] == (name, players, pace, news)]
        costs, floors, leasts = zip(*own, strict=True)
        return mean(costs), mean(floors), mean(cost / floor for cost, floor, _least in own), mean(leasts)

    cost, floor, times, least = means("mine")
    cost_of_all, _floor, times_for_all, _least = means("all")
    bound = f" Least with daily news: {least:,.0f}, {least / floor:.2f} times." if pace == "slow" else ""
    return Row(
        f"Segments, `{name}` with {players}" + (", slow" if pace == "slow" else ""),
        f"{cost:,.0f}; {times:.2f} times the floor",
        f"Floor: {floor:,.0f}.{bound} Every move to everyone: {cost_of_all:,.0f}, {times_for_all:.1f} times",
        "At most 2.5 times",
        times <= 2.5,
    )
