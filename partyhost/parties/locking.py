"""The one lock: every change takes its party's row first, and no transaction holds two parties."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F, QuerySet

import prepared
from partyhost.parties.models import Party


@contextmanager
def changing(party_id: int) -> Iterator[Party]:
    """A transaction that holds the party, freshly read, and tells its live pages that it changed."""
    with transaction.atomic():
        yield lock(party_id)


def lock(party_id: int) -> Party:
    """As `changing`, inside a transaction that is already open."""
    Party.objects.filter(pk=party_id).update(version=F("version") + 1)
    return _only(_with_topic(party_id))


def lock_quietly(party_id: int) -> Party:
    """The same lock, for a change that no page shows."""
    return _only(_for_update(party_id))


def lock_if_there(party_id: int) -> Party | None:
    """As `lock_quietly`, for a party that may have been deleted."""
    return next(iter(_for_update(party_id)), None)


def _only(found: list[Party]) -> Party:
    if not found:
        raise Party.DoesNotExist
    return found[0]


@prepared.select
def _with_topic(pk: int) -> QuerySet[Party]:
    return Party.objects.select_related("topic").filter(pk=pk)


@prepared.select
def _for_update(pk: int) -> QuerySet[Party]:
    return Party.objects.select_for_update(no_key=True).filter(pk=pk)
