"""What is public in Classic White Elephant: its options and its part of a view."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from games.engine.options import Options
from games.engine.stealing import StealingSeat
from games.engine.view import View


class StealingOptions(Options, frozen=True):
    """The options that it shares with Rock-Paper-Scissors."""

    steal_limit: Annotated[int, Meta(ge=0, le=100)] = 3
    steals_per_turn: Annotated[int, Meta(ge=0, le=100)] = 0
    final_swap: bool = True
    final_chain: bool = False


class ClassicOptions(StealingOptions, frozen=True):
    open_first: bool = False


def in_full(options: StealingOptions) -> ClassicOptions:
    """With defaults for the options that only the classic game has."""
    return ClassicOptions(**asdict(options))


class ClassicView(View, frozen=True, kw_only=True):
    """Its phases are "turns" and "final_swap"."""

    options: ClassicOptions
    seats: tuple[StealingSeat, ...]
    pile: tuple[int, ...]  # the numbers of the gifts that are still wrapped
    numbers: Mapping[str, int]  # the number of each opened gift
    must_open: bool  # whoever is up may not steal
