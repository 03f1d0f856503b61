from collections.abc import Sequence

from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.dice.rules import DICE_FOR_ROWS
from games.rows.table import Row
from games.rows.view import RowsView
from partyhost.conversation.games.dice import art
from partyhost.conversation.games.rows.board import RowsBoard
from partyhost.conversation.games.rows.stock import text_of
from partyhost.conversation.games.rows.words import quoted, what_it_does


class DiceBoard(RowsBoard):
    stylesheet = "partyhost/games/dice.css"
    art_class = "blue"

    def art(self) -> list[str]:
        return [art.die(face) for face in (3, 1, 6)]

    def picture(self, view: RowsView, *, has_come_up: bool) -> str:
        if has_come_up:
            return art.at_rest(view.dice)
        return art.at_rest([5, 2][: DICE_FOR_ROWS[len(view.options.table)]], labelled=False)

    def with_text(self, row: Row, dice: Sequence[int]) -> str:
        return format_html('{}<q class="row-text">{}</q>', art.at_rest(dice), text_of(row))

    def reveal(self, name: str, row: Row, dice: Sequence[int]) -> tuple[str, str, str]:
        note = f"{quoted(row)} {capfirst(what_it_does(row))}."
        return _("%(name)s rolls…") % {"name": name}, art.tumbling(dice), note

    def once_handed_out(self, name: str) -> str:
        return _("Once everyone holds the number shown, %(name)s rolls.") % {"name": name}
