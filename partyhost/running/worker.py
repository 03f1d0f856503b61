"""A Celery worker and the jobs that run every second, on background threads."""

import logging
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any

from celery.worker import state
from celery.worker.consumer import Consumer
from django.core.management import CommandError
from django.db import Error, connections
from django.utils.translation import gettext as _

from notifications import leases, outages, tasks, wake
from notifications import sweep as sweeping
from partyhost.celery import app
from partyhost.conversation.clock import tick
from partyhost.installation.database import limit_idle_transactions
from partyhost.running.clock import Ticker

logger = logging.getLogger(__name__)

SECONDS_TO_START = 2
SECONDS_TO_STOP = 5


class PersistentConsumer(Consumer):  # type: ignore[misc]
    """Tries a lost broker every second. Celery's own waits grow to half a minute."""

    def ensure_connected(self, conn: Any) -> Any:
        def complain(error: Exception, interval: float) -> None:
            if next(failures) % 60 == 0:
                logger.warning("Cannot reach the broker, and will keep trying: %s", error)

        failures = count()
        conn.ensure_connection(
            complain, interval_start=1, interval_step=0, interval_max=1, callback=state.maybe_shutdown
        )
        return super().ensure_connected(conn)


@contextmanager
def working() -> Iterator[None]:
    """Runs tasks and acts on deadlines. If Celery gives up, the process stops so that it can be restarted."""
    consuming, gave_up, stopping = threading.Event(), threading.Event(), tasks.stopping
    limit_idle_transactions()
    with suppress(Error):
        outages.forget()
    controller = app.WorkController(
        consumer_cls=PersistentConsumer,
        pool_cls="threads",
        concurrency=tasks.threads_needed(),
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
        ready_callback=lambda consumer: consuming.set(),
    )

    def consume() -> None:
        try:
            controller.start()
        finally:
            if not stopping.is_set():
                gave_up.set()
                signal.raise_signal(signal.SIGTERM)

    def start(task: Callable[[], None]) -> None:
        if not stopping.is_set():
            controller.pool.apply_async(task, callback=lambda result: None)

    def sweep() -> None:
        sweeping.sweep(start)

    tickers = [Ticker(sweep, stopping), Ticker(tick, stopping)]
    threads = [*tickers, threading.Thread(target=consume, name="celery", daemon=True)]
    try:
        for thread in threads:
            thread.start()
        # A broker that is down does not keep us from starting: the worker connects when it is back.
        deadline = time.monotonic() + SECONDS_TO_START
        for started in (consuming, *(ticker.has_run for ticker in tickers)):
            started.wait(deadline - time.monotonic())
        connections.close_all()
        start(tasks.warm_up)
        with wake.running_here(start):
            yield
    finally:
        stopping.set()
        state.should_stop = 0  # The exit status that Celery is to stop with.
        deadline = time.monotonic() + SECONDS_TO_STOP
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join(deadline - time.monotonic())
        # With the database gone, the leases run out by themselves.
        with suppress(Error):
            leases.release_all()
        if gave_up.is_set():
            raise CommandError(_("The worker stopped by itself. The log above says why."))
