"""Saying again what did not arrive. The caller holds the party's lock."""

from datetime import timedelta

from django.utils import timezone

from notifications import outages
from notifications.channels.registry import TRANSPORTS
from notifications.models import Outgoing
from notifications.outgoing import budgets
from partyhost.conversation.host import invitations
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import memos, routing
from partyhost.conversation.outgoing.game_messages import Note, notes_in
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.play import questions
from partyhost.conversation.play.asking import tell
from partyhost.parties import guests
from partyhost.parties.models import Party

# After this many of a contact's messages are reported lost in this time, only vital ones are repeated.
_MOST_LOST, _LATELY = 2, timedelta(hours=1)


def is_our_fault(message: Outgoing) -> bool:
    """Whether it failed from an outage or a spent budget, and not because of its reader's contact."""
    spent = (budgets.OVER_BUDGET, budgets.OVER_DAILY_BUDGET)
    return message.error_code in {*spent, *TRANSPORTS[message.channel].outage_errors}


def has_another_way(party: Party, message: Outgoing) -> bool:
    """Whether it can be said to all its readers by a channel that is working."""
    return _reaches_all(party, message, [*_ruled_out(party, message), *_down(message)])


def _reaches_all(party: Party, message: Outgoing, skip: list[str]) -> bool:
    memo = memos.of(message)
    if not isinstance(memo, memos.GameMemo | memos.CheckMemo | memos.InvitationMemo | memos.NoticeMemo):
        return False
    readers = list(guests.of(party).filter(pk__in=memo.guests))
    directory, invitation = routing.Directory(party, readers), isinstance(memo, memos.InvitationMemo)
    return all(directory.route(guest, skip=skip, invitation=invitation) for guest in readers)


def _down(message: Outgoing) -> list[str]:
    """The message's own channel, and any that cannot send just now."""
    return [message.channel, *(each.channel for each in outages.lasting() if each.way == outages.Way.OUT)]


def _ruled_out(party: Party, message: Outgoing) -> list[str]:
    """The channels on which it failed because of its reader's contact. Any other may be tried again."""
    memo, ruled_out = memos.of(message), [] if is_our_fault(message) else [message.channel]
    readers = list(guests.of(party).filter(pk__in=memo.guests)) if memo.tried else []
    directory = routing.Directory(party, readers)
    for contact in (contact for guest in readers for contact in directory.contacts(guest)):
        if contact.channel in memo.tried and contact.channel != message.channel:
            last = contact.outgoing.filter(topic=party.topic_id, state=Outgoing.State.FAILED).last()
            ruled_out += [contact.channel] if last and not is_our_fault(last) else []
    return ruled_out


def _is_given_up(message: Outgoing) -> bool:
    """Whether to stop repeating it. Each lost message is paid for, so there is a limit.

    A question, a result or a check is repeated however often it is lost.
    """
    memo = memos.of(message)
    if isinstance(memo, memos.GameMemo) and (memo.question or any(told.result for told in memo.told)):
        return False
    lost = message.contact.outgoing.filter(state=Outgoing.State.FAILED, sent_at__gt=timezone.now() - _LATELY)
    return not isinstance(memo, memos.CheckMemo) and lost.count() >= _MOST_LOST


def _may_be_back_in_reach(message: Outgoing) -> bool:
    """A phone may be out of range for a moment, but after two such failures running we take it for off."""
    codes = TRANSPORTS[message.channel].out_of_reach_errors
    if message.error_code not in codes:
        return False
    earlier = message.contact.outgoing.filter(topic=message.topic_id, pk__lt=message.pk, attempts__gt=0)
    return earlier.order_by("pk").values_list("error_code", flat=True).last() not in codes


def say_again(party: Party, message: Outgoing) -> None:
    """Send a failed message's content again, by the guest's other channel if they have one.

    If they have none, a question's clock starts, unless the failure was our fault or may have passed.
    """
    memo, skip = memos.of(message), _ruled_out(party, message)
    if _reaches_all(party, message, with_outages := [*skip, *_down(message)]):
        skip = with_outages
    elif _is_given_up(message):
        return
    elif _may_be_back_in_reach(message):
        skip = [channel for channel in skip if channel != message.channel]
    readers = guests.of(party).in_bulk(memo.guests)
    if isinstance(memo, memos.GameMemo | memos.CheckMemo):
        still_open = Question.objects.open().filter(party=party).in_bulk()
        notes = notes_in(message, readers, still_open)
        if isinstance(memo, memos.GameMemo) and memo.nudge:
            notes = [note for note in notes if not note.question]
        elif (question := still_open.get(memo.question or 0)) and question.contact_id == message.contact_id:
            if isinstance(memo, memos.CheckMemo):
                notes = [Note(readers[question.guest_id], question=question)]
            if question.message_id == message.pk:  # They have never seen it, so its clock starts afresh.
                questions.mark_unasked(question)
        tell(party, notes, skip=skip)
    elif isinstance(memo, memos.InvitationMemo):
        invitations.invite(party, list(readers.values()), again=True, skip=skip)
    elif isinstance(memo, memos.NoticeMemo):
        texts = {readers[pk]: text for pk, text in memo.texts.items() if pk in readers}
        quiet, urgent = memo.quiet or None, message.priority == Outgoing.Priority.ANSWER
        about = dict.fromkeys(texts, memo.about or ())
        send_notices(
            party,
            texts,
            quiet=quiet,
            skip=skip,
            key=message.key,
            about=about,
            urgent=urgent,
            reply_line=memo.reply_line,
        )
