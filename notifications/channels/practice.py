"""Practice phones. Their page reads the outbox, so a message arrives by being marked as delivered."""

from django.utils.translation import gettext_lazy as _

from notifications.channels.results import Receipt
from notifications.channels.transport import Transport
from notifications.models import Outgoing


class PracticeTransport(Transport):
    key = "practice"
    name = reached_by = _("Practice phone")
    source = "text"
    address_kind = ""
    # Each practice phone belongs to one party.
    is_practice = has_threads = True
    page_segments = 2
    longest_body = 1500
    delivered = _("Shown on the practice phone")

    def is_live(self) -> bool:
        return True

    def send(self, message: Outgoing) -> Receipt:
        return Receipt(delivered=True)
