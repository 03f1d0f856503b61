"""The dice table, for its editor."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.dice.rules import DICE_FOR_ROWS, Dice
from games.dice.stock import ONE_DIE, TWO_DICE
from partyhost.conversation.games.own_table import Stock
from partyhost.conversation.games.rows.own_table import RowsTable


class DiceTable(RowsTable):
    rules = Dice
    title = gettext_lazy("Your dice table")
    invitation = gettext_lazy("Choose or write the dice table")
    advice = gettext_lazy("Write what a guest hears for each roll. We add what it does to the gifts.")
    wrong_size = gettext_lazy("It must have 6 rows for one die, or 11 for two, and has {size}.")
    sizes = {len(ONE_DIE): gettext_lazy("One die"), len(TWO_DICE): gettext_lazy("Two dice")}

    def stock(self) -> list[Stock]:
        return [
            Stock(_("One die"), _("Six quick swaps, passes and peeks."), self.typed(ONE_DIE)),
            Stock(_("Two dice"), _("Eleven rolls. The rarest do the most."), self.typed(TWO_DICE)),
        ]

    def row_name(self, place: int, size: int) -> str:
        return _("Roll of {total}").format(total=place + DICE_FOR_ROWS.get(size, 1))

    def odds(self, place: int, size: int) -> str:
        if size != len(TWO_DICE):
            return ""
        chance = Dice().chances(TWO_DICE)[place]
        return _("1 in {count}").format(count=round(1 / chance))
