"""The reminder that comes half-way through a turn."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from notifications.models import Outgoing
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import memos, routing
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.outgoing.readers import for_reader
from partyhost.conversation.play.asking import tell
from partyhost.conversation.wording.text import sentences
from partyhost.languages import formats
from partyhost.parties.hours import show_time
from partyhost.parties.models import Guest, Party

STEP = timedelta(seconds=5)


def send(party: Party, question: Question) -> None:
    question.nudge_at = None
    # It follows the question, which may have gone by their second channel, and must never move it.
    route = routing.Directory(party, [question.guest]).route(question.guest, prefer=question.contact)
    if route != question.contact or not (warning := _time_left(question.guest, question.deadline)):
        question.save(update_fields=["nudge_at"])
        return
    with for_reader(question.guest):
        story = sentences(_("Still there, %(name)s?") % {"name": question.guest.name}, warning)
    tell(party, [Note(question.guest, story, question=question, passing=True, nudge=warning)], wrote=route)


def bring_up_to_date(message: Outgoing, memo: memos.GameMemo, question: Question) -> bool:
    """Put in the time that is left as it leaves. False when it is no longer worth sending."""
    warning = _time_left(question.guest, question.deadline)
    if not (warning or memo.told):
        return False
    if warning != memo.nudge:
        message.body, message.html = (
            text.replace(memo.nudge, warning) for text in (message.body, message.html)
        )
        message.memo = memos.dump(replace(memo, nudge=warning))
        message.save(update_fields=["body", "html", "memo"])
    return True


def _time_left(guest: Guest, deadline: datetime | None) -> str:
    """Never more than there is, but for the moment that it takes to send. "" when there is next to none."""
    left = deadline - timezone.now() + timedelta(seconds=1.5) if deadline else timedelta()
    if not deadline or left < STEP:
        return ""
    with for_reader(guest):
        if guest.party.pace == Party.Pace.SLOW:
            when = _("at %(time)s") % {"time": show_time(deadline, guest.zone)}
        elif left < timedelta(minutes=2):
            when = _("in %(seconds)d seconds") % {"seconds": (left // STEP * STEP).seconds}
        else:
            when = _("in %(time)s") % {"time": formats.show_length(left, units=1)}
        return _("We play for you %(when)s.") % {"when": when}
