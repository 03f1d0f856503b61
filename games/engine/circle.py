"""Gifts in a circle of players: opening, swapping and passing."""

from msgspec import Struct
from msgspec.structs import replace

from games.engine.types import Event


class Circle(Struct, frozen=True):
    players: tuple[str, ...]  # clockwise, without those who have locked
    holds: dict[str, str]  # everyone, locked or not
    opened: tuple[str, ...] = ()

    def beside(self, player: str, side: str, seats: int = 1) -> str:
        step = seats if side == "left" else -seats
        return self.players[(self.players.index(player) + step) % len(self.players)]

    def others(self, player: str) -> tuple[str, ...]:
        """Clockwise, from the left-hand neighbour."""
        place = self.players.index(player)
        return self.players[place + 1 :] + self.players[:place]

    def shown(self, player: str) -> str | None:
        """The player's gift, unless it is wrapped."""
        return self.holds[player] if self.holds[player] in self.opened else None

    def open(self, player: str) -> "Circle":
        return self if self.shown(player) else replace(self, opened=(*self.opened, self.holds[player]))

    def unwrap(self, player: str, events: list[Event]) -> "Circle":
        """As `open`, with an event if there was anything to open."""
        if not self.shown(player):
            events.append(Event("opened", player, {"gift": self.holds[player]}))
        return self.open(player)

    def exchange(self, one: str, other: str) -> "Circle":
        return replace(self, holds={**self.holds, one: self.holds[other], other: self.holds[one]})

    def swap(self, player: str, other: str, events: list[Event], *, opening: bool = True) -> "Circle":
        """With `opening`, the player unwraps what they get."""
        if other == player:
            events.append(Event("unmoved", player, {"gift": self.shown(player)}))
            return self
        after = self.exchange(player, other)
        after = after.open(player) if opening else after
        gave, got = after.shown(other), after.shown(player)
        facts = {"other": other, "gave": gave, "got": got, "unwrapped": got != self.shown(other)}
        events.append(Event("swapped", player, facts))
        return after

    def pass_all(self, player: str, side: str, seats: int, events: list[Event]) -> "Circle":
        if len(self.players) == 1:
            events.append(Event("unmoved", player, {"gift": self.shown(player)}))
            return self
        step = seats if side == "left" else -seats
        passed = {
            taker: self.holds[self.players[(place - step) % len(self.players)]]
            for place, taker in enumerate(self.players)
        }
        giver = self.beside(player, side, -seats)
        facts = {
            "side": side,
            "seats": seats,
            "gave": self.shown(player),
            "to": self.beside(player, side, seats),
            "got": self.shown(giver),
            "from": giver,
        }
        events.append(Event("passed", player, facts))
        return replace(self, holds={**self.holds, **passed})

    def without(self, player: str) -> "Circle":
        return replace(self, players=tuple(other for other in self.players if other != player))

    def holder_of(self, gift: str) -> str:
        return next(player for player, held in self.holds.items() if held == gift)

    def without_seat(self, player: str, gift: str) -> "Circle":
        """The seat and that gift leave the game. Whoever held the gift gets what the seat held."""
        holds = {**self.holds, self.holder_of(gift): self.holds[player]}
        del holds[player]
        return replace(self.without(player), holds=holds)

    def with_latecomer(self, player: str, gift: str) -> "Circle":
        return replace(self, players=(*self.players, player), holds={**self.holds, player: gift})
