"""Twilio's delivery reports, which can be lost, repeated or out of order."""

from django.db import transaction
from django.db.models import QuerySet

import prepared
from notifications import wake
from notifications.channels.results import Receipt
from notifications.channels.twilio import errors
from notifications.models import Outgoing
from notifications.outgoing import status as outcomes

State = Outgoing.State

_ARRIVED = ("delivered", "read")
_LOST = ("undelivered", "failed", "canceled")


def apply(token: str, sid: str, status: str, twilio_code: object = None) -> None:
    if status in _ARRIVED and _mark_delivered(token):
        return
    # Any report shows that Twilio has the text, which is news only while we are unsure of that.
    news_for = (
        [State.WAITING, State.SENDING, State.SENT] if status in _LOST else [State.WAITING, State.SENDING]
    )
    state = next(iter(_state_of(token)), None)
    message = (
        Outgoing.objects.select_related("contact").filter(token=token).first() if state in news_for else None
    )
    if message and status in _LOST:
        outcomes.undelivered(message, errors.error_code_for(twilio_code), sid)
    elif message and outcomes.sent(message, Receipt(sid, delivered=status in _ARRIVED)):
        wake.on_commit("send_due", message.channel)
    elif status in _ARRIVED and state not in (None, State.DELIVERED):
        _mark_delivered(token)  # the sender recorded it as sent in the meantime


def _mark_delivered(token: str) -> bool:
    with transaction.atomic():
        return bool(_sent_to_delivered(token))


@prepared.update
def _sent_to_delivered(token: str) -> prepared.Change:
    return Outgoing.objects.filter(token=token, state=State.SENT), {"state": State.DELIVERED}


@prepared.select
def _state_of(token: str) -> QuerySet[Outgoing, str]:
    return Outgoing.objects.filter(token=token).values_list("state", flat=True)
