"""The words for a match, and for a wish list."""

from collections.abc import Sequence

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from partyhost.conversation.after import delivery_wording
from partyhost.conversation.outgoing.invitation import spend
from partyhost.conversation.wording.text import sentences
from partyhost.parties.hours import show_time
from partyhost.parties.models import Guest, Pairing, Party, Wish
from partyhost.parties.santa.pairings import Change

MOST_WISHES_TOLD = 5


def opening(pairing: Pairing, *, is_reminder: bool) -> str:
    """The first line of a match's message. It names nobody, since a lock screen shows how one starts."""
    if is_reminder:
        words = _("%(party)s: a reminder of your Secret Santa match. Do not let anyone read on!")
    elif pairing.is_change and not pairing.replaces_id:
        words = _("%(party)s: you have a new Secret Santa match. Do not let anyone read on!")
    elif pairing.is_change:
        words = _("%(party)s: your Secret Santa match has changed. Do not let anyone read on!")
    else:
        words = _("%(party)s: the Secret Santa names are drawn! Do not let anyone read on.")
    return words % {"party": pairing.gift.party.name}


def news(pairing: Pairing, *, is_first: bool, is_last: bool, is_reminder: bool) -> str:
    """The message that tells a Santa their match.

    Where Santas share a contact, only the first has the opening, and only the last the ending.
    """
    lines = [
        opening(pairing, is_reminder=is_reminder) if is_first else "",
        why_changed(pairing),
        details(pairing),
        _what_next(pairing.gift.party, pairing.santa, pairing) if is_last else "",
    ]
    return "\n".join(filter(None, lines))


def why_changed(pairing: Pairing) -> str:
    """Why their match has changed, or "". It never says who now gives to whom."""
    if not pairing.is_change:
        return ""
    if not (old := pairing.replaces):  # The draw was called off, or that guest is off the list.
        return _("This replaces the match that you had before.")
    if old.erased_at:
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
    lines = [sentences(words % {"name": recipient}, spend(party), date(party, pairing.santa))]
    if wishes := list(recipient.wishes.all()):
        lines.append(wish_list(_("%(name)s wishes for:") % {"name": recipient}, wishes, MOST_WISHES_TOLD))
    is_plain = party.place == Party.Place.ROOM and not pairing.gift.received_at
    return "\n".join(lines if is_plain else [*lines, delivery_wording.leaving(party, pairing.gift, [])])


def santa_name(pairing: Pairing) -> str:
    return _("a guest who has since left") if pairing.santa.erased_at else pairing.santa.name


def date(party: Party, reader: Guest) -> str:
    if party.starts_at:
        facts = {"when": show_time(party.starts_at, reader.zone), "venue": party.venue.rstrip(".")}
        if party.venue and reader.is_in_room:
            return _("Gifts are opened %(when)s at %(venue)s.") % facts
        return _("Gifts are opened %(when)s.") % facts
    if party.deliver_by and party.place == Party.Place.ROOM:
        return _("Have it ready by %(date)s.") % {"date": delivery_wording.send_by(party)}
    return ""


def send_by(party: Party) -> str:
    is_posted = party.deliver_by and party.place != Party.Place.ROOM
    return (
        _("Gifts should be sent by %(date)s.") % {"date": delivery_wording.send_by(party)}
        if is_posted
        else ""
    )


def is_overdue(party: Party, recipient: Guest) -> bool:
    """Their gift has not come, and the day for it has passed."""
    day = timezone.localdate(party.starts_at, party.zone) if party.starts_at else party.deliver_by
    is_late = day and timezone.localdate(timezone=party.zone) > day
    return bool(is_late) and party.gifts.filter(winner=recipient, received_at=None).exists()


def wish_list(heading: str, wishes: Sequence[Wish | str], most: int | None = None) -> str:
    lines = [heading, *(f"- {wish}" for wish in wishes[:most])]
    if most and (more := len(wishes[most:])):
        lines.append(_("And %(count)d more: send WISHES.") % {"count": more})
    return "\n".join(lines)


def cost_of(change: Change) -> str:
    """What a change to the draw would upset, for the host. It gives only counts, so no match is shown."""
    if not change.changed:
        return _("No other match changes.")
    facts = {"count": change.changed, "bought": change.bought, "sent": change.sent}
    changed = ngettext("%(count)d giver gets a new name.", "%(count)d givers get a new name.", change.changed)
    bought = (
        _("Already bought: %(bought)d.")
        if change.bought
        else _("No gift that is marked as bought is wasted.")
    )
    return sentences(changed, bought, _("Already sent or given: %(sent)d.") if change.sent else "") % facts


def needs_address(guest: Guest) -> bool:
    """Whether to ask for their address. Even a guest in the room is asked.

    If only some were, being asked would show that their Santa is far away.
    """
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
