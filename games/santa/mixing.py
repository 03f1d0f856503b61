"""Making every allowed draw as likely as any other, which a matching algorithm alone does not."""

from random import Random

import numpy as np

from games.santa.matching import Grid, Picks

_STEPS, _MOST_WALKS_EACH, _LONGEST_WALK_EACH = 20_000, 12, 8


class Mixer:
    """Random walks. A giver lets go and takes another's recipient, and so on until the first is taken again.

    A walk is just as likely backwards, so in the long run no draw is favoured. Unlike swapping two or three
    givers, it can lead from any draw to any other.
    """

    def __init__(self, allowed: Grid, chance: Random) -> None:
        self._choices = [np.flatnonzero(row) for row in allowed]
        self._chance = chance

    def mix(self, picks: Picks) -> Picks:
        size = len(picks)
        holders: list[int] = np.argsort(picks).tolist()
        # Walks are counted, since stopping after so many steps would favour where long walks end.
        for _ in range(min(_MOST_WALKS_EACH * size, _STEPS // size)):
            holders = self._walk(holders)
        mixed: Picks = np.argsort(holders).tolist()
        return mixed

    def _walk(self, before: list[int]) -> list[int]:
        holders, free = before.copy(), self._chance.randrange(len(before))
        giver = holders[free]
        for _ in range(_LONGEST_WALK_EACH * len(holders)):
            choices = self._choices[giver]
            taken = choices[self._chance.randrange(len(choices))]
            holders[taken], giver = giver, holders[taken]
            if taken == free:
                return holders
        return before
