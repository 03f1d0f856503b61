"""What a guest can send at any time, besides a move."""

from collections.abc import Callable

from django.db import transaction
from django.utils.translation import gettext as _

from partyhost.conversation.host import invitations
from partyhost.conversation.incoming.commands import details, lookups, parcels
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import read_command
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem

HANDLERS: dict[str, Callable[[MessageContext, str], None]] = {
    "in": details.say_in,
    "out": details.say_out,
    "gift": details.enter_gift,
    "address": details.enter_address,
    "wear": details.enter_clothes,
    "news": details.choose_news,
    "erase": details.erase,
    "sent": parcels.say_sent,
    "got": parcels.say_got,
    "look": lookups.look,
    "more": lookups.more,
    "rules": lookups.rules,
    "commands": lookups.list_commands,
}

# For a contact in several parties: the kind of party that a word is most likely meant for.
STATUS_THAT_NEEDS = {
    **dict.fromkeys(["in", "out", "gift"], Party.Status.PLANNING),
    **dict.fromkeys(["sent", "got"], Party.Status.FINISHED),
}


def obey(context: MessageContext) -> bool:
    """Act on the message if it is a command, and say whether it was."""
    command = read_command(context.text)
    word, rest = (command.word, command.rest) if command else ("", "")
    planning = context.party.status == Party.Status.PLANNING
    undecided = planning and any(guest.rsvp == Guest.Rsvp.UNKNOWN for guest in context.meant)
    if word in ("yes", "no") and undecided:
        word = "in" if word == "yes" else "out"
    if planning and word not in HANDLERS and context.message.attachments.exists():
        word, rest = "gift", ""
    if command and command.is_about_the_table and context.question:
        return False
    if word in ("sent", "got") and context.party.status != Party.Status.FINISHED:
        word = "thanks" if word == "got" else ""
    if word in HANDLERS:
        try:
            with transaction.atomic():
                HANDLERS[word](context, rest)
        except Problem as problem:
            context.say(_("%(problem)s Nothing was changed.") % {"problem": problem})
        return True
    # A pleasantry needs no answer, unless we are waiting for a real one.
    return word in ("yes", "thanks") and not context.question and not (undecided and context.guest.invited_at)


def explain_what_to_send(context: MessageContext) -> None:
    party = context.party
    due = invitations.owed(party, [context.guest])[context.guest]
    advice = invitations.how_to_give(party, due[0]) if due else _("The game has not started yet.")
    sorry = _("Sorry, we did not understand that.")
    context.say(f"{sorry} {advice} " + _("Send COMMANDS for all you can do."), nonsense=True)
