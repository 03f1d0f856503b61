"""Erasing a guest, deleting a party, and purging what is no longer needed. The caller holds the lock."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db.models import Max, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import Match
from notifications import consent
from notifications.channels.registry import PRACTICE
from notifications.models import Contact, Outgoing
from partyhost.parties import gifts, guests
from partyhost.parties.models import Gift, Guest, Party
from partyhost.parties.models.fields import new_link_token

KEPT_AFTER_DELIVERY = timedelta(days=30)
# Nobody may ever say that the last parcel arrived.
KEPT_WHEN_UNCONFIRMED = timedelta(days=120)
NOTICE = timedelta(days=7)


def unpurged_parties() -> QuerySet[Party]:
    return Party.objects.filter(status=Party.Status.FINISHED, purged_at=None, rehearsal=False)


def purge_time(party: Party) -> datetime | None:
    """When addresses and message bodies go, unless the host keeps them. Never without a week's notice."""
    if not party.finished_at or party.purged_at or party.keep_details:
        return None
    last = party.parcels.aggregate(sent=Max("sent_at"), received=Max("received_at"))
    since: datetime = max(filter(None, [party.finished_at, *last.values()]))
    due = since + (
        KEPT_WHEN_UNCONFIRMED if party.parcels.filter(received_at=None).exists() else KEPT_AFTER_DELIVERY
    )
    return max(due, (party.purge_notice_at or timezone.now()) + NOTICE)


def keep_details(party: Party, keep: bool) -> None:
    party.keep_details, party.purge_notice_at = keep, None
    party.save(update_fields=["keep_details", "purge_notice_at"])


def purge(party: Party) -> None:
    party.guests.update(address="")
    party.households.update(address="")
    party.parcels.update(tracking="")
    party.gifts.update(thanks="")
    blank(party.topic.outgoing.all())
    party.topic.incoming.update(body="")
    party.purged_at = timezone.now()
    party.save(update_fields=["purged_at"])


def erase_guest(guest: Guest) -> None:
    """Remove all that identifies them, but for messages. A seat is kept, under a stand-in name."""
    party, addresses = guest.party, [guest.phone, guest.email]
    for gift in Gift.objects.filter(bringer=guest):
        gifts.discard_photo(gift)
        gift.description = ""
        gift.save()
    party.gifts.filter(winner=guest).update(thanks="")
    party.parcels.filter(gifts__winner=guest).update(tracking="")
    party.households.filter(carer=guest).update(carer=None)
    home = guest.household
    if guest.table_id:
        blanks = dict.fromkeys(["phone", "email", "address", "timezone", "wearing"], "")
        name = _("Former guest %(number)d") % {"number": guest.pk}
        guests.update_guest(
            guest, name=name, household=None, birthday=None, user=None, consented=False, **blanks
        )
        party.guests.filter(pk=guest.pk).update(
            erased_at=timezone.now(), token=new_link_token(), autoplay=Guest.Autoplay.LEFT
        )
    else:
        guest.delete()
    if home and not home.members.exists():
        home.delete()
    Party.objects.filter(pk=party.pk).update(notice="")
    _forget_unused(addresses)


def delete_party(party: Party) -> None:
    addresses = [address for pair in party.guests.values_list("phone", "email") for address in pair]
    for gift in party.gifts.all():
        gifts.discard_photo(gift)
    # The providers' ids stay, or the next poll would bring these messages back.
    party.topic.incoming.update(contact=None, topic=None, answers=None, body="")
    Contact.objects.filter(channel=PRACTICE.key, address__startswith=f"{party.pk}/").delete()
    Match.objects.filter(table__party=party).delete()
    topic = party.topic
    party.delete()
    topic.delete()
    _forget_unused(addresses)


def blank(messages: QuerySet[Outgoing]) -> None:
    messages.update(body="", html="", attachments=[], memo={})


def _forget_unused(addresses: Iterable[str]) -> None:
    wanted = set(filter(None, addresses))
    in_use = Guest.objects.filter(Q(phone__in=wanted) | Q(email__in=wanted)).values_list("phone", "email")
    if unused := wanted - {address for pair in in_use for address in pair}:
        consent.forget(unused)
