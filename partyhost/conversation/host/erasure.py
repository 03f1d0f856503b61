"""Erasing a guest from a party that may be in the middle of its game. The caller holds the lock."""

from partyhost.conversation.after import deliveries
from partyhost.conversation.host import controls
from partyhost.conversation.models import Question
from partyhost.parties import guests, privacy, shipping
from partyhost.parties.models import Guest, Party


def erase(party: Party, guest: Guest) -> None:
    wards = [other for other in guests.of(party) if other.spoken_for_by == guest != other]
    awaited = shipping.won_gifts(party).filter(winner=guest, parcel__isnull=False, parcel__sent_at=None)
    senders = {gift.bringer_id for gift in awaited if gift.bringer_id}
    if guest.table_id:
        controls.let_leave(party, guest)
    untold = privacy.erase_guest(guest)
    # Questions hold names as they were sent.
    party.questions.exclude(state=Question.State.OPEN).delete()
    controls.take_in_edits(party)
    controls.reroute(party, wards)
    if party.status == Party.Status.FINISHED:
        deliveries.tell_plans(party, untold | senders)
