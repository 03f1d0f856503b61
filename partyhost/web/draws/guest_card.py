"""What a host sees of one guest of a draw, and can do for them. None of it depends on who has whom."""

from typing import Any

from django.utils.translation import gettext as _

from notifications import contacts
from partyhost.conversation.host import reach, starting
from partyhost.conversation.outgoing.routing import Directory
from partyhost.conversation.santa import telling
from partyhost.parties import guests
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem
from partyhost.parties.santa import pairings


def context(party: Party, guest: Guest, directory: Directory) -> dict[str, Any]:
    theirs = pairings.given_to(party, guest)
    found = {
        "in_draw": bool(theirs),
        "has_arrived": bool(theirs and theirs.gift.received_at),
        "needs_stand_in": bool(theirs and theirs.needs_stand_in),
        "has_stand_in": bool(theirs and theirs.gift.stand_in),
    }
    return found | ({"can_send": _can_tell(party, guest, directory)} if party.started_at else {})


def tell_again(party: Party, guest: Guest) -> bool:
    """Sends their match again, and returns whether a message went.

    Their confirmation is not reset, since the change in the host's count would show whether they had made it.
    """
    lifted = contacts.lift_marks(reach.marked_contacts(Directory(party, [guest]), guest))
    directory = Directory(party, [guest])
    if _can_tell(party, guest, directory):
        telling.tell(party, pairings.given_by(party, [guest]), is_reminder=True)
        starting.tell_santas(party)
        return True
    if lifted:
        return False
    why = _("They have no match to hear of.")
    if party.status == Party.Status.DRAWN and guests.is_in_draw(guest):
        why = reach.why_missed(directory, guest)
    raise Problem(_("Nothing was sent to %(name)s. %(why)s") % {"name": guest.name, "why": why})


def _can_tell(party: Party, guest: Guest, directory: Directory) -> bool:
    is_due = party.status == Party.Status.DRAWN and guests.is_in_draw(guest)
    return is_due and reach.gets_through(directory, guest)
