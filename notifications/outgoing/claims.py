"""Claiming messages, so that no other worker sends them."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

import prepared
from notifications import outages, segments
from notifications.channels.registry import TRANSPORTS
from notifications.channels.transport import final_text
from notifications.listener import listener
from notifications.models import Contact, Outgoing
from notifications.outgoing import budgets, status

State, Consent = Outgoing.State, Contact.Consent

# Short, so that a dead worker holds nobody up for long. A live one renews its claims every second.
CLAIM = timedelta(seconds=6)

_CLAIMED = ("state", "attempts", "first_tried_at", "tried_at", "claimed_until", "segments")

_held: set[int] = set()
_held_lock = threading.Lock()


class Taken(Exception):
    """Another process has changed a message, or its contact's consent, since it was read."""


def obstacle(message: Outgoing) -> str:
    """Why this message may not be sent, as an error code."""
    contact, transport = message.contact, TRANSPORTS[message.channel]
    ours = not status.is_listeners(message)
    if contact.consent == Consent.STOPPED and not ours:
        return "stopped"
    if not transport.is_live():
        return "not_set_up"
    if refusal := transport.refusal(contact.address):
        return refusal
    if not transport.needs_consent:
        return ""
    if message.invitation:
        return "no_consent" if contact.consent == Consent.INVITED else ""
    return "" if contact.consent == Consent.GIVEN or message.topic_id is None or ours else "no_consent"


def claim(messages: Sequence[Outgoing], *, paced: bool) -> list[Outgoing]:
    """Ask the listener about one topic's messages, mark those that may go as under way, and charge for them.

    It is all or nothing. After `Taken`, or what `budgets.charge` raises, the messages must be read again.
    """
    transport = TRANSPORTS[messages[0].channel]
    with transaction.atomic():
        verdicts = listener().leaving(messages) if status.is_listeners(messages[0]) else [True]
        now = timezone.now()
        going = [each for each, verdict in zip(messages, verdicts, strict=True) if _goes(each, verdict, now)]
        # Two topics may share contacts. Taking those in different orders would deadlock on PostgreSQL.
        for message in sorted(going, key=lambda message: message.contact_id):
            _mark_under_way(message, now)
        if going and transport.costs_money:
            cost, rate = sum(each.segments for each in going), transport.segments_per_second()
            budgets.charge(going[0].topic_id, cost, rate if paced else None)
    return going


def _goes(message: Outgoing, verdict: bool | datetime, now: datetime) -> bool:
    """Drops the message or puts it off, if that is the listener's verdict."""
    if verdict is False:
        changed = status.as_read(message).update(state=State.DROPPED)
    elif isinstance(verdict, datetime) and verdict > now:
        changed = status.as_read(message).update(not_before=verdict)
    else:
        return True
    if not changed:
        raise Taken
    return False


def _mark_under_way(message: Outgoing, now: datetime) -> None:
    cost = segments.count(final_text(message)) if TRANSPORTS[message.channel].costs_money else 0
    values = (State.SENDING, message.attempts + 1, message.first_tried_at or now, now, now + CLAIM, cost)
    try:
        won = _take(*status.reading_of(message), message.contact.consent, *values)
        won = won and _use_up_invitation(message, now)
    except IntegrityError:  # Another of the contact's messages got under way first.
        won = False
    if not won or (message.is_trial and not outages.take_trial(message.channel, outages.Way.OUT)):
        raise Taken
    vars(message).update(zip(_CLAIMED, values, strict=True))


@prepared.update
def _take(
    pk: int, state: str, attempts: int, tried_at: datetime | None, consent: str, *values: object
) -> prepared.Change:
    # A STOP may have come while we waited for a lock. Not a join, with which PostgreSQL would not check
    # the message's own state again after waiting for its row.
    same_consent = Exists(Contact.objects.filter(pk=OuterRef("contact"), consent=consent))
    row = status.row_as(pk, state, attempts, tried_at).filter(same_consent)
    return row, dict(zip(_CLAIMED, values, strict=True))


def _use_up_invitation(message: Outgoing, now: datetime) -> bool:
    """A number that has not agreed gets one invitation. False if another message has just been that one."""
    transport = TRANSPORTS[message.channel]
    if not (message.invitation and transport.needs_consent):
        return True
    unknown = Contact.objects.filter(pk=message.contact_id, consent=Consent.UNKNOWN)
    return message.contact.consent == Consent.GIVEN or bool(
        unknown.update(consent=Consent.INVITED, consent_how=f"Invited by {transport.source}", consent_at=now)
    )


def lapsed() -> QuerySet[Outgoing]:
    """Messages under way that nobody is seeing to: their outcome is unknown, or their worker died."""
    with _held_lock:
        held = list(_held)
    return Outgoing.objects.filter(state=State.SENDING, claimed_until__lte=timezone.now()).exclude(
        pk__in=held
    )


def reclaim(message: Outgoing) -> bool:
    with transaction.atomic():
        now = timezone.now()
        row = status.as_read(message).filter(claimed_until__lte=now)
        won = row.update(claimed_until=now + CLAIM, attempts=message.attempts + 1)
    message.attempts += won
    return bool(won)


def keep(message: Outgoing) -> None:
    """Have `renew` keep this message's claim alive, until `let_go`."""
    with _held_lock:
        _held.add(message.pk)


def let_go(message: Outgoing) -> None:
    with _held_lock:
        _held.discard(message.pk)


@contextmanager
def kept(message: Outgoing) -> Iterator[None]:
    keep(message)
    try:
        yield
    finally:
        let_go(message)


def renew() -> None:
    with _held_lock:
        held = list(_held)
    # Most claims last a moment, and are never renewed.
    since_renewal = Q(claimed_until__lt=timezone.now() + CLAIM - timedelta(seconds=0.5))
    aging = Outgoing.objects.filter(since_renewal, pk__in=held, state=State.SENDING)
    # One at a time, so that this can never deadlock with a transaction that holds several.
    for pk in aging.values_list("pk", flat=True):
        with transaction.atomic():
            aging.filter(pk=pk).update(claimed_until=timezone.now() + CLAIM)
