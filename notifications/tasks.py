"""Celery's tasks. Each only hurries work that is already stored, so losing or repeating one is harmless."""

import threading
import time
from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec, cast

from celery import shared_task

from notifications import slots, wake
from notifications.channels.registry import TRANSPORTS
from notifications.incoming import inbox, polling
from notifications.logs import log_fault
from notifications.outgoing import holding, look_ups, sending
from notifications.outgoing.dispatcher import Dispatcher

P = ParamSpec("P")

# Contacts are spread over these, so that one slow picture holds up few others.
_INBOX_LANES = 8

_dispatchers: dict[str, Dispatcher] = {}

stopping = threading.Event()
"""Set by the worker, so that a backlog does not keep it from stopping."""


def threads_needed() -> int:
    """Enough for every slot at once: each channel's dispatcher, look-up and polls, the inbox and `hold`."""
    return 5 * len(TRANSPORTS) + _INBOX_LANES + 1


def _task(function: Callable[P, None]) -> Callable[P, None]:
    @wraps(function)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            function(*args, **kwargs)
        except Exception as error:  # Celery would log its text, which may quote a message
            log_fault(f"running {function.__name__}", error)
        finally:
            sending.free_connection()

    return cast(Callable[P, None], shared_task(guarded))


@_task
def send_due(channel: str) -> None:
    dispatcher = _dispatchers.get(channel) or _dispatchers.setdefault(channel, Dispatcher(channel))
    slots.run(f"send {channel}", partial(dispatcher.run, stopping), if_taken=dispatcher.wake)


@_task
def look_up_and_send(channel: str) -> None:
    slots.run(f"look up {channel}", partial(look_ups.look_up_lapsed, channel))
    send_due(channel)


@_task
def hold() -> None:
    slots.run("hold", holding.hold_all)


@_task
def handle_incoming(contact_id: int | None) -> None:
    lane = (contact_id or 0) % _INBOX_LANES
    slots.run(f"inbox {lane}", partial(inbox.retry_due, lambda other: (other or 0) % _INBOX_LANES == lane))


@_task
def poll(channel: str, function: str, again_after: float = 0) -> None:
    """`again_after` asks for one more poll before the next sweep."""
    began = time.monotonic()
    with slots.take(function) as free:
        answered = free and polling.run(channel, function)
    if answered and (wait := began + again_after - time.monotonic()) > 0:
        wake.ask("poll", channel, function, countdown=wait)


@_task
def warm_up() -> None:
    for transport in TRANSPORTS.values():
        transport.warm_up()
