"""What guests still owe before the game, and reminding them of it."""

from collections.abc import Collection, Mapping

from django.utils import timezone
from django.utils.translation import gettext as _

from notifications.models import Outgoing
from notifications.outgoing import outbox
from partyhost.conversation.host import invitations, reach
from partyhost.conversation.models import Check
from partyhost.conversation.outgoing import memos, routing
from partyhost.conversation.outgoing.composing import draft
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import for_reader, later
from partyhost.conversation.santa.wording import needs_address
from partyhost.conversation.wording.text import defuse, sentences
from partyhost.parties import gifts, guests, planning
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Stale

CHECK_AGAIN = "check again"


def owed(party: Party, listed: Collection[Guest]) -> dict[Guest, list[str]]:
    """What each guest has yet to give: "rsvp", "gift", "address"."""
    entered = {gift.bringer_id for gift in party.gifts.all() if gifts.is_entered(gift)}
    found = {}
    for guest in listed:
        posts = party.uses_real_gifts and party.keeps_addresses and not guest.is_in_room
        wanted = {
            "rsvp": guest.is_undecided,
            "gift": party.guests_bring_gifts and guest.pk not in entered,
            "address": needs_address(guest) if party.is_draw else posts and not guest.home_address,
        }
        found[guest] = [] if guest.rsvp == Guest.Rsvp.OUT else [thing for thing, due in wanted.items() if due]
    return found


def how_to_give(party: Party, thing: str) -> str:
    if thing == "rsvp":
        return _("Are you coming? Send IN or OUT.")
    if thing == "address" and party.is_draw:
        return _("What is your address, for your Secret Santa? Send ADDRESS and where you live.")
    if thing == "address":
        return _("What is your address, for the gift that you win? Send ADDRESS and where you live.")
    if party.limit_words:
        wish = _("What gift are you bringing (%(limit)s)? It stays a secret. Send it like GIFT teapot.")
        return wish % {"limit": party.limit_words}
    return _("What gift are you bringing? It stays a secret. Send it like GIFT teapot.")


def audience(
    directory: routing.Directory, owing: Mapping[Guest, list[str]], invited: Collection[Guest]
) -> reach.Audience:
    """Whom a reminder would reach: those who owe something, and were invited or have answered."""
    aware = (guest for guest in owing if guest in invited or guest.rsvp != Guest.Rsvp.UNKNOWN)
    return reach.audience(directory, [guest for guest in aware if owing[guest]])


def remind(party: Party, only: Collection[Guest] | None = None) -> reach.Audience:
    planning.require_planning(party)
    owing = owed(party, list(guests.of(party)) if only is None else only)
    directory = routing.Directory(party, owing)
    found = audience(directory, owing, invitations.progress(party).invited)
    checks = _gift_checks(party, directory, [guest for guest in found.reached if "gift" in owing[guest]])
    texts = {guest: later(_reminder, party, owing[guest]) for guest in found.reached if guest not in checks}
    if not (send_notices(party, texts) or checks):
        raise Stale(_("Nobody who can be reached needs a reminder."))
    # Last, so that an OK on a shared phone is for the check.
    for check, message in checks.values():
        outbox.enqueue([message])
        party.checks.filter(pk=check.pk).update(message=message)
    return found


def _gift_checks(
    party: Party, directory: routing.Directory, owing: Collection[Guest]
) -> dict[Guest, tuple[Check, Outgoing]]:
    """For each guest whose gift only awaits their OK: that check, and an unsaved message repeating it."""
    found = {}
    waiting = {
        check.contact: check for check in party.checks.exclude(state="").select_related("contact", "message")
    }
    for guest in owing:
        check = waiting.get(contact) if (contact := directory.route(guest)) else None
        if not (check and isinstance(memo := memos.of(check.message), memos.AnswerMemo)):
            continue
        proposed = [
            (each["said"]["word"], each["said"].get("guest") or guest.key) for each in check.stored_proposals
        ]
        if proposed != [("gift", guest.key)] or not (asked := check.stored_proposals[0].get("wording")):
            continue
        with for_reader(guest):
            question = defuse(sentences(_heading(party), asked)) + "\n" + _("Reply OK or NO")
        message = draft(party, check.contact, [guest], question, memo, key=CHECK_AGAIN)
        # If it were held until morning, an OK sent tonight would have no check to answer.
        if message.not_before <= timezone.now():
            found[guest] = waiting.pop(check.contact), message
    return found


def _heading(party: Party) -> str:
    return _("A reminder from %(party)s.") % {"party": party.name}


def _reminder(party: Party, due: list[str]) -> str:
    return " ".join(
        [_heading(party), *(how_to_give(party, thing) for thing in (["rsvp"] if "rsvp" in due else due))]
    )
