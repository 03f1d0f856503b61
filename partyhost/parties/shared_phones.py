"""Guests who share a phone or a mailbox are written to in one language: that of the first to be listed."""

from collections.abc import Iterable

from partyhost.parties.models import Guest, Party

DECIDING_FIELDS = {"language", "phone", "email", "prefers_email", "approved"}
"""After changing any of these on a guest, call `settle_languages`."""


def settle_languages(party: Party, in_hand: Iterable[Guest] = ()) -> None:
    """Store each guest's `shared_language`, so that wording a message takes no query.

    `in_hand` are guests that the caller has loaded and will use again. They are brought up to date too.
    """
    held = {guest.pk: guest for guest in in_hand}
    owners: dict[str, Guest] = {}
    changed = []
    for guest in party.guests.order_by("-approved", "pk"):
        address = (guest.prefers_email and guest.email) or guest.phone or guest.email
        owner = owners.setdefault(address, guest) if address else guest
        language = "" if owner is guest else owner.language or party.language
        if language != guest.shared_language:
            guest.shared_language = language
            changed.append(guest)
        if guest.pk in held:
            held[guest.pk].shared_language = language
    Guest.objects.bulk_update(changed, ["shared_language"])
