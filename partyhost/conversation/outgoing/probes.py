"""The operator's test message, and the reply to it."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from notifications import consent, contacts
from notifications.models import Contact, Incoming, Outgoing
from notifications.outgoing import outbox
from partyhost.conversation.outgoing import memos

KEY = "probe"


@transaction.atomic
def send_probe(channel: str, address: str) -> Outgoing:
    contact = contacts.find([(channel, address)])[channel, address]
    consent.record([contact], "The operator asked for a test message")
    body = _("This is a test from partyhost. Answer it with any word to test the way back.")
    message = Outgoing(
        contact=contact,
        key=KEY,
        subject=_("A test from partyhost"),
        body=body,
        memo=memos.dump(memos.ProbeMemo()),
    )
    outbox.enqueue([message])
    return message


def reply_to(probe: Outgoing) -> Incoming | None:
    return probe.contact.incoming.filter(received_at__gte=probe.created_at).order_by("pk").first()


def is_reply_to_probe(contact: Contact) -> bool:
    return bool(outbox.count_since(contact, KEY, timezone.now() - timedelta(hours=1)))
