"""Erasing a guest from a party that may be in the middle of its game. The caller holds the lock."""

import re

from django.db.models import Q

from notifications.channels.registry import PRACTICE
from notifications.models import Contact, Incoming, Outgoing
from partyhost.conversation.after import deliveries
from partyhost.conversation.host import edits, players
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import memos
from partyhost.conversation.play import rerouting
from partyhost.parties import guests, privacy, shipping
from partyhost.parties.models import Guest, Party

UNSENT = [Outgoing.State.WAITING, Outgoing.State.SENDING]


def erase(party: Party, guest: Guest) -> None:
    wards = [other for other in guests.of(party) if other.spoken_for_by == guest != other]
    awaited = shipping.won_gifts(party).filter(winner=guest, parcel__isnull=False, parcel__sent_at=None)
    senders = {gift.bringer_id for gift in awaited if gift.bringer_id}
    if guest.table_id:
        players.let_leave(party, guest)
    untold = _erase_messages(guest)
    about_them = [each.pk for each in party.host_messages.all() if _naming(guest).search(each.text)]
    party.host_messages.filter(Q(guest=guest) | Q(pk__in=about_them)).delete()
    # Another's may hold the address of a household that they shared.
    party.checks.update(state="", stored_proposals=[])
    party.last_changes.all().delete()
    privacy.erase_guest(guest)
    # Questions hold names as they were sent.
    party.questions.exclude(state=Question.State.OPEN).delete()
    edits.take_in_edits(party)
    rerouting.reroute(party, wards)
    if party.status == Party.Status.FINISHED:
        deliveries.tell_plans(party, untold | senders)


def _naming(guest: Guest) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(guest.name)}(?!\w)")


def _erase_messages(guest: Guest) -> set[int]:
    """Their own messages, and any to others that name them, since those may give their address.

    Returns the guests whose unsent messages went with them.
    """
    topic, named = guest.party.topic, _naming(guest)
    blanked, contacts, untold = [], set(), set()
    for message in topic.outgoing.only("body", "memo", "state", "contact", "topic"):
        memo = memos.of(message)
        if guest.pk in memo.guests:
            contacts.add(message.contact_id)
        elif not named.search(message.body):
            continue
        # A turn that is on its way to somebody else must still arrive.
        others_turn = isinstance(memo, memos.GameMemo) and memo.guests != (guest.pk,)
        if not (others_turn and message.state in UNSENT):
            blanked.append(message.pk)
            untold |= set(memo.guests if message.state in UNSENT else ())
    topic.outgoing.filter(pk__in=blanked, state=Outgoing.State.WAITING).update(state=Outgoing.State.DROPPED)
    privacy.blank(topic.outgoing.filter(pk__in=blanked))
    Incoming.objects.filter(topic=topic, contact__in=contacts).update(body="")
    own_phone = Contact.objects.filter(pk__in=contacts, channel=PRACTICE.key)
    for address in filter(None, [guest.phone, guest.email]):
        if not guest.party.guests.exclude(pk=guest.pk).filter(Q(phone=address) | Q(email=address)).exists():
            own_phone.filter(address__endswith=f"/{address}").delete()
    return untold
