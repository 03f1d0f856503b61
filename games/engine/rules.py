"""What every game's rules offer, and what they do alike: check a move, make forced moves, store a state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

import msgspec

from games.engine.checks import check_entrants
from games.engine.options import Chosen
from games.engine.terms import Terms
from games.engine.types import Ask, Entrant, Event, HandOut, Move, Refused, Result
from games.engine.view import View

State = TypeVar("State")


class Rules(Terms[Chosen], ABC, Generic[State, Chosen]):
    """Pure: no clock, no global randomness, and a state that survives JSON.

    A game fills in the abstract methods. Each step returns a new state and appends what happened.
    """

    version = 1
    state_type: type[State]
    asides: tuple[str, ...] = ("join",)  # recorded moves that answer no question
    gifts_field = ""  # the field of a deal that lists the real gifts
    quicker_option = ""  # a bool option that spares the players questions, for a host who is short of time

    def hand_out(self, options: Chosen, deal: Mapping[str, Any]) -> HandOut:
        return HandOut()

    def rounds_asked_together(self, options: Chosen) -> int:
        """How often all players are asked at once, which takes only as long as the slowest of them."""
        return 0

    def questions_asked_in_pairs(self, players: int, options: Chosen) -> float:
        """How many of the `expected_questions` are put to two players at once."""
        return 0

    def turns_asked(self, options: Chosen) -> int:
        """How many time-outs a silent player costs, for estimates. 0 means one for each question."""
        return 0

    def deal(self, entrants: Sequence[Entrant], options: Mapping[str, Any], seed: str) -> dict[str, Any]:
        """Shuffle. The entrants sit clockwise, and the first goes first."""
        check_entrants(entrants, self.min_players, self.max_players)
        return self._shuffle(entrants, self.options(options), seed)

    def start(
        self, entrants: Sequence[Entrant], options: Mapping[str, Any], deal: Mapping[str, Any], seed: str
    ) -> tuple[State, list[Event]]:
        check_entrants(entrants, self.min_players, self.max_players)
        state = self._set_up(tuple(entrants), self.options(options), deal, seed)
        return self._run(state, [Event("dealt", facts={"players": len(entrants)})])

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        """Make the move and every forced move after it, or raise Refused."""
        asks = self.asks(state)
        if not asks:
            raise Refused("game_over")
        if move.action in self.asides:
            return self._aside(state, move)
        if move.action == "remove":
            return self._remove(state, move.player)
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
        """Finish early, so that everyone still has exactly one gift."""
        if not self.asks(state):
            raise Refused("game_over")
        events = [Event("ended")]
        return self._cut_short(state, events), events

    def gifts(self, state: State) -> set[str]:
        """The real gifts in play, latecomers' included. Only a game that removes seats need say."""
        return set()

    def opened(self, state: State) -> set[str]:
        """The real gifts that the table has seen, where any is shown before the end."""
        return set()

    def spoils_earlier_move(self, state: State, undone: Move) -> bool:
        """Whether undo must also take back the move before, because `undone` revealed what that one was."""
        return False

    def dump(self, state: State) -> dict[str, Any]:
        stored: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(state))
        return stored

    def load(self, stored: Mapping[str, Any]) -> State:
        return msgspec.convert(stored, self.state_type)

    def _run(self, state: State, events: list[Event]) -> tuple[State, list[Event]]:
        """Advance, playing each question that has only one answer, until a player must choose."""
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

    def _aside(self, state: State, move: Move) -> tuple[State, list[Event]]:
        """Make one of the `asides`. It takes effect once the open question is answered."""
        return self._join(state, move), [Event("arriving", move.player)]

    def _join(self, state: State, move: Move) -> State:
        """Queue a latecomer, or raise Refused."""
        raise Refused("too_late")

    def _latecomer(self, entrants: Sequence[Entrant], move: Move) -> Entrant:
        if any(move.player == entrant.player for entrant in entrants):
            raise Refused("already_playing")
        if len(entrants) >= self.max_players:
            raise Refused("table_full")
        if not move.target or any(move.target == entrant.gift for entrant in entrants):
            raise Refused("needs_gift")
        return Entrant(move.player, move.target)

    def _remove(self, state: State, player: str) -> tuple[State, list[Event]]:
        if player not in self._players(state):
            raise Refused("not_playing")
        events: list[Event] = []
        after = self._without_seat(state, player, events)
        if len(self._players(after)) < self.min_players:
            raise Refused("too_few")
        was_asked = any(ask.player == player for ask in self.asks(state))
        asks = () if was_asked else self.asks(after)
        # While somebody else's question stays open, latecomers go on waiting for its answer.
        if not asks or any(self._is_forced(after, ask) for ask in asks):
            return self._run(after, events)
        return after, events

    def _without_seat(self, state: State, player: str, events: list[Event]) -> State:
        """Take out the seat and one gift, with a "removed" event, or raise Refused."""
        raise Refused("seats_are_fixed")

    def _why_not_asked(self, state: State, move: Move) -> str:
        return "not_your_turn" if move.player in self._players(state) else "not_playing"

    @abstractmethod
    def asks(self, state: State) -> tuple[Ask, ...]:
        """Everyone who must answer now, with their legal moves. Empty once the game is over."""

    @abstractmethod
    def view(self, state: State, player: str | None) -> View:
        """What this player may see; None is the public board."""

    @abstractmethod
    def result(self, state: State) -> Result: ...

    @abstractmethod
    def expected_questions(self, players: int, options: Chosen) -> float:
        """About how many questions a match asks, for estimates of time and cost."""

    @abstractmethod
    def _players(self, state: State) -> Sequence[str]:
        """Everyone in the match, latecomers still to be seated included."""

    @abstractmethod
    def _shuffle(self, entrants: Sequence[Entrant], options: Chosen, seed: str) -> dict[str, Any]:
        """A deal, as JSON. A scenario may give its own in its place."""

    @abstractmethod
    def _set_up(
        self, entrants: tuple[Entrant, ...], options: Chosen, deal: Mapping[str, Any], seed: str
    ) -> State:
        """The state before the first `_advance`. Raises BadSetup for a deal that does not fit."""

    @abstractmethod
    def _play(self, state: State, move: Move, events: list[Event]) -> State:
        """Make one legal move."""

    @abstractmethod
    def _advance(self, state: State, events: list[Event]) -> State:
        """Go on to the next question, or to the end."""

    @abstractmethod
    def _cut_short(self, state: State, events: list[Event]) -> State:
        """Finish at once, for `end`."""

    @abstractmethod
    def _why_not(self, state: State, ask: Ask, move: Move) -> str:
        """The reason code for a move that is not among the ask's."""


def bringers(entrants: Sequence[Entrant]) -> dict[str, str]:
    """Who brought each gift. The host's gifts are left out."""
    return {entrant.gift: entrant.player for entrant in entrants if entrant.brought}
