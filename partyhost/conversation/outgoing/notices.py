"""Messages outside the game's own thread, which ask no question and are never merged."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from django.utils.translation import gettext as _

from notifications.models import Contact, Outgoing
from notifications.outgoing import outbox
from partyhost.conversation import wording
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.composing import draft, names_of
from partyhost.parties import guests
from partyhost.parties.models import Guest, Party

# Twilio refuses a body over 1,600 characters.
LONGEST_TEXT = 1500


def send_notices(
    party: Party,
    texts: Mapping[Guest, str],
    *,
    quiet: bool | None = None,
    skip: Collection[str] = (),
    key: str = "",
) -> int:
    """Send each guest their text, and return how many can be reached.

    Guests who share a contact get one message, and a text that they all have is said once.
    """
    directory = routing.Directory(party, texts)
    inboxes: dict[Contact, dict[str, list[Guest]]] = defaultdict(lambda: defaultdict(list))
    for guest, text in texts.items():
        if contact := directory.route(guest, skip=skip):
            inboxes[contact][text].append(guest)
    sharing = routing.sharing_guests(guests.of(party))
    messages = []
    for contact, letters in inboxes.items():
        readers = [guest for listed in letters.values() for guest in listed]
        paragraphs = [
            _("For %(name)s:") % {"name": names_of(listed)} + " " + text if listed[0].pk in sharing else text
            for text, listed in letters.items()
        ]
        memo = {"letters": [[guest.pk, texts[guest]] for guest in readers], "tried": [*skip]}
        for number, body in enumerate(pieces(contact, wording.defuse("\n".join(paragraphs)))):
            # Only the first piece is sent again by another channel, and it carries the whole letter.
            kind = "rest" if number else "letter"
            priority = Outgoing.Priority.NEWS
            messages.append(
                draft(
                    party,
                    contact,
                    readers,
                    body,
                    kind=kind,
                    quiet=quiet,
                    memo=memo,
                    priority=priority,
                    key=key,
                )
            )
    outbox.enqueue(messages)
    return sum(len(listed) for letters in inboxes.values() for listed in letters.values())


def pieces(contact: Contact, text: str) -> list[str]:
    """The text in as many messages as its channel needs, cut between lines."""
    if contact.channel == routing.EMAIL:
        return [text]
    bodies = [""]
    for line in wording.straighten(text).splitlines(keepends=True):
        if bodies[-1] and len(bodies[-1]) + len(line) > LONGEST_TEXT:
            bodies.append("")
        bodies[-1] += line
    return [body.strip() for body in bodies]
