from collections.abc import Sequence

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.dice.rules import DICE_FOR_ROWS, Dice
from games.engine.types import Ask
from games.registry import RULES
from games.rows.table import Row
from games.rows.view import RowsOptions, RowsView
from partyhost.conversation.games.dice.board import DiceBoard
from partyhost.conversation.games.dice.own_table import DiceTable
from partyhost.conversation.games.dice.verbs import GRAMMARS
from partyhost.conversation.games.passing.questions import Parts
from partyhost.conversation.games.rows.game import RowsGame, how_it_ends
from partyhost.conversation.games.rows.stock import text_of
from partyhost.conversation.games.rows.words import quoted, what_it_does
from partyhost.conversation.prompt import Option
from partyhost.conversation.wording import sizes
from partyhost.conversation.wording.reference import OptionLabel, Section
from partyhost.conversation.wording.text import sentences


class DiceGame(RowsGame):
    rules = RULES[Dice.key]
    title = gettext_lazy("Dice")
    blurb = gettext_lazy("Roll to swap, pass or peek. Most gifts travel wrapped, so the suspense lasts.")
    grammars = GRAMMARS
    board = DiceBoard()
    own_table = DiceTable()
    on_screen = gettext_lazy("Dice are on screen only.")
    on_screen_far_away = gettext_lazy("Dice and unwrapping are on screen only.")

    def option_labels(self) -> dict[str, OptionLabel]:
        words = _("Guests are only asked for real choices. Suits slow games.")
        return super().option_labels() | {"auto_draw": OptionLabel(_("Roll for the players"), words)}

    def rules_text(self, options: RowsOptions) -> str:
        listed = [f"{total}: {what_it_does(row)}." for total, row in _by_total(options)]
        whole = sentences(_("On your turn, roll."), *listed, how_it_ends(options))
        brief = _(
            "On your turn, roll, and we tell you what your number does. Gifts stay wrapped until it says."
        )
        return whole if sizes.fits(whole, 3) else sentences(brief, how_it_ends(options))

    def cheat_sheet(self, options: RowsOptions) -> list[Section]:
        title = _("Roll the die") if _has_one_die(options) else _("Roll two dice, and add them up")
        rows = [
            (str(total), f"“{text_of(row)}” {capfirst(what_it_does(row))}.")
            for total, row in _by_total(options)
        ]
        general = [
            (
                _("Unwrapping"),
                _("A gift stays wrapped until a roll says so, it is locked in, or the game ends."),
            ),
            (_("The end"), how_it_ends(options)),
        ]
        return [Section(title, rows), Section(_("Good to know"), general)]

    def ask_to_draw(self, view: RowsView, ask: Ask) -> Parts:
        label = _("Roll the die") if _has_one_die(view.options) else _("Roll the dice")
        if view.is_drawing_again:
            intro = _("Roll again!")
        elif view.lap == view.options.laps > 1:
            intro = _("Last lap. {roll}!").format(roll=label)
        else:
            intro = _("{roll}!").format(roll=label)
        return intro, [Option(ask.safe, "ROLL", label)], _("Reply ROLL")

    def you_got(self, row: Row, dice: Sequence[int]) -> str:
        return _("You rolled {total}: {text}").format(total=sum(dice), text=quoted(row))

    def they_got(self, name: str, row: Row, dice: Sequence[int]) -> str:
        return _("{name} rolls {total}: {text}").format(name=name, total=sum(dice), text=quoted(row))


def _has_one_die(options: RowsOptions) -> bool:
    return DICE_FOR_ROWS[len(options.table)] == 1


def _by_total(options: RowsOptions) -> list[tuple[int, Row]]:
    return list(enumerate(options.table, DICE_FOR_ROWS[len(options.table)]))
