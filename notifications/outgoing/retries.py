"""Scheduling another try at a message that did not leave, or a look-up of one that may have."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from notifications.channels.registry import TRANSPORTS
from notifications.models import Outgoing
from notifications.outgoing import order, status

State = Outgoing.State

# The waits double from half a second to half a minute, so these last for half an hour.
MOST_ATTEMPTS = 66
_LONGEST_WAIT = 30
_SHORTEST_WAIT_FOR_LOOK_UP = 1
# A provider's list may lag by more than it is said to, and a text that goes twice cannot be called back.
_LAG_MARGIN = 1.5


def retry(message: Outgoing, error_code: str) -> float:
    """It surely was not taken, so it waits again. Returns for how many seconds."""
    if message.attempts >= MOST_ATTEMPTS:
        status.fail(message, error_code)
        return 0
    attempts = message.attempts + (message.state == State.WAITING)
    wait = _wait(attempts)
    _put_back(message, error_code=error_code, attempts=attempts, wait=wait)
    return wait


def sit_out(message: Outgoing, error_code: str, wait: float) -> None:
    """Have it wait out an outage, which never uses up its attempts.

    After a few tries it waits twice as long, so that another message tests the channel, in case this one
    is itself the cause.
    """
    attempts = message.attempts - (message.attempts >= order.OPENING_ATTEMPTS)
    _put_back(message, error_code=error_code, attempts=attempts, wait=wait * (2 if attempts > 2 else 1))


def end_sitting_out(channel: str) -> None:
    """The outage is over, so the messages that met it are due at once."""
    now = timezone.now()
    waiting = Outgoing.objects.filter(state=State.WAITING, channel=channel, not_before__gt=now)
    with transaction.atomic():
        waiting.filter(error_code__in=TRANSPORTS[channel].outage_errors).update(not_before=now)


def not_found(message: Outgoing) -> None:
    """The provider does not have it after all. It has done its waiting, so it may go again at once."""
    if message.attempts >= MOST_ATTEMPTS:
        status.fail(message, message.error_code or "outage")
    else:
        _put_back(message, error_code=message.error_code, attempts=message.attempts, wait=0)


def doubt(message: Outgoing, error_code: str) -> float:
    """It may have been taken. Returns the seconds until it is looked up.

    It stays under way, so that no other text to the contact can be mistaken for it.
    """
    can_be_asked = bool(_lag(message))
    if message.attempts >= MOST_ATTEMPTS and not can_be_asked:
        status.fail(message, error_code)
        return 0
    now = timezone.now()
    wait = max(0 if can_be_asked else _wait(message.attempts), _SHORTEST_WAIT_FOR_LOOK_UP)
    with transaction.atomic():
        status.as_read(message).update(
            error_code=error_code, claimed_until=now + timedelta(seconds=wait), not_before=now + _lag(message)
        )
    return wait


def surely_listed_at(message: Outgoing) -> datetime:
    """A look-up that begins before this proves nothing by finding nothing."""
    return max(message.not_before, (message.tried_at or message.created_at) + _lag(message))


def look_again(message: Outgoing, error_code: str, wait: float) -> None:
    """A look-up that settled nothing uses up no attempt."""
    until = timezone.now() + timedelta(seconds=wait)
    with transaction.atomic():
        status.as_read(message).update(
            error_code=error_code, claimed_until=until, attempts=message.attempts - 1
        )


def _lag(message: Outgoing) -> timedelta:
    return timedelta(seconds=TRANSPORTS[message.channel].listing_lag * _LAG_MARGIN)


def _wait(attempts: int) -> float:
    return float(min(0.25 * 2**attempts, _LONGEST_WAIT))


def _put_back(message: Outgoing, *, error_code: str, attempts: int, wait: float) -> None:
    when = timezone.now() + timedelta(seconds=wait)
    with transaction.atomic():
        changed = status.as_read(message).update(
            state=State.WAITING, error_code=error_code, attempts=attempts, not_before=when, segments=0
        )
        if changed and message.state == State.SENDING:
            status.undo_claim(message)
