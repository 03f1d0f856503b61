"""What every game offers. Players and gifts are opaque keys; names and wording live elsewhere."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol, TypeVar

from msgspec import Struct


class Entrant(Struct, frozen=True):
    """A player and the real gift entered for their seat."""

    player: str
    gift: str
    brought: bool = True  # False when the host supplied the gift


class Move(Struct, frozen=True):
    """One action. The target is a player, a card or a number, by action:

    draw, keep, lock, stay, left, right: none
    swap, steal: a player
    open: the player who brought it (attic), or the gift's number (classic)
    pick (one of a Jack's cards), pass (a Joker's seats), take (a prize): a number
    bring: a card, such as "red 7"
    join: the latecomer's gift
    wear: "red", "black", "red black" or ""
    """

    player: str
    action: str
    target: str = ""


class Ask(Struct, frozen=True):
    """The choice before one player. `safe` is played for a silent player, and is what a bare OPEN means."""

    player: str
    kind: str
    moves: tuple[Move, ...]
    safe: Move


class Event(Struct, frozen=True):
    """Something that happened. An audience of None is everyone."""

    kind: str
    player: str = ""
    facts: Mapping[str, Any] = {}
    audience: tuple[str, ...] | None = None


class Result(Struct, frozen=True):
    """How things stand, secrets included: for exports and the end of a game, never for a reader."""

    finished: bool
    holds: Mapping[str, str] | None = None
    scores: Mapping[str, int] | None = None
    winners: tuple[str, ...] = ()


class OptionSpec(Struct, frozen=True):
    """One of a game's options, as a form needs it."""

    name: str
    type: Literal["bool", "int", "choice"]
    default: bool | int | str
    minimum: int = 0
    maximum: int = 0
    choices: tuple[str, ...] = ()


class Refused(Exception):
    """A move against the rules. `reason` is a short code such as "not_your_turn" or "frozen"."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class BadSetup(ValueError):
    """Options, a deal or a number of players that the game cannot take. The message names the field."""


State = TypeVar("State")
View = TypeVar("View", covariant=True)


class Game(Protocol[State, View]):
    """Pure rules: no clock, no global randomness, and a state that survives JSON."""

    key: str
    version: int
    min_players: int
    max_players: int
    option_specs: tuple[OptionSpec, ...]

    def options(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The options checked, with defaults filled in."""

    def deal(self, entrants: Sequence[Entrant], options: Mapping[str, Any], seed: str) -> dict[str, Any]:
        """Shuffle. The entrants sit clockwise, and the first goes first."""

    def start(
        self, entrants: Sequence[Entrant], options: Mapping[str, Any], deal: Mapping[str, Any], seed: str
    ) -> tuple[State, list[Event]]: ...

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        """Make the move and every forced move after it, or raise Refused."""

    def end(self, state: State) -> tuple[State, list[Event]]:
        """Finish early, so that everyone still has exactly one gift."""

    def expected_questions(self, players: int, options: Mapping[str, Any]) -> float:
        """About how many questions a match asks, for estimates of time and cost."""

    def asks(self, state: State) -> tuple[Ask, ...]:
        """Everyone who must answer now, with their legal moves. Empty once the game is over."""

    def view(self, state: State, player: str | None) -> View:
        """What this player may see; None is the public board."""

    def result(self, state: State) -> Result: ...

    def dump(self, state: State) -> dict[str, Any]: ...

    def load(self, stored: Mapping[str, Any]) -> State: ...
