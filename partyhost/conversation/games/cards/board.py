from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.rows.table import Row
from games.rows.view import RowsView
from partyhost.conversation.games.cards import art
from partyhost.conversation.games.rows.board import RowsBoard
from partyhost.conversation.games.svg import card_back


class CardsBoard(RowsBoard):
    stylesheet = "partyhost/games/cards.css"
    art_class = "green"

    def art(self) -> list[str]:
        return [
            card_back("#7b3fc0", "sparkle"),
            card_back("#c81e3f", "wrapped"),
            card_back("#2f6fd0", "star"),
        ]

    def picture(self, view: RowsView, *, has_come_up: bool) -> str:
        return art.back()

    def with_text(self, row: Row, dice: Sequence[int]) -> str:
        return art.face(row)

    def reveal(self, name: str, row: Row, dice: Sequence[int]) -> tuple[str, str, str]:
        return _("%(name)s draws…") % {"name": name}, art.turning(row), ""
