"""What becomes of a message that has waited long to leave."""

import re
from datetime import timedelta

from django.utils import timezone
from django.utils.html import escape, format_html
from django.utils.translation import gettext as _
from msgspec.structs import replace

from games import matches
from games.models import Match
from notifications.models import Outgoing
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.outgoing import memos
from partyhost.conversation.outgoing.readers import for_reader
from partyhost.conversation.wording.text import without
from partyhost.parties.hours import show_time
from partyhost.parties.models import Guest, Party

_AT_ONCE, LATE = timedelta(seconds=1), timedelta(minutes=2)
_BODY = re.compile(r"<body[^>]*>")


def freshen(message: Outgoing, memo: memos.Memo) -> bool:
    """Make it say when it was written, where that matters. False when it is no longer worth sending."""
    if isinstance(memo, memos.GameMemo) and memo.up_next and not is_next(memo.up_next):
        return _take_out_next(message, memo)
    waited = timezone.now() - message.created_at
    is_answer = isinstance(memo, memos.AnswerMemo | memos.LookMemo)
    is_overtaken = is_answer and waited > _AT_ONCE and _is_overtaken(message)
    if isinstance(memo, memos.GameMemo) or not (is_overtaken or waited >= LATE):
        return True
    reader = Guest.objects.filter(pk__in=memo.guests[:1]).select_related("party").first()
    if not reader:
        return True
    ended_since = reader.party.status == Party.Status.FINISHED and message.created_at < (
        reader.party.finished_at or message.created_at
    )
    if ended_since and isinstance(memo, memos.InvitationMemo | memos.WelcomeMemo | memos.LookMemo):
        return False
    if message.priority == Outgoing.Priority.ANSWER and not memo.dated:
        with for_reader(reader):
            label = _("(Delayed, from %(time)s)") % {"time": show_time(message.created_at, reader.zone)}
            if is_overtaken:
                label = _("(Delayed. Our last message is newer than this one.)")
        message.body, message.memo = f"{label}\n{message.body}", memos.dump(replace(memo, dated=True))
        message.html = _BODY.sub(lambda tag: tag[0] + format_html("<p>{}</p>", label), message.html, count=1)
        message.save(update_fields=["body", "html", "memo"])
    return True


def is_next(guest_id: int) -> bool:
    theirs = Match.objects.filter(table__guests=guest_id).only("game", "state")
    return any(GAMES[each.game].next_up(matches.view(each, None)) == str(guest_id) for each in theirs)


def _take_out_next(message: Outgoing, memo: memos.GameMemo) -> bool:
    """False when that was all that it had to say."""
    for words in (told.up_next for told in memo.told if told.up_next):
        message.body, message.html = without(message.body, words), message.html.replace(escape(words), "")
    told = tuple(replace(told, up_next="") for told in memo.told)
    if not any(each.story or each.result or each.tips for each in told):
        return False
    message.memo = memos.dump(replace(memo, told=told, up_next=None))
    message.save(update_fields=["body", "html", "memo"])
    return True


def _is_overtaken(message: Outgoing) -> bool:
    newer = message.contact.outgoing.filter(pk__gt=message.pk, topic=message.topic_id, sent_at__isnull=False)
    return newer.filter(memo__kind__in=memos.kinds(memos.GameMemo)).exists()
