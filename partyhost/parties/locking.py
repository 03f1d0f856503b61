"""The one lock: every change takes its party's row first, and no transaction holds two parties."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F

from partyhost.parties.models import Party


@contextmanager
def changing(party_id: int) -> Iterator[Party]:
    """A transaction that holds the party, freshly read, and tells its live pages that it changed."""
    with transaction.atomic():
        yield lock(party_id)


def lock(party_id: int) -> Party:
    """As `changing`, inside a transaction that is already open."""
    Party.objects.filter(pk=party_id).update(version=F("version") + 1)
    return Party.objects.select_related("topic").get(pk=party_id)


def lock_quietly(party_id: int) -> Party:
    """The same lock, for a change that no page shows."""
    return Party.objects.select_for_update(no_key=True).get(pk=party_id)
