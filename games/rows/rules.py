"""Laps of turns in which chance picks a row of a table. A game says how it picks."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from games.engine.checks import read_deal
from games.engine.types import Ask, BadSetup, Entrant, Event, Move
from games.passing import dealing
from games.passing.rules import Passing, begin_turn, go_on_in_overtime, in_every_view, seats
from games.passing.state import ask, choose
from games.rows import table, turn
from games.rows.table import MOST_DRAWS, Row
from games.rows.turn import RowsState
from games.rows.view import RowsOptions, RowsView


class RowsDeal(Struct, forbid_unknown_fields=True):
    holding: dict[str, str] | None = None
    rows: tuple[int, ...] = ()  # from 1


class Rows(Passing[RowsState, RowsOptions]):
    state_type = RowsState
    row_counts: Collection[int]
    row_counts_in_words: str
    unwraps_as_it_goes: bool  # at the start of a turn, and what is swapped for

    @abstractmethod
    def chances(self, rows: Sequence[Row]) -> list[float]:
        """How likely each row is to come up."""

    @abstractmethod
    def _by_chance(self, state: RowsState, events: list[Event]) -> int:
        """The place of the row that comes up now."""

    def _faces(self, state: RowsState, row: int) -> tuple[int, ...]:
        """The dice to show for that row, in a game that has any."""
        return ()

    def options(self, given: Mapping[str, Any]) -> RowsOptions:
        options = super().options(given)
        if (count := len(options.table)) not in self.row_counts:
            raise BadSetup(f"options.table: must have {self.row_counts_in_words}, not {count}")
        for number, row in enumerate(options.table, 1):
            for fault in table.faults(row).values():
                raise BadSetup(f"options.table, row {number}: {fault}")
        return options

    def expected_questions(self, players: int, options: RowsOptions) -> float:
        """Supposes that half of those who may lock do."""
        rows = list(zip(self.chances(options.table), options.table, strict=True))

        def in_a_draw(*effects: str) -> float:
            return sum(chance * sum(effect in effects for effect in row.do) for chance, row in rows)

        draws = sum(in_a_draw("again") ** repeat for repeat in range(MOST_DRAWS))
        staying = 1 - draws * (in_a_draw("lock") + in_a_draw("may lock") / 2)
        turns = players * sum(max(staying, 0) ** lap for lap in range(options.laps))
        questions = (not options.auto_draw) + in_a_draw("swap anyone", "may swap", "may lock")
        # On average one player ends with their own gift.
        return turns * draws * questions + options.players_brought

    def turns_asked(self, options: RowsOptions) -> int:
        return 0 if options.auto_draw else options.laps

    def asks(self, state: RowsState) -> tuple[Ask, ...]:
        if not state.asking:
            return ()
        return (replace(ask(state), continues_turn=state.draws_in_turn > 0),)

    def view(self, state: RowsState, player: str | None) -> RowsView:
        effects = () if state.row is None else state.options.table[state.row].do
        is_in_a_row = state.draws_in_turn > 0 and state.asking != "draw"
        return RowsView(
            **in_every_view(state, player),
            seats=tuple(seats(state)),
            lap=state.lap,
            draws=state.draws,
            row=state.row,
            dice=state.dice,
            swap_unwraps=self.unwraps_as_it_goes or state.to_do[:1] == ("unwrap",),
            is_drawing_again=state.draws_in_turn > 0 and state.asking == "draw",
            is_first_effect=is_in_a_row and len(state.to_do) == len(effects) - 1,
        )

    def _shuffle(self, entrants: Sequence[Entrant], options: RowsOptions, seed: str) -> dict[str, Any]:
        return {"holding": dealing.hand_out(entrants, options, seed), "rows": []}

    def _set_up(
        self, entrants: tuple[Entrant, ...], options: RowsOptions, deal: Mapping[str, Any], seed: str
    ) -> RowsState:
        dealt = read_deal(deal, RowsDeal)
        circle = dealing.first_circle(entrants, options, dealt.holding, seed)
        for number in dealt.rows:
            if not 1 <= number <= len(options.table):
                raise BadSetup(f"deal.rows: the table has no row {number}")
        # A stored state loads with plain RowsOptions, and must equal the state that was stored.
        plain = RowsOptions(**asdict(options))
        stacked = tuple(number - 1 for number in dealt.rows)
        return RowsState(entrants=entrants, options=plain, seed=seed, circle=circle, stacked=stacked)

    def _play(self, state: RowsState, move: Move, events: list[Event]) -> RowsState:
        if move.action == "draw":
            state = self._draw(state, events)
        else:
            state = replace(state, circle=choose(state.circle, move, events, opening=self.unwraps_as_it_goes))
        return turn.follow(state, events, opening=self.unwraps_as_it_goes)

    def _draw(self, state: RowsState, events: list[Event]) -> RowsState:
        is_stacked = state.draws < len(state.stacked)
        row = state.stacked[state.draws] if is_stacked else self._by_chance(state, events)
        dice = self._faces(state, row)
        events.append(Event("drew", state.player, {"row": row, "dice": list(dice)}))
        return replace(
            state,
            row=row,
            dice=dice,
            to_do=state.options.table[row].do,
            drawn_by=state.player,
            draws=state.draws + 1,
            draws_in_turn=state.draws_in_turn + 1,
            seats_moved=max(state.seats_moved, state.seat + 1),
        )

    def _advance(self, state: RowsState, events: list[Event]) -> RowsState:
        state = self._settle_waiting(state, events)
        if state.asking:
            return state
        state = replace(state, draws_in_turn=0)
        if following := _next_turn(state):
            if following.lap > state.lap:
                events.append(Event("lap", facts={"lap": following.lap}))
            return begin_turn(following, "draw", events, opening=self.unwraps_as_it_goes)
        if len(state.circle.players) < 2:
            events.append(Event("emptied"))
        state = go_on_in_overtime(state, events)
        return state if state.phase == "finished" else begin_turn(state, "must_swap", events, opening=False)

    def _without_seat(self, state: RowsState, player: str, events: list[Event]) -> RowsState:
        state = super()._without_seat(state, player, events)
        if len(state.circle.players) > 1 or not state.asking:
            return state
        # Nobody is left to swap with. If a latecomer sits down, a turn that had not begun is still to come.
        return replace(state, asking="", to_do=(), seat=state.seat - (not state.draws_in_turn))


def _next_turn(state: RowsState) -> RowsState | None:
    if state.phase != "turns" or len(state.circle.players) < 2:
        return None
    in_circle = set(state.circle.players)
    places = [place for place, entrant in enumerate(state.entrants) if entrant.player in in_circle]
    if later := [place for place in places if place > state.seat]:
        return replace(state, seat=later[0])
    return replace(state, seat=places[0], lap=state.lap + 1) if state.lap < state.options.laps else None
