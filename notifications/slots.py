"""How many of a worker's threads one kind of job may take, so that a slow kind holds up no other."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

taken: Counter[str] = Counter()
_wanted: set[str] = set()
_lock = threading.Lock()


@contextmanager
def take(kind: str, most: int = 1) -> Iterator[bool]:
    """Yields whether a slot was free. It never waits for one."""
    with _lock:
        free = taken[kind] < most
        taken[kind] += free
    try:
        yield free
    finally:
        with _lock:
            taken[kind] -= free


def run(kind: str, job: Callable[[], None], most: int = 1) -> None:
    """Run the job in a free slot. With none free, a thread that has one runs it once more."""
    _wanted.add(kind)
    while kind in _wanted:
        with take(kind, most) as free:
            if not free:
                return
            _wanted.discard(kind)
            job()
