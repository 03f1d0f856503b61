"""What a reader may see. Every game fills the same shape, so one board can draw them all."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct


class Seat(Struct, frozen=True):
    """A player and what is in their hands. The empty-handed have no gift and are not `wrapped`."""

    player: str
    gift: str | None = None  # only when open: a real gift's key, or a card in attic's rounds
    wrapped: bool = False
    played: bool = False  # they have opened or taken a gift in this lap or round
    locked: bool = False
    frozen: bool = False
    safe: bool = False  # just stolen, so out of reach until the next gift is opened
    steals: int = 0
    wearing: tuple[str, ...] | None = None  # None until they say
    colours: tuple[str, ...] = ()  # their gift list
    kept: tuple[str, ...] = ()
    score: int | None = None


class Wrapped(Struct, frozen=True):
    """A gift in the pile, known by its number (classic) or by who brought it (attic)."""

    number: int | None = None
    by: str = ""


class Prize(Struct, frozen=True):
    number: int
    gift: str


class View(Struct, frozen=True):
    """`phase` is "finished", or by game:

    deck: "turns", "overtime"
    classic: "turns", "final_swap"
    attic: "bring", "turns", "prizes"
    """

    game: str
    reader: str | None
    options: Mapping[str, Any]
    phase: str
    seats: tuple[Seat, ...]  # clockwise from the first player
    to_move: tuple[str, ...]
    arriving: tuple[str, ...] = ()  # latecomers who sit down once the open question is answered
    drawn_by: str = ""
    card: str = ""  # the playing card last followed
    cards: tuple[str, ...] = ()  # the cards just drawn: that one, or a Jack's three
    pile: tuple[Wrapped, ...] = ()
    numbers: Mapping[str, int] = {}  # the pile number of each opened gift, in classic
    round: int = 0
    rounds: int = 0
    attic: tuple[str, ...] = ()  # the reader's own
    laid: str = ""  # the card that the reader brought to this round
    prizes: tuple[Prize, ...] = ()  # those still to be taken
    winners: tuple[str, ...] = ()
    brought_by: Mapping[str, str] = {}  # gift to player, once finished; the host's gifts are left out

    @property
    def finished(self) -> bool:
        return self.phase == "finished"

    def seat(self, player: str | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)
