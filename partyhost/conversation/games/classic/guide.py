"""Classic White Elephant, explained."""

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from games.classic.view import ClassicOptions, StealingOptions
from partyhost.conversation.wording.reference import OptionLabel, Section
from partyhost.conversation.wording.text import sentences

REFUSALS = {
    "must_open": gettext_noop("Nice try! You have to open a gift."),
    "taken_in_chain": gettext_noop("{name}'s gift has been taken once in the last swaps, so it's safe."),
}


def stealing_labels() -> dict[str, OptionLabel]:
    return {
        "steal_limit": OptionLabel(
            _("Steals before a gift is frozen"),
            _("A frozen gift stays with its holder. 0 means no limit."),
            meaning=_when_frozen,
        ),
        "steals_per_turn": OptionLabel(
            _("Steals in a row before someone must open"),
            _("With 1, whoever is robbed opens a new gift, so there are no chains. 0 means no limit."),
        ),
        "final_swap": OptionLabel(
            _("The first player gets a last swap"), _("It makes up for having had nothing to steal.")
        ),
        "final_chain": OptionLabel(
            _("The last swap sets off a chain"),
            _("Whoever loses a gift in it may swap too, until someone keeps. No gift is taken twice."),
        ),
    }


def option_labels() -> dict[str, OptionLabel]:
    words = _("Each player unwraps a gift, then keeps it or swaps it. There are no chains of steals.")
    return stealing_labels() | {"open_first": OptionLabel(_("Yankee style: unwrap first"), words)}


def frozen_after(limit: int) -> str:
    """Gives the count of steals and of owners, since hosts mix the two up."""
    owners = [_("second"), _("third"), _("fourth"), _("fifth"), _("sixth")]
    owner = owners[limit - 1] if limit <= len(owners) else ordinal(limit + 1)
    return ngettext(
        "frozen after {count} steal (its {owner} owner keeps it)",
        "frozen after {count} steals (its {owner} owner keeps it)",
        limit,
    ).format(count=limit, owner=owner)


def _when_frozen(limit: int) -> str:
    return (
        _("A gift is {frozen}.").format(frozen=frozen_after(limit)) if limit else _("No gift is ever frozen.")
    )


def rules_text(options: ClassicOptions) -> str:
    return sentences(*(text for _heading, text in _rules(options)))


def cheat_sheet(options: ClassicOptions) -> list[Section]:
    return [Section(_("How to play"), _rules(options))]


def _rules(options: ClassicOptions) -> list[tuple[str, str]]:
    if not options.open_first:
        turn = _("On your turn, unwrap a gift (OPEN, or OPEN 4 for #4) or steal an open one.")
        return [(_("Your turn"), turn), *after_a_steal(options), *limits(options)]
    return [
        (_("Your turn"), _("On your turn, unwrap a gift: OPEN, or OPEN 4 for gift #4.")),
        (_("Keep or swap"), _("Then keep it, or swap it for any open gift. Its holder gets yours.")),
        *limits(options),
    ]


def after_a_steal(options: StealingOptions) -> list[tuple[str, str]]:
    if options.steals_per_turn == 1:
        return [(_("Robbed?"), _("If you're robbed, you unwrap a new gift."))]
    rows = [
        (_("Robbed?"), _("If you're robbed, you go again at once.")),
        (_("No steal-backs"), _("A stolen gift is safe until the next is opened.")),
    ]
    if most := options.steals_per_turn:
        rows.append((_("Chains"), _("After {count} steals in a row, you must open.").format(count=most)))
    return rows


def limits(options: StealingOptions) -> list[tuple[str, str]]:
    if not options.final_swap:
        end = _("The game ends after the last player's turn.")
    elif options.final_chain:
        end = _("At the end the first player may swap. Whoever loses a gift may swap too, and so on.")
    else:
        end = _("When all are open, the first player may swap once, and the game ends.")
    limit = options.steal_limit
    frozen = [(_("Frozen"), _when_frozen(limit))] if limit else []
    return [*frozen, (_("The end"), end)]
