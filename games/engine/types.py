"""What passes between the rules and their callers. Players and gifts are opaque keys, never names."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from msgspec import Struct


class Entrant(Struct, frozen=True):
    """A player and the real gift entered for their seat."""

    player: str
    gift: str
    brought: bool = True  # False when the host supplied the gift


class Move(Struct, frozen=True):
    """One action. A game may add its own to these, which mean the same in all:

    keep: no target
    swap, steal: from a player
    open: a wrapped gift, by whatever the game calls it
    join: with the latecomer's gift
    remove: no target; the player's seat has nobody behind it
    """

    player: str
    action: str
    target: str = ""


class Source(StrEnum):
    """Who chose a move, as it is stored. One that came by message has its channel's `source` instead."""

    PAGE = "page"  # the player, with a button
    HOST = "host"
    BOT = "bot"
    CLOCK = "clock"  # the safe answer, because time ran out
    SAFE = "safe"  # the safe answer with no wait: for a player who has left, or after a time-out in this turn


class Ask(Struct, frozen=True):
    """The choice before one player. `safe` is played for a silent player, and is what a bare OPEN means."""

    player: str
    kind: str
    moves: tuple[Move, ...]
    safe: Move
    continues_turn: bool = False  # a time-out earlier in the turn plays this one too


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


class HandOut(Struct, frozen=True):
    """How to lay out the real gifts so that the room matches the deal. A secret from the players."""

    numbered: tuple[str, ...] = ()  # the gifts in number order, where the game numbers them
    from_pile: bool = False  # players ask for wrapped gifts by those numbers
    holding: Mapping[str, str] = {}  # who is handed which gift before the first move


class Refused(Exception):
    """A move against the rules. `reason` is a short code such as "not_your_turn" or "frozen"."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class BadSetup(ValueError):
    """Options, a deal or a number of players that the game cannot take. The message names the field."""
