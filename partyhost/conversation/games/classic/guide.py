"""Classic White Elephant, explained."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.classic.view import ClassicOptions
from partyhost.conversation.wording.reference import OptionLabel, Section
from partyhost.conversation.wording.text import sentences


def option_labels() -> dict[str, OptionLabel]:
    return {
        "steal_limit": OptionLabel(
            _("Steals before a gift is frozen"), _("A frozen gift stays with its holder. 0 means no limit.")
        ),
        "final_swap": OptionLabel(
            _("The first player gets a last swap"), _("It makes up for having had nothing to steal.")
        ),
        "open_first": OptionLabel(
            _("Yankee style: unwrap first"),
            _("Each player unwraps a gift, then keeps it or swaps it. There are no chains of steals."),
        ),
    }


def rules_text(options: ClassicOptions) -> str:
    return sentences(*(text for _heading, text in _rules(options)))


def cheat_sheet(options: ClassicOptions) -> list[Section]:
    return [Section(_("How to play"), _rules(options))]


def _rules(options: ClassicOptions) -> list[tuple[str, str]]:
    if options.open_first:
        rows = [
            (_("Your turn"), _("On your turn, unwrap a gift: OPEN, or OPEN 4 for gift #4.")),
            (_("Keep or swap"), _("Then keep it, or swap it for any open gift. Its holder gets yours.")),
        ]
    else:
        rows = [
            (_("Your turn"), _("On your turn, unwrap a gift (OPEN, or OPEN 4 for #4) or steal an open one.")),
            (_("Robbed?"), _("If you're robbed, you go again at once.")),
            (_("No steal-backs"), _("A stolen gift is safe until the next one is unwrapped.")),
        ]
    if limit := options.steal_limit:
        frozen = ngettext(
            "A gift taken {count} time is frozen: its holder keeps it.",
            "A gift taken {count} times is frozen: its holder keeps it.",
            limit,
        )
        rows.append((_("Frozen"), frozen.format(count=limit)))
    if options.final_swap:
        rows.append(
            (_("The end"), _("When all are open, the first player may swap once, and the game ends."))
        )
    else:
        rows.append((_("The end"), _("The game ends after the last player's turn.")))
    return rows
