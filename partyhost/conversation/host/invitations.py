"""Before the game: invitations, answers to them, reminders and announcements. The caller holds the lock."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from django.utils import timezone
from django.utils.translation import gettext as _

from notifications.models import Contact, Outgoing
from notifications.outgoing import outbox
from partyhost.conversation import wording
from partyhost.conversation.outgoing import emails, routing
from partyhost.conversation.outgoing.composing import draft, names_of, page_link
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.parties import guests
from partyhost.parties.hours import show_time
from partyhost.parties.models import Guest, Party
from partyhost.parties.parsing.text import tidy
from partyhost.parties.problems import Problem

LONGEST_ANNOUNCEMENT = 600


def uninvited(party: Party) -> list[Guest]:
    """Who an invitation would go to now. One sent to a practice phone or an old number does not count."""
    listed = list(guests.of(party).exclude(rsvp=Guest.Rsvp.OUT))
    directory = routing.Directory(party, listed)
    sent = party.topic.outgoing.filter(key="invitation").exclude(state=Outgoing.State.FAILED)
    reached = set(sent.values_list("contact", flat=True))
    return [
        guest
        for guest in listed
        if directory.route(guest, invitation=True)
        and not (guest.invited_at and any(contact.pk in reached for contact in directory.contacts(guest)))
    ]


def invite(
    party: Party, listed: Collection[Guest] | None = None, *, again: bool = False, skip: Collection[str] = ()
) -> int:
    """Invite these guests, or all, leaving out those who have had it unless `again`. Returns how many."""
    if listed is None or not again:
        listed = [guest for guest in uninvited(party) if listed is None or guest in listed]
    directory = routing.Directory(party, listed)
    inboxes: dict[Contact, list[Guest]] = defaultdict(list)
    for guest in listed:
        if contact := directory.route(guest, skip=skip, invitation=True):
            inboxes[contact].append(guest)
    outbox.enqueue([_invitation(party, contact, readers, skip) for contact, readers in inboxes.items()])
    invited = [guest.pk for readers in inboxes.values() for guest in readers]
    return party.guests.filter(pk__in=invited).update(invited_at=timezone.now())


def ask_consent(party: Party, listed: Collection[Guest]) -> None:
    """Send the one invitation to any of their numbers that has neither agreed to texts nor been asked."""
    directory = routing.Directory(party, listed)
    asked = party.topic.outgoing.filter(key="invitation", state=Outgoing.State.WAITING).values_list("contact")
    waiting = {contact_id for (contact_id,) in asked}
    unasked = [
        guest
        for guest in listed
        if (contact := directory.route(guest, invitation=True))
        and directory.obstacle(contact)
        and contact.pk not in waiting
    ]
    if unasked:
        invite(party, unasked, again=True)


def set_rsvp(party: Party, guest: Guest, coming: bool) -> None:
    if guest.table_id and not coming:
        raise Problem(_("The game has started, and %(name)s has a seat in it.") % {"name": guest.name})
    guest.rsvp = Guest.Rsvp.IN if coming else Guest.Rsvp.OUT
    guest.save(update_fields=["rsvp"])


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
    invited = [guest for guest in guests.of(party) if may_be_reminded(guest)]
    heading = _("A reminder from %(party)s.") % {"party": party.name}
    texts = {
        guest: " ".join(
            [heading, *(how_to_give(party, thing) for thing in (["rsvp"] if "rsvp" in due else due))]
        )
        for guest, due in owed(party, invited).items()
        if due
    }
    return send_notices(party, texts)


def announce(party: Party, text: str) -> int:
    """Send the host's words to everyone who has not said no. Returns how many can be reached."""
    text = tidy(text, many_lines=True)
    if not text:
        raise Problem(_("Write the announcement first."), "text")
    if len(text) > LONGEST_ANNOUNCEMENT:
        raise Problem(_("An announcement can be at most 600 characters."), "text")
    sender = f"{party.host_name} ({party.name})" if party.host_name else party.name
    listed = guests.of(party).exclude(rsvp=Guest.Rsvp.OUT)
    return send_notices(party, dict.fromkeys(listed, f"{sender}: {text}"))


def invitation_text(party: Party, readers: Sequence[Guest], channel: str) -> str:
    facts = {"names": names_of(readers), "host": party.host_name, "party": party.name}
    opening = (
        _("Hi %(names)s! %(host)s invites you to %(party)s, a gift game")
        if party.host_name
        else _("Hi %(names)s! You are invited to %(party)s, a gift game")
    ) % facts
    if party.under_way:
        opening += _(" that has just begun")
    elif party.starts_at:
        opening += _(" on %(when)s") % {"when": show_time(party.starts_at, readers[0].zone)}
    if party.venue and readers[0].is_in_room:
        opening += _(" at %(venue)s") % {"venue": party.venue}
    lines = [opening.rstrip(".") + "."]
    if party.guests_bring_gifts and not party.under_way:
        limit = party.limit_words
        lines[0] += " " + (_("Bring a gift, %(limit)s.") % {"limit": limit} if limit else _("Bring a gift."))
    lines += [party.note] if party.note else []
    if party.video_url:
        lines.append(_("Video call: %(link)s") % {"link": party.video_url})
    if len(readers) > 1:
        example = f'"{readers[-1].name}: OUT"'
        lines.append(
            _("One answer counts for all, or put a name first, like %(example)s.") % {"example": example}
        )
    if channel == routing.EMAIL:
        return wording.defuse("\n".join(lines)) + "\n" + _("Reply IN or OUT")
    lines += filter(None, [page_link(readers[0])])
    closing = [_("Reply IN or OUT"), _("Msg rates may apply. Text STOP to opt out")]
    return "\n".join([wording.defuse(wording.straighten("\n".join(lines))), *closing])


def _invitation(party: Party, contact: Contact, readers: Sequence[Guest], skip: Collection[str]) -> Outgoing:
    buttons = [
        emails.Button(_("I'm in!"), "IN", f"{readers[0].path}?rsvp=in"),
        emails.Button(_("I can't make it"), "OUT", f"{readers[0].path}?rsvp=out"),
    ]
    return draft(
        party,
        contact,
        readers,
        invitation_text(party, readers, contact.channel),
        kind="invitation",
        extras=emails.Extras(buttons, calendar=True),
        memo={"tried": [*skip]},
        key="invitation",
        invitation=True,
        opening=True,
    )
