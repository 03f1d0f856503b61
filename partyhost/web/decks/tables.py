"""A party's deck or dice table for one game, as it is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.options import as_json
from partyhost.conversation.games.descriptor import Game
from partyhost.conversation.games.own_table import OwnTable, TypedRow
from partyhost.conversation.games.registry import GAMES
from partyhost.parties import planning
from partyhost.parties.models import Party
from partyhost.parties.problems import fingerprint

Rows = tuple[TypedRow, ...]


@dataclass
class PartyTable:
    party: Party
    game: Game[Any]
    kind: OwnTable

    @classmethod
    def of(cls, party: Party, key: str) -> "PartyTable":
        game = GAMES.get(key)
        if not (game and game.own_table):
            raise Http404
        return cls(party, game, game.own_table)

    @cached_property
    def options(self) -> dict[str, Any]:
        return as_json(self.game.rules.options(self.party.options_for(self.game.key)))

    @cached_property
    def rows(self) -> Rows:
        return self.kind.typed(self.options[self.kind.option])

    @property
    def mark(self) -> str:
        return fingerprint(self.rows)

    @property
    def is_picked(self) -> bool:
        return self.party.game == self.game.key

    @property
    def is_fixed(self) -> bool:
        return self.party.status != Party.Status.PLANNING

    @property
    def summary(self) -> str:
        """Such as "Holiday mischief · 29 cards"."""
        title = self.stock_title(self.rows) or _("Your own")
        return " · ".join(dict.fromkeys([title, self.size_in_words(self.rows)]))

    def stock_title(self, rows: Rows) -> str:
        return next((stock.title for stock in self.kind.stock() if stock.rows == rows), "")

    def is_own_work(self, rows: Rows) -> bool:
        return any(row.text or row.do for row in rows) and not self.stock_title(rows)

    def size_in_words(self, rows: Rows) -> str:
        if self.kind.sizes:
            return str(self.kind.sizes.get(len(rows), ""))
        cards = sum(1 if "count" in self.kind.faults(row) else int(row.count) for row in rows)
        return ngettext("%(count)d card", "%(count)d cards", cards) % {"count": cards}

    def store(self, rows: Sequence[TypedRow]) -> None:
        """The caller holds the lock."""
        planning.require_planning(self.party)
        table = {self.kind.option: self.kind.stored(rows)}
        if self.is_picked:
            planning.update_party(self.party, options=self.party.options | table)
        else:
            planning.update_party(self.party, set_aside=self.party.set_aside | {self.game.key: table})
