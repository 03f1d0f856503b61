"""Emptying one channel's outbox.

One thread claims messages and records their outcomes, several in a transaction. The calls to the provider
run side by side on other threads.
"""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue

from django.utils import timezone

from notifications import config, wake
from notifications.channels.registry import TRANSPORTS
from notifications.logs import log_fault
from notifications.models import Outgoing
from notifications.outgoing import budgets, claims, sending, taking

# Longer waits are left to the sweep.
LONGEST_WAIT = 2
# Calls that began together end nearly together, so the first outcome waits this long for the others.
_GATHER_SECONDS = 0.01
# On a busy database, claiming gives way after this long, so that what has been sent is recorded promptly.
_CLAIMING_SECONDS = 0.05


class Dispatcher:
    def __init__(self, channel: str) -> None:
        self.channel, self._most = channel, TRANSPORTS[channel].senders
        self._callers = ThreadPoolExecutor(self._most, f"send-{channel}")
        # Each is an outcome, or None for a wake-up.
        self._events: SimpleQueue[tuple[Outgoing, sending.Outcome] | None] = SimpleQueue()
        self._under_way = 0

    def wake(self) -> None:
        """Make a running dispatcher look at the outbox now."""
        if self._events.empty():
            self._events.put(None)

    def run(self, stopping: threading.Event) -> None:
        """Send until nothing is due or under way. Only one thread at a time may call this."""
        while True:
            pause = 0 if stopping.is_set() else self._start_calls()
            if self._under_way:
                self._record(self._outcomes(pause))
            elif not 0 < pause <= LONGEST_WAIT or stopping.wait(pause):
                return

    def _start_calls(self) -> float:
        """Returns the seconds until the sender's pace allows the next, or 0."""
        enough_at = time.monotonic() + _CLAIMING_SECONDS
        try:
            with config.snapshot():
                for claimed in taking.take(self.channel, self._most - self._under_way):
                    for message in claimed:
                        self._callers.submit(self._call, message)
                        claims.keep(message)
                        self._under_way += 1
                    if time.monotonic() > enough_at and not self._events.empty():
                        break
        except budgets.TooSoon as pace:
            return max((pace.until - timezone.now()).total_seconds(), 0.001)
        except Exception as error:
            self._recover("claiming messages", error)
        return 0

    def _call(self, message: Outgoing) -> None:
        self._events.put((message, sending.attempt(message)))
        sending.free_connection()

    def _outcomes(self, pause: float) -> list[tuple[Outgoing, sending.Outcome]]:
        """Waits for an outcome, a wake-up or the end of the pause."""
        events = []
        with suppress(Empty):
            events.append(self._events.get(timeout=pause or None))
            until = time.monotonic() + _GATHER_SECONDS
            while all(events) and len(events) < self._under_way:
                events.append(self._events.get(timeout=max(until - time.monotonic(), 0)))
        while not self._events.empty():
            events.append(self._events.get())
        return [event for event in events if event]

    def _record(self, outcomes: list[tuple[Outgoing, sending.Outcome]]) -> None:
        self._under_way -= len(outcomes)
        try:
            for wait in sending.record(outcomes):
                if wait <= LONGEST_WAIT:
                    wake.ask("look_up_and_send", self.channel, countdown=wait)
        except Exception as error:
            # Their claims will lapse, and then they are looked up.
            self._recover("recording what was sent", error)
        for message, _outcome in outcomes:
            claims.let_go(message)

    def _recover(self, doing: str, error: Exception) -> None:
        """Calls may still be under way, so we go on. A broken connection is replaced at its next use."""
        log_fault(doing, error)
        sending.free_connection()
