"""Finding the contact for an address."""

import hashlib
import re
from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

import prepared
from notifications.models import Channel, Contact, OptOut

Pair = tuple[str, str]

# Carriers report these with or without one more digit: Mexico, Argentina, Brazil.
_OPTIONAL_DIGITS = [
    (re.compile(r"(\+52)1?(\d{10})"), "1"),
    (re.compile(r"(\+54)9?(\d{10})"), "9"),
    (re.compile(r"(\+55\d\d)9?([6-9]\d{7})"), "9"),
]


def variants(number: str) -> list[str]:
    """Every form of the same phone's number, the shortest first."""
    for pattern, digit in _OPTIONAL_DIGITS:
        if match := pattern.fullmatch(number):
            return [match[1] + match[2], match[1] + digit + match[2]]
    return [number]


def digest(channel: str, address: str) -> str:
    """Stands for an address that is no longer stored."""
    return hashlib.sha256(f"{channel}:{variants(address)[0].lower()}".encode()).hexdigest()


def find(pairs: Iterable[Pair]) -> dict[Pair, Contact]:
    """The contact for each (channel, address), created if need be."""
    wanted = set(pairs)
    found = _stored(wanted)
    if missing := wanted - found.keys():
        _create(missing)
        found |= _stored(missing)
    return found


def _forms(channel: str, address: str) -> list[str]:
    # An opt-out must hold however the address is written.
    if channel == Channel.SMS:
        return [address, *variants(address)]
    return [address, address.lower()] if channel == Channel.EMAIL else [address]


@prepared.select
def _at(addresses: list[str]) -> QuerySet[Contact]:
    return Contact.objects.filter(address__in=addresses)


def _stored(pairs: set[Pair]) -> dict[Pair, Contact]:
    addresses = {form for pair in pairs for form in _forms(*pair)}
    rows = {(row.channel, row.address): row for row in _at(list(addresses))}
    found = {}
    for channel, address in pairs:
        if matches := [rows[channel, form] for form in _forms(channel, address) if (channel, form) in rows]:
            found[channel, address] = matches[0]
    return found


def _create(pairs: set[Pair]) -> None:
    new = {
        digest(channel, address) if channel != Channel.PRACTICE else address: Contact(
            channel=channel, address=address.lower() if channel == Channel.EMAIL else address
        )
        for channel, address in sorted(pairs)
    }
    with transaction.atomic():
        for erased in OptOut.objects.filter(digest__in=new):
            contact = new[erased.digest]
            contact.consent, contact.consent_at = Contact.Consent.STOPPED, timezone.now()
            contact.consent_how = "Opted out before being erased"
        Contact.objects.bulk_create(new.values(), ignore_conflicts=True)
