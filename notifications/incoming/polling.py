"""When the channels are polled: quickly while an answer is awaited, and otherwise slowly."""

import logging
import math
import time
from collections.abc import Iterator

from django.utils.module_loading import import_string

from notifications.channels.registry import TRANSPORTS
from notifications.channels.results import SendError
from notifications.listener import listener

logger = logging.getLogger(__name__)

_SECONDS_AFTER_FAILURE = 3
# The sweep comes about once a second, and a poll that is nearly due should not wait for the next.
_NEARLY = 0.2

_began: dict[str, float] = {}
_failing: set[str] = set()


def due() -> Iterator[tuple[str, str, float]]:
    """Each due poll's channel and function, and the seconds until its next if that is before a sweep."""
    for channel, transport in TRANSPORTS.items():
        for poll in transport.polls():
            age = time.monotonic() - _began.get(poll.function, -math.inf) + _NEARLY
            if poll.function in _failing and age < _SECONDS_AFTER_FAILURE:
                continue
            if poll.while_awaited and age >= poll.while_awaited and listener().awaiting(channel):
                yield channel, poll.function, poll.while_awaited if poll.while_awaited < 1 else 0
            elif age >= poll.every:
                yield channel, poll.function, 0


def run(channel: str, function: str) -> bool:
    """Returns whether the provider answered."""
    if function not in (poll.function for poll in TRANSPORTS[channel].polls()):
        return False
    was_failing, _began[function] = function in _failing, time.monotonic()
    _failing.add(function)
    try:
        import_string(function)()
    except SendError as error:
        if not was_failing:
            logger.warning("Trouble polling by %s (%s); it will be tried again", channel, error.error_code)
        return False
    _failing.discard(function)
    return True
