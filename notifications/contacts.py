"""Finding the contact for an address."""

import hashlib
from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

import prepared
from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, OptOut

Pair = tuple[str, str]


def digest(channel: str, address: str) -> str:
    """Stands for an address that is no longer stored."""
    return hashlib.sha256(f"{channel}:{TRANSPORTS[channel].forms(address)[0].lower()}".encode()).hexdigest()


def find(pairs: Iterable[Pair]) -> dict[Pair, Contact]:
    """The contact for each (channel, address), created if need be."""
    wanted = set(pairs)
    found = _stored(wanted)
    if missing := wanted - found.keys():
        _create(missing)
        found |= _stored(missing)
    return found


def lift_marks(listed: Iterable[Contact]) -> int:
    """Forget that these could not be reached, and return how many were marked. Opt-outs stay."""
    marked = Contact.objects.filter(pk__in=[contact.pk for contact in listed]).exclude(error_code="")
    return marked.update(error_code="")


def _forms(channel: str, address: str) -> list[str]:
    # An opt-out must hold however the address is written.
    return [address, *TRANSPORTS[channel].forms(address)]


def variants(address: str) -> list[str]:
    """Every form in which any channel may store this address."""
    return sorted({form for channel in TRANSPORTS for form in _forms(channel, address)})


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
    # Two forms of one address make one contact.
    distinct = {
        (channel, TRANSPORTS[channel].forms(address)[0]): address for channel, address in sorted(pairs)
    }
    new = [
        Contact(channel=channel, address=TRANSPORTS[channel].normalize(address))
        for (channel, _form), address in distinct.items()
    ]
    digests = [digest(contact.channel, contact.address) for contact in new]
    with transaction.atomic():
        erased = set(OptOut.objects.filter(digest__in=digests).values_list("digest", flat=True))
        for contact, hashed in zip(new, digests, strict=True):
            if hashed in erased:
                contact.consent, contact.consent_at = Contact.Consent.STOPPED, timezone.now()
                contact.consent_how = "Opted out before being erased"
        Contact.objects.bulk_create(new, ignore_conflicts=True)
