"""Lines that the questions of several games have in common."""

from collections.abc import Iterable
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from games.engine.types import Ask, Move
from games.engine.view import Seat, View
from partyhost.conversation.prompt import Cast, Option
from partyhost.conversation.wording.names import (
    gift_name,
    given_name,
    name_in_question,
    player_name,
    short_name,
)
from partyhost.languages.formats import listed

AnySeat = TypeVar("AnySeat", bound=Seat)


def moves_of(ask: Ask, action: str) -> list[Move]:
    return [move for move in ask.moves if move.action == action]


def holding(seat: Seat, cast: Cast) -> str:
    """Such as "Ben: Wool socks"."""
    if seat.gift:
        held = gift_name(seat.gift, cast)
    else:
        held = _("still wrapped") if seat.wrapped else _("nothing yet")
    return f"{player_name(seat.player, cast)}: {held}"


def seats_by_player(seats: Iterable[AnySeat]) -> dict[str, AnySeat]:
    return {seat.player: seat for seat in seats}


def line(number: int, move: Move, label: str, **data: Any) -> Option:
    return Option(move, str(number), label, number, **data)


def gifts_to_take(
    moves: Iterable[Move], view: View, cast: Cast, *, by_sticker: bool = False, opening: bool = True
) -> list[Option]:
    """Lines for moves that target a player, in the order given.

    They are numbered from 1, unless each goes `by_sticker` and so has its gift's own number.
    With `opening`, one that is still wrapped is unwrapped by whoever takes it.
    """
    seats = seats_by_player(view.seats)
    options, surprise = [], _("unwrap a surprise") if opening else _("still wrapped")
    for place, move in enumerate(moves, 1):
        seat, holder = seats[move.target], player_name(move.target, cast)
        sticker = cast.gift_numbers.get(seat.gift or "")
        held = surprise if seat.wrapped else name_in_question(seat.gift, cast)
        options.append(
            line(
                sticker if by_sticker and sticker else place,
                move,
                f"{holder}: {held}",
                thing=short_name(seat.gift, cast),
                player=seat.player,
                gift_number=sticker if by_sticker or not given_name(seat.gift, cast) else None,
                wrapped_with=holder if seat.wrapped else "",
            )
        )
    return options


def keep_option(ask: Ask) -> Option:
    return Option(Move(ask.player, "keep"), "KEEP", _("Keep my gift"))


def whose_turn(view: View, cast: Cast) -> str:
    if view.finished:
        return _("The game is over.")
    if view.reader in view.to_move:
        return _("It's your turn.")
    if view.to_move[1:]:
        names = listed([player_name(player, cast) for player in view.to_move])
        return _("We're waiting for {names}.").format(names=names)
    return _("It's {name}'s turn.").format(name=player_name(view.to_move[0], cast))


def proposal(option: Option, cast: Cast) -> str:
    """The question that confirms a likely move, such as "Steal Teapot from Ann?"."""
    facts = {"name": player_name(option.player, cast), "gift": option.thing, "label": option.label}
    if option.move.action == "steal" and option.player:
        words = _("Steal {gift} from {name}?") if option.thing else _("Steal from {name}?")
    elif option.move.action == "swap" and option.player:
        words = _("Swap with {name}, for {gift}?") if option.thing else _("Swap with {name}?")
    elif option.number is None:
        # Translators: asks whether they meant the button with this label, such as "Keep my gift".
        words = _("{label}?")
    else:
        words = _("Choose {label}?")
    return words.format(**facts)
