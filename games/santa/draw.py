"""The draw, and changing it. Importing this loads SciPy, which is slow, so do that only to draw."""

from collections.abc import Iterator
from random import Random

import numpy as np

from games.santa.group import Group, Impossible, Pair, Standing
from games.santa.matching import Costs, Grid, Picks, allowed_in, cheapest, grid_of, obstacle_in
from games.santa.mixing import Mixer

# The search for a draw in which no two guests have each other: by chance, and then by barring such pairs.
_MIXES = 16
_MOST_SOLVED, _CELLS_SOLVED = 200, 4_000_000


def draw(group: Group, seed: str, standing: Standing | None = None) -> dict[int, int]:
    """Each giver's recipient. Raises Impossible only when no draw exists.

    It wants, in order: the fewest changed givers, those who have not sent or bought, no earlier match,
    no two guests with each other, and no recipient who reads their giver's messages.
    """
    if obstacle := obstacle_in(group):
        raise Impossible(obstacle)
    search = _Search(group, standing or Standing(), Random(seed))
    allowed = allowed_in(group)
    for avoided in reversed(range(1, len(group.earlier) + 1)):
        fresh = search.without(allowed, [pair for pairs in group.earlier[:avoided] for pair in pairs])
        if search.solve(fresh):
            allowed = fresh
            break
    grids = [search.without(allowed, list(group.overheard)), allowed] if group.overheard else [allowed]
    starts = [(grid, picks) for grid in grids if (picks := search.solve(grid))]
    one_way = (picks for start in starts for picks in search.near(*start) if not search.mutual(picks))
    chosen = next(one_way, None) or next(search.near(*starts[0]))
    return {giver: group.guests[pick] for giver, pick in zip(group.guests, chosen, strict=True)}


class _Search:
    """Among the draws that change as little as any can."""

    def __init__(self, group: Group, standing: Standing, chance: Random) -> None:
        self._guests, self._chance, self._is_first = group.guests, chance, not standing.pairs
        self._kept = grid_of(group.guests, standing.pairs.items())
        self._costs = _costs(group, standing, self._kept)
        self._least = self._cost(cheapest(allowed_in(group), self._costs, chance)) if standing.pairs else 0

    def without(self, allowed: Grid, pairs: list[Pair]) -> Grid:
        """A match that stands already is not changed for the sake of a preference."""
        return allowed & (self._kept | ~grid_of(self._guests, pairs))

    def solve(self, allowed: Grid) -> Picks | None:
        picks = cheapest(allowed, self._costs, self._chance)
        return picks if self._cost(picks) == self._least else None

    def mutual(self, picks: Picks) -> list[Pair]:
        """Both halves of the first two guests who newly have each other, if any do."""
        for row, column in enumerate(picks):
            if picks[column] == row and not self._kept[row, column]:
                return [(row, column), (column, row)]
        return []

    def near(self, allowed: Grid, picks: Picks) -> Iterator[Picks]:
        """Draws as good as this one, for as long as it is worth looking."""
        if self._is_first:
            mixer = Mixer(allowed, self._chance)
            for _ in range(_MIXES):
                yield (picks := mixer.mix(picks))
        yield picks
        untried = [[pair] for pair in self.mutual(picks)]
        for _ in range(min(_MOST_SOLVED, _CELLS_SOLVED // allowed.size)):
            if not untried:
                return
            barred, narrower = untried.pop(), allowed.copy()
            narrower[tuple(zip(*barred, strict=True))] = False
            if found := self.solve(narrower):
                yield found
                untried += [[*barred, pair] for pair in self.mutual(found)]

    def _cost(self, picks: Picks | None) -> float:
        return float(self._costs[np.arange(len(picks)), picks].sum()) if picks else np.inf


def _costs(group: Group, standing: Standing, kept: Grid) -> Costs:
    """One more changed giver outweighs every sent gift, and one sent gift every bought one."""
    base = len(group.guests) + 1
    stakes = [
        base**2 + base * (giver in standing.sent) + (giver in standing.bought)
        if giver in standing.pairs
        else 0
        for giver in group.guests
    ]
    return np.where(kept, 0.0, np.array(stakes, float)[:, None])
