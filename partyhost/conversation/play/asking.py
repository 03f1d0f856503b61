"""Putting questions to guests: one at a time for each contact, with whatever else they are to be told."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import reduce

from django.utils.translation import gettext_lazy

from notifications.models import Contact
from notifications.outgoing import outbox
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import game_messages, routing
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.outgoing.readers import in_every_language, render
from partyhost.conversation.outgoing.roster import Roster
from partyhost.conversation.play import questions
from partyhost.conversation.play.news import recaps
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.wording.text import sentences, without
from partyhost.parties.models import Guest, Party

_PAUSED = gettext_lazy("The game is paused. We will ask you when it goes on.")


def tell(
    party: Party,
    notes: Sequence[Note],
    *,
    closed: Sequence[Question] = (),
    wrote: Contact | None = None,
    skip: Collection[str] = (),
    table: LoadedTable | None = None,
    standing: Sequence[Question] = (),
) -> None:
    """Store the notes' questions and send the notes. The caller holds the party's lock.

    `closed` are questions that just ended, which may make room for a queued one. `wrote` is the contact
    being answered: it is preferred, and is awake whatever the hour. `skip` names channels that failed.
    A move gives its `table` and the questions `standing` there, so that the other tables are not read.
    """
    roster = table.roster if table else Roster(party)
    directory = routing.Directory(party, [note.guest for note in notes])
    if not table:
        standing = questions.open_in(party.pk)
    elif table.is_one_of_several:
        concerned = {contact.pk for note in notes for contact in directory.contacts(note.guest)}
        concerned.update(question.contact_id for question in [*closed, *standing] if question.contact_id)
        standing = sorted([*standing, *questions.open_at_other_tables(table, concerned)], key=lambda q: q.pk)
    open_questions = {question.guest_id: question for question in standing}
    inboxes: dict[Contact, list[Note]] = defaultdict(list)
    changed = []
    for note in (replace(note, story=render(note.story, note.guest)) for note in notes):
        has_left = note.guest.autoplay == Guest.Autoplay.LEFT and not note.result
        contact = None if has_left else directory.route(note.guest, prefer=wrote, skip=skip)
        if note.question:
            questions.place(note.question, note.guest, contact, opted_out=directory.opted_out(note.guest))
            open_questions.pop(note.guest.pk, None)
            changed.append(note.question)
        if contact:
            inboxes[contact].append(note)
    changed += _take_turns(roster, inboxes, list(open_questions.values()))
    questions.save(changed)

    still_open = {question.pk: question for question in [*open_questions.values(), *changed]}
    unsent = [question.contact_id for question in closed if question.contact_id and not question.asked_at]
    keys = {game_messages.key_for(party, pk) for pk in [*(contact.pk for contact in inboxes), *unsent]}
    reopened = {note.guest for note in notes if note.takes_back_result}
    withdrawn = outbox.withdraw(keys)
    readers = roster.with_ids(pk for old in withdrawn for pk in game_messages.guests_in(old, still_open))
    for old in reversed(withdrawn):
        earlier = game_messages.notes_in(old, readers, still_open)
        earlier = [replace(n, result="") if n.guest in reopened else n for n in earlier]
        inboxes[old.contact][:0] = [
            _up_to_date(party, note, undone=note.guest in reopened) for note in earlier
        ]
    if party.status == Party.Status.PAUSED:
        inboxes = {contact: [*map(_held_back, notes)] for contact, notes in inboxes.items()}
    sharing = routing.sharing_guests(party, [note.guest for notes in inboxes.values() for note in notes])
    recaps.add_to_mail(roster, inboxes, sharing)
    game_messages.send(party, inboxes, sharing, wrote, skip)


def _take_turns(roster: Roster, inboxes: dict[Contact, list[Note]], others: list[Question]) -> list[Question]:
    """Leave each contact with one question. Returns those of `others` whose turn has come."""
    busy = {question.contact_id for question in others if not question.queued}
    for contact, notes in inboxes.items():
        for place, note in enumerate(notes):
            if question := note.question:
                story = " ".join(filter(None, [question.story, str(note.story)]))
                question.queued = contact.pk in busy
                question.story = story if question.queued and not note.passing else ""
                notes[place] = Note(note.guest) if question.queued else replace(note, story=story)
                busy.add(contact.pk)
    promoted = []
    for question in others:
        if question.contact_id not in busy and question.contact:
            [guest] = roster.with_ids([question.guest_id]).values()
            inboxes[question.contact].append(Note(guest, question.story, question=question))
            question.queued, question.story = False, ""
            busy.add(question.contact_id)
            promoted.append(question)
    return promoted


def _up_to_date(party: Party, note: Note, *, undone: bool) -> Note:
    """An unsent note, without word of a pause that is over, or a "You're next" that an undo has changed."""
    if party.status != Party.Status.PAUSED:
        note = replace(
            note, story=reduce(without, in_every_language(_PAUSED), render(note.story, note.guest))
        )
    return replace(note, up_next="") if undone else note


def _held_back(note: Note) -> Note:
    """Nobody can answer during a pause, so a question waits until the game is resumed."""
    if not note.question:
        return note
    paused = render(_PAUSED, note.guest)
    return replace(note, question=None, story=sentences(str(note.story), paused) if note.story else "")
