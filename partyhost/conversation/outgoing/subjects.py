"""Whom an answer may name, which its memo notes so that erasing any of them finds it."""

from collections.abc import Sequence

from django.db.models import Q
from msgspec.structs import replace

from partyhost.conversation.outgoing import memos
from partyhost.parties import shipping
from partyhost.parties.models import Guest, Party


def noted_on(memo: memos.Memo, party: Party, readers: Sequence[Guest]) -> memos.Memo:
    """Adds those who share the readers' contact, home or parcels, and their table while it is talked of."""
    homes = {reader.household_id for reader in readers} - {None}
    tells_of_table = party.under_way or isinstance(memo, memos.LookMemo)
    tables = {reader.table_id for reader in readers if tells_of_table} - {None}
    named = {reader.pk for reader in readers}
    if homes or tables:
        near = party.guests.filter(Q(household__in=homes) | Q(table__in=tables))
        named.update(near.values_list("pk", flat=True))
    if party.gifts_assigned:
        named.update(*(part.people for part in shipping.parts_of(party, readers).values()))
    return replace(memo, about=tuple(sorted(named.union(memo.about or ()))))
