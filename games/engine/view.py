"""What a reader may see. A game adds its own part by extending these."""

from collections.abc import Mapping

from msgspec import Struct


class Seat(Struct, frozen=True):
    """A player and what is in their hands. The empty-handed have no gift and are not `wrapped`."""

    player: str
    gift: str | None = None  # only when open: a real gift's key, or a card of the game's own
    wrapped: bool = False
    played: bool = False  # they have opened or taken a gift in this lap or round
    settled: bool = False  # locked or frozen: the gift is theirs for good
    score: int | None = None


class View(Struct, frozen=True, kw_only=True):
    reader: str | None
    phase: str  # "finished", or one of the game's own
    seats: tuple[Seat, ...]  # clockwise from the first player
    to_move: tuple[str, ...]
    arriving: tuple[str, ...] = ()  # latecomers who sit down once the open question is answered
    in_secret: tuple[str, ...] = ()  # players who answer in secret, to be revealed together
    sealed: tuple[str, ...] = ()  # those whose last answer nobody may see yet, not even the host
    winners: tuple[str, ...] = ()
    brought_by: Mapping[str, str] = {}  # gift to player, once finished; the host's gifts are left out

    @property
    def finished(self) -> bool:
        return self.phase == "finished"

    def seat(self, player: str | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)
