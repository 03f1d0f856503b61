"""A table as play needs it: its match, guests and gifts, and their names."""

from functools import cached_property
from typing import Any

from django.db.models import Exists, QuerySet
from django.utils.translation import gettext as _

import prepared
from games import matches
from games.engine.view import View
from partyhost.conversation.games.descriptor import Game
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.outgoing.readers import Words, later
from partyhost.conversation.outgoing.roster import Roster
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.nicknames import once_erased
from partyhost.parties.models import Gift, Guest, Party, Table


class LoadedTable:
    """A table with the people and gifts at it, each read once."""

    def __init__(self, party: Party, table: Table, roster: Roster | None = None) -> None:
        """`roster` is for a caller that has read some of the guests already."""
        self.roster = roster or Roster(party)
        table.party = party
        self.party, self.row, self.pk, self.match = party, table, table.pk, table.match

    @classmethod
    def at(cls, party: Party, table_id: int, roster: Roster | None = None) -> "LoadedTable":
        found = _table(party.pk, table_id)
        if not found:
            raise Table.DoesNotExist
        table = cls(party, found[0], roster)
        table.is_one_of_several = vars(found[0])["has_others"]
        return table

    @classmethod
    def all(cls, party: Party) -> list["LoadedTable"]:
        return [cls(party, table) for table in party.tables.select_related("match", "narration")]

    @cached_property
    def guests(self) -> dict[str, Guest]:
        return {guest.key: guest for guest in self.roster.at_table(self.pk)}

    @cached_property
    def gifts(self) -> dict[str, Gift]:
        return {gift.key: gift for gift in _gifts_at(self.pk)}

    @cached_property
    def cast(self) -> Cast:
        return Cast(
            players={key: guest.name for key, guest in self.guests.items()},
            gifts={key: gift.name or self._if_erased(gift) for key, gift in self.gifts.items()},
            gift_numbers={key: gift.number for key, gift in self.gifts.items() if gift.number},
            in_room=frozenset(key for key, gift in self.gifts.items() if self.is_in_room(gift)),
            phones={key: guest.written_to_at for key, guest in self.guests.items()},
        )

    def is_in_room(self, gift: Gift) -> bool:
        bringer = self.guests.get(str(gift.bringer_id))
        in_room = bringer.is_in_room if bringer else self.party.place != Party.Place.REMOTE
        return in_room and self._uses_real_gifts

    @cached_property
    def _uses_real_gifts(self) -> bool:
        return self.party.uses_real_gifts

    def _if_erased(self, gift: Gift) -> Words:
        """Lazy, since one cast serves all of a table's readers."""
        bringer = self.guests.get(str(gift.bringer_id))
        is_erased = self.match.finished and bringer and bringer.erased_at
        return later(once_erased, gift.number or 0) if is_erased else ""

    @cached_property
    def is_one_of_several(self) -> bool:
        return self.row.number > 1 or self.party.tables.count() > 1

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.match.game]

    def standing(self, guest: Guest) -> str:
        """What they hold and whose turn it is, in a line."""
        return self.game.look(self.view(guest.key), guest.key, self.cast)[0]

    def if_paused(self) -> str:
        """Goes before `standing`, where that would name a turn that nobody can take."""
        return _("The game is paused.") if self.party.status == Party.Status.PAUSED else ""

    def view(self, player: str | None) -> View:
        return matches.view(self.match, player)


@prepared.select
def _table(party_id: int, pk: int) -> QuerySet[Table]:
    others = Table.objects.filter(party=party_id).exclude(pk=pk)
    table = Table.objects.select_related("match", "narration").filter(party=party_id, pk=pk)
    return table.annotate(has_others=Exists(others))


@prepared.select
def _gifts_at(table_id: int) -> QuerySet[Gift]:
    return Gift.objects.filter(table=table_id)
