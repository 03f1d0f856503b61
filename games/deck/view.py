"""What is public in Deck of Cards: its options and its part of a view."""

from typing import Annotated, Literal

from msgspec import Meta

from games.engine.options import Options
from games.engine.view import Seat, View


class DeckOptions(Options, frozen=True):
    start: Literal["pile", "pass"] = "pile"
    pass_seats: Annotated[int, Meta(ge=1, le=100)] = 4
    players_brought: bool = True
    auto_draw: bool = False


class DeckSeat(Seat, frozen=True):
    wearing: tuple[str, ...] | None = None  # None until they say


class DeckView(View, frozen=True, kw_only=True):
    """Its phases are "turns" and "overtime"."""

    options: DeckOptions
    seats: tuple[DeckSeat, ...]
    drawn_by: str
    card: str  # the playing card last followed
    cards: tuple[str, ...]  # the cards just drawn: that one, or a Jack's three
