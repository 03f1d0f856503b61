"""Game messages: at most one for each contact, merged with whatever has not left yet."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from notifications.models import Contact, Outgoing
from notifications.outgoing import outbox
from partyhost.conversation import wording
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import emails, routing
from partyhost.conversation.outgoing.composing import draft
from partyhost.conversation.play import questions
from partyhost.parties import guests
from partyhost.parties.models import Gift, Guest, Party

MOST_NEWS_ITEMS = 3


@dataclass(frozen=True)
class Note:
    """What one guest is to be told."""

    guest: Guest
    story: str = ""
    result: str = ""
    question: Question | None = None
    news_only: bool = False
    passing: bool = False  # Only of use with its question, as a nudge is.
    gift: Gift | None = None  # Pictured in an email.
    takes_back_result: bool = False
    start: int = 0  # The first listed option to show.


def tell(
    party: Party,
    notes: Sequence[Note],
    *,
    closed: Sequence[Question] = (),
    wrote: Contact | None = None,
    skip: Collection[str] = (),
    everyone: Sequence[Guest] = (),
    standing: Sequence[Question] | None = None,
) -> None:
    """Store the notes' questions and send the notes. The caller holds the party's lock.

    `closed` are questions that just ended, which may make room for a queued one. `wrote` is the contact
    being answered: it is preferred, and is awake whatever the hour. `skip` names channels that failed.
    `everyone` and `standing` are the party's guests and open questions, where the caller has just read them.
    """
    directory = routing.Directory(party, [note.guest for note in notes])
    standing = questions.open_in(party.pk) if standing is None else standing
    open_questions = {question.guest_id: question for question in standing}
    inboxes: dict[Contact, list[Note]] = defaultdict(list)
    changed = []
    for note in notes:
        has_left = note.guest.autoplay == Guest.Autoplay.LEFT and not note.result
        contact = None if has_left else directory.route(note.guest, prefer=wrote, skip=skip)
        if note.question:
            questions.place(note.question, note.guest, contact, opted_out=directory.opted_out(note.guest))
            open_questions.pop(note.guest.pk, None)
            changed.append(note.question)
        if contact:
            inboxes[contact].append(note)
    listed = {guest.pk: guest for guest in everyone or guests.everyone(party)}
    changed += _take_turns(listed, inboxes, list(open_questions.values()))
    questions.save(changed)

    still_open = {question.pk: question for question in [*open_questions.values(), *changed]}
    unsent = [question.contact_id for question in closed if question.contact_id and not question.asked_at]
    keys = {_key(party, pk) for pk in [*(contact.pk for contact in inboxes), *unsent]}
    reopened = {note.guest for note in notes if note.takes_back_result}
    for old in reversed(outbox.withdraw(keys)):
        earlier = notes_in(old, listed, still_open)
        inboxes[old.contact][:0] = [replace(n, result="") if n.guest in reopened else n for n in earlier]
    _send(party, inboxes, routing.sharing_guests(listed.values()), wrote, skip)


def notes_in(message: Outgoing, readers: dict[int, Guest], still_open: dict[int, Question]) -> list[Note]:
    """What a message that did not arrive was to say, and is still worth saying."""
    question = still_open.get(message.memo.get("question"))
    notes = [
        Note(readers[pk], story, result, news_only=news_only)
        for pk, story, result, news_only in message.memo["told"]
        if pk in readers
    ]
    if question and question.contact_id == message.contact_id and not question.queued:
        notes.append(Note(readers[question.guest_id], question=question))
    return notes


def _take_turns(
    listed: dict[int, Guest], inboxes: dict[Contact, list[Note]], others: list[Question]
) -> list[Question]:
    """Leave each contact with one question. Returns those of `others` whose turn has come."""
    busy = {question.contact_id for question in others if not question.queued}
    for contact, notes in inboxes.items():
        for place, note in enumerate(notes):
            if question := note.question:
                story = " ".join(filter(None, [question.story, note.story]))
                question.queued = contact.pk in busy
                question.story = story if question.queued and not note.passing else ""
                notes[place] = Note(note.guest) if question.queued else replace(note, story=story)
                busy.add(contact.pk)
    promoted = []
    for question in others:
        if question.contact_id not in busy and question.contact:
            guest = listed[question.guest_id]
            inboxes[question.contact].append(Note(guest, question.story, question=question))
            question.queued, question.story = False, ""
            busy.add(question.contact_id)
            promoted.append(question)
    return promoted


def _send(
    party: Party,
    inboxes: dict[Contact, list[Note]],
    sharing: set[int],
    wrote: Contact | None,
    skip: Collection[str],
) -> None:
    worthwhile = {contact: kept for contact, notes in inboxes.items() if (kept := _trimmed(notes))}
    if not worthwhile:
        return
    elsewhere = routing.playing_elsewhere(party, worthwhile)
    messages = []
    for contact, notes in worthwhile.items():
        asking = next((note for note in reversed(notes) if note.question), None)
        question = asking and asking.question
        composed = wording.compose(
            _story(notes, asking, sharing, party.name if contact.address in elsewhere else ""),
            question.prompt if question else None,
            results=[(n.guest.name if n.guest.pk in sharing else "", n.result) for n in notes if n.result],
            segments=None if contact.channel == routing.EMAIL else 2,
            start=asking.start if asking else 0,
        )
        priority = Outgoing.Priority.NEWS if all(n.news_only for n in notes) else Outgoing.Priority.ANSWER
        told = [[n.guest.pk, n.story, n.result, n.news_only] for n in notes if not n.passing]
        extras = emails.Extras(
            buttons=emails.buttons_for(question, asking.guest) if asking and question else [],
            gift=next((note.gift for note in reversed(notes) if note.gift), None),
        )
        message = draft(
            party,
            contact,
            list(dict.fromkeys(note.guest for note in ([asking, *notes] if asking else notes))),
            composed.text,
            kind="game",
            quiet=False if contact == wrote else None,
            extras=extras,
            memo={
                "told": told,
                "question": question and question.pk,
                "more": composed.next_start,
                "tried": [*skip],
            },
            key=_key(party, contact.pk),
            priority=Outgoing.Priority.QUESTION if question else priority,
        )
        messages.append(message)
    outbox.enqueue(messages)


def _trimmed(notes: list[Note]) -> list[Note]:
    """Without empty notes, and with only the latest of the news that has piled up."""
    said = [note for note in notes if note.story or note.result or note.question]
    stale = [note for note in said if note.news_only and not note.question][:-MOST_NEWS_ITEMS]
    return [note for note in said if not any(note is old for old in stale)]


def _story(notes: list[Note], asking: Note | None, sharing: set[int], party_name: str) -> str:
    """A paragraph for each guest, with the one who is asked last, next to their question."""
    stories: dict[Guest, list[str]] = defaultdict(list)
    for note in notes:
        if note.story:
            stories[note.guest].append(note.story)
    if asking:
        stories[asking.guest] = stories.pop(asking.guest, [])
    lines = [f"({party_name})"] if party_name else []
    for guest, told in stories.items():
        label = [_("For %(name)s:") % {"name": guest.name}] if guest.pk in sharing else []
        lines.append(" ".join(label + told))
    return "\n".join(filter(None, lines))


def _key(party: Party, contact_id: int) -> str:
    return f"game:{party.pk}:{contact_id}"
