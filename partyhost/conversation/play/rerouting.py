"""Putting open questions again, when their guests are to be reached another way."""

from collections.abc import Collection

from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.outgoing.readers import later
from partyhost.conversation.play import questions
from partyhost.conversation.play.asking import tell
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.wording.text import sentences
from partyhost.parties.models import Guest, Party


def reroute(party: Party, listed: Collection[Guest] = ()) -> None:
    """Put these guests' open questions again, and any whose guest is now to be reached another way."""
    if notes := asked_again(party, listed):
        tell(party, notes)


def welcome_back(party: Party, listed: Collection[Guest]) -> None:
    """Tell those who opted back in where they stand. Any who have a question learn it from that."""
    asked = {question.guest_id for question in questions.open_in(party.pk)}
    playing = [guest for guest in listed if guest.pk not in asked and guest.autoplay != Guest.Autoplay.LEFT]
    if notes := [_standing(party, guest.table_id, guest) for guest in playing if guest.table_id]:
        tell(party, notes)


def asked_again(party: Party, listed: Collection[Guest]) -> list[Note]:
    asked = questions.with_guests(party)
    directory = routing.Directory(party, [question.guest for question in asked])

    def is_misplaced(question: Question) -> bool:
        if question.contact_id:
            return question.contact_id not in [contact.pk for contact in directory.contacts(question.guest)]
        return question.guest.autoplay != Guest.Autoplay.LEFT and bool(directory.route(question.guest))

    # The one that a shared phone is being asked stays ahead of those that are queued.
    moving = sorted((q for q in asked if q.guest in listed or is_misplaced(q)), key=lambda q: q.queued)
    return [_standing(party, question.table_id, question.guest, question) for question in moving]


def _standing(party: Party, table_id: int, guest: Guest, question: Question | None = None) -> Note:
    table = LoadedTable.at(party, table_id)
    # A question says for itself that the game is paused.
    words = later(lambda: sentences("" if question else table.if_paused(), table.standing(guest)))
    return Note(guest, words, question=question)
