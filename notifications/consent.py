"""Who has agreed to messages and who has opted out, with how and when."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from notifications.channels.registry import PRACTICE
from notifications.contacts import digest, variants
from notifications.models import Attachment, Contact, Incoming, OptOut

Consent = Contact.Consent

# Marks our own answers to STOP and START, the only messages that may follow an opt-out.
CONFIRMATION_KEY = "notifications:confirmation"


def record(contacts: Iterable[Contact], how: str) -> None:
    """Note that they agreed. An opt-out stands, and so does the record of an earlier agreement."""
    undecided = (Consent.UNKNOWN, Consent.INVITED)
    contacts, now = list(contacts), timezone.now()
    with transaction.atomic(savepoint=False):
        Contact.objects.filter(pk__in=[contact.pk for contact in contacts], consent__in=undecided).update(
            consent=Consent.GIVEN, consent_how=how[:200], consent_at=now
        )
    for contact in contacts:
        if contact.consent in undecided:
            contact.consent, contact.consent_how, contact.consent_at = Consent.GIVEN, how[:200], now


def stop(contact: Contact, how: str) -> bool:
    """Opt out. Returns whether that is a change."""
    with transaction.atomic(savepoint=False):
        return _change(contact, Consent.STOPPED, how)


def start(contact: Contact, how: str) -> bool:
    """Opt back in, which only the contact may ask for. Returns whether that is a change."""
    with transaction.atomic(savepoint=False):
        OptOut.objects.filter(digest=digest(contact.channel, contact.address)).delete()
        return _change(contact, Consent.GIVEN, how)


def _change(contact: Contact, consent: str, how: str) -> bool:
    row = Contact.objects.filter(pk=contact.pk).exclude(consent=consent)
    changed = row.update(consent=consent, consent_how=how[:200], consent_at=timezone.now())
    contact.refresh_from_db(fields=["consent", "consent_how", "consent_at"])
    return bool(changed)


def forget(addresses: Iterable[str]) -> None:
    """Erase these contacts and their messages. An opt-out stays in force, as a hash of the address."""
    forms = {form for address in addresses for form in variants(address)}
    with transaction.atomic():
        contacts = Contact.objects.filter(address__in=forms)
        stopped = contacts.filter(consent=Consent.STOPPED).exclude(channel=PRACTICE.key)
        OptOut.objects.bulk_create(
            [OptOut(digest=digest(row.channel, row.address)) for row in stopped], ignore_conflicts=True
        )
        Attachment.objects.filter(incoming__contact__in=contacts).delete()
        # The provider's id stays, or the next poll would bring the message back.
        Incoming.objects.filter(contact__in=contacts).update(contact=None, topic=None, answers=None, body="")
        contacts.delete()
