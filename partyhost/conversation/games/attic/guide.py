"""White Elephant Card Game, explained."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.attic.cards import COLOURS
from games.attic.view import AtticOptions
from partyhost.conversation.games.attic.cards import colour_name, person_name
from partyhost.conversation.wording.reference import OptionLabel, Section
from partyhost.conversation.wording.text import sentences

REFUSALS = {
    "already_brought": gettext_noop("Your gift for this round is already wrapped, and that's final."),
    "not_in_attic": gettext_noop("That card isn't in your attic."),
    "own_prize": gettext_noop("You brought that one! Choose another."),
    "prize_taken": gettext_noop("Too late: they have chosen a prize, or somebody has chosen theirs."),
}


def option_labels() -> dict[str, OptionLabel]:
    return {
        "attic_size": OptionLabel(_("Cards in each attic"), _("There is one round for each card.")),
        "prizes": OptionLabel(
            _("Play for real prizes"), _("Each guest enters a real gift, and the best score chooses first.")
        ),
    }


def rules_text(options: AtticOptions) -> str:
    return sentences(*(text for _heading, text in _rules(options)))


def cheat_sheet(options: AtticOptions) -> list[Section]:
    people = [(colour_name(colour).capitalize(), person_name(colour)) for colour in COLOURS]
    return [Section(_("How to play"), _rules(options)), Section(_("Who each colour is for"), people)]


def _rules(options: AtticOptions) -> list[tuple[str, str]]:
    rounds = _("In each of {count} rounds, everyone wraps a card from their attic.")
    rows = [
        (_("Your list"), _("You need presents in three colours.")),
        (_("Bring"), rounds.format(count=options.attic_size)),
        (_("Your turn"), _("On your turn, unwrap one (OPEN, or OPEN and a name) or steal an open one.")),
        (_("Robbed?"), _("If you're robbed you go again, but can't steal it straight back.")),
        (_("Keep"), _("You keep the card you end the round with.")),
        (_("Score"), _("Your best card in each of your colours scores its number. Most points wins.")),
    ]
    if options.prizes:
        rows.append((_("Prizes"), _("Top scores choose a real prize first.")))
    return rows
