"""What guests still owe before the game, and reminding them of it."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import later
from partyhost.parties import guests, planning
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Stale


def owed(party: Party, listed: Collection[Guest]) -> dict[Guest, list[str]]:
    """What each guest has yet to give: "rsvp", "gift", "address"."""
    entered = {gift.bringer_id for gift in party.gifts.all() if gift.name or gift.photo or gift.link}
    found = {}
    for guest in listed:
        posts = party.uses_real_gifts and not guest.is_in_room
        wanted = {
            "rsvp": guest.rsvp == Guest.Rsvp.UNKNOWN,
            "gift": party.guests_bring_gifts and guest.pk not in entered,
            "address": posts and not guest.home_address,
        }
        found[guest] = [] if guest.rsvp == Guest.Rsvp.OUT else [thing for thing, due in wanted.items() if due]
    return found


def how_to_give(party: Party, thing: str) -> str:
    if thing == "rsvp":
        return _("Are you coming? Send IN or OUT.")
    if thing == "address":
        return _("Send ADDRESS and where your gift should go.")
    if party.limit_words:
        wish = _("Send GIFT and what you are bringing (%(limit)s), like GIFT teapot. It stays a secret.")
        return wish % {"limit": party.limit_words}
    return _("Send GIFT and what you are bringing, like GIFT teapot. It stays a secret.")


def may_be_reminded(guest: Guest) -> bool:
    return bool(guest.invited_at) or guest.rsvp == Guest.Rsvp.IN


def remind(party: Party) -> int:
    """Write to the invited guests who still owe something, and to nobody else. Returns how many."""
    planning.require_planning(party)
    invited = [guest for guest in guests.of(party) if may_be_reminded(guest)]
    texts = {guest: later(_reminder, party, due) for guest, due in owed(party, invited).items() if due}
    if not (count := send_notices(party, texts)):
        raise Stale(_("Nobody who can be reached needs a reminder."))
    return count


def _reminder(party: Party, due: list[str]) -> str:
    heading = _("A reminder from %(party)s.") % {"party": party.name}
    return " ".join([heading, *(how_to_give(party, thing) for thing in (["rsvp"] if "rsvp" in due else due))])
