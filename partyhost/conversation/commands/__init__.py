"""What a guest can send at any time, besides a move."""

from collections.abc import Callable

from django.db import transaction
from django.utils.translation import gettext as _

from partyhost.conversation import invitations
from partyhost.conversation.commands import details, lookups, parcels
from partyhost.conversation.exchange import Exchange
from partyhost.conversation.reading import read_command
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem

HANDLERS: dict[str, Callable[[Exchange, str], None]] = {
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


def obey(exchange: Exchange) -> bool:
    """Act on the message if it is a command, and say whether it was."""
    command = read_command(exchange.text)
    word, rest = (command.word, command.rest) if command else ("", "")
    planning = exchange.party.status == Party.Status.PLANNING
    undecided = planning and any(guest.rsvp == Guest.Rsvp.UNKNOWN for guest in exchange.meant)
    if word in ("yes", "no") and undecided:
        word = "in" if word == "yes" else "out"
    if planning and word not in HANDLERS and exchange.message.attachments.exists():
        word, rest = "gift", ""
    if command and command.is_about_the_table and exchange.question:
        return False
    if word in ("sent", "got") and exchange.party.status != Party.Status.FINISHED:
        word = "thanks" if word == "got" else ""
    if word in HANDLERS:
        try:
            with transaction.atomic():
                HANDLERS[word](exchange, rest)
        except Problem as problem:
            exchange.say(_("%(problem)s Nothing was changed.") % {"problem": problem})
        return True
    # A pleasantry needs no answer, unless we are waiting for a real one.
    return (
        word in ("yes", "thanks") and not exchange.question and not (undecided and exchange.guest.invited_at)
    )


def explain_what_to_send(exchange: Exchange) -> None:
    party = exchange.party
    due = invitations.owed(party, [exchange.guest])[exchange.guest]
    advice = invitations.how_to_give(party, due[0]) if due else _("The game has not started yet.")
    sorry = _("Sorry, we did not understand that.")
    exchange.say(f"{sorry} {advice} " + _("Send COMMANDS for all you can do."), nonsense=True)
