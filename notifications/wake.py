"""Telling Celery that there is work. The sweep finds the work anyway, so a lost wake-up only costs time.

A broker that is down can take seconds to say so. So a request is answered first, only one thread at a time
waits for the broker, and after a failure none does for a while.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from celery import current_app
from django.core.signals import request_finished, request_started
from django.db import transaction
from django.dispatch import receiver

logger = logging.getLogger(__name__)

_SECONDS_OF_REST = 3

_wanted: set[tuple[str, tuple[str | int, ...], float | None]] = set()
_publishing = threading.Lock()
_thread = threading.local()
_rest_until = 0.0
_own_pool: Callable[[Callable[[], None]], object] | None = None


@contextmanager
def running_here(start: Callable[[Callable[[], None]], object]) -> Iterator[None]:
    """For a process that has a worker: `start` puts a task straight into its pool, with no broker."""
    global _own_pool
    _own_pool = start
    try:
        yield
    finally:
        _own_pool = None


def on_commit(task: str, *arguments: str | int) -> None:
    """Run a task of `notifications.tasks` once this transaction has committed."""
    transaction.on_commit(partial(ask, task, *arguments))


def ask(task: str, *arguments: str | int, countdown: float | None = None) -> None:
    _wanted.add((task, arguments, countdown))
    if not getattr(_thread, "in_request", False):
        publish()


@contextmanager
def holding_back() -> Iterator[None]:
    """For a request that Django does not handle. Its caller must `publish` without delaying the answer."""
    _thread.in_request = True
    try:
        yield
    finally:
        _thread.in_request = False


@receiver(request_started)
def _hold(**kwargs: object) -> None:
    _thread.in_request = True


@receiver(request_finished)
def _release(**kwargs: object) -> None:
    _thread.in_request = False
    publish()


def publish() -> None:
    """Start the tasks that have been asked for, which may mean waiting for the broker."""
    global _rest_until
    # Whoever has the lock publishes for the others too.
    while _wanted and _publishing.acquire(blocking=False):
        try:
            while _wanted:
                task, arguments, countdown = _wanted.pop()
                name = f"notifications.tasks.{task}"
                if start := _own_pool:
                    _start_after(countdown, partial(start, partial(current_app.tasks[name].run, *arguments)))
                elif time.monotonic() >= _rest_until:
                    current_app.send_task(name, arguments, countdown=countdown, ignore_result=True)
        except Exception as error:
            logger.warning("The broker cannot be reached (%s); the sweep takes over", type(error).__name__)
            _rest_until = time.monotonic() + _SECONDS_OF_REST
        finally:
            _publishing.release()


def _start_after(seconds: float | None, start: Callable[[], object]) -> None:
    if not seconds:
        start()
        return
    timer = threading.Timer(seconds, start)
    timer.daemon = True
    timer.start()
