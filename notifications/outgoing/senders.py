"""The threads that empty the outbox. Each channel has its own, so a slow one holds up no other."""

import threading
import time

from django.utils import timezone

from notifications import background
from notifications.models import Channel
from notifications.outgoing import budgets, sending

# A thread then hands over to a new job, so that a backlog never keeps a worker from stopping.
_SHIFT_SECONDS = 1
# Longer waits are left to the sweep.
_LONGEST_TIMER = 2


class Senders:
    def __init__(self, channel: str, most: int) -> None:
        self.channel, self.most = channel, most
        self._lock = threading.Lock()
        self._running = 0
        self._asked_while_full = False

    def run(self) -> None:
        """Send what is due, on this thread and on as many more as the backlog calls for."""
        with self._lock:
            if self._running >= self.most:
                self._asked_while_full = True
                return
            self._running += 1
        unfinished = False
        try:
            unfinished = self._work_a_shift()
        finally:
            with self._lock:
                self._running -= 1
                unfinished, self._asked_while_full = unfinished or self._asked_while_full, False
            if unfinished:
                self.start()

    def start(self) -> None:
        background.start(f"sending by {self.channel}", self.run, alone=False)

    def start_look_ups(self) -> None:
        background.start(f"looking up by {self.channel}", self._look_up)

    def _look_up(self) -> None:
        sending.look_up_lapsed(self.channel)
        self.start()

    def _work_a_shift(self) -> bool:
        ends = time.monotonic() + _SHIFT_SECONDS
        while time.monotonic() < ends:
            try:
                message, more = sending.take_next(self.channel)
            except budgets.TooSoon as wait:
                seconds = (wait.until - timezone.now()).total_seconds()
                background.later(f"pacing {self.channel}", min(seconds, _LONGEST_TIMER), self.run)
                return False
            if message is None:
                return False
            if more and self._running < self.most:
                self.start()
            if 0 < (again := sending.send(message)) <= _LONGEST_TIMER:
                background.later(f"retrying {message}", again, self._retry)
        return True

    def _retry(self) -> None:
        self.start_look_ups()
        self.run()


SENDERS: dict[str, Senders] = {
    Channel.SMS: Senders(Channel.SMS, most=16),
    Channel.EMAIL: Senders(Channel.EMAIL, most=4),
    Channel.PRACTICE: Senders(Channel.PRACTICE, most=1),
}
