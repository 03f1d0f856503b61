"""The questions that a row leads to."""

from django.utils.translation import gettext as _

from games.engine.types import Ask
from games.rows.view import RowsView
from partyhost.conversation.games.passing.questions import Parts, held, lock_or_stay, most_wanted
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.layout import FEWEST_IN_A_ROW
from partyhost.conversation.wording.options import keep_option, moves_of, seats_by_player


def choice(view: RowsView, ask: Ask, cast: Cast) -> Parts:
    """Whether to lock, or whom to swap with."""
    is_open = seats_by_player(view.seats)[ask.player].gift
    gift = held(view, ask, cast) if is_open else _("your wrapped gift")
    if ask.kind == "lock":
        return lock_or_stay(
            _("Lock in {gift} for good, or stay in and let it move on?").format(gift=gift), ask
        )
    swaps = most_wanted(moves_of(ask, "swap"), view, cast, opening=view.swap_unwraps)
    # One line stands for a row of wrapped gifts, and with nothing else listed it looks like the only choice.
    is_one_line = len(swaps) >= FEWEST_IN_A_ROW and all(option.wrapped_with for option in swaps)
    if ask.kind == "swap":
        intro = _("Swap {gift}? Name anyone:") if is_one_line else _("Swap {gift}?")
        return intro.format(gift=gift), [*swaps, keep_option(ask)], _("Reply a number or KEEP")
    intro = _("You must swap {gift}. Name anyone:") if is_one_line else _("You must swap {gift}:")
    return intro.format(gift=gift), swaps, _("Reply a number")
