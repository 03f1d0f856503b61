"""What all games do alike: check a move, make forced moves, and store their state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic

import msgspec

from games.engine.checks import check_entrants, checked_options
from games.engine.types import Ask, Entrant, Event, Move, OptionSpec, Refused, State

ASIDES = ("join", "wear")  # recorded moves that answer no question


class Rules(ABC, Generic[State]):
    """A game fills in the underscored steps. Each returns a new state and appends what happened."""

    key: str
    version: int
    min_players: int
    max_players: int
    option_specs: tuple[OptionSpec, ...]
    state_type: type[State]

    def options(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return checked_options(self.option_specs, given)

    def deal(self, entrants: Sequence[Entrant], options: Mapping[str, Any], seed: str) -> dict[str, Any]:
        check_entrants(entrants, self.min_players, self.max_players)
        return self._shuffle(entrants, self.options(options), seed)

    def start(
        self, entrants: Sequence[Entrant], options: Mapping[str, Any], deal: Mapping[str, Any], seed: str
    ) -> tuple[State, list[Event]]:
        check_entrants(entrants, self.min_players, self.max_players)
        state = self._set_up(tuple(entrants), self.options(options), deal, seed)
        return self._run(state, [Event("dealt", facts={"players": len(entrants)})])

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        asks = self.asks(state)
        if not asks:
            raise Refused("game_over")
        if move.action == "join":
            return self._join(state, move), [Event("arriving", move.player)]
        if move.action == "wear":
            return self._wear(state, move), [Event("dressed", move.player, {"colours": move.target.split()})]
        ask = next((ask for ask in asks if ask.player == move.player), None)
        if ask is None:
            raise Refused(self._why_not_asked(state, move))
        if move.action == ask.safe.action == "open" and not move.target:
            move = ask.safe
        if move not in ask.moves:
            raise Refused(self._why_not(state, ask, move))
        events: list[Event] = []
        return self._run(self._play(state, move, events), events)

    def end(self, state: State) -> tuple[State, list[Event]]:
        if not self.asks(state):
            raise Refused("game_over")
        events = [Event("ended")]
        return self._cut_short(state, events), events

    def dump(self, state: State) -> dict[str, Any]:
        stored: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(state))
        return stored

    def load(self, stored: Mapping[str, Any]) -> State:
        return msgspec.convert(stored, self.state_type)

    def _run(self, state: State, events: list[Event]) -> tuple[State, list[Event]]:
        while True:
            state = self._advance(state, events)
            forced = next((ask for ask in self.asks(state) if self._is_forced(state, ask)), None)
            if forced is None:
                return state, events
            events.append(self._forcing(forced))
            state = self._play(state, forced.safe, events)

    def _is_forced(self, state: State, ask: Ask) -> bool:
        return len(ask.moves) == 1

    def _forcing(self, ask: Ask) -> Event:
        return Event("forced", ask.player, {"action": ask.safe.action})

    def _join(self, state: State, move: Move) -> State:
        raise Refused("too_late")

    def _wear(self, state: State, move: Move) -> State:
        raise Refused("no_clothes")

    def _latecomer(self, entrants: Sequence[Entrant], move: Move) -> Entrant:
        if any(move.player == entrant.player for entrant in entrants):
            raise Refused("already_playing")
        if len(entrants) >= self.max_players:
            raise Refused("table_full")
        if not move.target or any(move.target == entrant.gift for entrant in entrants):
            raise Refused("needs_gift")
        return Entrant(move.player, move.target)

    def _why_not_asked(self, state: State, move: Move) -> str:
        return "not_your_turn" if move.player in self._players(state) else "not_playing"

    @abstractmethod
    def asks(self, state: State) -> tuple[Ask, ...]: ...

    @abstractmethod
    def _players(self, state: State) -> Sequence[str]:
        """Everyone in the match, latecomers still to be seated included."""

    @abstractmethod
    def _shuffle(self, entrants: Sequence[Entrant], options: dict[str, Any], seed: str) -> dict[str, Any]: ...

    @abstractmethod
    def _set_up(
        self, entrants: tuple[Entrant, ...], options: dict[str, Any], deal: Mapping[str, Any], seed: str
    ) -> State: ...

    @abstractmethod
    def _play(self, state: State, move: Move, events: list[Event]) -> State:
        """Make one legal move."""

    @abstractmethod
    def _advance(self, state: State, events: list[Event]) -> State:
        """Go on to the next question, or to the end."""

    @abstractmethod
    def _cut_short(self, state: State, events: list[Event]) -> State: ...

    @abstractmethod
    def _why_not(self, state: State, ask: Ask, move: Move) -> str:
        """The reason code for a move that is not among the ask's."""


def bringers(entrants: Sequence[Entrant]) -> dict[str, str]:
    return {entrant.gift: entrant.player for entrant in entrants if entrant.brought}
