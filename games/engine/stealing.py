"""The stealing round that both White Elephant games share.

It knows a gift only by the label that OPEN takes: its number, or who brought it.
"""

from msgspec import Struct
from msgspec.structs import replace

from games.engine.types import Ask, Move
from games.engine.view import Seat


class StealingSeat(Seat, frozen=True):
    safe: bool = False  # just stolen, so out of reach until the next gift is opened
    steals: int = 0


class StealingRound(Struct, frozen=True):
    order: tuple[str, ...]  # clockwise from this round's first player
    wrapped: tuple[str, ...]
    steal_limit: int = 0
    holds: dict[str, str] = {}
    steals: dict[str, int] = {}
    safe: tuple[str, ...] = ()

    @property
    def mover(self) -> str:
        """A robbed player comes earlier in the order than anyone who has yet to play."""
        return next(player for player in self.order if player not in self.holds)

    def is_frozen(self, label: str) -> bool:
        return 0 < self.steal_limit <= self.steals.get(label, 0)

    def victims(self, player: str) -> list[str]:
        """Those whose gift the player may take."""
        return [
            other
            for other in self.order
            if other != player
            and (label := self.holds.get(other))
            and label not in self.safe
            and not self.is_frozen(label)
        ]

    def ask(self, bare_open: str, *, stealing: bool = True) -> Ask:
        """`bare_open` is the label of the gift that OPEN alone unwraps."""
        player = self.mover
        steals = [Move(player, "steal", other) for other in self.victims(player)] if stealing else []
        opens = [Move(player, "open", label) for label in self.wrapped]
        return Ask(player, "open", (*steals, *opens), Move(player, "open", bare_open))

    def open(self, player: str, label: str) -> "StealingRound":
        wrapped = tuple(other for other in self.wrapped if other != label)
        return replace(self, wrapped=wrapped, holds={**self.holds, player: label}, safe=())

    def steal(self, player: str, victim: str) -> "StealingRound":
        holds = dict(self.holds)
        label = holds[player] = holds.pop(victim)
        return replace(self, holds=holds, safe=(*self.safe, label)).count_steal(label)

    def swap(self, player: str, other: str) -> "StealingRound":
        return replace(self, holds={**self.holds, player: self.holds[other], other: self.holds[player]})

    def without_seat(self, player: str, label: str) -> "StealingRound":
        order = tuple(other for other in self.order if other != player)
        return replace(self, order=order, wrapped=tuple(other for other in self.wrapped if other != label))

    def count_steal(self, label: str) -> "StealingRound":
        return replace(self, steals={**self.steals, label: self.steals.get(label, 0) + 1})

    def seat(self, player: str, gift: str | None) -> StealingSeat:
        label = self.holds.get(player)
        if label is None:
            return StealingSeat(player, played=bool(self.safe) and player == self.mover)
        return StealingSeat(
            player,
            gift,
            played=True,
            settled=self.is_frozen(label),
            safe=label in self.safe,
            steals=self.steals.get(label, 0),
        )

    def why_not_take(self, move: Move) -> str:
        if move.target == move.player:
            return "yourself"
        if move.target not in self.order:
            return "no_such_player"
        if move.target not in self.holds:
            return "empty_handed"
        return "frozen" if self.is_frozen(self.holds[move.target]) else "just_stolen"

    def why_not_open(self, move: Move) -> str:
        return "already_open" if move.target in self.holds.values() else "no_such_choice"
