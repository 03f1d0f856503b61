"""What the host tells all the guests: her own words, or a change to their invitation."""

from collections.abc import Collection

from django.utils import translation
from django.utils.translation import gettext as _

from partyhost.conversation.host import invitations, reach
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import later
from partyhost.languages import ENGLISH
from partyhost.parties import gifts, guests
from partyhost.parties.hours import show_time
from partyhost.parties.models import Gift, Guest, Party
from partyhost.parties.parsing.text import tidy
from partyhost.parties.problems import Problem

LONGEST_ANNOUNCEMENT = 600


def audience(party: Party, but: Collection[Guest] = ()) -> reach.Audience:
    """Everyone who has not said no."""
    listed = [guest for guest in guests.of(party).exclude(rsvp=Guest.Rsvp.OUT) if guest not in but]
    return reach.audience(routing.Directory(party, listed), listed)


def announce(party: Party, text: str, but: Collection[Guest] = ()) -> reach.Audience:
    found = audience(party, but)
    if not send_notices(party, dict.fromkeys(found.reached, signed(party, text)), urgent=True):
        raise Problem(_("No guest can be reached yet, so nothing was sent."))
    return found


def signed(party: Party, text: str) -> str:
    """The host's words with her name and the party's in front. Refuses an empty or overlong text."""
    text = tidy(text, many_lines=True)
    if not text:
        raise Problem(_("Write your message first."), "text")
    if len(text) > LONGEST_ANNOUNCEMENT:
        words = _("A message can be at most %(most)d characters. This has %(count)d, so nothing was sent.")
        raise Problem(words % {"most": LONGEST_ANNOUNCEMENT, "count": len(text)}, "text")
    sender = f"{party.host_name} ({party.name})" if party.host_name else party.name
    return f"{sender}: {text}"


def planned_by(party: Party) -> dict[str, str]:
    """The details that guests plan around, as strings that can be stored and later compared."""
    if party.status == Party.Status.FINISHED:
        return {}
    found = {"venue": party.venue, "call": party.video_url}
    if not party.under_way:
        found["when"] = str(party.starts_at.timestamp()) if party.starts_at else ""
        with translation.override(ENGLISH.code):
            found["limit"] = party.limit_words if party.guests_buy_gifts else ""
    return found


def concerned_by(party: Party, changed: Collection[str]) -> list[Guest]:
    """Those who have been invited or have said that they may come, and whom one of the changes affects."""
    listed = guests.of(party).filter(approved=True, erased_at=None).exclude(rsvp=Guest.Rsvp.OUT)
    invited = invitations.progress(party).invited
    aware = (guest for guest in listed if guest in invited or guest.rsvp != Guest.Rsvp.UNKNOWN)
    return [guest for guest in aware if _news(party, changed, guest)]


def announce_changes(party: Party, changed: Collection[str]) -> reach.Audience:
    """The caller holds the party's lock."""
    listed = concerned_by(party, changed)
    found = reach.audience(routing.Directory(party, listed), listed)
    outside = {gift.bringer_id: gift for gift in gifts.outside_limits(party)}
    notices = {
        guest: later(change_text, party, changed, guest, outside.get(guest.pk)) for guest in found.reached
    }
    if not send_notices(party, notices, calendar=not party.under_way):
        raise Problem(_("None of those guests can be reached, so nothing was sent."))
    return found


def change_text(party: Party, changed: Collection[str], reader: Guest, outside: Gift | None = None) -> str:
    """`outside` is the reader's gift, if it no longer fits the limits. Its price is a secret of theirs."""
    news = _news(party, changed, reader, outside)
    return " ".join([_("A change to %(party)s.") % {"party": party.name}, *news])


def _news(party: Party, changed: Collection[str], reader: Guest, outside: Gift | None = None) -> list[str]:
    lines = []
    if "when" in changed and party.starts_at:
        lines.append(_("It is now on %(when)s.") % {"when": show_time(party.starts_at, reader.zone)})
    elif "when" in changed:
        lines.append(_("It has no date for now."))
    if "venue" in changed and reader.is_in_room and party.venue:
        lines.append(_("The place is now %(venue)s.") % {"venue": party.venue.rstrip(".")})
    if "limit" in changed and not party.guests_buy_gifts:
        lines.append(_("You need not bring a gift."))
    elif "limit" in changed and party.limit_words:
        lines.append(_("Gifts should now cost %(limit)s.") % {"limit": party.limit_words})
        if outside:
            lines.append(_("Please check your gift: %s") % gifts.price_warning(party, outside.price))
    elif "limit" in changed:
        lines.append(_("There is no price limit now."))
    # Last, so that no full stop is taken for part of the link.
    if "call" in changed and party.video_url:
        lines.append(_("Video call: %(link)s") % {"link": party.video_url})
    return lines
