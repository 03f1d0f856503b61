"""A worker's own threads, for what must not hold up the sweep or depend on the broker."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from django.db import close_old_connections

from notifications.logs import log_fault

_pool = ThreadPoolExecutor(max_workers=40, thread_name_prefix="notifications")
_changed = threading.Condition()
_running: list[str] = []
_timers: dict[str, threading.Timer] = {}


def start(name: str, job: Callable[[], object], *, alone: bool = True) -> None:
    """Run a job on another thread; if `alone`, not while another of that name is running."""
    with _changed:
        if alone and name in _running:
            return
        try:
            _pool.submit(_run, name, job)
        except RuntimeError:  # the process is ending
            return
        _running.append(name)


def later(name: str, seconds: float, job: Callable[[], object]) -> None:
    """Start a job after a wait, unless one of that name is already waiting."""

    def ring() -> None:
        with _changed:
            if _timers.pop(name, None):
                start(name, job, alone=False)

    with _changed:
        if name not in _timers:
            timer = _timers[name] = threading.Timer(max(seconds, 0), ring)
            timer.daemon = True
            timer.start()


def finish(seconds: float) -> bool:
    """Cancel the jobs that are waiting, and wait for those that are running. Returns whether all ended."""
    with _changed:
        ended = _changed.wait_for(lambda: not _running, seconds)
        while _timers:
            _timers.popitem()[1].cancel()
        return ended


def _run(name: str, job: Callable[[], object]) -> None:
    try:
        job()
    except Exception as error:
        log_fault(name, error)
    finally:
        try:
            close_old_connections()
        finally:
            with _changed:
                _running.remove(name)
                _changed.notify_all()
