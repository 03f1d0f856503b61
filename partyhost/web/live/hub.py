"""Polls the versions of all watched parties in one query, so that a stream needs no thread of its own."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db import Error, connection

from partyhost.parties.models import Party

POLL_SECONDS = 0.05
RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)
Answer = TypeVar("Answer")


@dataclass
class Watch:
    """One party, as its streams see it."""

    token: str
    version: int | None = None  # None until the first poll
    ended: bool = False  # no party has this link, or the server is stopping
    listeners: set[asyncio.Event] = field(default_factory=set)
    guest_tokens: list[str] = field(default_factory=list)  # one for each stream of a guest's page
    # What is being drawn for this version, which the streams share.
    boards: dict[int, asyncio.Task[bytes | None]] = field(default_factory=dict)  # by table
    snapshots: dict[str, asyncio.Task[Any]] = field(default_factory=dict)  # by guest's token

    def wake(self) -> None:
        for listener in self.listeners:
            listener.set()


class Hub:
    def __init__(self) -> None:
        self.watches: dict[str, Watch] = {}
        self.open_streams = 0
        self._polling: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="live")

    @contextmanager
    def watching(self, token: str, changed: asyncio.Event) -> Iterator[Watch]:
        """Sets `changed` whenever there is something new in the watch."""
        watch = self.watches.setdefault(token, Watch(token))
        watch.listeners.add(changed)
        self.open_streams += 1
        if watch.version is not None or watch.ended:
            changed.set()
        if not self._polling or self._polling.done():
            self._polling = asyncio.create_task(self._poll_while_watched())
        try:
            yield watch
        finally:
            self.open_streams -= 1
            watch.listeners.remove(changed)
            if not watch.listeners:
                del self.watches[token]

    def streams_of(self, token: str) -> int:
        return len(self.watches[token].listeners) if token in self.watches else 0

    def close(self) -> None:
        """Ends every open stream. Any thread or signal handler may call this."""
        if self._polling and not self._polling.done():
            self._polling.get_loop().call_soon_threadsafe(self._end_all)

    async def read(self, query: Callable[[], Answer]) -> Answer:
        """Runs the query on the hub's own thread and connection."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, _reconnecting, query)

    def _end_all(self) -> None:
        for watch in self.watches.values():
            watch.ended = True
            watch.wake()

    async def _poll_while_watched(self) -> None:
        failing = False
        while self.watches:
            try:
                await self._poll()
                failing = False
            except Error as error:
                if not failing:
                    log.warning("Live pages are waiting for the database: %s", error)
                failing = True
            await asyncio.sleep(RETRY_SECONDS if failing else POLL_SECONDS)
        self._thread.submit(lambda: connection.close())

    async def _poll(self) -> None:
        watches = dict(self.watches)
        parties = Party.objects.filter(board_token__in=list(watches))
        versions = await self.read(lambda: dict(parties.values_list("board_token", "version")))
        for token, watch in watches.items():
            if token not in versions:
                watch.ended = True
                watch.wake()
            elif watch.version != versions[token]:
                watch.version, watch.boards, watch.snapshots = versions[token], {}, {}
                watch.wake()


def _reconnecting(query: Callable[[], Answer]) -> Answer:
    try:
        return query()
    except Error:
        connection.close()
        raise
