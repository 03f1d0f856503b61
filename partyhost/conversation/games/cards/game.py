from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.cards.rules import Cards
from games.engine.types import Ask
from games.registry import RULES
from games.rows.table import Row
from games.rows.view import RowsOptions, RowsView
from partyhost.conversation.games.cards.board import CardsBoard
from partyhost.conversation.games.cards.own_table import Deck
from partyhost.conversation.games.passing.questions import Parts, draw_a_card
from partyhost.conversation.games.passing.verbs import GRAMMARS
from partyhost.conversation.games.rows.game import RowsGame, how_it_ends
from partyhost.conversation.games.rows.stock import text_of
from partyhost.conversation.games.rows.words import quoted, what_it_does
from partyhost.conversation.wording.reference import Section
from partyhost.conversation.wording.text import sentences


class CardsGame(RowsGame):
    rules = RULES[Cards.key]
    title = gettext_lazy("Party Cards")
    blurb = gettext_lazy("Each card is a dare, a story or a swap, from one of our decks or the host's own.")
    skill = 1
    grammars = GRAMMARS
    board = CardsBoard()
    own_table = Deck()

    def rules_text(self, options: RowsOptions) -> str:
        return sentences(*(text for _heading, text in _rules(options)))

    def cheat_sheet(self, options: RowsOptions) -> list[Section]:
        cards = [
            (text_of(row) if row.count == 1 else f"{text_of(row)} ×{row.count}", what_it_does(row))
            for row in options.table
        ]
        return [Section(_("How to play"), _rules(options)), Section(_("The cards"), cards)]

    def ask_to_draw(self, view: RowsView, ask: Ask) -> Parts:
        return draw_a_card(ask, _("Draw again!") if view.is_drawing_again else "")

    def you_got(self, row: Row, dice: Sequence[int]) -> str:
        return _("Your card: {text}").format(text=quoted(row))

    def they_got(self, name: str, row: Row, dice: Sequence[int]) -> str:
        return _("{name} draws: {text}").format(name=name, text=quoted(row))


def _rules(options: RowsOptions) -> list[tuple[str, str]]:
    return [
        (_("Your turn"), _("On your turn, unwrap your gift, draw a card and do what it says.")),
        (
            _("Swaps"),
            _("Unwrap any gift you swap for. If a card says who to swap with, you're on your honour."),
        ),
        (_("Locking in"), _("A gift that you lock in is yours for good.")),
        (_("The end"), how_it_ends(options)),
    ]
