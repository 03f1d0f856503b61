"""Drafts of a deck or dice table: rows that were left unsaved, or that other rows have replaced."""

import msgspec
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from partyhost.parties.models.fields import new_link_token
from partyhost.web.decks.tables import PartyTable, Rows
from partyhost.web.models import TableDraft

MOST_KEPT = 20


def of(table: PartyTable) -> QuerySet[TableDraft]:
    return TableDraft.objects.filter(party=table.party, game=table.game.key).order_by("-changed_at", "-pk")


def rows_of(draft: TableDraft) -> Rows:
    return msgspec.convert(draft.rows, Rows)


@transaction.atomic
def keep(table: PartyTable, key: str, rows: Rows, author: User | None, *, replaced: bool = False) -> None:
    """Stores the rows as the draft of one visit to the editor, `key`, unless they hold no work to lose."""
    if not table.is_own_work(rows) or (rows == table.rows and not replaced):
        forget(table, key)
        return
    if replaced:
        twins = [draft.pk for draft in of(table).filter(replaced=True) if rows_of(draft) == rows]
        of(table).filter(pk__in=twins).delete()
    values = {"rows": msgspec.to_builtins(rows), "author": author, "replaced": replaced}
    TableDraft.objects.update_or_create(values, party=table.party, game=table.game.key, key=key)
    of(table).filter(pk__in=list(of(table).values_list("pk", flat=True)[MOST_KEPT:])).delete()


def shelve(table: PartyTable, rows: Rows, author: User | None) -> None:
    """Keeps rows that are being replaced, so that the host can go back to them."""
    keep(table, new_link_token(), rows, author, replaced=True)


def forget(table: PartyTable, key: str) -> None:
    of(table).filter(key=key).delete()
