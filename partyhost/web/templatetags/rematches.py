"""The ways between a party and its rematch."""

from typing import Any

from django import template

from partyhost.conversation.host.rematch.starting import offers
from partyhost.parties import copies
from partyhost.parties.models import Guest, Party
from partyhost.web.practice.views import rehearsal_path

register = template.Library()
register.filter(rehearsal_path)
register.simple_tag(copies.rematch_of)
register.simple_tag(copies.next_board)
register.simple_tag(offers, name="rematch_offers")


@register.inclusion_tag("web/rematch/guest.html")
def other_games(guest: Guest) -> dict[str, Any]:
    later = copies.next_page(guest) if guest.party.status == Party.Status.FINISHED else None
    return {"later": later, "earlier": copies.previous_page(guest)}
