"""Lines that the questions of several games have in common."""

from collections.abc import Callable, Iterable

from django.utils.translation import gettext as _

from games.engine.types import Ask, Move
from games.engine.view import Seat, View
from partyhost.conversation.prompt import Cast, Option
from partyhost.conversation.wording.names import gift_name, given_name, player_name


def moves_of(ask: Ask, action: str) -> list[Move]:
    return [move for move in ask.moves if move.action == action]


def seats_by_player(view: View) -> dict[str, Seat]:
    return {seat.player: seat for seat in view.seats}


def holding(seat: Seat, cast: Cast) -> str:
    """Such as "Ben: Wool socks"."""
    if seat.gift:
        held = gift_name(seat.gift, cast)
    else:
        held = _("still wrapped") if seat.wrapped else _("nothing yet")
    return f"{player_name(seat.player, cast)}: {held}"


def numbered(moves: Iterable[Move], describe: Callable[[str], tuple[str, str]]) -> list[Option]:
    """Lines 1 to n. `describe` gives the label and the thing for a move's target."""
    options = []
    for number, move in enumerate(moves, 1):
        label, thing = describe(move.target)
        options.append(Option(move, str(number), label, number, thing))
    return options


def gifts_to_take(moves: Iterable[Move], view: View, cast: Cast) -> list[Option]:
    seats = seats_by_player(view)
    return numbered(moves, lambda other: (holding(seats[other], cast), given_name(seats[other].gift, cast)))


def keep_option(ask: Ask) -> Option:
    return Option(Move(ask.player, "keep"), "KEEP", _("Keep my gift"))


def whose_turn(view: View, cast: Cast) -> str:
    if view.finished:
        return _("The game is over.")
    if view.reader in view.to_move:
        return _("It's your turn.")
    return _("It's {name}'s turn.").format(name=player_name(view.to_move[0], cast))
