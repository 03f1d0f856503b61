"""The state that passing games share, and the questions that they all ask.

Their actions are draw, swap, keep, lock and stay.
"""

from typing import TypeVar

from msgspec import Struct

from games.engine.circle import Circle
from games.engine.types import Ask, Entrant, Event, Move
from games.passing.view import PassingOptions


class PassingState(Struct, frozen=True, kw_only=True):
    entrants: tuple[Entrant, ...]
    options: PassingOptions
    seed: str
    circle: Circle
    phase: str = "turns"
    seat: int = -1
    asking: str = ""  # an Ask's kind, or "" between turns
    drawn_by: str = ""
    waiting: tuple[Move, ...] = ()  # asides, until the open question is answered

    @property
    def player(self) -> str:
        return self.entrants[self.seat].player

    @property
    def arriving(self) -> list[Entrant]:
        return [Entrant(move.player, move.target) for move in self.waiting if move.action == "join"]

    def has_moved(self, place: int) -> bool:
        return self.phase != "turns" or place < self.seat or (place == self.seat and self.asking != "draw")


State = TypeVar("State", bound=PassingState)


def ask(state: PassingState, within_reach: list[str] | None = None) -> Ask:
    """The question of kind draw, lock, swap or must_swap."""
    player, kind = state.player, state.asking
    if kind == "draw":
        return Ask(player, kind, (Move(player, "draw"),), Move(player, "draw"))
    if kind == "lock":
        moves = [Move(player, "lock"), Move(player, "stay")]
    else:
        others = state.circle.others(player) if within_reach is None else within_reach
        moves = [Move(player, "swap", other) for other in others]
        moves += [Move(player, "keep")] if kind == "swap" else []
    return Ask(player, kind, tuple(moves), moves[0 if kind == "must_swap" else -1], continues_turn=True)


def choose(circle: Circle, move: Move, events: list[Event], *, opening: bool = True) -> Circle:
    """Swap, keep, lock or stay. With `opening`, a gift that is swapped for is unwrapped."""
    player = move.player
    if move.action == "swap":
        return circle.swap(player, move.target, events, opening=opening)
    if move.action == "lock":
        circle = circle.unwrap(player, events)
        events.append(Event("locked", player, {"gift": circle.shown(player)}))
        return circle.without(player)
    events.append(
        Event("kept" if move.action == "keep" else "stayed", player, {"gift": circle.shown(player)})
    )
    return circle
