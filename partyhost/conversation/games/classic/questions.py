"""The questions of Classic White Elephant."""

from django.utils.translation import gettext as _

from games.classic.view import ClassicView
from games.engine.types import Ask
from partyhost.conversation.prompt import Cast, Option, Prompt
from partyhost.conversation.wording.names import gift_name
from partyhost.conversation.wording.options import gifts_to_take, keep_option, moves_of, seats_by_player

NEARLY_ONE_SEGMENT = range(3, 6)  # lists this long cost half as much under the briefest intro


def pose(view: ClassicView, ask: Ask, cast: Cast) -> Prompt:
    return _open(view, ask, cast) if ask.kind == "open" else _swap(view, ask, cast)


def _open(view: ClassicView, ask: Ask, cast: Cast) -> Prompt:
    steals = gifts_to_take(moves_of(ask, "steal"), view, cast)
    opens = [
        Option(
            move,
            f"OPEN {move.target}",
            _("Open gift #{number}").format(number=move.target),
            pile_number=int(move.target),
        )
        for move in moves_of(ask, "open")
    ]
    if not steals:
        intro = _("Unwrap the next gift, or pick one by its number, like OPEN {number}.")
    elif len(steals) in NEARLY_ONE_SEGMENT:
        intro = _("Steal or unwrap:")
    elif len(opens) == 1:
        intro = _("Steal a gift, or unwrap the last one:")
    elif any(seat.safe for seat in view.seats):
        intro = _("Steal another, or unwrap a new gift:")
    else:
        intro = _("Steal a gift, or unwrap one (OPEN {number} picks #{number}):")
    reply_line = _("Reply a number or OPEN") if steals else _("Reply OPEN")
    intro = intro.format(number=opens[-1].move.target)
    return Prompt(ask.kind, intro, (*steals, *opens), reply_line, ask.safe)


def _swap(view: ClassicView, ask: Ask, cast: Cast) -> Prompt:
    if view.phase == "final_swap":
        intro = _("You went first, so you get the last word. Swap {gift} for one of these?")
    else:
        intro = _("Keep your gift, or swap it for one of these?")
    held = gift_name(seats_by_player(view.seats)[ask.player].gift, cast)
    intro = intro.format(gift=held)
    options = (*gifts_to_take(moves_of(ask, "swap"), view, cast), keep_option(ask))
    return Prompt(ask.kind, intro, options, _("Reply a number or KEEP"), ask.safe, held)
