"""What the rules of passing games do alike: latecomers, overtime for own gifts, and the end."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from games.engine.rules import Rules, bringers
from games.engine.types import Ask, Event, HandOut, Move, Refused, Result
from games.engine.view import Seat
from games.passing import removal
from games.passing.state import PassingState, State
from games.passing.view import PassingOptions

Chosen = TypeVar("Chosen", bound=PassingOptions)


class Passing(Rules[State, Chosen]):
    gifts_field = "holding"
    quicker_option = "auto_draw"

    def host_supplies_gifts(self, options: Chosen) -> bool:
        return not options.players_brought

    def hand_out(self, options: Chosen, deal: Mapping[str, Any]) -> HandOut:
        return HandOut(holding=deal["holding"] if options.start == "pile" else {})

    def result(self, state: State) -> Result:
        holds = {entrant.player: state.circle.holds[entrant.player] for entrant in state.entrants}
        return Result(state.phase == "finished", holds)

    def gifts(self, state: State) -> set[str]:
        return {entrant.gift for entrant in (*state.entrants, *state.arriving)}

    def opened(self, state: State) -> set[str]:
        return set(state.circle.opened)

    def _players(self, state: State) -> Sequence[str]:
        return [entrant.player for entrant in (*state.entrants, *state.arriving)]

    def _is_forced(self, state: State, ask: Ask) -> bool:
        return state.options.auto_draw if ask.kind == "draw" else len(ask.moves) == 1

    def _cut_short(self, state: State, events: list[Event]) -> State:
        return finish(self._settle_waiting(state, events), events)

    def _join(self, state: State, move: Move) -> State:
        self._latecomer((*state.entrants, *state.arriving), move)
        if state.phase != "turns":
            raise Refused("too_late")
        return replace(state, waiting=(*state.waiting, move))

    def _settle_waiting(self, state: State, events: list[Event]) -> State:
        """Apply the asides that waited for the last answer, which seats any latecomers."""
        circle = state.circle
        for entrant in state.arriving:
            circle = circle.with_latecomer(entrant.player, entrant.gift)
            events.append(Event("joined", entrant.player))
        return replace(state, entrants=(*state.entrants, *state.arriving), circle=circle, waiting=())

    def _without_seat(self, state: State, player: str, events: list[Event]) -> State:
        return removal.without_seat(state, player, events)

    def _why_not(self, state: State, ask: Ask, move: Move) -> str:
        if ask.kind == "must_swap" and move.action == "keep":
            return "must_swap"
        if all(move.action != legal.action for legal in ask.moves):
            return "wrong_action"
        if move.action != "swap":
            return "no_such_choice"
        if move.target == move.player:
            return "yourself"
        if move.target not in state.circle.holds:
            return "no_such_player"
        return "not_wearing" if move.target in state.circle.players else "locked"


def seats(state: PassingState) -> list[Seat]:
    opened, in_circle = set(state.circle.opened), set(state.circle.players)
    return [
        Seat(
            player,
            gift=gift if gift in opened else None,
            wrapped=gift not in opened,
            played=state.phase != "turns" or place <= state.seat or player not in in_circle,
            settled=player not in in_circle,
        )
        for place, entrant in enumerate(state.entrants)
        for player, gift in [(entrant.player, state.circle.holds[entrant.player])]
    ]


def in_every_view(state: PassingState, reader: str | None) -> dict[str, Any]:
    """The fields of a `PassingView`, but for its seats."""
    reveal = state.phase == "finished" and state.options.players_brought
    return {
        "reader": reader,
        "options": state.options,
        "phase": state.phase,
        "to_move": (state.player,) if state.asking else (),
        "arriving": tuple(entrant.player for entrant in state.arriving),
        "drawn_by": state.drawn_by,
        "brought_by": bringers(state.entrants) if reveal else {},
    }


def go_on_in_overtime(state: State, events: list[Event]) -> State:
    """On to the next seat that holds its own gift, or to the end."""
    circle, first = state.circle, state.seat + 1 if state.phase == "overtime" else 0
    if state.options.players_brought and len(circle.players) > 1:
        for seat, entrant in enumerate(state.entrants[first:], first):
            holds_own = entrant.brought and circle.holds[entrant.player] == entrant.gift
            if holds_own and entrant.player in circle.players:
                if state.phase == "turns":
                    events.append(Event("overtime"))
                return replace(state, phase="overtime", seat=seat)
    return finish(state, events)


def begin_turn(state: State, asking: str, events: list[Event], *, opening: bool = True) -> State:
    """With `opening`, the player at the state's seat first unwraps what they hold."""
    player = state.player
    circle = state.circle.open(player) if opening else state.circle
    unwrapped = circle.shown(player) != state.circle.shown(player)
    events.append(
        Event("turn", player, {"gift": circle.shown(player), "unwrapped": unwrapped, "phase": state.phase})
    )
    return replace(state, asking=asking, circle=circle)


def finish(state: State, events: list[Event]) -> State:
    circle = state.circle
    unwrapping = [entrant.player for entrant in state.entrants if not circle.shown(entrant.player)]
    events.append(Event("finished", facts={"unwrapping": unwrapping}))
    for player in unwrapping:
        circle = circle.open(player)
    return replace(state, phase="finished", asking="", circle=circle)
