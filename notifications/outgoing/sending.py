"""Handing claimed messages to their provider, and acting on what it answers."""

from collections.abc import Sequence

from django.db import close_old_connections, connection
from django.utils import timezone

from notifications import config, outages, wake
from notifications.channels.registry import TRANSPORTS
from notifications.channels.results import Outage, Permanent, Receipt, Temporary, Unknown
from notifications.logs import log_fault
from notifications.models import Outgoing
from notifications.outgoing import claims, holding, look_ups, order, retries, status, taking

Outcome = Receipt | Exception


def attempt(message: Outgoing) -> Outcome:
    """The call to the provider, which may take seconds. Nothing is recorded."""
    if message.tried_at and timezone.now() - message.tried_at > claims.CLAIM / 2:
        # We were stalled, as by a laptop's sleep, and another worker may be about to take the claim over.
        return Temporary("")
    try:
        with config.snapshot():
            return TRANSPORTS[message.channel].send(message)
    except Exception as error:
        return error


def record(outcomes: Sequence[tuple[Outgoing, Outcome]]) -> set[float]:
    """Returns the seconds after which those that did not go need seeing to again."""
    status.all_sent([(message, outcome) for message, outcome in outcomes if isinstance(outcome, Receipt)])
    waits = set()
    for message, outcome in outcomes:
        if isinstance(outcome, Exception):
            waits.add(_record_failure(message, outcome))
        if message.is_trial and isinstance(outcome, Receipt | Permanent):
            _pass_trial(message.channel)
    return waits - {0}


def _record_failure(message: Outgoing, error: Exception) -> float:
    match error:
        case Permanent():
            status.refused(message, error.error_code)
            return 0
        case Outage() if _is_refused_alone(message, error.error_code):
            status.fail(message, "refused_alone")
            return 0
        case Outage():
            wait = outages.note(message.channel, outages.Way.OUT, error.error_code)
            retries.sit_out(message, error.error_code, wait)
            return wait
        case Temporary():
            return retries.retry(message, error.error_code)
        case Unknown():
            return retries.doubt(message, error.error_code)
    log_fault(f"sending {message}", error)
    return retries.doubt(message, "fault")


def _is_refused_alone(message: Outgoing, error_code: str) -> bool:
    is_again = error_code == message.error_code and not message.is_trial
    may_be = is_again and error_code in TRANSPORTS[message.channel].doubtful_errors
    return may_be and status.any_sent_since(message.channel, message.first_tried_at)


def _pass_trial(channel: str) -> None:
    if outages.passed_trial(channel, outages.Way.OUT):
        retries.end_sitting_out(channel)
        wake.on_commit("send_due", channel)


def send(message: Outgoing) -> None:
    """Send one claimed message on this thread."""
    with claims.kept(message):
        record([(message, attempt(message))])


def free_connection() -> None:
    """Hand this thread's pooled connection back, as Django does at the end of a request."""
    if not connection.in_atomic_block:
        close_old_connections()


def drain() -> int:
    """Send everything that is due, here and now and without pacing. Returns the number of attempts."""
    attempts = 0
    while True:
        before = attempts
        for channel in TRANSPORTS:
            look_ups.look_up_lapsed(channel)
            while claimed := next(taking.take(channel, 1, paced=False), None):
                send(*claimed)
                attempts += 1
        holding.hold_all()
        # A failure on one channel may have queued a message on another.
        if attempts == before and not any(order.due(channel) for channel in TRANSPORTS):
            return attempts
