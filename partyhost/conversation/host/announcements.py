"""The host's own words to guests."""

from django.utils.translation import gettext as _

from partyhost.conversation.outgoing.notices import send_notices
from partyhost.parties import guests
from partyhost.parties.models import Guest, Party
from partyhost.parties.parsing.text import tidy
from partyhost.parties.problems import Problem

LONGEST_ANNOUNCEMENT = 600


def announce(party: Party, text: str) -> int:
    """Send the host's words to everyone who has not said no. Returns how many can be reached."""
    listed = guests.of(party).exclude(rsvp=Guest.Rsvp.OUT)
    if not (count := send_notices(party, dict.fromkeys(listed, signed(party, text)))):
        raise Problem(_("No guest can be reached yet, so nothing was sent."))
    return count


def signed(party: Party, text: str) -> str:
    text = tidy(text, many_lines=True)
    if not text:
        raise Problem(_("Write your message first."), "text")
    if len(text) > LONGEST_ANNOUNCEMENT:
        raise Problem(_("A message can be at most 600 characters."), "text")
    sender = f"{party.host_name} ({party.name})" if party.host_name else party.name
    return f"{sender}: {text}"
