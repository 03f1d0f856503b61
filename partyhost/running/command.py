"""What `serve`, `web` and `worker` have in common."""

import logging
import signal
import threading
from contextlib import suppress
from typing import Any

from django.core.management import BaseCommand

from partyhost.running import allocator

logger = logging.getLogger(__name__)


class LongRunningCommand(BaseCommand):
    """A command for which Ctrl-C or SIGTERM is the ordinary end."""

    requires_system_checks = []

    def run(self, **options: Any) -> None:
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        allocator.keep_memory_small()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.default_int_handler)
        # Python's own report would bypass the log's formatter, which keeps private data out.
        threading.excepthook = lambda failure: logger.error("A thread failed", exc_info=failure.exc_value)
        with suppress(KeyboardInterrupt):
            self.run(**options)

    def say(self, *lines: str) -> None:
        self.stdout.write("\n".join(lines))
        self.stdout.flush()
