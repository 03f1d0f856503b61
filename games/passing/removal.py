"""Taking a seat with nobody behind it out of a passing game."""

from msgspec.structs import replace

from games.engine.types import Entrant, Event, Refused
from games.passing.state import State


def without_seat(state: State, player: str, events: list[Event]) -> State:
    state = replace(state, waiting=tuple(move for move in state.waiting if move.player != player))
    circle = state.circle
    if player not in circle.holds:  # a latecomer who has yet to sit down
        events.append(Event("removed", player))
        return state
    place, seat = next((n, entrant) for n, entrant in enumerate(state.entrants) if entrant.player == player)
    if state.has_moved(place):
        raise Refused("has_moved")
    # The first gift counts as opened at the deal, which is when a room finds that it is not there.
    is_first_gift = not state.has_moved(0) and circle.shown(state.player) == seat.gift
    if state.options.players_brought and is_first_gift:
        state, circle = replace(state, seat=-1, asking=""), replace(circle, opened=())
    if state.options.players_brought and seat.gift in circle.opened:
        raise Refused("gift_opened")
    gift = seat.gift if state.options.players_brought else circle.holds[player]
    holder = circle.holder_of(gift)
    facts = {"place": place, "other": "" if holder == player else holder, "gift": circle.shown(player)}
    events.append(Event("removed", player, facts))
    # If the gift that leaves was entered for another seat, that seat's entry becomes this one's gift.
    entrants = tuple(
        Entrant(other.player, seat.gift, seat.brought) if other.gift == gift else other
        for other in state.entrants
        if other != seat
    )
    state = replace(state, entrants=entrants, circle=circle.without_seat(player, gift))
    return replace(state, seat=place - 1, asking="") if place == state.seat else state
