"""What a reader sees of White Elephant Card Game: its options and its part of a view."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from games.engine.options import Options
from games.engine.stealing import StealingSeat
from games.engine.view import View


class AtticOptions(Options, frozen=True):
    attic_size: Annotated[int, Meta(ge=3, le=8)] = 5
    prizes: bool = False


class AtticSeat(StealingSeat, frozen=True):
    colours: tuple[str, ...] = ()  # their gift list
    kept: tuple[str, ...] = ()


class AtticView(View, frozen=True, kw_only=True):
    """Its phases are "bring", "turns" and "prizes"."""

    options: AtticOptions
    seats: tuple[AtticSeat, ...]
    pile: tuple[str, ...]  # who brought the gifts that are still wrapped
    round: int
    rounds: int
    attic: tuple[str, ...]  # the reader's own
    laid: str  # the card that the reader brought to this round
    prizes: Mapping[int, str]  # those still to be taken, by number
