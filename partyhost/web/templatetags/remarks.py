"""Table talk on the board, a guest's page and the console."""

from typing import Any

from django import template

from partyhost.conversation.remarks import showing
from partyhost.parties.models import Party, Table

register = template.Library()
register.filter("words", showing.words_of)

MOST_ON_BOARD = 4


@register.inclusion_tag("web/remarks/board.html")
def board_remarks(party: Party, table: Table | None = None) -> dict[str, Any]:
    """The latest few, oldest first. With no table, those of the whole party."""
    return {"remarks": showing.latest(party, table.pk if table else None, MOST_ON_BOARD)}
