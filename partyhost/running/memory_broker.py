"""Kombu's in-memory broker, woken by each task instead of polling for it."""

import threading
from queue import Empty
from typing import Any

from kombu.transport import memory

# A process with no worker of its own must not pile tasks up for ever. Dropping one loses
# nothing, since its work is in the database, where every worker looks once a second.
MOST_WAITING = 10_000

_arrived = threading.Event()


class Channel(memory.Channel):
    def _put(self, queue: str, message: dict[str, Any], **kwargs: Any) -> None:
        if self._size(queue) < MOST_WAITING:  # type: ignore[no-untyped-call]
            super()._put(queue, message, **kwargs)  # type: ignore[no-untyped-call]
            _arrived.set()


class Transport(memory.Transport):
    Channel = Channel

    def drain_events(self, connection: Any, timeout: Any = None) -> None:  # type: ignore[override]
        assert self.cycle
        _arrived.clear()
        try:
            self.cycle.get(self._deliver, timeout=timeout)  # type: ignore[no-untyped-call]
        except Empty:
            # The worker looks for a request to stop between calls, so each is kept short.
            _arrived.wait(0.2)
            raise TimeoutError from None
