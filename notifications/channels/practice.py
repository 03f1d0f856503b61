"""Practice phones. Their page reads the outbox, so a message arrives by being marked as delivered."""

from notifications.channels.results import Receipt
from notifications.models import Outgoing


def send(message: Outgoing) -> Receipt:
    return Receipt(delivered=True)
