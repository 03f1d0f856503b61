"""The notes and wishes in a message, and the last of our messages that it may answer."""

import re
from datetime import timedelta

from django.utils import timezone
from msgspec.structs import replace

from notifications.models import Outgoing
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.models import SantaNote
from partyhost.conversation.outgoing import memos
from partyhost.conversation.reading import Said, unwrap
from partyhost.conversation.reading.english.santa import openings
from partyhost.conversation.reading.languages import in_any_language
from partyhost.conversation.reading.santa.dictating import take_dictated
from partyhost.conversation.reading.santa.noting import card_in, without_signature
from partyhost.conversation.reading.santa.typed import Circle, after
from partyhost.conversation.santa import notes

_STILL_ANSWERED = timedelta(days=3)


def last_message(context: MessageContext, but_for: int | None = None) -> Outgoing | None:
    """The last message of ours that they can have read, leaving out the id `but_for`.

    An unsent one counts only if it is our answer to their previous message.
    """
    sent = context.contact.outgoing.filter(topic=context.party.topic_id).exclude(pk=but_for or 0)
    left = sent.filter(first_tried_at__gt=timezone.now() - _STILL_ANSWERED).order_by("-first_tried_at", "-pk")
    return (
        sent.filter(state=Outgoing.State.WAITING, memo__kind__in=memos.kinds(memos.AnswerMemo)).last()
        or left.first()
    )


def last_note(context: MessageContext, but_for: int | None = None) -> SantaNote | None:
    """The note that they may be answering: the one that their email replies to, or our last message."""
    answered = context.message.answers
    last = answered if answered and notes.told_in(answered) else last_message(context, but_for)
    return notes.told_in(last) if last else None


def unanswered_note(context: MessageContext) -> SantaNote | None:
    """A note that has come since they last wrote, though other news may have followed it."""
    before = context.contact.incoming.exclude(pk=context.message.pk).order_by("received_at").last()
    since = timezone.now() - _STILL_ANSWERED
    since = max(since, before.received_at) if before else since
    sent = context.contact.outgoing.filter(topic=context.party.topic_id, first_tried_at__gt=since)
    last = sent.filter(key__startswith=notes.KEY).order_by("first_tried_at", "pk").last()
    return notes.told_in(last) if last else None


def circle_of(context: MessageContext, note: SantaNote | None) -> Circle:
    """The names that the reader needs, to tell whom a note or a wish is for."""
    given = context.party.pairings.filter(gift__bringer__in=context.meant)
    recipients = list(given.values_list("recipient__name", flat=True))
    return Circle(
        tuple(recipients),
        context.party.host_name,
        tuple(name for name in context.roster.names.values() if name not in recipients),
        {guest.key: guest.name for guest in context.guests} if context.guests[1:] else {},
        "" if not note else "from santa" if note.from_santa else "from recipient",
    )


def take(context: MessageContext, words: str, circle: Circle) -> tuple[list[Said], str]:
    """The notes and wishes that have a keyword, and the rest of the message."""
    # "Dear Santa" has been taken off as a greeting.
    if words and (letter := after(in_any_language(openings.GREETS_SANTA), context.text)):
        letter = context.whole(context.unwrapped(letter) or letter)
        return [Said("to santa", without_signature(letter, context.guest.name))], ""
    found, left = take_dictated(words, circle)
    if found and words.endswith(found[-1].rest) and found[-1].rest:
        found[-1] = _ended(context, found[-1])
    return found, left


def unsigned(context: MessageContext, words: str) -> str:
    """The words without a signature. On a shared phone, that may be of anyone who uses it."""
    for guest in context.guests[1:]:
        words = unwrap(f"ASK {words}", guest.name).removeprefix("ASK ")
    for guest in context.guests:
        words = without_signature(words, guest.name)
    # Lines like a business card are cut only after a blank line. Straight below a question, they may be its
    # choices.
    card = card_in(words)
    return words.removesuffix(card) if re.match(r"[ \t]*\n\s*\n", card) else words


def _ended(context: MessageContext, said: Said) -> Said:
    """Settle where a note ends. If that is in doubt, a Santa's note is marked as unsure, to be checked."""
    rest = context.whole(said.rest)
    if said.word != "ask":
        return replace(said, rest=without_signature(rest, context.guest.name))
    ending = rest.removeprefix(said.rest)
    is_sure = said.sure and not (ending or card_in(said.rest))
    return replace(said, rest=unsigned(context, said.rest) + ending.partition("\n")[0], sure=is_sure)
