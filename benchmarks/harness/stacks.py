"""The two ways to run partyhost: by itself on SQLite, or on PostgreSQL and Redis."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass

from benchmarks.harness.report import progress
from tests.support.services import Postgres, Redis, postgres_programs


@dataclass(frozen=True)
class Stack:
    key: str
    name: str
    services: Callable[[], AbstractContextManager[dict[str, str]]]
    """Starts whatever it needs, and gives the settings for an `Installation`."""


@contextmanager
def _postgres_and_redis() -> Iterator[dict[str, str]]:
    with ExitStack() as services:
        postgres, redis = Postgres(), Redis()
        services.callback(postgres.remove)
        services.callback(redis.start().stop)
        yield {"DATABASE_URL": postgres.start().url, "CELERY_BROKER_URL": redis.url}


def installed() -> list[Stack]:
    embedded = Stack("sqlite", "SQLite", lambda: nullcontext({}))
    if postgres_programs() and shutil.which("redis-server"):
        return [embedded, Stack("postgres", "PostgreSQL and Redis", _postgres_and_redis)]
    progress("Skipping PostgreSQL and Redis: install both to measure them")
    return [embedded]
