"""Writing a party as a party file."""

from collections import defaultdict
from decimal import Decimal
from typing import Any, TypeVar

import msgspec
from babel.numbers import get_currency_precision

from partyhost.parties import guests, host_contacts
from partyhost.parties.files.partyfile import FORMAT, Entry, GiftEntry, GuestEntry, HouseholdEntry, PartyEntry
from partyhost.parties.models import Gift, Party
from partyhost.parties.santa import exclusions

E = TypeVar("E", bound=Entry)


def party_file(party: Party, *, for_operator: bool = False) -> dict[str, Any]:
    """Only the operator's file has earlier draws, which may be secret, and erased guests.

    A host's leaves erased guests out because loading it would invite them again.
    """

    def gift_entry(gift: Gift) -> GiftEntry:
        return _entry(GiftEntry, gift, price=amount(gift.price))

    def amount(price: Decimal | None) -> Decimal | None:
        if price is None:
            return None
        rounded = round(price, get_currency_precision(party.currency))
        return rounded if rounded == price else price

    # A draw's gifts are only its pairings.
    gifts = list(party.gifts.filter(pairing=None))
    wished: dict[int, list[str]] = defaultdict(list)
    for wish in party.wishes.all():
        wished[wish.guest_id].append(str(wish))
    brought = {gift.bringer_id: gift_entry(gift) for gift in gifts if gift.bringer_id}
    listed = guests.of(party).filter(approved=True).order_by("pk")
    listed = listed if for_operator else listed.filter(erased_at=None)
    hosts = host_contacts.owners(party)
    entry = _entry(
        PartyEntry,
        party,
        format=FORMAT,
        options=party.options | (exclusions.dump(party, with_earlier=for_operator) if party.is_draw else {}),
        passes_notes=party.passes_notes if party.is_draw else None,
        host_phone=hosts.get("phone"),
        host_email=hosts.get("email"),
        remote=party.place != Party.Place.ROOM,
        price_limit=amount(party.price_limit),
        price_minimum=amount(party.price_minimum),
        sms_budget=party.topic.segment_limit,
        first_guest=next((guest.name for guest in listed if guest == party.first_guest), None),
        households=[
            _entry(HouseholdEntry, home, carer=home.carer and home.carer.name)
            for home in party.households.select_related("carer")
        ],
        guests=[
            _entry(
                GuestEntry,
                guest,
                household=guest.household and guest.household.name,
                table=guest.planned_table or None,
                gift=brought.get(guest.pk),
                wishes=wished.get(guest.pk),
            )
            for guest in listed
        ],
        gifts=[gift_entry(gift) for gift in gifts if not gift.bringer_id],
    )
    written: dict[str, Any] = msgspec.to_builtins(entry)
    return written


def gift_names(party: Party) -> dict[str, str]:
    """What results call each gift: its bringer's name, or "host 1", "host 2"."""
    gifts = list(party.gifts.select_related("bringer"))
    supplied = [gift for gift in gifts if not gift.bringer]
    return {gift.key: gift.bringer.name for gift in gifts if gift.bringer} | {
        gift.key: f"host {number}" for number, gift in enumerate(supplied, 1)
    }


def _entry(kind: type[E], row: object, **special: Any) -> E:
    """An entry with the row's fields of the same names, apart from those given as `special`."""
    same = {name: getattr(row, name) for name in kind.__struct_fields__ if name not in special}
    return kind(**{name: None if value == "" else value for name, value in same.items()}, **special)
