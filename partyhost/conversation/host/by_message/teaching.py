"""The list of a host's commands, which she is sent once and can ask for again."""

from django.utils.translation import gettext as _

from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact
from partyhost.conversation.host.by_message import sending
from partyhost.conversation.outgoing import memos
from partyhost.conversation.outgoing.readers import for_host
from partyhost.languages import keyword
from partyhost.parties.models import Party


def commands(party: Party) -> list[tuple[str, str]]:
    return [
        (
            keyword("WHO"),
            _("who is in, or how far along") if party.is_draw else _("who is in, or whose turn it is"),
        ),
        (keyword("INVITE"), _("send the invitations")),
        (keyword("REMIND"), _("nudge those we wait for")),
        (_("TELL and your words"), _("write to everyone")),
        (_("ANSWER, a name and your words"), _("write to one guest")),
        *(_in_a_draw() if party.is_draw else _in_a_game()),
        (keyword("NEEDS"), _("what is waiting for you")),
    ]


def _in_a_draw() -> list[tuple[str, str]]:
    return [
        (keyword("BEGIN"), _("draw the names")),
        (_("ADMIT or DROP and a name"), _("change who is in the draw")),
        (keyword("REVEAL"), _("name the Santas")),
        (keyword("FINISH"), _("end without naming them")),
    ]


def _in_a_game() -> list[tuple[str, str]]:
    return [
        (keyword("BEGIN"), _("start the game")),
        (f"{keyword('PAUSE')}, {keyword('RESUME')}", _("take a break")),
        (keyword("WAIT"), _("give a player more time")),
        (keyword("SKIP"), _("play a turn for them")),
        (keyword("UNDO"), _("take back the last move")),
        (keyword("FINISH"), _("end the game early")),
        (keyword("REMATCH"), _("play again")),
    ]


def _rarer_commands() -> list[tuple[str, str]]:
    """Left out of the first list that a host is sent, and shown when she sends COMMANDS."""
    return [
        (_("TIME and how long you have"), _("fit the game to it")),
        (keyword("COUNTRIES"), _("tables by country")),
        (_("HIDE or MUTE and a name"), _("quiet a heckler")),
        (f"{keyword('TALK OFF')}, {keyword('TALK ON')}", _("table talk")),
    ]


def command_lines(party: Party, *, every: bool = False) -> list[str]:
    rarer = _rarer_commands() if every and not party.is_draw else []
    return [f"{command}: {effect}" for command, effect in commands(party) + rarer]


def teach(party: Party) -> None:
    """Send the list of commands to each proved contact that has not had it. The caller holds the lock."""
    for row in party.host_contacts.in_force().filter(taught=False):
        contact = sending.contact_of(row)
        if not contact or sending.obstacle(contact) or sending.is_unpaid(party, contact):
            continue
        with for_host(row):
            _send_lesson(party, contact)
        party.host_contacts.filter(pk=row.pk).update(taught=True)


def _send_lesson(party: Party, contact: Contact) -> None:
    opening = _("You can run %(party)s from this phone. Write as you would to a friend, or send:")
    ending = _("COMMANDS lists these and more. Text STOP to opt out")
    if TRANSPORTS[contact.channel].has_html:
        opening = _("You can run %(party)s by answering this email. Write as you would to a friend, or send:")
        ending = _("Keep this email: we read only answers to our own, and only from this address.")
    text = "\n".join([opening % {"party": party.name}, *command_lines(party), ending])
    sending.send(party, contact, text, memos.HostMemo(about=()), opening=True)
