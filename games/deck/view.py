"""What is public in Deck of Cards: its part of a view."""

from games.engine.view import Seat
from games.passing.view import PassingView


class DeckSeat(Seat, frozen=True):
    wearing: tuple[str, ...] | None = None  # None until they say


class DeckView(PassingView, frozen=True, kw_only=True):
    seats: tuple[DeckSeat, ...]
    card: str  # the playing card last followed
    cards: tuple[str, ...]  # the cards just drawn: that one, or a Jack's three
