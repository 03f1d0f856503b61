"""Why the rules said no, kindly."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.engine.types import Move
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.names import player_name

REFUSALS = {
    "already_brought": gettext_noop("Your gift for this round is already wrapped, and that's final."),
    "already_open": gettext_noop("That gift is already open."),
    "already_playing": gettext_noop("You already have a seat in this game."),
    "empty_handed": gettext_noop("{name} has no gift to take yet."),
    "frozen": gettext_noop("{name}'s gift is frozen: it can't be taken again."),
    "game_over": gettext_noop("The game is over. Thanks for playing!"),
    "just_stolen": gettext_noop("{name}'s gift was just stolen, so it's safe until another is opened."),
    "locked": gettext_noop("{name} has locked in their gift and is out of reach."),
    "must_swap": gettext_noop("Nice try! In overtime you have to swap."),
    "needs_gift": gettext_noop("A new player needs a gift of their own to join."),
    "no_clothes": gettext_noop("What you wear makes no difference in this game."),
    "no_such_choice": gettext_noop("That isn't one of the choices."),
    "no_such_colour": gettext_noop("Only red and black count in this game."),
    "no_such_player": gettext_noop("That person isn't playing at your table."),
    "not_in_attic": gettext_noop("That card isn't in your attic."),
    "not_playing": gettext_noop("You don't have a seat in this game."),
    "not_wearing": gettext_noop("{name} isn't wearing your Queen's colour."),
    "not_your_turn": gettext_noop("It's not your turn just now. We'll tell you when we need you."),
    "nothing_to_undo": gettext_noop("There is no move to take back."),
    "own_prize": gettext_noop("You brought that one! Choose another."),
    "table_full": gettext_noop("Sorry, this table is full."),
    "too_late": gettext_noop("Sorry, it's too late to join this game."),
    "wrong_action": gettext_noop("You can't do that right now."),
    "yourself": gettext_noop("That's you! Choose someone else."),
}


def refusal(reason: str, cast: Cast, move: Move | None = None) -> str:
    name = player_name(move.target, cast) if move and move.target in cast.players else _("That player")
    return _(REFUSALS.get(reason, REFUSALS["wrong_action"])).format(name=name)
