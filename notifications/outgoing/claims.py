"""Claiming a message, so that no other worker sends it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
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


def claim(message: Outgoing, *, paced: bool) -> bool:
    """Ask the listener, then mark the message as under way and charge for it. Raises as `budgets.charge`."""
    with transaction.atomic():
        verdict = listener().leaving(message) if status.is_listeners(message) else True
        now = timezone.now()
        if verdict is False:
            transaction.set_rollback(not status.as_read(message).update(state=State.DROPPED))
            return False
        if isinstance(verdict, datetime) and verdict > now:
            transaction.set_rollback(not status.as_read(message).update(not_before=verdict))
            return False

        transport = TRANSPORTS[message.channel]
        cost = segments.count(final_text(message)) if transport.costs_money else 0
        values = (State.SENDING, message.attempts + 1, message.first_tried_at or now, now, now + CLAIM, cost)
        changes = dict(zip(_CLAIMED, values, strict=True))
        try:
            won = _take(*status.reading_of(message), *values) and _consent_holds(message, now)
        except IntegrityError:  # another of the contact's messages got under way first
            won = False
        if not won or (message.is_trial and not outages.take_trial(message.channel, outages.Way.OUT)):
            transaction.set_rollback(True)
            return False
        before = {name: getattr(message, name) for name in changes}
        vars(message).update(changes)
        try:
            if transport.costs_money:
                budgets.charge(message, transport.segments_per_second() if paced else None)
        except Exception:
            vars(message).update(before)
            raise
    return True


@prepared.update
def _take(pk: int, state: str, attempts: int, tried_at: datetime | None, *values: object) -> prepared.Change:
    return status.row_as(pk, state, attempts, tried_at), dict(zip(_CLAIMED, values, strict=True))


def _consent_holds(message: Outgoing, now: datetime) -> bool:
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


@contextmanager
def kept(message: Outgoing) -> Iterator[None]:
    """Have `renew` keep this message's claim alive."""
    with _held_lock:
        _held.add(message.pk)
    try:
        yield
    finally:
        with _held_lock:
            _held.discard(message.pk)


def renew() -> None:
    with _held_lock:
        held = list(_held)
    for pk in held:
        with transaction.atomic():
            now = timezone.now()
            aging = Outgoing.objects.filter(pk=pk, claimed_until__lt=now + CLAIM - timedelta(seconds=0.5))
            aging.filter(state=State.SENDING).update(claimed_until=now + CLAIM)
