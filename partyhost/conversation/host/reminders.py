"""What guests still owe before the game, and reminding them of it."""

from collections.abc import Collection, Mapping

from django.utils.translation import gettext as _

from partyhost.conversation.host import invitations, reach
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import later
from partyhost.parties import gifts, guests, planning
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Stale


def owed(party: Party, listed: Collection[Guest]) -> dict[Guest, list[str]]:
    """What each guest has yet to give: "rsvp", "gift", "address"."""
    entered = {gift.bringer_id for gift in party.gifts.all() if gifts.is_entered(gift)}
    found = {}
    for guest in listed:
        posts = party.uses_real_gifts and party.keeps_addresses and not guest.is_in_room
        wanted = {
            "rsvp": guest.is_undecided,
            "gift": party.guests_bring_gifts and guest.pk not in entered,
            "address": posts and not guest.home_address,
        }
        found[guest] = [] if guest.rsvp == Guest.Rsvp.OUT else [thing for thing, due in wanted.items() if due]
    return found


def how_to_give(party: Party, thing: str) -> str:
    if thing == "rsvp":
        return _("Are you coming? Send IN or OUT.")
    if thing == "address":
        return _("What is your address, for the gift that you win? Send ADDRESS and where you live.")
    if party.limit_words:
        wish = _("What gift are you bringing (%(limit)s)? It stays a secret. Send it like GIFT teapot.")
        return wish % {"limit": party.limit_words}
    return _("What gift are you bringing? It stays a secret. Send it like GIFT teapot.")


def audience(
    directory: routing.Directory, owing: Mapping[Guest, list[str]], invited: Collection[Guest]
) -> reach.Audience:
    """Of those who owe something, only a guest who was invited or has answered is reminded."""
    aware = (guest for guest in owing if guest in invited or guest.rsvp != Guest.Rsvp.UNKNOWN)
    return reach.audience(directory, [guest for guest in aware if owing[guest]])


def remind(party: Party, only: Collection[Guest] | None = None) -> reach.Audience:
    planning.require_planning(party)
    owing = owed(party, list(guests.of(party)) if only is None else only)
    found = audience(routing.Directory(party, owing), owing, invitations.progress(party).invited)
    if not send_notices(party, {guest: later(_reminder, party, owing[guest]) for guest in found.reached}):
        raise Stale(_("Nobody who can be reached needs a reminder."))
    return found


def _reminder(party: Party, due: list[str]) -> str:
    heading = _("A reminder from %(party)s.") % {"party": party.name}
    return " ".join([heading, *(how_to_give(party, thing) for thing in (["rsvp"] if "rsvp" in due else due))])
