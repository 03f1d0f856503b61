"""Messages outside the game's own thread, which are never merged."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from notifications.models import Contact, Outgoing
from notifications.outgoing import outbox
from partyhost.conversation.outgoing import emails, memos, routing
from partyhost.conversation.outgoing.composing import draft, names_of, pieces
from partyhost.conversation.outgoing.readers import Words, for_reader, render
from partyhost.conversation.wording.text import defuse
from partyhost.parties.models import Guest, Party


def send_notices(
    party: Party,
    notices: Mapping[Guest, Words],
    *,
    quiet: bool | None = None,
    skip: Collection[str] = (),
    key: str = "",
    calendar: bool = False,
    about: Mapping[Guest, Collection[int]] | None = None,
    urgent: bool = False,
    reply_line: Words = "",
    wait: timedelta = timedelta(),
) -> int:
    """Send each guest their text, and return how many can be reached.

    Guests who share a contact get one message, and a text that they all have is said once.
    With `calendar`, an email carries the party's entry, which replaces the one that they have.
    `about` has the other guests whom each one's text names. A `reply_line` makes it a question.
    It is held for as long as `wait`.
    """
    directory = routing.Directory(party, notices)
    inboxes: dict[Contact, dict[Guest, str]] = defaultdict(dict)
    for guest, words in notices.items():
        if contact := directory.route(guest, skip=skip):
            inboxes[contact][guest] = render(words, guest)
    sharing = routing.sharing_guests(party, notices)
    messages, extras = [], emails.Extras(calendar=calendar)
    fields: dict[str, Any] = {
        "key": key,
        "priority": Outgoing.Priority.ANSWER if urgent else Outgoing.Priority.NEWS,
    }
    for contact, texts in inboxes.items():
        leaves = _after_those_held(contact, key, wait) if wait else None
        named = tuple(sorted({pk for guest in texts for pk in (about or {}).get(guest, ())}))
        said = {guest.pk: text for guest, text in texts.items()}
        ending = render(reply_line, next(iter(texts)))
        memo = memos.NoticeMemo(
            texts=said, tried=tuple(skip), about=named, reply_line=ending, not_before=leaves
        )
        for body in pieces(contact, "\n".join(filter(None, [_joined(texts, sharing), ending]))):
            messages.append(
                draft(party, contact, list(texts), body, memo, quiet=quiet, extras=extras, **fields)
            )
            memo = memos.NoticeMemo(about=named, not_before=leaves)
    outbox.enqueue(messages)
    return sum(map(len, inboxes.values()))


def _after_those_held(contact: Contact, key: str, wait: timedelta) -> datetime:
    """So that a correction does not arrive before what it corrects."""
    held = map(
        memos.of, contact.outgoing.filter(key=key, state=Outgoing.State.WAITING).only("memo", "contact")
    )
    times = (memo.not_before for memo in held if isinstance(memo, memos.NoticeMemo))
    return max(filter(None, [timezone.now() + wait, *times]))


def _joined(texts: Mapping[Guest, str], sharing: set[int]) -> str:
    readers: dict[str, list[Guest]] = defaultdict(list)
    for guest, text in texts.items():
        readers[text].append(guest)
    paragraphs = []
    for text, listed in readers.items():
        with for_reader(listed[0]):
            label = _("For %(name)s:") % {"name": names_of(listed)} + " " if listed[0].pk in sharing else ""
        paragraphs.append(label + text)
    return defuse("\n".join(paragraphs))
