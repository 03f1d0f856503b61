"""The deck, for its editor."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.cards.rules import Cards
from games.cards.stock import ICEBREAKERS, MISCHIEF, SMALL_CHILDREN
from partyhost.conversation.games.own_table import Stock
from partyhost.conversation.games.rows.own_table import RowsTable


class Deck(RowsTable):
    rules = Cards
    title = gettext_lazy("Your deck")
    invitation = gettext_lazy("Choose or write the deck")
    advice = gettext_lazy(
        "Write a dare, a story or who to swap with. We add what the card does to the gifts."
    )
    wrong_size = gettext_lazy("It must have 1 to 60 rows, and has {size}.")
    has_copies = True

    def stock(self) -> list[Stock]:
        return [
            Stock(_("Holiday mischief"), _("Robberies, rumours and bad carols."), self.typed(MISCHIEF)),
            Stock(_("Office icebreakers"), _("Easy questions, safe for work."), self.typed(ICEBREAKERS)),
            Stock(
                _("Small children"),
                _("Silly actions. Nobody is picked on or left out."),
                self.typed(SMALL_CHILDREN),
            ),
        ]

    def row_name(self, place: int, size: int) -> str:
        return _("Card {number}").format(number=place + 1)
