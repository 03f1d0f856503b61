"""What is public in a game of rows: its options and its part of a view."""

from typing import Annotated

from msgspec import Meta

from games.passing.view import PassingOptions, PassingView
from games.rows.table import Row

Laps = Annotated[int, Meta(ge=1, le=5)]


class RowsOptions(PassingOptions, frozen=True):
    """Each game has its own defaults."""

    laps: Laps = 1
    table: tuple[Row, ...] = ()


class RowsView(PassingView, frozen=True, kw_only=True):
    options: RowsOptions
    lap: int
    draws: int  # so far in the match
    row: int | None  # the place in the table of the last that came up
    dice: tuple[int, ...]  # the faces that brought it up, if any
    swap_unwraps: bool  # whether a gift that is chosen now is opened at once
    is_drawing_again: bool
    is_first_effect: bool  # the open question is the first thing that its row does
