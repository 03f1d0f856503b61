"""Marking parcels as sent or arrived, and taking that back."""

from django.utils import timezone
from django.utils.translation import gettext as _

from partyhost.parties.models import Gift, Guest, Parcel
from partyhost.parties.parsing import validation
from partyhost.parties.problems import Problem, Stale
from partyhost.parties.shipping.plan import destination, won_gifts


def mark_sent(parcel: Parcel, tracking: str = "", by: Guest | None = None) -> bool:
    """Returns whether that is news: the first word of it, or a new tracking number."""
    before = (parcel.sent_at, parcel.tracking)
    if tracking.strip():
        set_tracking(parcel, tracking)
    if not parcel.sent_at:
        _set_out(parcel)
        parcel.sent_by = by
    parcel.presumed_sent = False
    parcel.save()
    return before != (parcel.sent_at, parcel.tracking)


def set_tracking(parcel: Parcel, tracking: str) -> bool:
    """Returns whether it changed. A blank takes the number away, and none is kept after the purge."""
    before = parcel.tracking
    if parcel.party.keeps_addresses:
        validation.fill(parcel, {"tracking": tracking})
        parcel.save(update_fields=["tracking"])
    return parcel.tracking != before


def set_destination(parcel: Parcel, address: str) -> bool:
    """Correct where a sent parcel went, such as to an old address. Returns whether it changed."""
    if not parcel.sent_at:
        raise Stale(_("That parcel is no longer marked as sent."))
    is_for_nobody = parcel.gifts.filter(winner__erased_at__isnull=False).exists()
    if parcel.digital or is_for_nobody or not parcel.party.keeps_addresses:
        raise Stale(_("We keep no address for that parcel."))
    if not address.strip():
        raise Problem(_("Type the address that it went to."))
    before = parcel.sent_to
    validation.fill(parcel, {"sent_to": address})
    parcel.save(update_fields=["sent_to"])
    return parcel.sent_to != before


def mark_received(gift: Gift, thanks: str = "") -> None:
    """The gift has arrived, and so has the rest of its parcel."""
    has_reader = gift.party.keeps_addresses and not (gift.bringer and gift.bringer.erased_at)
    now, thanks = timezone.now(), thanks.strip() if has_reader else ""
    validation.fill(gift, {"received_at": gift.received_at or now, "thanks": thanks or gift.thanks})
    gift.save(update_fields=["received_at", "thanks"])
    if (parcel := gift.parcel) and not parcel.received_at:
        if not parcel.sent_at:
            _set_out(parcel)
            parcel.presumed_sent = True
        parcel.received_at = now
        parcel.save()
        parcel.gifts.filter(received_at=None).update(received_at=now)


def unmark_sent(parcel: Parcel) -> None:
    """The caller plans again, since households may have changed while it counted as sent."""
    if parcel.received_at:
        raise Problem(_("That parcel has already arrived."))
    parcel.sent_at, parcel.sent_to, parcel.tracking, parcel.presumed_sent = None, "", "", False
    parcel.reminders, parcel.reminded_at, parcel.sent_by = 0, None, None
    parcel.save()


def unmark_received(gift: Gift) -> None:
    """Neither it nor the rest of its parcel has arrived. The caller plans again."""
    Gift.objects.filter(pk=gift.pk).update(received_at=None, thanks="")
    if parcel := gift.parcel:
        parcel.gifts.update(received_at=None, thanks="")
        parcel.received_at = None
        parcel.save()
        if parcel.presumed_sent:
            unmark_sent(parcel)


def _set_out(parcel: Parcel) -> None:
    first = won_gifts(parcel.party).filter(parcel=parcel).first()
    parcel.sent_to = destination(first) if first and parcel.party.keeps_addresses else ""
    parcel.sent_at, parcel.reminders, parcel.reminded_at = timezone.now(), 0, None
