"""Erasing a guest, deleting a party, and purging what is no longer needed. The caller holds the lock."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import Max, Q, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.models import Match
from notifications import consent
from notifications.channels.registry import PRACTICE
from notifications.models import Contact, Outgoing
from partyhost.languages import finding
from partyhost.parties import gifts, guests, notices, shared_phones, shipping
from partyhost.parties.files.guestlists.couples import title_for
from partyhost.parties.files.guestlists.values.names import LONGEST_NAME
from partyhost.parties.locking import changing
from partyhost.parties.models import Gift, Guest, HostContact, Household, Party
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
    if party.purge_notice_at:
        notices.clear(party)  # The warning no longer holds.
    party.keep_details, party.purge_notice_at = keep, None
    party.save(update_fields=["keep_details", "purge_notice_at"])


def purge(party: Party) -> None:
    party.guests.update(address="", earlier_names=[], earlier_gift_names=[])
    party.households.update(address="")
    party.parcels.update(tracking="", sent_to="")
    party.gifts.update(thanks="")
    party.wishes.all().delete()
    party.pairings.update(wishes_told=[])
    party.topic.outgoing.filter(state=Outgoing.State.WAITING).update(state=Outgoing.State.DROPPED)
    blank(party.topic.outgoing.all())
    party.topic.incoming.update(body="")
    notices.clear(party)
    party.purged_at = timezone.now()
    party.save(update_fields=["purged_at"])


def erase_guest(guest: Guest) -> None:
    """Remove all that identifies them, apart from messages, which the caller erases.

    A guest with a seat or a place in the draw keeps their row, as "Former guest".
    """
    party, addresses = guest.party, [guest.phone, guest.email]
    for gift in Gift.objects.filter(bringer=guest):
        gifts.discard_photo(gift)
        gift.name = gift.description = gift.link = ""
        gift.price = None
        gift.save()
    _erase_thanks(guest)
    shipping.set_apart(guest)
    # A child's digital gift goes to their carer.
    party.parcels.filter(digital=True, sent_to__in=addresses).update(sent_to="")
    if home := guest.household:
        guests.hand_over(home, guest)
        _rename_without(home, guest)
    if guest.table_id or guests.is_named_in_draw(guest):
        _leave_draw(guest)
        blanks = dict.fromkeys(["phone", "email", "address", "timezone", "wearing", "language"], "")
        with translation.override(party.language):
            name = _("Former guest %(number)d") % {"number": guest.pk}
        guests.update_guest(
            guest, name=name, household=None, birthday=None, user=None, consented=False, **blanks
        )
        party.guests.filter(pk=guest.pk).update(
            erased_at=timezone.now(),
            token=new_link_token(),
            autoplay=Guest.Autoplay.LEFT,
            earlier_names=[],
            earlier_gift_names=[],
            offered_languages=[],
        )
    else:
        guest.delete()
        shared_phones.settle_languages(party)
    if home and not home.members.exists():
        home.delete()
    # The party's notice may name them. The warning of the purge does not, and must stay.
    if not party.purge_notice_at:
        notices.clear(party)
    _forget_unused(addresses)


def delete_party(party: Party) -> None:
    addresses = [address for pair in party.guests.values_list("phone", "email") for address in pair]
    addresses += party.host_contacts.filter(proved=True, practice=False).values_list("address", flat=True)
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


def delete_rehearsals(party_ids: Iterable[int]) -> None:
    """Outside any lock, since each is a party with its own."""
    for pk in party_ids:
        with suppress(Party.DoesNotExist), changing(pk) as rehearsal:
            delete_party(rehearsal)


def blank(messages: QuerySet[Outgoing]) -> None:
    messages.update(body="", html="", attachments=[], memo={})


def holds_first_name(text: str, guest: Guest) -> bool:
    """Whether the text has their first name, present or earlier, as a whole word in any case."""
    firsts = (finding.short_forms(name.split()[0]) for name in (guest.name, *guest.earlier_names))
    any_of_them = "|".join(re.escape(form) for forms in firsts for form in forms)
    return bool(re.search(finding.as_a_word(any_of_them), text, re.IGNORECASE))


def _leave_draw(guest: Guest) -> None:
    """Mark them as asking to drop out. The host makes that change, since it may cost somebody a gift."""
    guest.wishes.all().delete()
    guest.party.pairings.filter(recipient=guest).update(wishes_told=[], wishes_due_at=None)
    if guest.party.status == Party.Status.DRAWN:
        guest.rsvp = Guest.Rsvp.OUT


def _rename_without(home: Household, guest: Guest) -> None:
    """A household that goes by their first name, as imported ones do, is named after those who stay."""
    staying = [other.name for other in guests.housemates_of(guest)]
    if staying and holds_first_name(home.name, guest):
        name = title_for(staying)[:LONGEST_NAME]
        if guests.find_household(guest.party, name) not in (None, home):
            name = _("Household %(number)d") % {"number": home.pk}
        Household.objects.filter(pk=home.pk).update(name=name)


def _erase_thanks(guest: Guest) -> None:
    """The thank-yous that they wrote or were sent, with any copies on other gifts in the same parcel."""
    theirs = guest.party.gifts.filter(Q(winner=guest) | Q(bringer=guest))
    for parcel, thanks in theirs.exclude(parcel=None).values_list("parcel", "thanks"):
        guest.party.gifts.filter(parcel=parcel, thanks=thanks).update(thanks="")
    theirs.update(thanks="")


def _forget_unused(addresses: Iterable[str]) -> None:
    """Drop what we hold on each of these phones and emails, unless another guest or host has it."""
    wanted = set(filter(None, addresses))
    wanted -= set(HostContact.objects.filter(address__in=wanted).values_list("address", flat=True))
    in_use = Guest.objects.filter(Q(phone__in=wanted) | Q(email__in=wanted)).values_list("phone", "email")
    if unused := wanted - {address for pair in in_use for address in pair}:
        consent.forget(unused)
