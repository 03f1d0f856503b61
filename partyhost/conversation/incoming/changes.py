"""What the guests on a contact have told us, and the last change to it, which UNDO can take back."""

from collections.abc import Iterator

import msgspec
from django.utils import timezone
from msgspec import Struct

from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.models import LastChange
from partyhost.parties import guests, shipping
from partyhost.parties.models import Gift, Guest


class GiftDetails(Struct, frozen=True):
    name: str = ""
    price: str = ""
    link: str = ""
    photo: str = ""


class Home(Struct, frozen=True):
    address: str
    household: int | None


class Journey(Struct, frozen=True):
    """How far a won gift has come."""

    gift: int
    sent: bool
    tracking: str
    received: bool
    thanks: str
    from_shop: bool = False


class Details(Struct, frozen=True):
    """Stored in `LastChange`, so a field that is renamed or retyped needs a data migration."""

    guest: int
    rsvp: str
    gift: GiftDetails
    home: Home
    leaving: Journey | None = None
    arriving: Journey | None = None


def details_of(context: MessageContext) -> list[Details]:
    """As the database has them now."""
    party, keys = context.party, [guest.pk for guest in context.guests]
    brought = {gift.bringer_id: gift for gift in party.gifts.filter(bringer__in=keys)}
    parts = shipping.parts_of(party, context.guests) if party.gifts_assigned else {}
    return [
        _details(guest, brought.get(guest.pk, Gift()), parts.get(guest, shipping.Part()))
        for guest in guests.of(party).filter(pk__in=keys).order_by("pk")
    ]


def record(context: MessageContext, before: list[Details]) -> bool:
    """Keep what the message changed, for UNDO. Returns whether there was such a change."""
    if context.answer.beyond_undo:
        forget(context)
        return False
    after = details_of(context)
    if _gifts_won(after) != _gifts_won(before):
        return False  # It takes both guests to take back a trade.
    if after != before and len(after) == len(before) and not any(guest.erased_at for guest in context.guests):
        stored = {"before": msgspec.to_builtins(before), "after": msgspec.to_builtins(after)}
        LastChange.objects.update_or_create(
            party=context.party, contact=context.contact, defaults={**stored, "made_at": timezone.now()}
        )
    return after != before


def forget(context: MessageContext) -> None:
    context.party.last_changes.filter(contact=context.contact).delete()


def last(context: MessageContext) -> LastChange | None:
    return context.party.last_changes.filter(contact=context.contact).first()


def differences(change: LastChange) -> Iterator[tuple[str, Details, Details]]:
    """Each field that it changed, with that guest's details before and after."""
    before, after = (msgspec.convert(stored, list[Details]) for stored in (change.before, change.after))
    for old, new in zip(before, after, strict=True):
        for name in Details.__struct_fields__:
            if getattr(old, name) != getattr(new, name):
                yield name, old, new


def _gifts_won(listed: list[Details]) -> list[int]:
    return [details.arriving.gift for details in listed if details.arriving]


def _details(guest: Guest, gift: Gift, part: shipping.Part) -> Details:
    price = "" if gift.price is None else str(gift.price)
    return Details(
        guest.pk,
        guest.rsvp,
        GiftDetails(gift.name, price, gift.link, gift.photo.name or ""),
        Home(guest.home_address, guest.household_id),
        _journey(part.leaving),
        _journey(part.arriving),
    )


def _journey(gift: Gift | None) -> Journey | None:
    if not gift:
        return None
    parcel = gift.parcel
    return Journey(
        gift.pk,
        bool(parcel and parcel.sent_at),
        parcel.tracking if parcel else "",
        bool(gift.received_at),
        gift.thanks,
        shipping.comes_from_shop(gift),
    )
