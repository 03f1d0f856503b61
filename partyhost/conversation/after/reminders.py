"""Chasing parcels that are late."""

from datetime import datetime, timedelta

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from partyhost.conversation.after.delivery_wording import arriving, ask_for_address, gift_words, leaving
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import Words, for_reader, later
from partyhost.parties import shipping
from partyhost.parties.models import Gift, Guest, Parcel, Party

BETWEEN_REMINDERS = timedelta(days=3)
MOST_REMINDERS = 3
DAYS_IN_THE_POST = timedelta(days=10)


def parties_with_parcels() -> QuerySet[Party]:
    travelling = Parcel.objects.filter(received_at=None, reminders__lt=MOST_REMINDERS).values("party")
    return Party.objects.filter(pk__in=travelling, purged_at=None, rehearsal=False)


def chase_parcels(party: Party) -> None:
    """Remind whoever holds up each late parcel: its sender, or a winner who owes an address or a GOT."""
    if not party.gifts_assigned or party.purged_at:
        return
    now, parts = timezone.now(), shipping.parts(party)
    texts: dict[Guest, list[str]] = {}
    chased = set()
    for gift in (part.arriving for part in parts.values() if part.arriving):
        parcel = gift.parcel
        if not parcel or parcel.received_at or parcel.reminders >= MOST_REMINDERS:
            continue
        if parcel.reminded_at and now - parcel.reminded_at < BETWEEN_REMINDERS:
            continue
        if late := _who_is_late(party, gift, parcel, parts, now):
            guest, words = late
            with for_reader(guest):
                heading = _("A reminder from %(party)s.") % {"party": party.name}
                texts.setdefault(guest, [heading]).append(str(words))
            chased.add(parcel.pk)
    if texts:
        party.parcels.filter(pk__in=chased).update(reminders=F("reminders") + 1, reminded_at=now)
        joined = {guest: " ".join(lines) for guest, lines in texts.items()}
        send_notices(party, joined, quiet=True, about={guest: parts[guest].people for guest in texts})


def _who_is_late(
    party: Party, gift: Gift, parcel: Parcel, parts: dict[Guest, shipping.Part], now: datetime
) -> tuple[Guest, Words] | None:
    """Whom to remind about this gift and in what words, or None if nothing is overdue."""
    if not (gift.winner and party.assigned_at and party.deliver_by):
        return None
    if parcel.sent_at:
        overdue = now - parcel.sent_at >= DAYS_IN_THE_POST
        return (gift.winner, later(_has_it_arrived, gift)) if overdue else None
    if not parcel.digital and not shipping.destination(gift):
        if now - party.assigned_at < BETWEEN_REMINDERS:
            return None
        return gift.winner, later(ask_for_address) if party.is_draw else later(arriving, gift)
    if gift.bringer and timezone.localdate(now, gift.bringer.zone) > party.deliver_by:
        return gift.bringer, later(leaving, party, gift, [] if party.is_draw else parts[gift.bringer].company)
    return None


def _has_it_arrived(gift: Gift) -> str:
    asking = _("Has %(gift)s arrived? If so, send GOT. If not, tell your host.")
    return asking % {"gift": gift_words(gift, [gift.winner] if gift.winner else [])}
