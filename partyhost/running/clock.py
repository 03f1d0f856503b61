"""Calls a job once a second. Each job has a thread of its own, so that one that hangs delays no other."""

import logging
import threading
import time
from collections.abc import Callable

from django.db import close_old_connections, connections

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_COMPLAINTS = 60


class Ticker(threading.Thread):
    def __init__(self, job: Callable[[], object], stopping: threading.Event, interval: float = 1) -> None:
        super().__init__(name=job.__name__, daemon=True)
        self.job, self.stopping, self.interval = job, stopping, interval
        self.has_run = threading.Event()
        self._complained: dict[type, float] = {}

    def run(self) -> None:
        while not self.stopping.is_set():
            began = time.monotonic()
            self._attempt(self.job)
            self._attempt(close_old_connections)
            self.has_run.set()
            self.stopping.wait(self.interval - (time.monotonic() - began))
        connections.close_all()

    def _attempt(self, call: Callable[[], object]) -> None:
        try:
            call()
        except Exception as error:
            now = time.monotonic()
            if now - self._complained.get(type(error), float("-inf")) >= SECONDS_BETWEEN_COMPLAINTS:
                self._complained[type(error)] = now
                logger.exception("The %s failed, and will be tried again every second", self.name)
