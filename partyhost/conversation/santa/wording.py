"""The words for a match, and for a wish list."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from partyhost.conversation.after import delivery_wording
from partyhost.conversation.wording.text import sentences
from partyhost.parties.hours import show_time
from partyhost.parties.models import Guest, Pairing, Party, Wish

MOST_WISHES_TOLD = 5


def news(pairing: Pairing, *, is_reminder: bool = False) -> str:
    """The whole message that tells a Santa of their match. A lock screen shows only how it starts."""
    party, santa = pairing.gift.party, pairing.santa
    opening = _("a reminder.") if is_reminder else _("the names are drawn!")
    if pairing.is_change and not is_reminder:
        opening = _("your match has changed.")
    lines = [
        sentences(f"{party.name}: {opening}", _("This is for your eyes only, %(name)s.") % {"name": santa}),
        why_changed(pairing),
        details(pairing),
        _what_next(party, santa, pairing),
    ]
    return "\n".join(filter(None, lines))


def why_changed(pairing: Pairing) -> str:
    """It does not say who took their place, or whose place they take."""
    if not pairing.is_change:
        return ""
    old = pairing.replaces
    if not old or old.erased_at:
        return _("The guest that you drew is no longer taking part.")
    if old.rsvp == Guest.Rsvp.OUT:
        return _("%(name)s is no longer taking part, so please give them nothing.") % {"name": old}
    return _("Someone has joined or left, so you no longer give to %(name)s. Sorry!") % {"name": old}


def details(pairing: Pairing) -> str:
    party, recipient = pairing.gift.party, pairing.recipient
    if recipient.erased_at:
        return delivery_wording.leaving(party, pairing.gift, [])
    words = (
        _("You stand in as Secret Santa to %(name)s.")
        if pairing.gift.stand_in
        else _("You give to %(name)s.")
    )
    lines = [sentences(words % {"name": recipient}, limit(party), date(party, pairing.santa))]
    if wishes := list(recipient.wishes.all()):
        lines.append(wish_list(_("%(name)s wishes for:") % {"name": recipient}, wishes, MOST_WISHES_TOLD))
    is_plain = party.place == Party.Place.ROOM and not pairing.gift.received_at
    return "\n".join(lines if is_plain else [*lines, delivery_wording.leaving(party, pairing.gift, [])])


def limit(party: Party) -> str:
    return _("Spend %(limit)s.") % {"limit": party.limit_words} if party.limit_words else ""


def date(party: Party, reader: Guest) -> str:
    if party.starts_at:
        facts = {"when": show_time(party.starts_at, reader.zone), "venue": party.venue.rstrip(".")}
        if party.venue and reader.is_in_room:
            return _("Gifts are opened %(when)s at %(venue)s.") % facts
        return _("Gifts are opened %(when)s.") % facts
    if party.deliver_by and party.place == Party.Place.ROOM:
        return _("Have it ready by %(date)s.") % {"date": delivery_wording.send_by(party)}
    return ""


def wish_list(heading: str, wishes: Sequence[Wish | str], most: int | None = None) -> str:
    lines = [heading, *(f"- {wish}" for wish in wishes[:most])]
    if most and (more := len(wishes[most:])):
        lines.append(_("And %(count)d more: send WISHES.") % {"count": more})
    return "\n".join(lines)


def needs_address(guest: Guest) -> bool:
    """Even of a guest in the room, or being asked would show that their Santa is far away."""
    party = guest.party
    return party.place != Party.Place.ROOM and party.keeps_addresses and not guest.home_address


def _what_next(party: Party, santa: Guest, pairing: Pairing) -> str:
    if needs_address(santa):
        return _("For your own gift, send ADDRESS and where you live.")
    asks = party.passes_notes and pairing.recipient.notes == Guest.Notes.ON
    return sentences(
        _("To ask them something unsigned, send ASK and your question.") if asks else "",
        "" if santa.wishes.exists() else _("To help your own Santa, send WISH and an idea."),
    )
