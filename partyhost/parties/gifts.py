"""Entering gifts, on every channel, against the price limit. The caller holds the party's lock."""

import secrets
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from partyhost.languages.formats import show_price
from partyhost.parties.models import Gift, Guest, Party
from partyhost.parties.parsing import validation
from partyhost.parties.parsing.links import read_link
from partyhost.parties.problems import Problem

MOST_SPARES = 1000
# Gifts about which nobody has entered anything.
BLANK = Q(name="", description="", link="", photo="", price=None)


def gift_of(guest: Guest) -> Gift:
    """The gift that they bring, unsaved if they have not entered one."""
    return guest.gift or Gift(party=guest.party, bringer=guest)


def is_entered(gift: Gift | None) -> bool:
    """Whether we could show what it is. A price alone does not say that."""
    return bool(gift and (gift.name or gift.photo or gift.link))


def save_gift(gift: Gift, *, photo: bytes | None = None, **values: Any) -> str:
    """Store the values and a photo that `photos.clean_photo` made.

    Returns a warning about the price, or "". Raises a Problem, and stores nothing, when it is refused.
    """
    called = gift.name
    if not gift.pk:
        _require_room(gift.party, [gift])
    warning = fill_gift(gift, values)
    if photo:
        discard_photo(gift)
        gift.photo.save(f"{secrets.token_hex(16)}.jpg", ContentFile(photo), save=False)
    gift.save()
    if called not in ("", gift.name):
        _note_lost_name(gift, called)
    return warning


def fill_gift(gift: Gift, given: Mapping[str, Any]) -> str:
    """The checks of `save_gift`, and its warning, without the saving."""
    values = dict(given)
    if values.get("link"):
        try:
            values["link"] = read_link(values["link"])
        except Problem as problem:
            raise Problem(problem, "link") from None
    validation.fill(gift, values)
    warning = price_warning(gift.party, gift.price)
    if warning and "price" in values and gift.party.over_limit == Party.OverLimit.REFUSE:
        raise Problem(warning, "price")
    return warning


def add_gifts(party: Party, new: Sequence[Gift]) -> None:
    """Store gifts that `fill_gift` has checked."""
    _require_room(party, new)
    Gift.objects.bulk_create(new)


def _require_room(party: Party, new: Sequence[Gift]) -> None:
    spares = sum(not gift.bringer for gift in new)
    if spares and party.gifts.filter(bringer=None).count() + spares > MOST_SPARES:
        raise Problem(_("A host can supply at most 1,000 gifts."))


def _note_lost_name(gift: Gift, name: str) -> None:
    """Messages may hold a gift's earlier name, and erasing its bringer has to find those."""
    if name and gift.bringer and gift.party.started_at:
        gift.bringer.refresh_from_db(fields=["earlier_gift_names"])
        gift.bringer.earlier_gift_names = sorted({*gift.bringer.earlier_gift_names, name})
        gift.bringer.save(update_fields=["earlier_gift_names"])


def price_warning(party: Party, price: Decimal | None) -> str:
    if price is None:
        return ""
    if party.price_limit is not None and price > party.price_limit:
        message, bound = _("%(price)s is over the limit of %(bound)s."), party.price_limit
    elif party.price_minimum is not None and price < party.price_minimum:
        message, bound = _("%(price)s is under the minimum of %(bound)s."), party.price_minimum
    else:
        return ""
    price_words, bound_words = (show_price(each, party.currency, party.region) for each in (price, bound))
    return message % {"price": price_words, "bound": bound_words}


def outside_limits(party: Party) -> list[Gift]:
    """Those that could still play, and whose price is over the limit or under the minimum."""
    waiting = party.gifts.filter(table=None).exclude(bringer__rsvp=Guest.Rsvp.OUT).select_related("bringer")
    return [gift for gift in waiting.order_by("pk") if price_warning(party, gift.price)]


def discard_photo(gift: Gift) -> None:
    """Detach the photo, and delete its file once that is committed. The caller saves the gift."""
    if name := gift.photo.name:
        storage = gift.photo.storage
        transaction.on_commit(lambda: storage.delete(name))
        gift.photo = ""


def remove_gift(gift: Gift) -> None:
    if gift.table_id:
        raise Problem(_("That gift is already in the game."))
    discard_photo(gift)
    _note_lost_name(gift, gift.name)
    gift.delete()
