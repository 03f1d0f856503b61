"""Replies that may have been meant for another question. They make no move until the guest confirms."""

from datetime import datetime, timedelta

from django.utils.translation import gettext as _

from notifications import config
from notifications.models import Outgoing
from notifications.outgoing import transit
from partyhost.conversation.incoming.commands import turns
from partyhost.conversation.incoming.context import Answer, MessageContext
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import memos
from partyhost.conversation.reading import answer_to_check

DEFAULT_WINDOW = timedelta(seconds=30)
# Where messages arrive at once, only a slip of the thumb sends one twice.
_SLIP = timedelta(seconds=5)
# How long someone may take to read a message and answer it.
_READING = timedelta(seconds=30)


def hold_back(context: MessageContext) -> bool:
    """Whether the reply's move is in doubt. If it is, the answer now asks about it instead."""
    question, reading, is_checked = context.turn, context.answer.move, context.answer.move_is_checked
    assert question
    assert reading
    if is_checked:
        again, check = "", _other_check(context, question)
    elif question.queued or _replied_to(context) == question.pk:
        return False
    else:
        again = _other_question(context, question, reading.bare_number)
        check = "" if again else _double(context, question) or _late(context, question, reading.bare_number)
    if not (again or check):
        return False
    context.answer = Answer(lines=context.answer.lines)
    if again:
        context.ask_again(again, nonsense=False)
    else:
        context.say(check)
        turns.check_move(context, turns.likely_move(context, reading.move))
    return True


def is_copy(context: MessageContext) -> bool:
    return any(repeats(context, earlier) for earlier in context.last_questions)


def repeats(context: MessageContext, earlier: Question) -> bool:
    """Whether this is what they answered to that question, sent again before they heard that we had it."""
    if not (earlier.closed_at and earlier.answer and _is_on()):
        return False
    if context.named and context.named.pk != earlier.guest_id:
        return False
    said = [earlier.answer]
    if earlier.answer != fold(context.text) and _is_verdict(earlier.answer):
        said = _said_since(context, earlier.asked_at or earlier.created_at, earlier.closed_at)
    if fold(context.text) not in said:
        return False
    # A nudge that crossed their answer makes them think that it was lost.
    asked_again = earlier.last_asked_at if earlier.last_asked_at != earlier.asked_at else None
    crossed = asked_again and earlier.closed_at - asked_again < 2 * transit.longest(context.contact.channel)
    return _may_have_crossed(context, earlier.closed_at, _READING if crossed else timedelta())


def answers_an_old_check(context: MessageContext) -> bool:
    return _is_verdict(context.words) and bool(_unanswered_checks(context))


def fold(text: str) -> str:
    return " ".join(text.casefold().split())[:100]


def _replied_to(context: MessageContext) -> int | None:
    memo = memos.of(context.message.answers) if context.message.answers else None
    return memo.question if isinstance(memo, memos.GameMemo) else None


def _other_question(context: MessageContext, question: Question, is_number: bool) -> str:
    """Why it cannot have been meant for this question, or ""."""
    if _replied_to(context):
        return _("That answered an earlier question, so we made no move.")
    left_at = context.message.answers and context.message.answers.first_tried_at
    if is_number and left_at and question.asked_at and left_at < question.asked_at:
        return _("That answered an earlier message, so we made no move.")
    if not context.came_after(question.asked_at, question):
        if is_copy(context):
            return _("We got that the first time.")
        return _("Our messages crossed, so we made no move.")
    # An email names its party, by its token. A text answers whatever was sent last.
    recent = context.last_questions
    if recent and recent[0].party_id != question.party_id and not context.transport.has_threads:
        return _("Back to this game.")
    if answers_an_old_check(context):
        return _("We no longer need that answer, so we made no move.")
    return ""


def _double(context: MessageContext, question: Question) -> str:
    # Told to roll again, they have nothing else to say, and a copy could do nothing that they would not.
    is_harmless = question.ask.continues_turn and len(question.ask.moves) == 1
    return _("That may have been a double text.") if not is_harmless and is_copy(context) else ""


def _late(context: MessageContext, question: Question, is_number: bool) -> str:
    """After a question that they never got to answer, their first reply or its duplicate may be for that."""
    could_be_anothers = len(context.guests) > 1 and not context.named
    if not (question.wary and (is_number or could_be_anothers)):
        return ""
    checks = _checks_since(context, question.asked_at or question.created_at)
    if first := next((message for message, pk in checks if pk == question.pk), None):
        # Once they have answered the check, they know which question is open.
        said = _said_since(context, question.asked_at or question.created_at)
        is_resent = fold(context.text) in said and not any(map(_is_verdict, said))
        if not (is_resent and _is_on() and _may_have_crossed(context, first.created_at)):
            return ""
    return _("That may have been meant for an earlier question.")


def _other_check(context: MessageContext, question: Question) -> str:
    """An OK may be for an earlier question's check, or be a copy of the OK to it."""
    verdicts = filter(_is_verdict, _said_since(context, question.asked_at or question.created_at))
    if (not any(verdicts) and is_copy(context)) or _unanswered_checks(context, but=question):
        return _("That may have been for our earlier check.")
    return ""


def _unanswered_checks(context: MessageContext, but: Question | None = None) -> bool:
    """Whether an OK or NO may still be on its way, for a check that another message ended."""
    if not _is_on():
        return False
    since = transit.arrival(context.message) - 2 * transit.longest(context.contact.channel) - _READING
    checks = [message for message, pk in _checks_since(context, since) if not but or pk != but.pk]
    if not checks:
        return False
    said = _said_since(context, checks[0].created_at)
    is_resent = not but and fold(context.text) in said[-3:]
    return len(checks) > sum(map(_is_verdict, said)) or is_resent


def _checks_since(context: MessageContext, since: datetime) -> list[tuple[Outgoing, int]]:
    """The checks on moves that have left for this contact, oldest first, each with its question."""
    left = context.contact.outgoing.filter(first_tried_at__gte=since).defer("html").order_by("pk")
    found = ((message, memos.of(message)) for message in left)
    return [(message, memo.question) for message, memo in found if isinstance(memo, memos.CheckMemo)]


def _said_since(context: MessageContext, since: datetime, until: datetime | None = None) -> list[str]:
    """Their earlier messages, oldest first."""
    earlier = context.contact.incoming.filter(received_at__gt=since, pk__lt=context.message.pk)
    earlier = earlier.filter(received_at__lte=until) if until else earlier
    return [fold(body) for body in earlier.order_by("pk").values_list("body", flat=True)]


def _may_have_crossed(context: MessageContext, since: datetime, extra: timedelta = timedelta()) -> bool:
    """Whether they may have sent this before anything that we wrote since then had reached them."""
    written = context.contact.outgoing.filter(created_at__gte=since, sent_at__isnull=False)
    first = written.exclude(state=Outgoing.State.FAILED).defer("html").order_by("sent_at").first()
    return not first or transit.between(first, context.message) < _window(first) + extra


def _window(message: Outgoing) -> timedelta:
    if _chosen_seconds() is not None:
        return usual_window()
    way_back = transit.longest(message.channel)
    # The provider's timestamps are in whole seconds.
    round_trip = transit.way_out(message) + way_back + timedelta(seconds=2)
    return max(DEFAULT_WINDOW, round_trip) if way_back else _SLIP


def usual_window() -> timedelta:
    """How long a text may be a double, or have crossed with ours, when no one message is there to go by."""
    chosen = _chosen_seconds()
    return DEFAULT_WINDOW if chosen is None else timedelta(seconds=min(chosen, 1e9))


def _chosen_seconds() -> float | None:
    return config.quantity("PARTYHOST_DOUBLE_TEXT_SECONDS")


def _is_on() -> bool:
    """The operator can turn off the guard against double texts."""
    return _chosen_seconds() != 0


def _is_verdict(text: str) -> bool:
    verdict, rest = answer_to_check(text)
    return bool(verdict and not rest)
