"""How long a Secret Santa draw takes."""

import random
import time
from collections.abc import Callable
from functools import partial

from benchmarks.harness.report import Findings, Options, Row, ms, percentile
from games.santa.group import Group, Standing

MOST_RESHUFFLES = 2000


async def measure(options: Options) -> Findings:
    began = time.perf_counter()
    from games.santa.draw import draw

    loading, seeds = time.perf_counter() - began, range(2 if options.quick else 20)
    fours = _households(*[4] * 250)
    earlier = [list(draw(fours, f"year {year}").items()) for year in range(3)]
    groups = {
        "households of 15 and 15": _households(15, 15),
        "households of 5, 5 and 10": _households(5, 5, 10),
        "five households of 20": _households(*[20] * 5),
        "1,000 guests in households of 4, avoiding 3 earlier draws": Group(
            fours.guests, fours.homes, (), earlier
        ),
        "1,000 guests in two households": _households(500, 500),
    }
    rows = [
        _row(f"A draw for {what}", partial(draw, group), seeds, _reshuffling(group))
        for what, group in groups.items()
    ]
    fewer, standing = Group(fours.guests[5:], fours.homes), Standing(dict(earlier[0]))
    rows.append(_row("A change for 5 of 1,000 who drop out", partial(draw, fewer, standing=standing), seeds))
    rows.append(Row("Loading SciPy, once for each process that draws", ms(loading)))
    method = f"{len(seeds)} seeds each, without the database. The baseline shuffles until a draw is allowed."
    return Findings(rows, method)


def _households(*sizes: int) -> Group:
    homes = [home for home, size in enumerate(sizes) for _ in range(size)]
    return Group(range(len(homes)), dict(enumerate(homes)))


def _row(what: str, act: Callable[[str], object], seeds: range, baseline: str = "") -> Row:
    seconds = []
    for seed in seeds:
        began = time.perf_counter()
        act(str(seed))
        seconds.append(time.perf_counter() - began)
    figure = f"p50 {ms(percentile(seconds, 50))}, at most {ms(max(seconds))}"
    return Row(what, figure, baseline, "1 s", max(seconds) < 1)


def _reshuffling(group: Group) -> str:
    chance, order = random.Random(1), list(group.guests)
    barred = {pair for pairs in group.earlier for pair in pairs}
    for tries in range(1, MOST_RESHUFFLES + 1):
        chance.shuffle(order)
        pairs = zip(group.guests, order, strict=True)
        if all(group.homes[a] != group.homes[b] and (a, b) not in barred for a, b in pairs):
            return f"Found at shuffle {tries:,}"
    return f"None in {MOST_RESHUFFLES:,} shuffles"
