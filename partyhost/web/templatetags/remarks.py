"""Table talk on the board, a guest's page and the console."""

from typing import Any

from django import template
from django.template import RequestContext

from partyhost.conversation.remarks import showing, speaking, text
from partyhost.conversation.remarks.reactions import REACTIONS
from partyhost.parties.models import Guest, Party, Table

register = template.Library()
register.filter("words", showing.words_of)

MOST_ON_BOARD, MOST_ON_PAGE, MOST_ON_CONSOLE = 4, 8, 40


@register.inclusion_tag("web/remarks/board.html")
def board_remarks(party: Party, table: Table | None = None) -> dict[str, Any]:
    """The latest few, oldest first. With no table, those of the whole party."""
    return {"remarks": showing.latest(party, table.pk if table else None, MOST_ON_BOARD)}


@register.inclusion_tag("web/remarks/guest.html", takes_context=True)
def guest_remarks(context: RequestContext, guest: Guest) -> dict[str, Any]:
    party = guest.party
    return {
        "csrf_token": context.get("csrf_token"),
        "guest": guest,
        "is_in": party.table_talk and not party.purged_at and showing.takes_part(party, guest),
        "remarks": showing.latest(party, guest.table_id, MOST_ON_PAGE),
        "why_not": speaking.why_not(party, guest),
        "reactions": REACTIONS,
        "longest": text.LONGEST,
        "problem": context.get("talk_problem"),
        "typed": context.get("talk_typed", ""),
    }


@register.inclusion_tag("web/remarks/host.html", takes_context=True)
def host_remarks(context: RequestContext, party: Party) -> dict[str, Any]:
    return {
        "csrf_token": context.get("csrf_token"),
        "party": party,
        "at_table": context.get("at_table", ""),
        "remarks": showing.for_host(party, MOST_ON_CONSOLE),
        "muted": party.guests.filter(muted=True, erased_at=None),
    }
