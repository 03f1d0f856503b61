"""What texting may cost, and how fast it may go, across all workers."""

from datetime import date, datetime, timedelta

from django.db.models import F, Q
from django.db.models.functions import Coalesce, Greatest, Least
from django.utils import timezone

import prepared
from notifications import config
from notifications.models import Meter, Outgoing, Topic

# Texts may start this much early, so that at a high rate several can be under way at once.
_HEAD_START = timedelta(milliseconds=50)
_MOST_SEGMENTS_IN_A_TEXT = 24
# After a text, its topic lets others go first for twice as long as the text kept the sender busy. So the
# topics that send least go first.
_YIELD_FACTOR, _MOST_SEGMENTS_YIELDED = 2, 30

OVER_BUDGET, OVER_DAILY_BUDGET = "over_budget", "over_daily_budget"


class OverBudget(Exception):
    def __init__(self, error_code: str) -> None:
        self.error_code = error_code


class TooSoon(Exception):
    def __init__(self, until: datetime) -> None:
        self.until = until


def daily_limit() -> int:
    return config.daily_segments()


def used_today() -> int:
    """Segments sent since midnight UTC."""
    meter = Meter.objects.filter(day=timezone.now().date()).first()
    return meter.segments if meter else 0


def _horizon(now: datetime, rate: float) -> datetime:
    """No text keeps the sender busy beyond this, unless the clock or the rate has been changed since."""
    return now + timedelta(seconds=5 + _MOST_SEGMENTS_IN_A_TEXT / rate)


def check_pace(rate: float) -> None:
    now = timezone.now()
    for free_at in Meter.objects.filter(day=now.date()).values_list("free_at", flat=True):
        if now + _HEAD_START < free_at <= _horizon(now, rate):
            raise TooSoon(free_at - _HEAD_START)


def charge(topic_id: int | None, cost: int, rate: float | None) -> None:
    """Take these segments from the budgets and the pace, or raise so that the transaction is undone."""
    now, each = timezone.now(), timedelta(seconds=1 / rate if rate else 0)
    takes, latest = each * cost, now + each * _MOST_SEGMENTS_YIELDED
    if topic_id and not _charge_topic(topic_id, cost, now, takes * _YIELD_FACTOR, latest):
        raise OverBudget(OVER_BUDGET)

    free_by = now + _HEAD_START if rate else None
    if _charge_meter(now.date(), daily_limit() - cost, free_by, cost, now, takes):
        return

    meter, _ = Meter.objects.get_or_create(day=now.date(), defaults={"free_at": now})
    if meter.segments + cost > daily_limit():
        raise OverBudget(OVER_DAILY_BUDGET)
    today = Meter.objects.filter(day=now.date(), segments__lte=daily_limit() - cost)
    unused = today.filter(Q(free_at__lte=now) | Q(free_at__gt=_horizon(now, rate))) if rate else today
    if not unused.update(segments=F("segments") + cost, free_at=now + takes):
        raise TooSoon(meter.free_at - _HEAD_START)


@prepared.update
def _charge_topic(pk: int, cost: int, now: datetime, yields: timedelta, latest: datetime) -> prepared.Change:
    topic = Topic.objects.filter(pk=pk, segments_used__lte=F("segment_limit") - cost)
    until = Greatest(Coalesce("yields_until", now), now) + yields
    return topic, {"segments_used": F("segments_used") + cost, "yields_until": Least(until, latest)}


@prepared.update
def _charge_meter(
    day: date, most_used: int, free_by: datetime | None, cost: int, now: datetime, takes: timedelta
) -> prepared.Change:
    today = Meter.objects.filter(day=day, segments__lte=most_used)
    ready = today if free_by is None else today.filter(free_at__lte=free_by)
    return ready, {"segments": F("segments") + cost, "free_at": Greatest("free_at", now) + takes}


def refund(message: Outgoing) -> None:
    """Give back the charge for an attempt that the provider did not take."""
    if message.segments and message.tried_at:
        left = Greatest(F("segments_used") - message.segments, 0)
        Topic.objects.filter(pk=message.topic_id or 0).update(segments_used=left)
        meter = Meter.objects.filter(day=message.tried_at.date())
        meter.update(segments=Greatest(F("segments") - message.segments, 0))
