"""What the editor's form holds, and the changes that its buttons make before anything is saved."""

from dataclasses import dataclass, field
from itertools import count, takewhile

import msgspec
from django.http import QueryDict
from django.utils.translation import gettext as _

from partyhost.conversation.games.own_table import TypedRow
from partyhost.parties.models.fields import new_link_token
from partyhost.parties.parsing.text import tidy
from partyhost.parties.problems import Problem
from partyhost.web.decks.tables import PartyTable, Rows

LONGEST_KEY = 24


@dataclass
class Sheet:
    table: PartyTable
    rows: Rows
    drawn: str  # the fingerprint of the stored rows when the page was opened
    key: str = field(default_factory=new_link_token)  # names the draft of this visit to the editor
    spare: Rows = ()  # taken out, and ready to be put back
    opened: int | None = None  # the row that is being edited

    @classmethod
    def fresh(cls, table: PartyTable) -> "Sheet":
        return cls(table, table.rows, table.mark)

    @classmethod
    def posted(cls, table: PartyTable, data: QueryDict) -> "Sheet":
        rows = tuple(
            TypedRow(
                tidy(data.get(f"text-{place}", "")),
                tuple(filter(None, map(tidy, data.getlist(f"do-{place}")))),
                tidy(data.get(f"count-{place}", "1")) if table.kind.has_copies else "1",
            )
            for place in takewhile(lambda place: f"text-{place}" in data, count())
        )
        try:
            spare = msgspec.json.decode(data.get("spare", ""), type=Rows)
        except msgspec.DecodeError:
            spare = ()
        spare = tuple(TypedRow(tidy(row.text), tuple(map(tidy, row.do)), tidy(row.count)) for row in spare)
        key = tidy(data.get("key", ""))[:LONGEST_KEY] or new_link_token()
        rows = tuple(map(table.kind.untranslated, rows))
        return cls(table, rows, data.get("drawn", ""), key, spare)

    @property
    def packed_spare(self) -> str:
        return msgspec.json.encode(self.spare).decode()

    @property
    def spare_texts(self) -> list[str]:
        return [self.table.kind.text_of(row) for row in self.spare]

    @property
    def is_changed(self) -> bool:
        return self.rows != self.table.rows

    @property
    def has_room(self) -> bool:
        return not self.table.kind.sizes and len(self.rows) < self.table.kind.most_rows

    def add(self, row: TypedRow) -> None:
        if not self.has_room:
            raise Problem(_("There is no room for another. Remove one first."))
        self.opened, self.rows = len(self.rows), (*self.rows, row)

    def remove(self, place: int) -> None:
        if self.table.kind.sizes or place >= len(self.rows):
            return
        if self.rows[place].text:
            self.spare = (self.rows[place], *self.spare)
        self.rows = self.rows[:place] + self.rows[place + 1 :]

    def put_back(self, place: int) -> None:
        if place < len(self.spare):
            self.add(self.spare[place])
            self.spare = self.spare[:place] + self.spare[place + 1 :]

    def resize(self, size: int) -> str:
        """The host's rows keep their order. Returns a note on what became of them."""
        kind, before = self.table.kind, len(self.rows)
        if size not in kind.sizes or size == before:
            return ""
        stock = next(each.rows for each in kind.stock() if len(each.rows) == size)
        if self.table.stock_title(self.rows) and not self.spare:
            self.rows = stock
            return ""
        own = self.rows + self.spare
        self.rows, self.spare = own[:size] + stock[len(own) :], own[size:]
        if size < before:
            words = _(
                "Your first %(kept)d rows are now “%(first)s” to “%(last)s”. "
                "The rest come back if you switch again, and are kept under “Start from another”."
            )
        elif len(own) < size:
            words = _(
                "Your %(kept)d rows are now “%(first)s” to “%(last)s”. "
                "The rest are ours: change them as you like."
            )
        else:
            words = _("All your %(kept)d rows are back.")
        kept = min(size, len(own))
        return words % {"kept": kept, "first": kind.row_name(0, size), "last": kind.row_name(kept - 1, size)}
