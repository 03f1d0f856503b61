"""What scenes are drawn from, read for any number of a party's tables in the same few queries."""

from collections.abc import Collection
from functools import cached_property

from games import matches
from games.matches import Step
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties import guests, shipping
from partyhost.parties.models import Gift, Party, Table


class Records:
    def __init__(self, party: Party, tables: Collection[Table]) -> None:
        """Each table comes with its match."""
        self.party = party
        self.tables = {table.pk: LoadedTable(party, table) for table in tables}
        for table in self.tables.values():
            table.guests, table.gifts = {}, {}
        for guest in guests.of(party).filter(table__in=self.tables):
            self.tables[guest.table_id or 0].guests[guest.key] = guest
        for gift in party.gifts.filter(table__in=self.tables):
            self.tables[gift.table_id or 0].gifts[gift.key] = gift
        self._histories = matches.histories([table.match for table in tables])

    def history(self, table: Table) -> list[Step]:
        return self._histories[table.match_id]

    @cached_property
    def traded(self) -> dict[str, Gift]:
        """Gifts that changed hands after the game, by who has each now. A trade may cross tables."""
        traded = shipping.won_gifts(self.party).filter(traded=True)
        return {gift.winner.key: gift for gift in traded if gift.winner}

    @cached_property
    def guest_names(self) -> dict[str, str]:
        """Of the whole party, since a player who was removed is no longer at the table."""
        return {guest.key: guest.name for guest in self.party.guests.only("name", "party")}

    @cached_property
    def names_of_gifts_out_of_play(self) -> dict[str, str]:
        return {gift.key: gift.name for gift in self.party.gifts.filter(table=None)}
