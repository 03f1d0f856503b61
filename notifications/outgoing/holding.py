"""Messages that an outage or a spent budget keeps back. Each goes another way, or waits for the repair."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from notifications import outages
from notifications.listener import listener
from notifications.logs import log_fault
from notifications.models import ChannelOutage, Outgoing
from notifications.outgoing import status

State = Outgoing.State

# People watch the channel that they expect, so a fault that may pass gets this long before we switch.
_PATIENCE = timedelta(minutes=2)
# Raising a budget calls `outbox.reconsider`. This is for one that is raised without that, as in the admin.
_BETWEEN_LOOKS_AT_A_BUDGET = timedelta(hours=1)


def due() -> list[ChannelOutage]:
    """The outages that have messages to deal with."""
    old_enough = timezone.now() - _PATIENCE
    return [
        outage
        for outage in outages.lasting()
        if outage.way == outages.Way.OUT
        and (outage.since <= old_enough or not outages.is_passing(outage))
        and _kept_back(outage.channel).exists()
    ]


def hold_all() -> None:
    for outage in due():
        for message in _kept_back(outage.channel).select_related("contact").order_by("priority", "pk"):
            _hold(message, outage.error_code)


def hold_for_budget(message: Outgoing, error_code: str) -> None:
    _hold(message, error_code, not_before=timezone.now() + _BETWEEN_LOOKS_AT_A_BUDGET)


def _kept_back(channel: str) -> QuerySet[Outgoing]:
    ready = Q(state=State.WAITING, not_before__lte=timezone.now())
    troubled = Q(state__in=[State.WAITING, State.SENDING]) & ~Q(error_code="")
    # The other channel may have been mended since.
    unasked = Q(held_at=None) | Q(held_at__lt=timezone.now() - _PATIENCE)
    return Outgoing.objects.filter(ready | troubled, unasked, channel=channel)


def _hold(message: Outgoing, error_code: str, **changes: object) -> None:
    message.error_code = error_code
    try:
        if status.is_listeners(message) and listener().held(message):
            status.fail(message, error_code)
            return
    except Exception as error:
        log_fault(f"holding {message}", error)
        message.refresh_from_db(fields=["state"])
    with transaction.atomic():
        status.as_read(message).update(held_at=timezone.now(), error_code=error_code, **changes)
