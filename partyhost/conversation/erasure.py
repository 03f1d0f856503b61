"""Erasing a guest from a party that may be in the middle of its game. The caller holds the lock."""

from partyhost.conversation import controls, questions
from partyhost.conversation.models import Question
from partyhost.conversation.sitting import Sitting
from partyhost.parties import privacy
from partyhost.parties.models import Guest, Party


def erase(party: Party, guest: Guest) -> None:
    if guest.table_id:
        controls.let_leave(party, guest)
    table_id = guest.table_id
    privacy.erase_guest(guest)
    # Questions hold names as they were sent.
    party.questions.exclude(state=Question.State.OPEN).delete()
    if table_id:
        questions.reword(Sitting.at(party, table_id))
