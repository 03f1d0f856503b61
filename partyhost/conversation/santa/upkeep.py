"""What a draw needs from the clock, and from an erasure."""

from collections.abc import Collection
from datetime import datetime

from django.db.models import Q, QuerySet

from notifications.models import Outgoing
from partyhost.conversation.models import SantaNote
from partyhost.conversation.outgoing import memos
from partyhost.conversation.outgoing.readers import later
from partyhost.conversation.santa import drawing, notes, telling, wording
from partyhost.parties.models import Guest, Pairing, Party
from partyhost.parties.santa import pairings


def due(now: datetime) -> QuerySet[Party]:
    written = SantaNote.objects.filter(due_at__lte=now).values("party")
    drawn = Pairing.objects.filter(Q(wishes_due_at__lte=now) | Q(remind_at__lte=now)).values("party")
    return Party.objects.filter(Q(pk__in=written) | Q(pk__in=drawn))


def catch_up(party: Party) -> None:
    notes.pass_on_due(party)
    telling.tell_of_wishes(party)
    telling.remind_unseen(party)


def end_if_forgotten(party: Party) -> None:
    if party.status == Party.Status.DRAWN:
        drawing.end_unrevealed(party)


def after_erasure(party: Party, erased: int, wards: Collection[Guest], dropped: Collection[Outgoing]) -> None:
    """Delete the erased guest's notes, and tell their Santa and anyone whose match may now be lost.

    `wards` got their messages through that guest, and `dropped` are the unsent messages that the erasure
    took.
    """
    party.santa_notes.filter(Q(santa=erased) | Q(recipient=erased)).delete()
    if party.status != Party.Status.DRAWN:
        return
    unsent = [message for message in dropped if message.key == telling.key_for(party)]
    untold = party.guests.filter(pk__in=[pk for message in unsent for pk in memos.of(message).guests])
    for each in pairings.of(party, Q(recipient=erased)):
        if each.santa not in untold and not each.is_sent:
            telling.notify(party, {each.santa: later(wording.details, each)})
    telling.tell_afresh(party, [*wards, *untold])
