"""Finding out what became of messages that may or may not have left."""

from datetime import timedelta

from django.utils import timezone

from notifications import outages
from notifications.channels.registry import TRANSPORTS
from notifications.channels.results import Unknown
from notifications.models import Outgoing
from notifications.outgoing import claims, retries, status

_BETWEEN_LOOK_UPS = 3  # seconds


def look_up_lapsed(channel: str) -> None:
    """Settle the messages that may or may not have left, or put them back to be sent."""
    trouble, wait = "", 0.0
    for message in claims.lapsed().filter(channel=channel).select_related("contact"):
        if not claims.reclaim(message):
            continue
        if not trouble:
            try:
                _look_up(message)
            except Unknown as error:
                trouble, wait = error.error_code, outages.note(channel, outages.Way.OUT, error.error_code)
        if trouble:
            retries.look_again(message, trouble, wait)


def _look_up(message: Outgoing) -> None:
    too_soon = retries.surely_listed_at(message) - timezone.now()
    with claims.kept(message):
        receipt = TRANSPORTS[message.channel].look_up(message)
    if receipt:
        status.sent(message, receipt)
    elif too_soon > timedelta():
        retries.look_again(message, message.error_code, min(too_soon.total_seconds(), _BETWEEN_LOOK_UPS))
    else:
        # A provider can fail every send, and still answer look-ups.
        is_again = message.error_code == "outage" and message.tried_at != message.first_tried_at
        if is_again and not status.any_sent_since(message.channel, message.tried_at):
            outages.note(message.channel, outages.Way.OUT, message.error_code)
        retries.not_found(message)
