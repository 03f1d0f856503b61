"""The last few messages that we sent a guest, as their page lists them."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.utils import timezone

from notifications.models import Outgoing
from partyhost.conversation.outgoing import memos, routing
from partyhost.parties.models import Guest, Party

MOST_SHOWN = 6


def addresses_of(guest: Guest) -> list[str]:
    owner = guest.spoken_for_by
    return [address for address in (owner.phone, owner.email, routing.practice_address(guest)) if address]


def sent_to(party: Party, listed: Iterable[Guest]) -> QuerySet[Outgoing]:
    addresses = {address for guest in listed for address in addresses_of(guest)}
    sent = Outgoing.objects.filter(topic=party.topic_id, contact__address__in=addresses)
    return sent.exclude(state=Outgoing.State.DROPPED)


def shown_to(guest: Guest, wards: list[Guest]) -> list[Outgoing]:
    """Newest first."""
    latest = sent_to(guest.party, [guest]).defer("html").order_by("-pk")[: MOST_SHOWN * 4]
    # On a shared phone, a message that is also for someone else may hold their secrets or their link.
    ours = {guest.pk, *(ward.pk for ward in wards)}
    own = [each for each in latest if (readers := memos.of(each).guests) and ours.issuperset(readers)]
    return [each for each in own if not (guest.party.is_draw and _is_held(each))][:MOST_SHOWN]


def _is_held(message: Outgoing) -> bool:
    """Some of a draw's messages are delayed, so that their timing does not give away who caused them."""
    memo, now = memos.of(message), timezone.now()
    waits = isinstance(memo, memos.NoticeMemo) and memo.not_before and memo.not_before > now
    return message.state == Outgoing.State.WAITING and bool(waits or message.not_before > now)
