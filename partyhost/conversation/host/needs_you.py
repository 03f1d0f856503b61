"""Guests' messages that only the host can deal with. The caller holds the party's lock."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from notifications import config
from partyhost.conversation.host import announcements
from partyhost.conversation.models import HostMessage
from partyhost.conversation.outgoing.host_mail import hosts_to_mail, mail_host
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import later
from partyhost.parties import guests
from partyhost.parties.models import Guest, Party
from partyhost.parties.parsing.text import tidy
from partyhost.parties.problems import Problem, Stale

REPLY_KEY = "from the host"
MOST_WAITING_EACH = 8
# A mail waits a little for the next message, and a host gets at most four in an hour from one party.
GATHERING = timedelta(minutes=2)
BETWEEN_MAILS = timedelta(minutes=15)
MOST_IN_A_MAIL = 20


def waiting(party: Party) -> QuerySet[HostMessage]:
    return party.host_messages.filter(closed_at=None).select_related("guest")


def pass_on(party: Party, guest: Guest, text: str, *, may_spoil: bool, asks_undo: bool = False) -> bool:
    """Keep a guest's message for the host. A repeat is kept once.

    Returns False, keeping nothing, when the host already has too many of theirs to read.
    """
    theirs, text = list(waiting(party).filter(guest=guest)), tidy(text, many_lines=True)
    if repeated := [message.pk for message in theirs if message.text.casefold() == text.casefold()]:
        if asks_undo:
            # It is about their latest move, which may be a newer one by now.
            waiting(party).filter(pk__in=repeated).update(asks_undo=True, created_at=timezone.now())
        return True
    if len(theirs) >= MOST_WAITING_EACH:
        return False
    HostMessage.objects.create(party=party, guest=guest, text=text, may_spoil=may_spoil, asks_undo=asks_undo)
    return True


def report_missing_gift(guest: Guest) -> str:
    """Tell the host that a Secret Santa gift never came. Returns what to tell the guest.

    The report is in our own words, which name no match, so it need not be hidden from the host.
    """
    if guest.party.purged_at:
        raise Stale(_("This party is over, so please ask the host directly."))
    if not pass_on(guest.party, guest, HostMessage.NEVER_CAME, may_spoil=False):
        raise Problem(_("We cannot pass on more until the host has read your earlier messages."))
    return _("We are sorry. The host is told, and can look for a stand-in.")


def missing_gifts(party: Party) -> set[int]:
    """The ids of the guests whose report of a missing gift is waiting for the host."""
    return set(waiting(party).filter(text=HostMessage.NEVER_CAME).values_list("guest", flat=True))


def may_name_a_match(message: HostMessage, party: Party) -> bool:
    """Whether it may give away a draw, as anything that a guest writes after the draw may."""
    is_older = party.assigned_at and message.created_at < party.assigned_at
    return party.is_draw and (message.may_spoil or not (is_older or message.text == HostMessage.NEVER_CAME))


def spoils(message: HostMessage, party: Party) -> bool:
    """Whether to hide its words from a host who plays, or from any host of a draw."""
    if party.hides_givers:
        return may_name_a_match(message, party)
    return message.may_spoil and party.status != Party.Status.FINISHED


def reply(party: Party, guest_id: int, last_id: int, text: str) -> Guest:
    """Answer a guest, which deals with their messages up to the last that the host saw."""
    guest = dismiss(party, guest_id, last_id)
    write_to(party, guest, text)
    return guest


def write_to(party: Party, guest: Guest, text: str) -> None:
    if not send_notices(party, {guest: announcements.signed(party, text)}, key=REPLY_KEY, urgent=True):
        why = _("No message can reach %(name)s just now, so nothing was sent.")
        raise Problem(why % {"name": guest.name})


def dismiss(party: Party, guest_id: int, last_id: int) -> Guest:
    if not waiting(party).filter(guest=guest_id, pk__lte=last_id).update(closed_at=timezone.now()):
        raise Stale(_("That message has already been dealt with, so nothing was sent."))
    return guests.of(party).get(pk=guest_id)


def parties_to_mail(now: datetime) -> QuerySet[Party]:
    unmailed = HostMessage.objects.filter(mailed_at=None, closed_at=None, created_at__lte=now - GATHERING)
    just_mailed = HostMessage.objects.filter(mailed_at__gt=now - BETWEEN_MAILS)
    return Party.objects.filter(pk__in=unmailed.values("party")).exclude(pk__in=just_mailed.values("party"))


def mail_hosts(party: Party) -> None:
    messages = list(waiting(party).filter(mailed_at=None))
    party.host_messages.filter(mailed_at=None).update(mailed_at=timezone.now())
    if not messages:
        return
    writers = sorted({message.guest_id for message in messages})
    players = set(party.guests.values_list("user", flat=True))
    for host in hosts_to_mail(party):
        body = later(_mail_body, party, messages, plays=host.pk in players or party.is_draw)
        mail_host(party, host, later(_mail_subject, party, len(messages)), body, writers)


def _mail_subject(party: Party, count: int) -> str:
    words = ngettext(
        "%(party)s: %(count)d message needs you", "%(party)s: %(count)d messages need you", count
    )
    return words % {"party": party.name, "count": count}


def _mail_body(party: Party, messages: list[HostMessage], *, plays: bool) -> str:
    hidden = _("(It may give away a gift, so it is shown only on the page.)")
    paragraphs = [
        f"{message.guest.name}: {hidden if plays and spoils(message, party) else message.words}"
        for message in messages[:MOST_IN_A_MAIL]
    ]
    if more := len(messages[MOST_IN_A_MAIL:]):
        paragraphs.append(_("And %(count)d more.") % {"count": more})
    base = config.public_url()
    link = f"\n{base}/parties/{party.pk}/" if base else ""
    return "\n\n".join([*paragraphs, where_to_answer() + link])


def where_to_answer() -> str:
    return _('Answer under "Needs you" on the Party tab. A reply to this email reaches no guest.')
