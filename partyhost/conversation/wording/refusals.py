"""Why the rules said no, kindly. A game adds the reasons that only it gives."""

from django.utils.translation import gettext_noop

REFUSALS = {
    "already_open": gettext_noop("That gift is already open."),
    "already_playing": gettext_noop("You already have a seat in this game."),
    "empty_handed": gettext_noop("{name} has no gift to take yet."),
    "frozen": gettext_noop("{name}'s gift is frozen: it can't be taken again."),
    "game_over": gettext_noop("The game is over. Thanks for playing!"),
    "gift_opened": gettext_noop(
        "The gift that {name} was to bring counts as opened. "
        "Undo moves until it is wrapped again, or go back to before the start."
    ),
    "has_moved": gettext_noop("{name} has already had a move. Undo back to before it, or let them leave."),
    "just_stolen": gettext_noop("{name}'s gift was just stolen, so it's safe until another is opened."),
    "needs_gift": gettext_noop("A new player needs a gift of their own to join."),
    "no_such_choice": gettext_noop("That isn't one of the choices."),
    "no_such_player": gettext_noop("That person isn't playing at your table."),
    "not_playing": gettext_noop("You don't have a seat in this game."),
    "not_your_turn": gettext_noop("It's not your turn just now. We'll tell you when we need you."),
    "nothing_to_undo": gettext_noop("There is no move to take back."),
    "seats_are_fixed": gettext_noop(
        "This game cannot lose a seat once it is dealt. Go back to before the start, or let {name} leave."
    ),
    "table_full": gettext_noop("Sorry, this table is full."),
    "too_few": gettext_noop(
        "Without {name}, too few would be left at the table to play. "
        "Go back to before the start, and leave {name} out."
    ),
    "too_late": gettext_noop("Sorry, it's too late to join this game."),
    "wrong_action": gettext_noop("You can't do that right now."),
    "yourself": gettext_noop("That's you! Choose someone else."),
}
