"""The party's own deck or dice table, for pages that link to its editor."""

from django import template

from partyhost.parties.models import Party
from partyhost.web.decks.tables import PartyTable

register = template.Library()


@register.simple_tag
def party_table(party: Party, game: str) -> PartyTable:
    return PartyTable.of(party, game)
