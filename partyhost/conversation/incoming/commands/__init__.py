"""What a guest can send at any time, besides a move. `table` has a row for each command."""

from django.db import transaction
from django.utils.translation import gettext as _

from partyhost.conversation.host import reminders
from partyhost.conversation.incoming.commands.table import COMMANDS
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said, read_command
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem

__all__ = ["COMMANDS", "explain_what_to_send", "keywords", "obey", "read"]


def keywords() -> frozenset[str]:
    return frozenset(COMMANDS)


def read(text: str) -> Said | None:
    return read_command(text, {word: command.wording for word, command in COMMANDS.items()})


def obey(context: MessageContext) -> bool:
    """Act on the message if it is a command, and say whether it was."""
    command = read(context.text)
    word, rest = (command.word, command.rest) if command else ("", "")
    planning = context.party.status == Party.Status.PLANNING
    undecided = planning and any(guest.rsvp == Guest.Rsvp.UNKNOWN for guest in context.meant)
    if word in ("yes", "no") and undecided:
        word = "in" if word == "yes" else "out"
    if planning and word not in COMMANDS and context.message.attachments.exists():
        word, rest = "gift", ""
    if command and command.is_about_the_table and context.question:
        return False
    if word in ("sent", "got") and context.party.status != Party.Status.FINISHED:
        word = "thanks" if word == "got" else ""
    if word in COMMANDS and COMMANDS[word].allowed(context):
        try:
            with transaction.atomic():
                COMMANDS[word].handler(context, rest)
        except Problem as problem:
            context.say(_("%(problem)s Nothing was changed.") % {"problem": problem})
        return True
    # A pleasantry needs no answer, unless we are waiting for a real one.
    return word in ("yes", "thanks") and not context.question and not (undecided and context.guest.invited_at)


def explain_what_to_send(context: MessageContext) -> None:
    party = context.party
    due = reminders.owed(party, [context.guest])[context.guest]
    advice = reminders.how_to_give(party, due[0]) if due else _("The game has not started yet.")
    sorry = _("Sorry, we did not understand that.")
    context.say(f"{sorry} {advice} " + _("Send COMMANDS for all you can do."), nonsense=True)
