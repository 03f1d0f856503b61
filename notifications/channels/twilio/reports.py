"""Twilio's delivery reports, which can be lost, repeated or out of order."""

import math
import time
from datetime import datetime, timedelta
from itertools import islice
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from notifications import wake
from notifications.channels.results import Receipt
from notifications.channels.twilio import api, config, errors
from notifications.models import Outgoing
from notifications.outgoing import status as outcomes

State = Outgoing.State

_UNSURE = (State.WAITING, State.SENDING)
_ARRIVED = ("delivered", "read")
_LOST = ("undelivered", "failed", "canceled")
# A callback is given a moment to come. Some carriers never report, so old texts are asked after rarely.
_TIME_FOR_A_CALLBACK, _RECENT, _WITHIN = timedelta(seconds=10), timedelta(minutes=2), timedelta(hours=1)
_SECONDS_BETWEEN_POLLS_OF_OLD = 60

_polled_at = -math.inf


class Report(NamedTuple):
    token: str  # Our name for the text.
    sid: str  # Twilio's.
    status: str
    twilio_code: object = None


def poll() -> None:
    """Learn from Twilio's list what became of texts that no callback has reported on."""
    global _polled_at
    account, now = config.twilio_account(), timezone.now()
    until = now - _TIME_FOR_A_CALLBACK if config.uses_webhooks() else now
    latest = Outgoing.objects.order_by("-pk").values_list(
        "channel", "state", "sent_at", "provider_id", "token"
    )
    unsettled = {
        sid: (sent_at, token)
        for channel, state, sent_at, sid, token in latest[:500]
        if (channel, state) == (config.CHANNEL, State.SENT) and sent_at and now - _WITHIN < sent_at <= until
    }
    if not (account and unsettled):
        return
    are_old = max(unsettled.values())[0] < now - _RECENT
    if are_old and time.monotonic() - _polled_at < _SECONDS_BETWEEN_POLLS_OF_OLD:
        return
    _polled_at = time.monotonic()
    for text in islice(api.listing(200, sender=account.number), 1000):
        sent_at, token = unsettled.pop(text.sid, (now, ""))
        if token and text.status in (*_ARRIVED, *_LOST):
            changed_at = sent_at + (text.date_updated - text.date_created) if text.date_updated else now
            apply(Report(token, text.sid, text.status, text.error_code), at=changed_at)
        if not unsettled:
            return


def apply(*reports: Report, at: datetime | None = None) -> None:
    """Most reports only confirm what we know, so together they take one query and one update."""
    unsure = Outgoing.objects.filter(state__in=_UNSURE).values_list("token", flat=True)
    unsure_of = set(unsure.filter(token__in=[report.token for report in reports]))
    for report in reports:
        if report.status in _LOST or report.token in unsure_of:
            _settle(report)
    _mark_delivered([report.token for report in reports if report.status in _ARRIVED], at or timezone.now())


def _settle(report: Report) -> None:
    message = Outgoing.objects.select_related("contact").filter(token=report.token).first()
    if message and report.status in _LOST:
        outcomes.undelivered(message, errors.error_code_for(report.twilio_code), report.sid)
    # Any other report shows that Twilio has the text, which is news only while we are unsure of that.
    elif (
        message
        and message.state in _UNSURE
        and outcomes.sent(message, Receipt(report.sid, delivered=report.status in _ARRIVED))
    ):
        wake.on_commit("send_due", message.channel)


def _mark_delivered(tokens: list[str], at: datetime) -> None:
    if tokens:
        with transaction.atomic():
            sent = Outgoing.objects.filter(token__in=tokens, state=State.SENT)
            sent.update(state=State.DELIVERED, delivered_at=at)
