"""Celery's tasks. Each only hurries work that is already stored, so losing or repeating one is harmless."""

from celery import shared_task

from notifications.incoming import inbox
from notifications.outgoing.senders import SENDERS


@shared_task(ignore_result=True)  # type: ignore[untyped-decorator]
def send_due(channel: str) -> None:
    SENDERS[channel].run()


@shared_task(ignore_result=True)  # type: ignore[untyped-decorator]
def handle_incoming(contact_id: int) -> None:
    inbox.handle(contact_id)
