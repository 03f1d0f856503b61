"""No turn is played for a guest whom we could not ask, or whose answer may not have reached us yet."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from notifications.incoming import inbox
from notifications.models import Outgoing
from notifications.outgoing import transit
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import memos
from partyhost.conversation.play import deadlines

State = Outgoing.State


def has_had_its_time(question: Question) -> bool:
    """Whether an answer sent within the turn, counted from when the question arrived, would be here."""
    assert question.deadline
    if not question.contact:
        return True
    channel, turn = question.contact.channel, timedelta(seconds=question.guest.party.turn_seconds)
    heard_to = inbox.caught_up_to(channel)
    if heard_to < question.deadline or any(map(_is_unsent, asking := _asking(question))):
        return False
    sent = [message for message in asking if message.sent_at]
    way_out = max(map(transit.way_out, sent), default=transit.longest(channel))
    return heard_to >= question.deadline + min(way_out, turn) + min(transit.longest(channel), turn)


def is_being_asked(question: Question) -> bool:
    """Whether the question, or a check on its answer, has yet to leave."""
    return any(map(_is_unsent, _asking(question)))


def out_of_step(down_since: dict[str, datetime]) -> QuerySet[Question]:
    """The questions whose clocks must stop or go on, given the channels that bring no replies just now."""
    is_down = Q(contact__channel__in=down_since)
    to_stop = is_down & Q(deadline__isnull=False, automatic=False, guest__autoplay="")
    return Question.objects.open().filter(to_stop | (~is_down & Q(time_left__isnull=False)))


def bring_in_step(question: Question, down_since: dict[str, datetime]) -> None:
    """Stop or restart the clock of a question that `out_of_step` found."""
    since = down_since.get(question.contact.channel) if question.contact else None
    if since and question.deadline:
        deadlines.hold_clock(question, since)
    elif not since and question.time_left is not None:
        deadlines.release_clock(question, question.guest, timezone.now())
    question.save(update_fields=deadlines.FIELDS)


def _asking(question: Question) -> list[Outgoing]:
    """The messages that ask it or check its answer, without nudges."""
    recent = Outgoing.objects.filter(contact=question.contact_id or 0, created_at__gte=question.created_at)
    return [message for message in recent.defer("html") if memos.asked_in(message) == question.pk]


def _is_unsent(message: Outgoing) -> bool:
    return message.state in (State.WAITING, State.SENDING)
