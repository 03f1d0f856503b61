"""A draw as a perfect matching of givers, in rows, with recipients, in columns."""

from collections.abc import Iterable, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment
from scipy.sparse import csr_array
from scipy.sparse.csgraph import maximum_bipartite_matching

from games.santa.group import Group, Obstacle, Pair

Grid = NDArray[np.bool_]
Costs = NDArray[np.float64]
Picks = list[int]
"""Each row's column."""


def grid_of(guests: Sequence[int], pairs: Iterable[Pair]) -> Grid:
    """Pairs that name somebody else are ignored."""
    place, grid = {guest: n for n, guest in enumerate(guests)}, np.zeros((len(guests),) * 2, bool)
    for giver, recipient in pairs:
        if giver in place and recipient in place:
            grid[place[giver], place[recipient]] = True
    return grid


def allowed_in(group: Group) -> Grid:
    homes = np.array([group.homes.get(guest, np.nan) for guest in group.guests], float)
    barred: Grid = (homes[:, None] == homes) | grid_of(group.guests, group.never)
    np.fill_diagonal(barred, True)
    return ~barred


def obstacle_in(group: Group) -> Obstacle | None:
    """By Hall's theorem there is one just when no draw exists."""
    guests, allowed = group.guests, allowed_in(group)
    holders = maximum_bipartite_matching(csr_array(allowed), perm_type="row")
    if not (left_out := set(range(len(guests))) - set(holders.tolist())):
        return None
    # Whomever the left-out giver could take is taken by a giver who has the same trouble.
    rows, reached = [min(left_out)], np.zeros(len(guests), bool)
    for row in rows:
        rows += holders[allowed[row] & ~reached].tolist()
        reached |= allowed[row]
    givers = [guests[row] for row in sorted(rows)]
    stuck, beyond = set(givers), {guests[column] for column in np.flatnonzero(~reached).tolist()}
    homes = {
        home
        for giver in givers
        if (home := group.homes.get(giver)) is not None
        and any(other != giver and group.homes.get(other) == home for other in beyond)
    }
    never = [(giver, other) for giver, other in group.never if giver in stuck and other in beyond]
    return Obstacle(givers, [guest for guest in guests if guest not in beyond], sorted(homes), never)


def cheapest(allowed: Grid, costs: Costs, chance: Random) -> Picks | None:
    """Rows and columns are shuffled first, so that ties fall at random."""
    size = len(allowed)
    rows, columns = (np.array(chance.sample(range(size), size)) for _ in range(2))
    try:
        _rows, found = linear_sum_assignment(np.where(allowed, costs, np.inf)[rows][:, columns])
    except ValueError:  # Its way of saying that there is none.
        return None
    picks: Picks = columns[found][np.argsort(rows)].tolist()
    return picks
