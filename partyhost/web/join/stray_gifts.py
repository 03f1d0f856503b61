"""A gift that was typed under the wrong name waits in the session for the next name that is taken."""

from contextlib import suppress
from decimal import Decimal
from typing import TypedDict

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from partyhost.parties import gifts
from partyhost.parties.locking import changing
from partyhost.parties.models import Gift, Guest, Party
from partyhost.parties.problems import Problem


class Typed(TypedDict):
    words: dict[str, str]
    price: str
    kind: str
    had_photo: bool


def typed_for(gift: Gift) -> Typed:
    return Typed(
        words={"name": gift.name, "description": gift.description, "link": gift.link},
        price="" if gift.price is None else str(gift.price),
        kind=gift.kind,
        had_photo=bool(gift.photo),
    )


def keep(request: HttpRequest, party: Party, typed: Typed) -> None:
    request.session[_key(party)] = typed
    words = _("The gift that you entered for them is removed. Take your own name, and it becomes yours.")
    messages.warning(request, words)


def hand_to(request: HttpRequest, guest: Guest) -> None:
    """A gift that they already have is never replaced, so then they are shown what they typed."""
    typed: Typed | None = request.session.pop(_key(guest.party), None)
    if not typed:
        return
    if _save(guest, typed):
        again = _("Add its photo again.") if typed["had_photo"] else ""
        messages.success(request, f"{_('The gift that you entered is now yours.')} {again}".strip())
    elif words := ", ".join(filter(None, [*typed["words"].values(), typed["price"]])):
        messages.warning(request, _("This gift was not saved as yours: %(words)s") % {"words": words})


def _save(guest: Guest, typed: Typed) -> bool:
    with suppress(Problem), changing(guest.party_id) as party:
        gift = gifts.gift_of(party.guests.get(pk=guest.pk))
        if not gift.pk and party.status != Party.Status.FINISHED:
            price = Decimal(typed["price"]) if typed["price"] else None
            words = typed["words"]
            gifts.save_gift(gift, photo=None, price=price, kind=typed["kind"], **words)
            return True
    return False


def _key(party: Party) -> str:
    return f"stray_gift_{party.pk}"
