from django import template

from partyhost.conversation.games.registry import exchange
from partyhost.parties.models import Party

register = template.Library()


@register.filter
def blurb(party: Party) -> str:
    return exchange(party.game).blurb_with(party.game_options)
