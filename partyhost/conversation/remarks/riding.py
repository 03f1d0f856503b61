"""Adding table talk to messages that are leaving anyway. It is chosen afresh for each attempt to send."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

import prepared
from games.models import Move as StoredMove
from notifications import segments
from notifications.channels.registry import TRANSPORTS
from notifications.channels.transport import final_text
from notifications.models import Outgoing
from partyhost.conversation.models import Check, Remark, RemarkCopy
from partyhost.conversation.outgoing import memos, routing
from partyhost.conversation.outgoing.readers import for_reader
from partyhost.conversation.outgoing.roster import Roster
from partyhost.conversation.remarks import carried, showing, text
from partyhost.parties.models import Guest, Party


class Freshness(NamedTuple):
    words: timedelta  # are worth passing on for this long
    reactions: timedelta
    present: timedelta  # After this, words are no longer about what the message tells, and we say so.


FRESH_WHEN_LIVE = Freshness(timedelta(minutes=4), timedelta(seconds=90), timedelta(seconds=90))
FRESH = Freshness(timedelta(days=1), timedelta(hours=1), timedelta(hours=1))
MOST_IN_A_TEXT = 3
# Only the latest are looked at, so that a big party's talk neither floods an email nor slows the sender.
MOST_PASSED_ON = 30

_CARRY_NONE = (memos.InvitationMemo, memos.CheckMemo, memos.HostMailMemo)
_NEVER_ARRIVED = (Outgoing.State.FAILED, Outgoing.State.DROPPED)


def has_fresh_remarks(party: Party) -> bool:
    return bool(_any_since(party.pk, timezone.now() - FRESH.words))


def may_carry(message: Outgoing) -> bool:
    memo = memos.of(message)
    return bool(memo.guests) and not isinstance(memo, _CARRY_NONE)


def take_out_earlier(message: Outgoing) -> None:
    """Take out what an earlier attempt carried. The caller holds the party's lock."""
    if copies := RemarkCopy.objects.filter(message=message):
        carried.take_out(copies)
        message.refresh_from_db(fields=["body", "html"])


def add_remarks(party: Party, message: Outgoing) -> None:
    """The message is saved as it will leave, since the budgets and a look-up go by its body."""
    sharing = routing.guests_using(message.contact, Roster(party))
    readers = [guest for guest in sharing if guest.pk in memos.of(message).guests]
    if not readers or not all(map(_listens, readers)) or Check.objects.filter(message=message).exists():
        return
    if _is_weighty(party, memos.of(message)):
        return
    reader = readers[0].spoken_for_by
    if not (unheard := _unheard(party, message, readers[0], sharing)):
        return
    by_mail = TRANSPORTS[message.channel].has_html
    cheap = not by_mail and segments.is_gsm(final_text(message))
    with for_reader(reader):
        lines = {each: _line(party, each, readers[0], cheap=cheap) for each in unheard}
        if by_mail:
            carried.write_in_email(message, reader, dict(reversed(lines.items())))
        elif lines := _fitting(message, reader, lines):
            carried.write_in_text(message, reader, lines, last=_has_result(memos.of(message)))


def leave_behind(guest: Guest) -> None:
    """Keep their remarks so far out of messages. The mark need last only as long as a remark is fresh."""
    if last := guest.remarks.last():
        cache.set(_left_behind_key(guest.pk), last.created_at, FRESH.words.total_seconds())


def _left_behind_key(guest_id: int) -> str:
    return f"remarks-left-behind:{guest_id}"


def _not_left_behind(remarks: list[Remark]) -> list[Remark]:
    marks = cache.get_many({_left_behind_key(each.guest_id) for each in remarks})
    until = {each: marks.get(_left_behind_key(each.guest_id)) for each in remarks}
    return [each for each, mark in until.items() if not mark or each.created_at > mark]


def _is_weighty(party: Party, memo: memos.Memo) -> bool:
    """Whether it tells of the host's pause, undo or end, which a remark could seem to explain or deny."""
    if not isinstance(memo, memos.GameMemo):
        return False
    if party.status == Party.Status.PAUSED or any(told.undone for told in memo.told):
        return True
    # Talk may only follow a result, and nothing may follow a question.
    ended = party.tables.filter(match__moves__action=StoredMove.END)
    return _has_result(memo) and bool(memo.question or ended.exists())


def _has_result(memo: memos.Memo) -> bool:
    return isinstance(memo, memos.GameMemo) and any(told.result for told in memo.told)


def _listens(guest: Guest) -> bool:
    wants_less = guest.news == Guest.News.LEAST or guest.spoken_for_by.news == Guest.News.LEAST
    return showing.takes_part(guest.party, guest) and not wants_less


def _unheard(party: Party, message: Outgoing, reader: Guest, sharing: Sequence[Guest]) -> list[Remark]:
    """Newest first, with only the last reaction of each guest."""
    now = timezone.now()

    def is_fresh(remark: Remark) -> bool:
        ages = _freshness(party, remark)
        return now - remark.created_at <= (ages.reactions if remark.reaction else ages.words)

    listed = showing.shown_at(party, reader.table_id).exclude(guest__in=sharing).select_related("table")
    recent = listed.filter(created_at__gte=now - FRESH.words)
    latest = list(filter(is_fresh, showing.few(recent, MOST_PASSED_ON)))
    theirs = Q(reader=reader.spoken_for_by) | Q(message__contact=message.contact_id)
    heard = RemarkCopy.objects.filter(theirs, remark__in=latest)
    known = set(heard.exclude(message__state__in=_NEVER_ARRIVED).values_list("remark", flat=True))
    unheard = _not_left_behind([each for each in latest if each.pk not in known])
    if TRANSPORTS[message.channel].has_html:
        return unheard
    # Words that were overtaken would read as an answer to those that came after them.
    last_heard = max((each.pk for each in latest if each.pk in known and not each.reaction), default=0)
    return [each for each in unheard if each.pk > last_heard]


def _freshness(party: Party, remark: Remark) -> Freshness:
    """A live game moves on quickly, and its end does not bring back what had gone stale in it."""
    is_of_the_game = party.under_way or (party.finished_at and remark.created_at <= party.finished_at)
    return FRESH_WHEN_LIVE if party.pace == Party.Pace.LIVE and is_of_the_game else FRESH


def _fitting(message: Outgoing, reader: Guest, unheard: Mapping[Remark, str]) -> dict[Remark, str]:
    """What fits in the segments that are paid for anyway: the latest words in their order, then reactions."""
    allowed = segments.count(message.body, message.drops_accents)
    chosen: dict[Remark, str] = {}

    def fits(line: str) -> bool:
        longer = "\n".join([line, *chosen.values(), message.body])
        return segments.count(longer, message.drops_accents) <= allowed

    words = [each for each in unheard if not each.reaction and fits(unheard[each])][:MOST_IN_A_TEXT]
    for remark in reversed(words):
        if not fits(unheard[remark]):
            break  # The rest wait for the next text.
        chosen[remark] = unheard[remark]
    for remark in (each for each in unheard if each.reaction):
        if len(chosen) < MOST_IN_A_TEXT and fits(unheard[remark]):
            chosen[remark] = unheard[remark]
    lines = dict(sorted(chosen.items(), key=lambda pair: pair[0].pk))
    if lines and fits(hint := _("(To join in, send SAY and your words.)")) and _needs(reader, hint):
        lines[next(reversed(lines))] += f"\n{hint}"
    return lines


def _needs(reader: Guest, hint: str) -> bool:
    return not (
        reader.remarks.exists() or RemarkCopy.objects.filter(reader=reader, line__contains=hint).exists()
    )


def _line(party: Party, remark: Remark, reader: Guest, *, cheap: bool) -> str:
    return text.line_of(
        remark.guest.name,
        remark.text,
        remark.reaction,
        cheap=cheap,
        is_old=timezone.now() - remark.created_at > _freshness(party, remark).present,
        table=remark.table.number if remark.table and remark.table_id != reader.table_id else 0,
    )


@prepared.select
def _any_since(party_id: int, since: datetime) -> QuerySet[Remark]:
    return Remark.objects.filter(party=party_id, created_at__gte=since).order_by()[:1]
