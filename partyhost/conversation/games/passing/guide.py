"""The options and refusals that passing games share."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from partyhost.conversation.wording.reference import OptionLabel

REFUSALS = {
    "locked": gettext_noop("{name} has locked in their gift and is out of reach."),
    "must_swap": gettext_noop("Nice try! This time you have to swap."),
}


def option_labels() -> dict[str, OptionLabel]:
    return {
        "start": OptionLabel(
            _("How gifts are handed out"),
            _("Either way, nobody starts with their own."),
            {"pile": _("Dealt from a pile"), "pass": _("Everyone passes their own to the right")},
        ),
        "pass_seats": OptionLabel(
            _("Seats to pass at the start"),
            _("Only when the game starts with a pass. One more if gifts would come back to their owners."),
        ),
        "players_brought": OptionLabel(
            _("The players brought the gifts"),
            _("Anyone left with their own gift swaps it in overtime. Turn off if you supplied them all."),
        ),
        "auto_draw": OptionLabel(
            _("Draw cards for the players"), _("Guests are only asked for real choices. Suits slow games.")
        ),
    }
