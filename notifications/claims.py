"""Choosing the next message, and claiming it so that no other worker sends it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from notifications import budgets, config, outcomes, segments
from notifications.listener import listener
from notifications.models import Channel, Contact, Outgoing

State, Consent = Outgoing.State, Contact.Consent

# Short, so that a dead worker holds nobody up for long. A live one renews its claims every second.
CLAIM = timedelta(seconds=6)
# An opening message that has failed this often no longer holds back the contact's others.
_OPENING_ATTEMPTS = 4

_held: set[int] = set()
_held_lock = threading.Lock()


def next_due(channel: str) -> tuple[Outgoing | None, bool]:
    """The message to send next, and whether more are ready behind it."""
    now = timezone.now()
    waiting = Outgoing.objects.filter(state=State.WAITING)
    openings = waiting.filter(opening=True, attempts__lt=_OPENING_ATTEMPTS)
    ahead = Outgoing.objects.filter(
        Q(state=State.SENDING)
        | Q(
            state=State.WAITING, opening=True, attempts__range=(1, _OPENING_ATTEMPTS - 1), not_before__gt=now
        ),
        contact=OuterRef("contact"),
        state__in=[State.SENDING, State.WAITING],
    )
    ready = waiting.filter(~Exists(ahead), channel=channel, not_before__lte=now)
    first = list(ready.select_related("contact").order_by("priority", "id")[:2])
    if not first:
        return None, False
    message = first[0]
    if not message.opening:
        theirs = openings.filter(contact=message.contact_id, not_before__lte=now)
        if opening := min(theirs, key=lambda row: row.pk, default=None):
            opening.contact = message.contact
            message = opening
    return message, len(first) > 1


def obstacle(message: Outgoing) -> str:
    """Why this message may not be sent, as a trouble code."""
    contact = message.contact
    ours = not outcomes.is_listeners(message)
    if contact.consent == Consent.STOPPED and not ours:
        return "stopped"
    if not config.live(contact.channel):
        return "not_set_up"
    if contact.channel != Channel.SMS:
        return ""
    if not config.may_text(contact.address):
        return "country"
    if message.invitation:
        return "no_consent" if contact.consent == Consent.INVITED else ""
    return "" if contact.consent == Consent.GIVEN or message.topic_id is None or ours else "no_consent"


def claim(message: Outgoing, *, paced: bool) -> bool:
    """Ask the listener, then mark the message as under way and charge for it. Raises as `budgets.charge`."""
    row = outcomes.as_read(message)
    with transaction.atomic():
        verdict = listener().leaving(message) if outcomes.is_listeners(message) else True
        now = timezone.now()
        if verdict is False:
            transaction.set_rollback(not row.update(state=State.DROPPED))
            return False
        if isinstance(verdict, datetime) and verdict > now:
            transaction.set_rollback(not row.update(not_before=verdict))
            return False

        is_text = message.channel == Channel.SMS
        changes = {
            "state": State.SENDING,
            "attempts": message.attempts + 1,
            "left_at": message.left_at or now,
            "tried_at": now,
            "claimed_until": now + CLAIM,
            "segments": segments.count(message.body) if is_text else 0,
        }
        try:
            won = row.update(**changes) and _consent_holds(message, now)
        except IntegrityError:  # another of the contact's messages got under way first
            won = False
        if not won:
            transaction.set_rollback(True)
            return False
        before = {name: getattr(message, name) for name in changes}
        vars(message).update(changes)
        try:
            if is_text:
                budgets.charge(message, paced=paced)
        except Exception:
            vars(message).update(before)
            raise
    return True


def _consent_holds(message: Outgoing, now: datetime) -> bool:
    if not (message.invitation and message.channel == Channel.SMS):
        return True
    unknown = Contact.objects.filter(pk=message.contact_id, consent=Consent.UNKNOWN)
    return message.contact.consent == Consent.GIVEN or bool(
        unknown.update(consent=Consent.INVITED, consent_how="Invited by text", consent_at=now)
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
        row = outcomes.as_read(message).filter(claimed_until__lte=now)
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
