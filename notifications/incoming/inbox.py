"""Incoming messages: stored first, then acted on once, each contact's in the order they came."""

import uuid
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta

from django.db import IntegrityError, InterfaceError, OperationalError, transaction
from django.db.models import Min, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

import prepared
from notifications import config, consent, contacts, wake
from notifications.channels.registry import TRANSPORTS
from notifications.channels.results import Temporary
from notifications.incoming import keywords, reasons
from notifications.listener import listener
from notifications.logs import log_fault
from notifications.models import Attachment, Contact, Cursor, Incoming, Outgoing, Topic
from notifications.outgoing import outbox

State = Incoming.State

LONGEST_BODY = 10_000
_MOST_ATTEMPTS = 5
# A database error is rarely the message's fault, but one that never ends must not stop every clock.
_MOST_ATTEMPTS_ON_DATABASE_ERRORS = 100
_NEVER = datetime(1970, 1, 1, tzinfo=UTC)


def receive(
    channel: str,
    address: str,
    body: str,
    *,
    provider_id: str | None = None,
    topic: Topic | None = None,
    answers: Outgoing | None = None,
    provider_time: datetime | None = None,
    sent_after: datetime | None = None,
    attachments: Sequence[Attachment] = (),
    other_sender: bool = False,
) -> Incoming:
    """Store a message, once per `provider_id`, and act on it. A fault after storing is left to the sweep."""
    contact = contacts.find([(channel, address)])[channel, address]
    now = timezone.now()
    message = Incoming(
        contact=contact,
        channel=channel,
        topic=topic,
        answers=answers,
        provider_id=provider_id or f"local:{uuid.uuid4().hex}",
        provider_time=provider_time,
        body=body[:LONGEST_BODY].replace("\0", "").encode(errors="replace").decode(),
        sent_after=sent_after or now,
        has_attachments=bool(attachments),
        other_sender=other_sender,
        # The sweep leaves it to this call for a moment.
        retry_at=now if attachments else now + timedelta(seconds=2),
    )
    try:
        with transaction.atomic():
            message.save()
            for attachment in attachments:
                attachment.incoming = message
                attachment.save()
            if contact.error_code:
                Contact.objects.filter(pk=contact.pk).update(error_code="")
    except IntegrityError:
        if stored := Incoming.objects.filter(provider_id=message.provider_id).first():
            return stored
        raise
    try:
        return next((done for done in handle(contact.pk, fetch=False) if done == message), message)
    except Exception as error:
        log_fault(f"handling {message}", error)
        return message


def set_aside(channel: str, provider_id: str, reason: str, answers: Outgoing | None = None) -> None:
    """Note a message that will not be acted on. None of its content is kept."""
    message = Incoming(
        channel=channel, provider_id=provider_id, state=State.SET_ASIDE, reason=reason[:200], answers=answers
    )
    if answers:
        message.contact_id, message.topic_id = answers.contact_id, answers.topic_id
    Incoming.objects.bulk_create([message], ignore_conflicts=True)


def handle(contact_id: int | None, *, fetch: bool = True) -> list[Incoming]:
    """Act on a contact's waiting messages, as far as the first that has to wait. Returns those tried."""
    tried: list[Incoming] = []
    for message in sorted(_waiting_from(contact_id), key=lambda message: message.pk):
        if message.attempts and message.retry_at > timezone.now():
            break
        if not fetch and contact_id and message.has_attachments and message.unfetched().exists():
            wake.on_commit("handle_incoming", contact_id)
            break
        if tried and message.contact:
            message.contact.refresh_from_db()
        tried.append(message)
        try:
            _act(message)
        except Temporary:
            _put_off(message)
            break
        except Exception as error:
            log_fault(f"handling {message}", error)
            if not _gives_up(message, error):
                break
    return tried


def due() -> set[int | None]:
    """The contacts whose messages were left waiting."""
    left = Incoming.objects.filter(state=State.WAITING, retry_at__lte=timezone.now())
    return set(left.values_list("contact", flat=True))


def retry_due(chosen: Callable[[int | None], bool] = lambda contact_id: True) -> None:
    for contact_id in filter(chosen, due()):
        handle(contact_id)


def caught_up_to(channel: str) -> datetime:
    """Every reply that reached this channel's provider before this moment has been handled."""
    moment, transport = timezone.now(), TRANSPORTS[channel]
    if any(poll.while_awaited for poll in transport.polls()):
        # Read before the messages: a poll stores them first and moves its cursor afterwards.
        cursor = Cursor.objects.filter(channel=channel).values_list("polled_at", flat=True)
        moment = min(moment, cursor.first() or _NEVER)
    waiting = Incoming.objects.filter(state=State.WAITING, channel=channel)
    moment = min(moment, waiting.aggregate(since=Min("sent_after"))["since"] or moment)
    return moment - timedelta(seconds=transport.listing_lag)


@prepared.select
def _waiting_from(contact_id: int | None) -> QuerySet[Incoming]:
    return Incoming.objects.filter(state=State.WAITING, contact=contact_id).select_related("contact")


def _still_waiting(message: Incoming, **changes: object) -> bool:
    return bool(Incoming.objects.filter(pk=message.pk, state=State.WAITING).update(**changes))


def _act(message: Incoming) -> None:
    contact = message.contact
    meaning = keywords.meaning(contact, message) if contact else None
    if contact and meaning in ("STOP", "START"):
        _change_consent(message, contact, stops=meaning == "STOP")
    for_listener = contact is not None and meaning is None
    if for_listener and message.has_attachments:
        TRANSPORTS[message.channel].fetch_media(message)
    with transaction.atomic(), config.snapshot():
        if for_listener:
            listener().received(message)
        if not _still_waiting(message, state=State.HANDLED, topic=message.topic_id):
            transaction.set_rollback(True)
        elif message.has_attachments:
            message.attachments.all().delete()
    message.state = State.HANDLED


def _change_consent(message: Incoming, contact: Contact, *, stops: bool) -> None:
    with transaction.atomic():
        # Locks the row, so that a slow process cannot repeat a STOP after the START that followed it.
        if not _still_waiting(message, state=State.WAITING):
            return
        how = f"Sent {message.body.strip().splitlines()[0][:20]} by {contact.channel}"
        changed = (consent.stop if stops else consent.start)(contact, how)
        if changed and not TRANSPORTS[contact.channel].answers_itself(message.body):
            with translation.override(listener().language_for(contact, message.body)):
                outbox.enqueue([_confirmation(message, contact, stops=stops)])
    listener().opted_out(contact)


def _confirmation(message: Incoming, contact: Contact, *, stops: bool) -> Outgoing:
    if stops:
        body = _("You have opted out and will get no more messages. Send START to opt back in.")
    else:
        body = _("You will get messages again. Send STOP to opt out.")
    return Outgoing(
        contact=contact,
        topic_id=message.topic_id,
        body=body,
        subject=message.answers.subject if message.answers else "",
        priority=Outgoing.Priority.ANSWER,
        key=consent.CONFIRMATION_KEY,
    )


def _put_off(message: Incoming) -> None:
    """Its pictures are not there yet, which uses up no more than one attempt."""
    with transaction.atomic():
        _still_waiting(
            message, attempts=message.attempts or 1, retry_at=timezone.now() + timedelta(seconds=2)
        )


def _gives_up(message: Incoming, error: Exception) -> bool:
    outage = isinstance(error, OperationalError | InterfaceError)
    attempts = message.attempts + 1
    with transaction.atomic():
        if attempts < (_MOST_ATTEMPTS_ON_DATABASE_ERRORS if outage else _MOST_ATTEMPTS):
            wait = timedelta(seconds=min(0.25 * 2**attempts, 4))
            _still_waiting(message, attempts=attempts, retry_at=timezone.now() + wait)
            return False
        message.state = State.SET_ASIDE
        message.reason = reasons.KEPT_FAILING % type(error).__name__
        _still_waiting(message, attempts=attempts, state=message.state, reason=message.reason)
        return True
