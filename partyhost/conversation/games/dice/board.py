from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.dice.rules import DICE_FOR_ROWS
from games.rows.table import Row
from partyhost.conversation.games.dice import art
from partyhost.conversation.games.rows.board import RowsBoard


class DiceBoard(RowsBoard):
    stylesheet = "partyhost/games/dice.css"
    art_class = "blue"

    def art(self) -> list[str]:
        return [art.die(face) for face in (3, 1, 6)]

    def picture(self, row: Row | None, dice: Sequence[int], rows: int) -> str:
        return art.at_rest(dice) if row else art.at_rest([5, 2][: DICE_FOR_ROWS[rows]], labelled=False)

    def reveal(self, name: str, row: Row, dice: Sequence[int]) -> tuple[str, str, str]:
        return _("%(name)s rolls…") % {"name": name}, art.tumbling(dice), row.text

    def once_handed_out(self, name: str) -> str:
        return _("Once everyone holds the number shown, %(name)s rolls.") % {"name": name}
