"""White Elephant Card Game, explained."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from games.attic.cards import COLOURS
from partyhost.conversation.wording.gift_cards import colour_name, person_name
from partyhost.conversation.wording.reference import OptionLabel, Section
from partyhost.conversation.wording.text import sentences


def title() -> str:
    return _("White Elephant Card Game")


def blurb() -> str:
    return _("Trade junk from your attic to find presents for three people. For points: nothing to buy.")


def option_labels() -> dict[str, OptionLabel]:
    return {
        "attic_size": OptionLabel(_("Cards in each attic"), _("There is one round for each card.")),
        "prizes": OptionLabel(
            _("Play for real prizes"), _("Each guest enters a real gift, and the best score chooses first.")
        ),
    }


def rules_text(options: Mapping[str, Any]) -> str:
    return sentences(*(text for _heading, text in _rules(options)))


def cheat_sheet(options: Mapping[str, Any]) -> list[Section]:
    people = [(colour_name(colour).capitalize(), person_name(colour)) for colour in COLOURS]
    return [Section(_("How to play"), _rules(options)), Section(_("Who each colour is for"), people)]


def _rules(options: Mapping[str, Any]) -> list[tuple[str, str]]:
    rounds = _("In each of {count} rounds, everyone wraps a card from their attic.")
    rows = [
        (_("Your list"), _("You need presents in three colours.")),
        (_("Bring"), rounds.format(count=options["attic_size"])),
        (_("Your turn"), _("On your turn, unwrap one (OPEN, or OPEN and a name) or steal an open one.")),
        (_("Robbed?"), _("If you're robbed you go again, but can't steal it straight back.")),
        (_("Keep"), _("You keep the card you end the round with.")),
        (_("Score"), _("Your best card in each of your colours scores its number. Most points wins.")),
    ]
    if options["prizes"]:
        rows.append((_("Prizes"), _("Top scores choose a real prize first.")))
    return rows
