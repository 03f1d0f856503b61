"""Twilio's delivery reports, which can be lost, repeated or out of order."""

from django.db import transaction

from notifications import outcomes, wake
from notifications.channels import twilio
from notifications.channels.results import Receipt
from notifications.models import Outgoing

State = Outgoing.State

_ARRIVED = ("delivered", "read")
_LOST = ("undelivered", "failed", "canceled")


def apply(token: str, sid: str, status: str, error_code: object = None) -> None:
    row = Outgoing.objects.filter(token=token)
    if status in _ARRIVED and _mark_delivered(token):
        return
    # Any report shows that Twilio has the text, which is news only while we are unsure of that.
    news_for = (
        [State.WAITING, State.SENDING, State.SENT] if status in _LOST else [State.WAITING, State.SENDING]
    )
    state = row.values_list("state", flat=True).first()
    message = row.select_related("contact").first() if state in news_for else None
    if message and status in _LOST:
        outcomes.undelivered(message, twilio.trouble_for(error_code), sid)
    elif message and outcomes.sent(message, Receipt(sid, delivered=status in _ARRIVED)):
        wake.on_commit("send_due", message.channel)
    elif status in _ARRIVED and state not in (None, State.DELIVERED):
        _mark_delivered(token)  # the sender recorded it as sent in the meantime


def _mark_delivered(token: str) -> bool:
    with transaction.atomic():
        return bool(Outgoing.objects.filter(token=token, state=State.SENT).update(state=State.DELIVERED))
