"""One thread at a time for each kind of job, so that a slow kind cannot take all of a worker's threads."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_locks: dict[str, threading.Lock] = {}
_wanted: set[str] = set()


@contextmanager
def take(kind: str) -> Iterator[bool]:
    """Yields whether the slot was free. It never waits."""
    lock = _locks.setdefault(kind, threading.Lock())
    free = lock.acquire(blocking=False)
    try:
        yield free
    finally:
        if free:
            lock.release()


def run(kind: str, job: Callable[[], None], if_taken: Callable[[], None] = lambda: None) -> None:
    """Run the job in its slot. If another thread has that, it will run the job once more."""
    _wanted.add(kind)
    while kind in _wanted:
        with take(kind) as free:
            if not free:
                if_taken()
                return
            _wanted.discard(kind)
            job()
