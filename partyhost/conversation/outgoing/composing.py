"""Turning words into an outgoing row for one contact."""

from collections.abc import Sequence
from typing import Any

from django.utils import timezone
from msgspec.structs import replace

from notifications import config
from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Outgoing
from partyhost.conversation.outgoing import emails, memos
from partyhost.conversation.outgoing.readers import for_reader
from partyhost.conversation.wording.text import straighten
from partyhost.languages import formats
from partyhost.parties.hours import next_waking
from partyhost.parties.models import Guest, Party


def draft(
    party: Party,
    contact: Contact,
    readers: Sequence[Guest],
    text: str,
    memo: memos.Memo,
    *,
    quiet: bool | None = None,
    by_day: bool = False,
    extras: emails.Extras | None = None,
    **fields: Any,
) -> Outgoing:
    """An unsaved message. A `quiet` one waits out its reader's night, as a slow game's do by default.

    One that goes `by_day` does so even on a channel that would wake nobody.
    """
    transport = TRANSPORTS[contact.channel]
    quiet = (transport.has_quiet_hours or by_day) and (
        party.pace == Party.Pace.SLOW if quiet is None else quiet
    )
    memo = replace(memo, party=party.pk, guests=tuple(guest.pk for guest in readers), quiet=quiet)
    message = Outgoing(contact=contact, topic_id=party.topic_id, body=text, memo=memos.dump(memo), **fields)
    message.drops_accents = drops_accents(party, contact)
    if quiet:
        message.not_before = next_waking(readers[0].spoken_for_by, timezone.now())
    if transport.has_html:
        with for_reader(readers[0]):
            emails.dress(message, party, readers[0], extras or emails.Extras())
    return message


def drops_accents(party: Party, contact: Contact) -> bool:
    return party.drops_accents and TRANSPORTS[contact.channel].page_segments is not None


def pieces(contact: Contact, text: str) -> list[str]:
    """The text in as many messages as its channel needs, cut between lines."""
    longest = TRANSPORTS[contact.channel].longest_body
    if longest is None:
        return [text]
    bodies = [""]
    for line in straighten(text).splitlines(keepends=True):
        if bodies[-1] and len(bodies[-1]) + len(line) > longest:
            bodies.append("")
        bodies[-1] += line
    return [body.strip() for body in bodies]


def names_of(listed: Sequence[Guest]) -> str:
    return formats.listed([guest.name for guest in listed])


def page_links(readers: Sequence[Guest]) -> list[str]:
    """Their own pages, or none when this installation has no address that guests can reach."""
    if not (base := config.public_url()):
        return []
    # A carer's page leads to those of her children.
    own = [guest for guest in readers if guest.spoken_for_by == guest] or readers
    return [f"{guest.name}: {base}{guest.path}" if own[1:] else base + guest.path for guest in own]


def includes_host(party: Party, readers: Sequence[Guest]) -> bool:
    """Whether one of them seems to be the host. For a mere namesake, we only leave out the host's name."""
    host = party.host_name.casefold().split()
    return any(
        (guest.user_id and guest.user_id == party.owner_id)
        or (host and all(a == b for a, b in zip(guest.name.casefold().split(), host, strict=False)))
        for guest in readers
    )
