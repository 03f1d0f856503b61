"""White Elephant in which a steal must be won. Its own actions are rock, paper and scissors."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict, replace

from games.classic.rules import ClassicState, Stealing, final_questions
from games.classic.view import StealingOptions
from games.engine.chance import one_of
from games.engine.types import Ask, Entrant, Event, Move, Refused
from games.rps.view import BEATS, MOST_TIES, Duel, RpsView

_BOUTS_IN_A_DUEL = sum(3.0**-ties for ties in range(MOST_TIES))
_THIEF_WINS = _BOUTS_IN_A_DUEL / 3


class RpsState(ClassicState, frozen=True):
    seed: str = ""
    duel: Duel | None = None
    thrown: Move | None = None  # the first throw of the two, which is a secret
    bouts: int = 0  # so far in the match, so that each safe throw is a fresh one
    is_beaten: bool = False  # whoever is up has just lost a duel

    @property
    def must_open(self) -> bool:
        return self.is_beaten or super().must_open

    @property
    def to_throw(self) -> tuple[str, ...]:
        duellists = (self.duel.thief, self.duel.holder) if self.duel else ()
        return tuple(player for player in duellists if not self.thrown or self.thrown.player != player)

    def is_challenger(self, player: str) -> bool:
        """Whether they are in a duel that they began, or have just lost one. Either way they have moved."""
        return bool(self.duel or self.is_beaten) and player == self.round.mover


class RockPaperScissors(Stealing[RpsState]):
    key = "rps"
    state_type = RpsState
    options_type = StealingOptions

    def expected_questions(self, players: int, options: StealingOptions) -> float:
        # After each duel, its loser is asked again.
        throws = self.questions_asked_in_pairs(players, options)
        return players + throws + _duels(players, options) + final_questions(options)

    def questions_asked_in_pairs(self, players: int, options: StealingOptions) -> float:
        return 2 * _BOUTS_IN_A_DUEL * _duels(players, options)

    def asks(self, state: RpsState) -> tuple[Ask, ...]:
        if not state.duel:
            return tuple(replace(ask, continues_turn=state.is_beaten) for ask in super().asks(state))
        return tuple(
            Ask(
                player,
                "throw",
                tuple(Move(player, throw) for throw in BEATS),
                Move(player, one_of(BEATS, state.seed, f"throw {state.bouts} {player == state.duel.thief}")),
                continues_turn=state.duel.ties > 0,
            )
            for player in state.to_throw
        )

    def view(self, state: RpsState, player: str | None) -> RpsView:
        view = RpsView(**asdict(super().view(state, player)), duel=state.duel)
        return replace(
            view,
            seats=tuple(replace(s, played=True) if state.is_challenger(s.player) else s for s in view.seats),
            to_move=state.to_throw or view.to_move,
            in_secret=(state.duel.thief, state.duel.holder) if state.duel else (),
            sealed=(state.thrown.player,) if state.thrown else (),
        )

    def spoils_earlier_move(self, state: RpsState, undone: Move) -> bool:
        return undone.action in BEATS and state.thrown is not None

    def _set_up(
        self, entrants: tuple[Entrant, ...], options: StealingOptions, deal: Mapping[str, Any], seed: str
    ) -> RpsState:
        return replace(super()._set_up(entrants, options, deal, seed), seed=seed)

    def _play(self, state: RpsState, move: Move, events: list[Event]) -> RpsState:
        if move.action == "steal":
            facts = {"other": move.target, "gift": state.holds()[move.target]}
            events.append(Event("challenged", move.player, facts))
            return replace(state, duel=Duel(move.player, move.target))
        if not state.duel:
            return super()._play(replace(state, is_beaten=False), move, events)
        if not state.thrown:
            events.append(Event("threw", move.player))
            return replace(state, thrown=move)
        throws = {state.thrown.player: state.thrown.action, move.player: move.action}
        return self._show(replace(state, thrown=None, bouts=state.bouts + 1), state.duel, throws, events)

    def _show(self, state: RpsState, duel: Duel, throws: dict[str, str], events: list[Event]) -> RpsState:
        attack, defence = throws[duel.thief], throws[duel.holder]
        is_open = attack == defence and duel.ties + 1 < MOST_TIES
        winner = "" if is_open else duel.thief if BEATS[attack] == defence else duel.holder
        facts = {"other": duel.holder, "throws": [attack, defence], "winner": winner}
        events.append(Event("shown", duel.thief, {**facts, "gift": state.holds()[duel.holder]}))
        if is_open:
            return replace(state, duel=replace(duel, ties=duel.ties + 1))
        if winner == duel.holder:
            return replace(state, duel=None, is_beaten=True)
        return super()._play(replace(state, duel=None), Move(duel.thief, "steal", duel.holder), events)

    def _cut_short(self, state: RpsState, events: list[Event]) -> RpsState:
        return super()._cut_short(replace(state, duel=None, thrown=None, is_beaten=False), events)

    def _without_seat(self, state: RpsState, player: str, events: list[Event]) -> RpsState:
        if state.is_challenger(player):
            raise Refused("has_moved")
        return super()._without_seat(state, player, events)

    def _why_not_asked(self, state: RpsState, move: Move) -> str:
        if state.thrown and state.thrown.player == move.player:
            return "already_thrown"
        return super()._why_not_asked(state, move)


def _duels(players: int, options: StealingOptions) -> float:
    """Supposes that players challenge half of the times they can."""
    chain = 1 if options.steals_per_turn == 1 else 1 / (1 - _THIEF_WINS / 2)
    return (players - 1) * chain / 2
