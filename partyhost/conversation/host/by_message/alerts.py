"""Telling a host what needs her: each thing once, a few at a time, and not in the night."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Outgoing
from notifications.outgoing import outbox
from partyhost.conversation.host.by_message import needs, sending, teaching
from partyhost.conversation.host.by_message.needs import Need
from partyhost.conversation.models import Check
from partyhost.conversation.outgoing import memos
from partyhost.conversation.outgoing.readers import for_host
from partyhost.parties import guests, host_contacts
from partyhost.parties.hours import next_waking
from partyhost.parties.locking import lock
from partyhost.parties.models import Guest, HostContact, Party

KEY = "for the host"
BETWEEN_LOOKS, BETWEEN_IDLE_LOOKS = timedelta(seconds=5), timedelta(minutes=1)
RATIONS = {timedelta(minutes=15): 4, timedelta(days=1): 24}  # the most alerts to a contact in that time
MOST_IN_A_TEXT, MOST_IN_A_MAIL = 3, 20
# No alert is sent this soon after a check, or her OK could be taken for an answer to the alert.
TIME_FOR_A_CHECK = timedelta(minutes=2)
STILL_AWAKE = timedelta(minutes=15)
NEAR_THE_START = timedelta(hours=3)
UNSETTLED = -1  # as `HostContact.settled_version`: the host has yet to hear something


def due(now: datetime) -> QuerySet[Party]:
    """The parties to `look` at: those that have changed, or that have something left to tell.

    A game in play is also looked at now and then, since a turn can get stuck without anything changing.
    """
    is_unsettled = ~Q(settled_version=F("party__version")) | Q(
        party__status=Party.Status.PLAYING, look_at__lte=now - BETWEEN_IDLE_LOOKS
    )
    rows = HostContact.objects.filter(is_unsettled, proved=True, look_at__lte=now, party__purged_at=None)
    return Party.objects.filter(pk__in=rows.values("party")).order_by("pk")


def look(party: Party) -> None:
    """Alert each host to whatever newly needs her.

    The caller holds the lock from `lock_quietly`, since most looks find nothing and should redraw no page.
    """
    now = timezone.now()
    teaching.teach(party)
    ways = sending.reachable(party)
    everyone = list(guests.of(party)) if ways else []
    party.host_contacts.update(look_at=now + BETWEEN_LOOKS, settled_version=party.version)
    for row, contact in ways:
        with for_host(row):
            wait = _look_for(row, contact, everyone, now)
        if wait:
            hers = host_contacts.of_host(party, row.user_id or party.owner_id)
            hers.update(look_at=now + wait, settled_version=UNSETTLED)


def in_one_message(contact: Contact, found: Sequence[Need]) -> tuple[Sequence[Need], list[str]]:
    """The needs that fit in one message to this contact, and that message's lines."""
    shown = found[: MOST_IN_A_MAIL if TRANSPORTS[contact.channel].has_html else MOST_IN_A_TEXT]
    more = len(found) - len(shown)
    return shown, list(dict.fromkeys(need.words for need in shown)) + (
        [_("And %(count)d more.") % {"count": more}] if more else []
    )


def memo_for(shown: Sequence[Need], about: Collection[int] = ()) -> memos.HostMemo:
    return memos.HostMemo(
        about=tuple(sorted({guest.pk for need in shown for guest in need.guests}.union(about))),
        needs=tuple((need.guests[0].pk, need.command) for need in shown if need.command),
        need_keys=tuple(key for need in shown for key in need.keys),
    )


def note_as_told(row: HostContact, found: Sequence[Need], shown: Sequence[Need]) -> None:
    """Record that the host has heard of `shown`.

    Keys that are no longer among `found` are forgotten, so that she hears of a need again if it comes back.
    """
    told = {*row.told, *(key for need in shown for key in need.keys)}
    kept = [key for need in found for key in need.keys if key in told]
    if kept != row.told:
        host_contacts.of_host(row.party, row.user_id or row.party.owner_id).update(told=kept)


def note_as_lost(party: Party, message: Outgoing) -> None:
    """This alert will never arrive, so forget that the host was told what it held."""
    memo = memos.of(message)
    if not (isinstance(memo, memos.HostMemo) and memo.need_keys):
        return
    for row in party.host_contacts.in_force():
        if sending.contact_of(row) == message.contact:
            kept = [key for key in row.told if key not in memo.need_keys]
            host_contacts.of_host(party, row.user_id or party.owner_id).update(told=kept)


def after_failure(party: Party, message: Outgoing) -> None:
    """Let a failed alert be told again, if its contact is now barred and another way would be used.

    Otherwise the same alert would go to the same contact, and fail again and again.
    """
    if isinstance(memos.of(message), memos.HostMemo) and sending.obstacle(
        Contact.objects.get(pk=message.contact_id)
    ):
        note_as_lost(party, message)


def _look_for(
    row: HostContact, contact: Contact, everyone: Sequence[Guest], now: datetime
) -> timedelta | None:
    """Alert one host to what is new. If some of it cannot be told yet, returns how soon to look again."""
    party, own = row.party, sending.own_guests(row, contact, everyone)
    found = [*needs.ending(party, own), *needs.of(party, everyone, own, row.told)]
    new = sayable = [need for need in found if not {*need.keys} <= {*row.told}]
    if off_budget := sending.is_unpaid(party, contact):
        sayable = [need for need in new if not need.guests]
    shown: Sequence[Need] = []
    is_held = bool(sayable) and (_is_night(party, contact, own, now) or _alerts_left(contact, now) <= 0)
    if sayable and not is_held and not _is_checking(contact, now):
        shown, lines = in_one_message(contact, sayable)
        if _alerts_left(contact, now) == 1:
            lines.append(_("We will hold back further alerts for a while. Send NEEDS to see them."))
        text = f"{party.name}: " + "\n".join(lines)
        sending.send(party, contact, text, memo_for(shown), off_budget=off_budget, key=KEY)
        lock(party.pk)  # Raises the party's version, so that a practice phone's page shows the alert.
    note_as_told(row, found, shown)
    if len(shown) == len(new):
        return None
    # A night, a used-up ration or a spent budget can last for hours, and each look reads every guest.
    return BETWEEN_IDLE_LOOKS if is_held or not sayable else BETWEEN_LOOKS


def _alerts_left(contact: Contact, now: datetime) -> int:
    return min(most - outbox.count_since(contact, KEY, now - window) for window, most in RATIONS.items())


def _is_checking(contact: Contact, now: datetime) -> bool:
    return Check.objects.filter(contact=contact, message__created_at__gt=now - TIME_FOR_A_CHECK).exists()


def _is_night(party: Party, contact: Contact, own: Sequence[Guest], now: datetime) -> bool:
    reader = own[0] if own else Guest(party=party)
    if not TRANSPORTS[contact.channel].has_quiet_hours or next_waking(reader, now) == now:
        return False
    is_on = party.under_way or bool(party.starts_at and abs(party.starts_at - now) < NEAR_THE_START)
    # A live party is left at UTC when nobody has said where it is, and then we do not know her night.
    if party.pace == Party.Pace.LIVE and (is_on or reader.zone.key == "UTC"):
        return False
    return not contact.incoming.filter(received_at__gt=now - STILL_AWAKE).exists()
