"""The parts of the questions that passing games share."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.engine.types import Ask, Move
from games.engine.view import View
from partyhost.conversation.prompt import Cast, Option
from partyhost.conversation.wording.names import given_name, name_in_question
from partyhost.conversation.wording.options import gifts_to_take, seats_by_player

Parts = tuple[str, Sequence[Option], str]  # intro, options, Reply line


def held(view: View, ask: Ask, cast: Cast) -> str:
    return name_in_question(seats_by_player(view.seats)[ask.player].gift, cast)


def most_wanted(swaps: Sequence[Move], view: View, cast: Cast, *, opening: bool = True) -> list[Option]:
    """Named gifts, then unnamed ones, then those that are still wrapped."""
    seats = seats_by_player(view.seats)

    def dullness(move: Move) -> tuple[bool, bool]:
        seat = seats[move.target]
        return seat.wrapped, not given_name(seat.gift, cast)

    return gifts_to_take(sorted(swaps, key=dullness), view, cast, opening=opening)


def draw_a_card(ask: Ask, intro: str = "") -> Parts:
    intro = intro or _("Draw a card: will your gift stay?")
    return intro, [Option(ask.safe, "DRAW", _("Draw a card"))], _("Reply DRAW")


def lock_or_stay(intro: str, ask: Ask) -> Parts:
    options = [
        Option(Move(ask.player, "lock"), "LOCK", _("Lock it in")),
        Option(Move(ask.player, "stay"), "STAY", _("Stay in the game")),
    ]
    return intro, options, _("Reply LOCK or STAY")
