"""The invitation."""

from collections.abc import Collection, Sequence
from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Outgoing
from partyhost.conversation.games.registry import exchange
from partyhost.conversation.outgoing import emails, memos
from partyhost.conversation.outgoing.composing import draft, includes_host, names_of, page_links
from partyhost.conversation.outgoing.readers import for_reader
from partyhost.conversation.wording.durations import roughly
from partyhost.conversation.wording.text import defuse, sentences, straighten
from partyhost.languages import keyword
from partyhost.parties.hours import show_time
from partyhost.parties.models import Guest, Party


def invitation_message(
    party: Party,
    contact: Contact,
    readers: Sequence[Guest],
    length: timedelta,
    skip: Collection[str],
    lead: str = "",
) -> Outgoing:
    """A `lead` is our answer to their message. It comes first, and the invitation then goes at once."""
    with for_reader(readers[0]):
        text = invitation_text(party, readers, contact.channel, length)
        buttons = [
            emails.Button(_("I'm in!"), "IN", f"{readers[0].path}?rsvp=in"),
            emails.Button(_("I can't make it"), "OUT", f"{readers[0].path}?rsvp=out"),
        ]
    return draft(
        party,
        contact,
        readers,
        f"{lead}\n{text}" if lead else text,
        memos.InvitationMemo(tried=tuple(skip)),
        quiet=False if lead else None,
        extras=emails.Extras(buttons, calendar=True),
        key="invitation",
        # In a game, their questions wait for the answer to it.
        priority=Outgoing.Priority.ANSWER if party.under_way or lead else Outgoing.Priority.INVITATION,
        invitation=True,
        opening=True,
    )


def invitation_text(party: Party, readers: Sequence[Guest], channel: str, length: timedelta) -> str:
    """`length` is about how long the game takes."""
    count = len(readers)  # Other languages have a plural "you".
    facts = {"names": names_of(readers), "host": party.host_name, "party": party.name}
    opening = (
        ngettext(
            "Hi %(names)s! %(host)s invites you to %(party)s",
            "Hi %(names)s! %(host)s invites you to %(party)s",
            count,
        )
        if party.host_name and not includes_host(party, readers)
        else ngettext(
            "Hi %(names)s! You are invited to %(party)s", "Hi %(names)s! You are invited to %(party)s", count
        )
    ) % facts
    if party.under_way:
        opening += _(", which has just begun")
    elif party.starts_at:
        opening += _(" on %(when)s") % {"when": show_time(party.starts_at, readers[0].zone)}
    if party.venue and readers[0].is_in_room:
        opening += _(" at %(venue)s") % {"venue": party.venue}
    playing = (
        _("We play %(game)s by email, for %(length)s.")
        if TRANSPORTS[channel].address_kind == "email"
        else _("We play %(game)s by text, for %(length)s.")
    ) % {"game": exchange(party.game).title, "length": roughly(length)}
    if party.is_draw and party.gifts_assigned:
        playing = ngettext(
            "It is a Secret Santa: once you are in, we tell you whom to give to.",
            "It is a Secret Santa: once you are in, we tell you whom to give to.",
            count,
        )
    elif party.is_draw:
        playing = ngettext(
            "It is a Secret Santa: we draw names, and tell you whom to give to.",
            "It is a Secret Santa: we draw names, and tell you whom to give to.",
            count,
        )
    lines = [sentences(opening.rstrip(".") + ".", playing, _what_to_bring(party, readers[0], count))]
    lines += [party.note] if party.note else []
    if party.video_url:
        lines.append(_("Video call: %(link)s") % {"link": party.video_url})
    if len(readers) > 1:
        example = f'"{readers[-1].name}: {keyword("OUT")}"'
        lines.append(
            _("One answer counts for all, or put a name first, like %(example)s.") % {"example": example}
        )
    if TRANSPORTS[channel].has_html:
        return defuse("\n".join(lines)) + "\n" + _("Reply IN or OUT")
    lines += page_links(readers)
    closing = [_("Reply IN or OUT"), _("Msg rates may apply. Text STOP to opt out")]
    return "\n".join([defuse(straighten("\n".join(lines))), *closing])


def spend(party: Party, readers: int = 1) -> str:
    """A draw's price limit as a sentence, or "" when there is none."""
    words = ngettext("Spend %(limit)s.", "Spend %(limit)s.", readers)
    return words % {"limit": party.limit_words} if party.limit_words else ""


def _what_to_bring(party: Party, guest: Guest, count: int) -> str:
    may_mail = party.place != Party.Place.ROOM
    if party.is_draw:
        mail = ngettext("You may have to mail it.", "You may have to mail it.", count)
        return sentences(spend(party, count), mail if may_mail else "")
    if not party.guests_bring_gifts:
        return _("Nothing to buy or mail.")
    if party.under_way:
        mail = ngettext(
            "You may have a gift to mail afterwards.", "You may have a gift to mail afterwards.", count
        )
        return mail if may_mail else ""
    gift = _("a gift, %(limit)s") % {"limit": party.limit_words} if party.limit_words else _("a gift")
    if not may_mail:
        words = ngettext("Bring %(gift)s.", "Bring %(gift)s.", count)
    elif guest.is_in_room:
        words = ngettext(
            "Bring %(gift)s. If someone far away wins it, you mail it.",
            "Bring %(gift)s. If someone far away wins it, you mail it.",
            count,
        )
    else:
        words = ngettext(
            "Get %(gift)s. Afterwards you mail it to its winner.",
            "Get %(gift)s. Afterwards you mail it to its winner.",
            count,
        )
    return words % {"gift": gift}
