"""Game messages: at most one for each contact, merged with whatever has not left yet."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace

from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from notifications import segments
from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Outgoing
from notifications.outgoing import outbox
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import emails, memos, routing, staleness
from partyhost.conversation.outgoing.composing import draft
from partyhost.conversation.outgoing.readers import Words, for_reader, in_every_language
from partyhost.conversation.wording.layout import Composed, compose
from partyhost.conversation.wording.text import ending, one_line, sentences, without
from partyhost.parties.models import Gift, Guest, Party

MOST_NEWS_ITEMS = 3


@dataclass(frozen=True)
class Note:
    """What one guest is to be told."""

    guest: Guest
    story: Words = ""
    result: str = ""
    question: Question | None = None
    news_only: bool = False
    passing: bool = False  # Dropped, not kept for later, if its question is. A nudge is one.
    nudge: str = ""  # The sentence of its story that says how much time is left.
    gift: Gift | None = None  # Pictured in an email.
    takes_back_result: bool = False
    start: int = 0  # The first listed option to show.
    up_next: str = ""  # Says that they are next, and is taken out once they no longer are.
    tips: str = ""
    if_free: bool = False  # Not worth a text of its own.
    by_day: bool = False  # Waits out the night even on a channel that would wake nobody.
    sections: tuple[emails.Section, ...] = ()  # What an email adds.

    @property
    def words(self) -> str:
        return sentences(str(self.story), self.up_next, self.tips)

    @property
    def segments(self) -> int:
        return segments.count(self.words, self.guest.party.drops_accents)


def guests_in(message: Outgoing, still_open: dict[int, Question]) -> list[int]:
    """The ids of the readers that `notes_in` needs for it."""
    memo = memos.of(message)
    if not isinstance(memo, memos.GameMemo):
        return []
    asked = still_open.get(memo.question or 0)
    return [told.guest for told in memo.told] + ([asked.guest_id] if asked else [])


def notes_in(message: Outgoing, readers: dict[int, Guest], still_open: dict[int, Question]) -> list[Note]:
    """What a message that did not arrive was to say, and is still worth saying."""
    memo = memos.of(message)
    if not isinstance(memo, memos.GameMemo):
        return []
    question = still_open.get(memo.question or 0)
    notes = [
        Note(
            readers[t.guest],
            t.story,
            t.result,
            news_only=t.news_only,
            takes_back_result=t.undone,
            up_next=t.up_next,
            tips=t.tips,
        )
        for t in memo.told
        if t.guest in readers
    ]
    notes = [replace(n, up_next="") if n.up_next and not staleness.is_next(n.guest.pk) else n for n in notes]
    if not question:
        notes = [replace(note, story=_without_the_call(note)) for note in notes]
    if question and question.contact_id == message.contact_id and not question.queued:
        notes.append(Note(readers[question.guest_id], question=question))
    return notes


def _without_the_call(note: Note) -> str:
    """Its story, less the words that called them to a turn which is now over."""
    by_name = format_lazy(gettext_lazy("Your turn, {name}!"), name=one_line(note.guest.name))
    with for_reader(note.guest):
        calls = [*in_every_language(by_name), *in_every_language(gettext_lazy("Your turn!"))]
    story = str(note.story)
    for call in calls:
        story = without(story, call)
    return story


def send(
    party: Party,
    inboxes: dict[Contact, list[Note]],
    sharing: set[int],
    wrote: Contact | None,
    skip: Collection[str],
) -> None:
    """Queue one message for each contact. `sharing` has the guests whose part must say whom it is for."""
    worthwhile = {contact: kept for contact, notes in inboxes.items() if (kept := _trimmed(contact, notes))}
    if not worthwhile:
        return
    elsewhere = routing.playing_elsewhere(party, worthwhile)
    messages = []
    for contact, notes in worthwhile.items():
        with for_reader(notes[-1].guest):
            heading = party.name if contact.address in elsewhere else ""
            drafts = [
                _message(party, contact, each, sharing, heading, contact == wrote, skip)
                for each in _with_and_without_extras(contact, notes)
            ]
            messages.append(min(drafts, key=lambda each: segments.count(each.body, each.drops_accents)))
    outbox.enqueue(messages)


def _with_and_without_extras(contact: Contact, notes: list[Note]) -> list[list[Note]]:
    """Versions to choose the cheaper of, since on a shared phone an `if_free` note may add a segment."""
    needed = [note for note in notes if not note.if_free]
    return [notes, needed] if TRANSPORTS[contact.channel].costs_money and needed != notes else [notes]


def _message(
    party: Party,
    contact: Contact,
    notes: list[Note],
    sharing: set[int],
    heading: str,
    awake: bool,
    skip: Collection[str],
) -> Outgoing:
    asking = next((note for note in reversed(notes) if note.question), None)
    question = asking.question if asking else None
    transport = TRANSPORTS[contact.channel]

    def worded(longest_story: int | None) -> Composed:
        return compose(
            _story(notes, asking, sharing, heading, longest_story),
            question.prompt if question else None,
            results=[(n.guest.name if n.guest.pk in sharing else "", n.result) for n in notes if n.result],
            segments=transport.page_segments,
            drops_accents=party.drops_accents,
            start=asking.start if asking else 0,
            is_repeat=bool(asking and asking.passing and not (asking.nudge or asking.news_only)),
        )

    composed = worded(None)
    # A game that plays itself can tell more than a text holds. Its question or result must still arrive.
    if transport.longest_body and len(composed.text) > transport.longest_body:
        room = transport.longest_body - len(worded(0).text)
        composed = worded(room // len({note.guest for note in notes}))
    memo = memos.GameMemo(
        told=tuple(
            memos.Told(
                n.guest.pk, str(n.story), n.result, n.news_only, n.up_next, n.tips, n.takes_back_result
            )
            for n in notes
            if not n.passing
        ),
        question=question.pk if question else None,
        more_from=composed.next_start,
        nudge=asking.nudge if asking else "",
        up_next=next((note.guest.pk for note in reversed(notes) if note.up_next), None),
        tried=tuple(skip),
    )
    extras = emails.Extras(
        buttons=emails.buttons_for(question, asking.guest, asking.start) if asking and question else [],
        gift=next((note.gift for note in reversed(notes) if note.gift), None),
        sections=next((note.sections for note in reversed(notes) if note.sections), ()),
        choices=len(question.prompt.options) if question else 0,
    )
    priority = Outgoing.Priority.NEWS if all(n.news_only for n in notes) else Outgoing.Priority.ANSWER
    return draft(
        party,
        contact,
        list(dict.fromkeys(note.guest for note in ([asking, *notes] if asking else notes))),
        composed.text,
        memo,
        quiet=False if awake else None,
        by_day=all(note.by_day for note in notes),
        extras=extras,
        key=key_for(party, contact.pk),
        priority=Outgoing.Priority.QUESTION if question else priority,
    )


def _trimmed(contact: Contact, notes: list[Note]) -> list[Note]:
    """Without empty notes, and with only the latest of the news that has piled up."""
    said = [note for note in notes if note.words or note.result or note.question]
    if TRANSPORTS[contact.channel].costs_money and all(note.if_free for note in said):
        return []
    if any(note.result for note in said):
        said = [replace(note, up_next="", tips="") for note in said]
    news = [note for note in said if note.news_only and not (note.question or note.passing)]
    stale = news[:-MOST_NEWS_ITEMS]
    kept = (replace(note, story="") if any(note is old for old in stale) else note for note in said)
    return [note for note in kept if note.words or note.result or note.question]


def _story(
    notes: list[Note], asking: Note | None, sharing: set[int], party_name: str, longest: int | None
) -> str:
    """A paragraph for each guest, with the one who is asked last, next to their question."""
    stories: dict[Guest, list[str]] = defaultdict(list)
    for note in notes:
        if note.story:
            stories[note.guest].append(str(note.story))
    for note in notes:
        if last_words := sentences(note.up_next, "" if asking else note.tips):
            stories[note.guest].append(last_words)
    if asking:
        stories[asking.guest] = stories.pop(asking.guest, [])
    lines = [f"({party_name})"] if party_name else []
    # Tips that were held come first, so as not to stand between a story and its question.
    lines += [note.tips for note in notes if asking]
    for guest, told in stories.items():
        label = [_("For %(name)s:") % {"name": guest.name}] if guest.pk in sharing else []
        story = sentences(*told)
        lines.append(sentences(*label, story if longest is None else ending(story, longest)))
    return "\n".join(filter(None, lines))


def key_for(party: Party, contact_id: int) -> str:
    return f"game:{party.pk}:{contact_id}"
