"""Works a thing out once for each version of a party, however many pages show it."""

import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any, TypeVar, cast

from django.db.models import Min
from django.utils import translation

from partyhost.conversation.models import Question
from partyhost.parties.models import Party
from partyhost.web.board.records import Records
from partyhost.web.board.scene import Scene

MOST_PARTIES = 16
# A request that read its party just before a move may still be drawing the version before.
MOST_VERSIONS = 2

Made = TypeVar("Made")


@dataclass
class _Cache:
    # Every page asks in the same instant after a move, so the rest wait for the first one's answer.
    lock: threading.RLock = field(default_factory=threading.RLock)
    made: dict[str, Any] = field(default_factory=dict)
    scenes: dict[int, Scene] = field(default_factory=dict)


@lru_cache(maxsize=MOST_PARTIES)
def _caches_by_version(board_token: str, language: str) -> Callable[[int], _Cache]:
    return lru_cache(maxsize=MOST_VERSIONS)(lambda version: _Cache())


def _cache(party: Party) -> _Cache:
    """What is kept may hold words, so each language has its own."""
    return _caches_by_version(party.board_token, translation.get_language())(party.version)


def once_per_version(party: Party, name: str, make: Callable[[], Made]) -> Made:
    cache = _cache(party)
    with cache.lock:
        if name not in cache.made:
            cache.made[name] = make()
        return cast(Made, cache.made[name])


def scenes_of(party: Party, table_ids: Collection[int]) -> dict[int, Scene]:
    """By table. A table is left out if the game was reset a moment ago."""
    cache = _cache(party)
    with cache.lock:
        if missing := set(table_ids) - cache.scenes.keys():
            tables = list(party.tables.select_related("match").filter(pk__in=missing))
            records = Records(party, tables)
            cache.scenes |= {table.pk: Scene(party, table, records) for table in tables}
        return {pk: cache.scenes[pk] for pk in table_ids if pk in cache.scenes}


def scene_of(party: Party, table_id: int) -> Scene | None:
    return scenes_of(party, [table_id]).get(table_id)


def deadlines(party: Party) -> dict[int, datetime | None]:
    """When each table's clock runs out. No clock runs in a pause."""
    if party.status != Party.Status.PLAYING or not party.turn_seconds:
        return {}
    asked = Question.objects.open().filter(table__party=party).order_by()
    return once_per_version(
        party, "deadlines", lambda: dict(asked.values_list("table").annotate(Min("deadline")))
    )
