"""Telling Celery that there is work. The sweep finds the work anyway, so a lost wake-up only costs time."""

import logging
import threading
import time
from functools import partial

from celery import current_app
from django.db import transaction

logger = logging.getLogger(__name__)

_changed = threading.Condition()
_wanted: set[tuple[str, str | int]] = set()
_publisher: threading.Thread | None = None


def on_commit(task: str, argument: str | int) -> None:
    """Run a task of `notifications.tasks` once this transaction has committed."""
    transaction.on_commit(partial(_ask, task, argument))


def _ask(task: str, argument: str | int) -> None:
    # A broker that is down can take seconds to say so, and the caller may be answering a webhook.
    global _publisher
    with _changed:
        _wanted.add((task, argument))
        if not (_publisher and _publisher.is_alive()):
            _publisher = threading.Thread(target=_publish, name="wake", daemon=True)
            _publisher.start()
        _changed.notify()


def _publish() -> None:
    while True:
        with _changed:
            _changed.wait_for(lambda: _wanted)
            task, argument = _wanted.pop()
        try:
            current_app.send_task(f"notifications.tasks.{task}", [argument], retry=False, ignore_result=True)
        except Exception as error:
            logger.warning("The broker cannot be reached (%s); the sweep takes over", type(error).__name__)
            time.sleep(1)
