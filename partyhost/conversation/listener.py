"""What the notifications app tells us. `notifications.listener.Listener` is the contract."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

import prepared
from notifications import outages
from notifications.models import Contact, Incoming, Outgoing
from partyhost.conversation.host import needs_you, second_tries
from partyhost.conversation.host import outages as host_outages
from partyhost.conversation.host.by_message import alerts
from partyhost.conversation.incoming import dispatch, hosting, senders
from partyhost.conversation.models import Check, Question
from partyhost.conversation.outgoing import memos, routing, staleness
from partyhost.conversation.play import deadlines, nudges, questions, rerouting
from partyhost.conversation.reading import keyword_of
from partyhost.conversation.remarks import riding
from partyhost.conversation.santa import telling
from partyhost.languages import proofreading
from partyhost.parties import guests, notices
from partyhost.parties.hours import next_waking
from partyhost.parties.locking import changing, lock, lock_if_there
from partyhost.parties.models import Guest, Party

# For this long after another party's question, a bare number may still be meant for it.
SWITCH_OF_PARTY = timedelta(hours=1)
# For this long after a question is answered by button, a text that answers it too may be on its way.
CROSSING = timedelta(minutes=2)
# After this long without an answer nobody is watching their phone, and slow polling will do.
ATTENTION = timedelta(minutes=30)
# For this long after a message that asks no game question, an answer is likely all the same.
QUICK_ANSWER = timedelta(minutes=5)
INVITES_AN_ANSWER = memos.kinds(
    memos.InvitationMemo,
    memos.AnswerMemo,
    memos.CheckMemo,
    memos.LookMemo,
    memos.NoticeMemo,
    memos.ProbeMemo,
    memos.HostMemo,
)
# The provider drops a question that it has queued for half a turn, within these limits, so that it can be
# asked again before it times out.
SHORTEST_VALIDITY, LONGEST_VALIDITY = 20, 900


def keyword_in(message: Incoming) -> str:
    return "" if hosting.is_dictating(message) else keyword_of(message.body)


def received(message: Incoming) -> None:
    dispatch.handle(message)


def leaving(messages: Sequence[Outgoing]) -> list[bool | datetime]:
    # The party's lock comes before any message's, so it is taken even if no message turns out to need it.
    # They all have the same party, or 0 in a memo that was erased.
    party = lock_if_there(max(memos.of(message).party for message in messages))
    has_remarks = bool(party and riding.has_fresh_remarks(party))
    verdicts = []
    for message in messages:
        # No table talk is added to the host's private answer, by whose words the guest's reply is read.
        may_carry = party and message.key != needs_you.REPLY_KEY and riding.may_carry(message)
        if may_carry and message.tried_at:
            riding.take_out_earlier(message)
        verdicts.append(_bring_up_to_date(party, message))
        if party and may_carry and has_remarks and verdicts[-1] is True:
            riding.add_remarks(party, message)
    return verdicts


def _bring_up_to_date(party: Party | None, message: Outgoing) -> bool | datetime:
    now, memo = timezone.now(), memos.of(message)
    if isinstance(memo, memos.NoticeMemo) and memo.not_before and memo.not_before > now:
        return memo.not_before
    if memo.quiet:
        reader = Guest.objects.filter(pk__in=memo.guests[:1]).first()
        if reader and (morning := next_waking(reader.spoken_for_by, now)) > now:
            return morning
    if isinstance(memo, memos.CheckMemo):
        return Check.objects.filter(contact=message.contact_id, message=message).exists()
    if not (isinstance(memo, memos.GameMemo) and memo.question):
        return staleness.freshen(message, memo)
    question = _open_question(memo.question, message)
    if not (party and question):
        # Only a result is worth sending under a question that is over.
        return any(told.result for told in memo.told)
    question.guest.party = party
    if memo.nudge and not nudges.bring_up_to_date(message, memo, question):
        return False
    first_message = question.message_id if question.asked_at else message.pk
    wary = question.wary or _may_answer_an_earlier_question(question, message.contact, now)
    Question.objects.filter(pk=question.pk).update(
        message=first_message, asked_at=question.asked_at or now, last_asked_at=now, wary=wary
    )
    half_a_turn = party.turn_seconds // 2 or LONGEST_VALIDITY
    message.valid_seconds = min(max(half_a_turn, SHORTEST_VALIDITY), LONGEST_VALIDITY)
    # If the host sets a time limit later, the clock is started then, since the question has its `asked_at`.
    message.starts_clock = bool(party.turn_seconds or question.guest.autoplay)
    return True


def sent(message: Outgoing) -> None:
    memo, asked = memos.of(message), memos.asked_in(message)
    if not asked:
        return
    party = lock(memo.party)
    if (question := _open_question(asked, message)) and question.time_left is None:
        start = deadlines.allow_another_try if question.deadline else deadlines.start_clock
        start(question, guests.of(party).get(pk=question.guest_id), timezone.now())
        question.save(update_fields=deadlines.FIELDS)


def held(message: Outgoing) -> bool:
    memo = memos.of(message)
    if not Party.objects.filter(pk=memo.party).exists():
        return False
    with changing(memo.party) as party:
        host_outages.tell_hosts(party, message.channel, outages.Way.OUT, message.error_code)
        return second_tries.has_another_way(party, message)


def failed(message: Outgoing) -> None:
    if Party.objects.filter(pk=(party_id := memos.of(message).party)).exists():
        party = lock(party_id)
        if second_tries.is_our_fault(message) and not outages.is_passing(message):
            host_outages.tell_hosts(party, message.channel, outages.Way.OUT, message.error_code)
        second_tries.say_again(party, message)
        alerts.after_failure(party, message)


def opted_out(contact: Contact) -> None:
    has_stopped = contact.consent == Contact.Consent.STOPPED
    theirs = Party.objects.filter(pk__in=routing.parties_of(contact))
    concerned = theirs.exclude(status=Party.Status.FINISHED, notice="")
    for party_id in list(concerned.values_list("pk", flat=True)):
        with changing(party_id) as party:
            affected = routing.guests_at(contact, guests.of(party))
            for guest in () if has_stopped else affected:
                notices.withdraw(party, partial(_opt_out_notice, party, guest))
            if party.status == Party.Status.FINISHED:
                continue
            if affected and has_stopped:
                notices.post(party, partial(_opt_out_notice, party, affected[0]))
            rerouting.reroute(party, affected)
            if party.under_way and not has_stopped:
                rerouting.welcome_back(party, affected)
            telling.tell_untold(party)


def _opt_out_notice(party: Party, guest: Guest) -> str:
    notice = _("%(name)s opted out of messages to one contact, and keeps their seat.")
    if party.is_draw:
        notice = _("%(name)s opted out of messages to one contact, and still takes part.")
    return notice % {"name": guest.name}


def language_for(contact: Contact, text: str) -> str:
    return senders.language_for(contact, text)


def proofread(text: str) -> str:
    return proofreading.proofread(text)


def awaiting(channel: str) -> bool:
    now = timezone.now()
    watched = Q(last_asked_at__gte=now - ATTENTION) | Q(deadline__lte=now + timedelta(seconds=10))
    if Question.objects.open().filter(watched, contact__channel=channel, party__status="playing").exists():
        return True
    recent = Outgoing.objects.filter(channel=channel, created_at__gte=now - QUICK_ANSWER)
    return recent.filter(memo__kind__in=INVITES_AN_ANSWER).exists()


def _open_question(pk: int, message: Outgoing) -> Question | None:
    return next(iter(_still_put(pk, message.contact_id)), None)


@prepared.select
def _still_put(pk: int, contact_id: int) -> QuerySet[Question]:
    return Question.objects.open().filter(pk=pk, contact=contact_id).select_related("guest")


def _may_answer_an_earlier_question(question: Question, contact: Contact, now: datetime) -> bool:
    """Whether the contact may still be answering a question that was played for them, or another party's."""
    before = next(iter(questions.last_sent_to(contact.pk)), None)
    if not before or before.pk == question.pk:
        return False
    if before.party_id != question.party_id:
        return not before.closed_at or now - before.closed_at < SWITCH_OF_PARTY
    played_for_them = not before.answer and before.closed_at and now - before.closed_at < CROSSING
    if before.state == Question.State.TIMED_OUT or (
        before.state == Question.State.ANSWERED and played_for_them
    ):
        return not contact.incoming.filter(received_at__gte=before.closed_at).exists()
    return False
