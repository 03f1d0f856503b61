"""Recording that a message was sent or failed. Its state only moves forward, whoever reports first."""

import logging
from collections.abc import Callable, Sequence
from datetime import datetime

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone

import prepared
from notifications import consent, outages, wake
from notifications.channels.registry import TRANSPORTS
from notifications.channels.results import Receipt
from notifications.listener import listener
from notifications.logs import log_fault
from notifications.models import Contact, Outgoing
from notifications.outgoing import budgets

logger = logging.getLogger(__name__)
State = Outgoing.State


def is_listeners(message: Outgoing) -> bool:
    """Whether the listener queued it. The only other messages are our answers to STOP and START."""
    return message.key != consent.CONFIRMATION_KEY


def as_read(message: Outgoing) -> QuerySet[Outgoing]:
    """The message's row, unless another process has moved it on since we read it."""
    return row_as(*reading_of(message))


def reading_of(message: Outgoing) -> tuple[int, str, int, datetime | None]:
    # Only `tried_at` tells a claim whose commit was lost from the one that another worker then made.
    return message.pk, message.state, message.attempts, message.tried_at


def row_as(pk: int, state: str, attempts: int, tried_at: datetime | None) -> QuerySet[Outgoing]:
    return Outgoing.objects.filter(pk=pk, state=state, attempts=attempts, tried_at=tried_at)


@prepared.update
def _mark_sent(
    pk: int, state: str, sid: str, stamp: datetime | None, now: datetime | None, delivered_at: datetime | None
) -> prepared.Change:
    unsent = Outgoing.objects.filter(pk=pk, state__in=[State.SENDING, State.WAITING])
    return unsent, {
        "state": state,
        "error_code": "",
        "provider_id": sid,
        "provider_time": stamp,
        "sent_at": now,
        "delivered_at": delivered_at,
    }


def sent(message: Outgoing, receipt: Receipt) -> bool:
    """The provider has it. Returns whether we were the first to say so."""
    tell = listener().sent if _is_awaited(message) else None
    _note_receipt(message, receipt)
    first = _record(message, tell, lambda: _store_receipt(message))
    if not first:
        _store_late_receipt(message)
    return first


def all_sent(receipts: Sequence[tuple[Outgoing, Receipt]]) -> None:
    """As `sent`, with one transaction for all that the listener need not hear of."""
    together = []
    for message, receipt in sorted(receipts, key=lambda pair: pair[0].pk):
        if _is_awaited(message):
            sent(message, receipt)
        else:
            _note_receipt(message, receipt)
            together.append(message)
    if not together:
        return
    with transaction.atomic():
        late = [message for message in together if not _store_receipt(message)]
    # Each by itself, since a batch of delivery reports may lock the same rows in another order.
    for message in late:
        _store_late_receipt(message)


def _is_awaited(message: Outgoing) -> bool:
    """Whether the listener must hear that it was sent."""
    return message.priority == Outgoing.Priority.QUESTION and message.starts_clock


def _note_receipt(message: Outgoing, receipt: Receipt) -> None:
    now = message.sent_at = timezone.now()
    message.state, message.error_code = State.DELIVERED if receipt.delivered else State.SENT, ""
    message.provider_id, message.provider_time = receipt.provider_id, receipt.provider_time
    message.delivered_at = now if receipt.delivered else None


def _store_receipt(message: Outgoing) -> bool:
    stamps = (message.provider_time, message.sent_at, message.delivered_at)
    return bool(_mark_sent(message.pk, message.state, message.provider_id, *stamps))


def _store_late_receipt(message: Outgoing) -> None:
    """A delivery report was recorded first, and those do not say when the provider took it."""
    if message.provider_time:
        rows = Outgoing.objects.filter(pk=message.pk)
        with transaction.atomic():
            rows.update(provider_id=message.provider_id, provider_time=message.provider_time)


def fail(message: Outgoing, error_code: str) -> None:
    """It never left, and never will."""
    row, refund = as_read(message), message.state == State.SENDING

    def write() -> bool:
        failed = bool(row.update(state=State.FAILED, error_code=error_code, segments=0))
        if failed and refund:
            undo_claim(message)
        return failed

    _record_failure(message, error_code, write)


def refused(message: Outgoing, error_code: str) -> None:
    """The provider would not take it."""
    _note_on_contact(message.contact, error_code)
    fail(message, error_code)


def undelivered(message: Outgoing, error_code: str, provider_id: str = "") -> None:
    """The provider took it, and now reports that it will not arrive."""
    open_states = (State.WAITING, State.SENDING, State.SENT)
    if message.state not in open_states:
        return
    row = Outgoing.objects.filter(pk=message.pk, state__in=open_states)
    was_under_way = message.state == State.SENDING

    def write() -> bool:
        known_as = provider_id or message.provider_id
        failed = bool(row.update(state=State.FAILED, error_code=error_code, provider_id=known_as))
        if failed:
            _uninvite(message)
        return failed

    if error_code in TRANSPORTS[message.channel].outage_errors:
        outages.note(message.channel, outages.Way.OUT, error_code, reported=True)
    _note_on_contact(message.contact, error_code)
    _record_failure(message, error_code, write)
    if was_under_way:
        wake.on_commit("send_due", message.channel)


def any_sent_since(channel: str, since: datetime | None) -> bool:
    """Only the latest messages are looked at, since `sent_at` has no index."""
    latest = Outgoing.objects.order_by("-pk").values_list("channel", "sent_at")[:200]
    return any(way == channel and since and sent_at and sent_at >= since for way, sent_at in latest)


def undo_claim(message: Outgoing) -> None:
    """Give back what claiming it used up, since the provider did not take it."""
    _uninvite(message)
    budgets.refund(message)


def _uninvite(message: Outgoing) -> None:
    """An invitation that did not arrive does not count as the one that a number may get."""
    if message.invitation:
        invited = Contact.objects.filter(pk=message.contact_id, consent=Contact.Consent.INVITED)
        invited.update(consent=Contact.Consent.UNKNOWN)


def _note_on_contact(contact: Contact, error_code: str) -> None:
    transport = TRANSPORTS[contact.channel]
    if error_code == "stopped":
        consent.stop(contact, f"Reported by {transport.provider}")
        try:
            listener().opted_out(contact)
        except Exception as error:
            log_fault(f"reporting the opt-out of {contact}", error)
    elif error_code in transport.contact_errors:
        contact.error_code = error_code
        with transaction.atomic():
            Contact.objects.filter(pk=contact.pk).update(error_code=error_code)


def _record_failure(message: Outgoing, error_code: str, write: Callable[[], bool]) -> None:
    message.state, message.error_code = State.FAILED, error_code
    if _record(message, listener().failed, write):
        logger.warning("%s failed: %s", message, error_code)


def _record(message: Outgoing, tell: Callable[[Outgoing], None] | None, write: Callable[[], bool]) -> bool:
    """Tell the listener and then write, both or neither. A broken listener does not stop the write."""
    if tell and is_listeners(message):
        try:
            with transaction.atomic():
                tell(message)
                written = write()
                transaction.set_rollback(not written)
            return written
        except (OperationalError, InterfaceError):
            raise
        except Exception as error:
            log_fault(f"reporting on {message}", error)
    with transaction.atomic():
        return write()
