"""Turning words into an outgoing row for one contact."""

from collections.abc import Sequence
from typing import Any

from django.utils import timezone
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from notifications import config
from notifications.models import Contact, Outgoing
from partyhost.conversation.outgoing import emails
from partyhost.conversation.outgoing.routing import EMAIL, SMS
from partyhost.parties.hours import next_waking
from partyhost.parties.models import Guest, Party


def draft(
    party: Party,
    contact: Contact,
    readers: Sequence[Guest],
    text: str,
    *,
    kind: str,
    quiet: bool | None = None,
    extras: emails.Extras | None = None,
    memo: dict[str, Any] | None = None,
    **fields: Any,
) -> Outgoing:
    """An unsaved message. A `quiet` text waits out its reader's night, as a slow game's do by default."""
    quiet = contact.channel == SMS and (party.pace == Party.Pace.SLOW if quiet is None else quiet)
    notes = {
        "kind": kind,
        "party": party.pk,
        "guests": [guest.pk for guest in readers],
        "quiet": quiet,
        **(memo or {}),
    }
    message = Outgoing(contact=contact, topic_id=party.topic_id, body=text, memo=notes, **fields)
    if quiet:
        message.not_before = next_waking(readers[0].spoken_for_by, timezone.now())
    if contact.channel == EMAIL:
        emails.dress(message, party, readers[0], extras or emails.Extras())
    return message


def names_of(listed: Sequence[Guest]) -> str:
    return str(get_text_list([guest.name for guest in listed], _("and")))


def page_link(guest: Guest) -> str:
    """Their own page, or "" when this installation has no address that guests can reach."""
    base = config.public_url()
    return base + guest.path if base else ""
