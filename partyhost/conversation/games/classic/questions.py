"""The questions of Classic White Elephant.

A gift has one number, open or wrapped. Its line has that number too, so "5" and "OPEN 40" cannot collide.
"""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.classic.view import ClassicView
from games.engine.types import Ask, Move
from partyhost.conversation.prompt import Cast, Option, Prompt
from partyhost.conversation.wording.names import given_name, name_in_question
from partyhost.conversation.wording.options import gifts_to_take, keep_option, moves_of, seats_by_player

NEARLY_ONE_SEGMENT = range(3, 6)  # lists this long cost half as much under the briefest intro
# At a big table, chains of steals are most of the bill. So one who is robbed, and has few gifts to
# choose from, is shown as many as fit in one segment.
BIG_TABLE, FEW, BEST_FEW = 20, 9, 2


def pose(view: ClassicView, ask: Ask, cast: Cast) -> Prompt:
    return _open(view, ask, cast) if ask.kind == "open" else _swap(view, ask, cast)


def _open(view: ClassicView, ask: Ask, cast: Cast) -> Prompt:
    steals = _most_wanted(moves_of(ask, "steal"), view, cast)
    opens = [
        Option(
            move,
            f"OPEN {move.target}",
            _("Open gift #{number}").format(number=move.target),
            pile_number=int(move.target),
        )
        for move in moves_of(ask, "open")
    ]
    is_robbed = seats_by_player(view.seats)[ask.player].played
    is_brief = is_robbed and len(view.seats) > BIG_TABLE and len(steals) <= FEW
    steals = steals if is_brief else _by_number_if_few(steals)
    is_ranked = len(steals) > NEARLY_ONE_SEGMENT[-1]
    if view.must_open and is_robbed:
        intro = _("No more stealing this turn. Unwrap the next gift, or pick one, like OPEN {number}.")
    elif not steals:
        intro = _("Unwrap the next gift, or pick one by its number, like OPEN {number}.")
    elif is_brief or len(steals) in NEARLY_ONE_SEGMENT:
        intro = _("Steal or open:")
    elif is_ranked and (is_robbed or len(opens) == 1):
        intro = _("Steal (most wanted first) or open:")
    elif is_ranked:
        intro = _("Steal by number (most wanted first), or unwrap, like OPEN {number}:")
    elif len(opens) == 1:
        intro = _("Steal a gift, or unwrap the last one:")
    elif any(seat.safe for seat in view.seats):
        intro = _("Steal another, or unwrap a new gift:")
    else:
        intro = _("Steal a gift by its number, or unwrap one (like OPEN {number}):")
    reply_line = _("Reply a number or OPEN") if steals else _("Reply OPEN")
    intro = intro.format(number=opens[-1].move.target)
    return Prompt(
        ask.kind,
        intro,
        (*steals, *opens),
        reply_line,
        ask.safe,
        out_of_reach=_out_of_reach(view, steals),
        wanted=BEST_FEW if is_brief else None,
    )


def _swap(view: ClassicView, ask: Ask, cast: Cast) -> Prompt:
    if view.phase == "final_swap" and any(seat.safe for seat in view.seats):
        intro = _("Now you may swap {gift}, or keep it and end the game:")
    elif view.phase == "final_swap" and view.options.final_chain:
        intro = _("You went first, so you start the last swaps. Swap {gift} for one of these?")
    elif view.phase == "final_swap":
        intro = _("You went first, so you get the last word. Swap {gift} for one of these?")
    else:
        intro = _("Keep your gift, or swap it for one of these?")
    held = name_in_question(seats_by_player(view.seats)[ask.player].gift, cast)
    intro = intro.format(gift=held)
    options = (*_by_number_if_few(_most_wanted(moves_of(ask, "swap"), view, cast)), keep_option(ask))
    return Prompt(
        ask.kind,
        intro,
        options,
        _("Reply a number or KEEP"),
        ask.safe,
        held,
        out_of_reach=_out_of_reach(view, options),
    )


def _most_wanted(moves: list[Move], view: ClassicView, cast: Cast) -> list[Option]:
    """The most stolen first, then named gifts. Among equals the highest number, which is usually newest."""
    seats = seats_by_player(view.seats)

    def appeal(move: Move) -> tuple[int, bool, int]:
        seat = seats[move.target]
        return seat.steals, bool(given_name(seat.gift, cast)), view.numbers[seat.gift or ""]

    return gifts_to_take(sorted(moves, key=appeal)[::-1], view, cast, by_sticker=True)


def _by_number_if_few(options: list[Option]) -> list[Option]:
    """A list that is seen at a glance needs no ranking, which would only look jumbled."""
    is_few = len(options) <= NEARLY_ONE_SEGMENT[-1]
    return sorted(options, key=lambda option: option.number or 0) if is_few else options


def _out_of_reach(view: ClassicView, options: Sequence[Option]) -> dict[str, str]:
    """The holders of the open gifts that cannot be taken now, by gift number, to explain a refusal."""
    offered = {option.player for option in options}
    holders = {str(view.numbers[seat.gift]): seat.player for seat in view.seats if seat.gift}
    return {number: holder for number, holder in holders.items() if holder not in offered}
