"""Dice: one die or two pick the row, and gifts stay wrapped until a row says otherwise."""

from collections.abc import Sequence
from itertools import product

from games.dice.stock import ONE_DIE
from games.engine.chance import one_of
from games.engine.types import Event
from games.rows.rules import Rows
from games.rows.table import Row
from games.rows.turn import RowsState
from games.rows.view import Laps, RowsOptions

DICE_FOR_ROWS = {6: 1, 11: 2}


class DiceOptions(RowsOptions, frozen=True):
    laps: Laps = 2
    table: tuple[Row, ...] = ONE_DIE


def _throws(rows: int) -> list[tuple[int, ...]]:
    return list(product(range(1, 7), repeat=DICE_FOR_ROWS[rows]))


def _row_of(faces: tuple[int, ...]) -> int:
    return sum(faces) - len(faces)


class Dice(Rows):
    key = "dice"
    options_type = DiceOptions
    row_counts = tuple(DICE_FOR_ROWS)
    row_counts_in_words = "6 rows for one die, or 11 for two"
    unwraps_as_it_goes = False

    def chances(self, rows: Sequence[Row]) -> list[float]:
        landed = [_row_of(faces) for faces in _throws(len(rows))]
        return [landed.count(row) / len(landed) for row in range(len(rows))]

    def _by_chance(self, state: RowsState, events: list[Event]) -> int:
        return _row_of(one_of(_throws(len(state.options.table)), state.seed, f"roll {state.draws}"))

    def _faces(self, state: RowsState, row: int) -> tuple[int, ...]:
        fitting = [faces for faces in _throws(len(state.options.table)) if _row_of(faces) == row]
        return one_of(fitting, state.seed, f"faces {state.draws}")
