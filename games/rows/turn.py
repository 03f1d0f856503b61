"""One turn of a game of rows: the state, and what each effect does."""

from msgspec.structs import replace

from games.engine.circle import Circle
from games.engine.types import Event, Move
from games.passing.state import PassingState, choose
from games.rows.table import MOST_DRAWS, PASSES, QUESTIONS
from games.rows.view import RowsOptions


class RowsState(PassingState, frozen=True, kw_only=True):
    options: RowsOptions
    stacked: tuple[int, ...] = ()  # the rows that come up before chance takes over, from 0
    lap: int = 1
    seats_moved: int = 0  # how many seats, from the first, have had a move
    draws: int = 0
    draws_in_turn: int = 0
    row: int | None = None
    dice: tuple[int, ...] = ()
    to_do: tuple[str, ...] = ()  # the effects that follow the open question

    def has_moved(self, place: int) -> bool:
        return place < self.seats_moved


def follow(state: RowsState, events: list[Event], *, opening: bool) -> RowsState:
    """Do what is left of the row, as far as its next question."""
    player, circle = state.player, state.circle
    for done, effect in enumerate(state.to_do, 1):
        if effect == "again":
            is_spent = state.draws_in_turn >= MOST_DRAWS
            events.append(Event("spent" if is_spent else "again", player))
            if is_spent:
                break
        if effect in QUESTIONS:
            return replace(state, circle=circle, asking=QUESTIONS[effect], to_do=state.to_do[done:])
        circle = _do(effect, circle, player, events, opening)
    return replace(state, circle=circle, asking="", to_do=())


def _do(effect: str, circle: Circle, player: str, events: list[Event], opening: bool) -> Circle:
    if effect in PASSES:
        return circle.pass_all(player, *PASSES[effect], events)
    match effect.split():
        case ["swap", "across"]:
            across = circle.beside(player, "left", len(circle.players) // 2)
            return circle.swap(player, across, events, opening=opening)
        case ["swap", side]:
            return circle.swap(player, circle.beside(player, side), events, opening=opening)
        case ["neighbours", "swap"]:
            return _neighbours_swap(circle, player, events)
        case ["unwrap"]:
            return circle.unwrap(player, events)
        case ["lock"]:
            return choose(circle, Move(player, "lock"), events)
    return circle


def _neighbours_swap(circle: Circle, player: str, events: list[Event]) -> Circle:
    left, right = circle.beside(player, "left"), circle.beside(player, "right")
    if left == right:
        events.append(Event("one_neighbour", player))
        return circle
    circle = circle.exchange(left, right)
    facts = {"one": left, "other": right, "got": circle.shown(left), "gave": circle.shown(right)}
    events.append(Event("crossed", player, facts))
    return circle
