"""Faults of the installation. While one lasts, all workers together try its channel once in a while."""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from notifications.channels.registry import TRANSPORTS
from notifications.models import ChannelOutage, Outgoing

logger = logging.getLogger(__name__)
Way = ChannelOutage.Way

# A fault that passes by itself is nobody's concern until it is this old.
_A_BLIP = timedelta(seconds=8)
# An outage in which nothing has been tried for this long may well be over.
_UNTRIED = timedelta(minutes=10)
# Another trial may begin after this long, in case the outcome of one is never recorded.
_TRIAL = timedelta(seconds=12)
# A provider that takes a message and fails it later has charged for it, so those trials are rare.
_REPORTED_BACK_OFF, _REPORTED_PASSING_BACK_OFF = (60, 900), (10, 120)
_WAIT_FOR_REPORT = timedelta(seconds=30)


def note(channel: str, way: str, error_code: str, *, reported: bool = False) -> float:
    """Begin or prolong an outage. Returns the seconds until the next try: half its age, within limits."""
    transport, now = TRANSPORTS[channel], timezone.now()
    passing = error_code in transport.passing_errors
    shortest, longest = transport.back_off
    if reported:
        shortest, longest = _REPORTED_PASSING_BACK_OFF if passing else _REPORTED_BACK_OFF
    with transaction.atomic():
        known = ChannelOutage.objects.filter(channel=channel, way=way).first()
        # The provider accepted the trial messages, so the outage may have seemed over until this report.
        recurs = known and reported and now - known.retry_at < (2 * _WAIT_FOR_REPORT if passing else _UNTRIED)
        since = min(known.since, now) if known and (recurs or _is_current(known, now)) else now
        wait = min(max((now - since).total_seconds() / 2, shortest), longest)
        outage = ChannelOutage(
            channel=channel,
            way=way,
            error_code=error_code,
            since=since,
            retry_at=now + timedelta(seconds=wait),
            trials_left=2 if reported and not passing else 1,
        )
        ChannelOutage.objects.bulk_create(
            [outage],
            update_conflicts=True,
            unique_fields=["channel", "way"],
            update_fields=["error_code", "since", "retry_at", "trials_left"],
        )
    if since == now or not known or known.error_code != error_code:
        logger.warning("Trouble with %s going %s (%s); it will be tried again", channel, way, error_code)
    return wait


def take_trial(channel: str, way: str) -> bool:
    """Whether it is this caller's turn to try."""
    with transaction.atomic(savepoint=False):
        now = timezone.now()
        return bool(_row(channel, way).filter(retry_at__lte=now).update(retry_at=now + _TRIAL))


def passed_trial(channel: str, way: str) -> bool:
    """Returns whether that ends the outage. One that shows only in delivery reports needs two trials."""
    with transaction.atomic():
        row = _row(channel, way)
        if row.filter(trials_left__gt=1).update(trials_left=1, retry_at=timezone.now() + _WAIT_FOR_REPORT):
            return False
        row.update(trials_left=0, retry_at=timezone.now())
    return True


def forget() -> None:
    """The settings may have been mended, so everything is tried at once."""
    with transaction.atomic():
        ChannelOutage.objects.all().delete()


def standing() -> QuerySet[ChannelOutage]:
    """The outages that no trial has ended."""
    return ChannelOutage.objects.filter(trials_left__gt=0)


def lasting() -> list[ChannelOutage]:
    """The outages that are worth stopping a clock for, and telling a host of."""
    now = timezone.now()
    return [
        outage
        for outage in standing().order_by("channel", "-way")
        if outage.channel in TRANSPORTS
        and TRANSPORTS[outage.channel].is_live()
        and _is_current(outage, now)
        and (not is_passing(outage) or now - outage.since >= _A_BLIP)
    ]


def is_passing(failed: ChannelOutage | Outgoing) -> bool:
    return failed.error_code in TRANSPORTS[failed.channel].passing_errors


def _is_current(outage: ChannelOutage, now: datetime) -> bool:
    return bool(outage.trials_left) and now - outage.retry_at < (_TRIAL if is_passing(outage) else _UNTRIED)


def _row(channel: str, way: str) -> QuerySet[ChannelOutage]:
    return standing().filter(channel=channel, way=way)
