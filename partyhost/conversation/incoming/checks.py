"""The check, "Reply OK or NO": what is likely but not sure waits here for the next message."""

from collections.abc import Sequence
from datetime import timedelta

import msgspec
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

import prepared
from notifications.models import Contact, Outgoing
from partyhost.conversation.host import reminders
from partyhost.conversation.incoming import changes, commands
from partyhost.conversation.incoming.commands.parcels import choosing
from partyhost.conversation.incoming.context import MessageContext, Proposal
from partyhost.conversation.models import Check, Question
from partyhost.conversation.outgoing import memos
from partyhost.conversation.reading import Said
from partyhost.conversation.reading.talk.message import YES
from partyhost.parties.problems import fingerprint

LONGEST_WAIT = timedelta(days=2)
# What each command is about. A command that comes with an OK overrules a proposal on the same subject.
_SUBJECTS = {"in": "rsvp", "out": "rsvp", "maybe": "rsvp", "address": "address", "move": "move"}
# The commands that leave a proposed gift or wish waiting for its OK.
_ASIDES = {"gift": {"address", "in"}, "wish": {"address", "in", "match", "limit", "when", "where", "rules"}}


def store(context: MessageContext, message: Outgoing) -> None:
    proposals = msgspec.to_builtins(
        [replace(each, wording=words) for each, words in context.answer.checks.items()]
    )
    Check.objects.create(
        party=context.party,
        contact=context.contact,
        message=message,
        stored_proposals=proposals,
        state=_state(context),
    )


def waiting_at(contact: Contact) -> Check | None:
    return next(iter(_at(contact.pk)), None)


def is_for_host(check: Check) -> bool:
    """Its proposals are then a host's commands, which `hosting/` settles."""
    return isinstance(memos.of(check.message), memos.HostMemo)


def take(context: MessageContext) -> Check | None:
    """End the contact's check. Gives it back only if this message can be an answer to it."""
    if not (check := waiting_at(context.contact)):
        return None
    Check.objects.filter(pk=check.pk).delete()
    if is_for_host(check):
        return None
    asking, message = check.message, context.message
    overtaken = _is_overtaken(context, check, memos.InvitationMemo)
    answers_another = message.answers_id and message.answers_id < asking.pk
    is_in_time = context.came_after(asking.first_tried_at, check) and not (answers_another or overtaken)
    return check if check.party_id == context.party.pk and is_in_time else None


def proposed_address(check: Check | None) -> str:
    return next((each.said.rest for each in _proposals(check) if each.said.word == "address"), "")


def to_ask_again(context: MessageContext, check: Check | None) -> list[Said]:
    """What it proposed, for a message that was no answer to it and changed nothing that it is about."""
    if not check or check.state != _state(context):
        return []
    proposed = [replace(each.said, sure=False) for each in _proposals(check)]
    return [
        said for said in proposed if commands.may_change(said) and commands.allows(context.about(said), said)
    ]


def settle(context: MessageContext, check: Check, verdict: str, said: list[Said]) -> list[Said]:
    """All that is to be done, given the answer to the check and what else the message says."""
    proposals = _proposals(check)
    if verdict != YES and (answered := choosing.answering(context, proposals, said)) is not said:
        return answered
    if not verdict:
        # An address or an IN does not answer a check on a gift or a wish, so we ask about that again.
        words = {each.word for each in said}
        kept = [each.said for each in proposals if words and words <= _ASIDES.get(each.said.word, set())]
        return [*(_completing(each, proposals) for each in said), *(replace(e, sure=False) for e in kept)]
    context.lead_on()
    is_stale = check.state != _state(context) or timezone.now() - check.message.created_at > LONGEST_WAIT
    # A reminder repeats a check without knowing what has changed since.
    is_repeated = verdict == YES and bool(check.state) and check.message.key == reminders.CHECK_AGAIN
    if is_stale and not is_repeated:
        context.say(_("Things have changed since we asked, so we did nothing."))
        return [_completing(each, proposals) for each in said]
    if verdict == YES and (is_stale or _is_overtaken(context, check, memos.NoticeMemo)):
        # The OK may be for the host's announcement, or for a reminder, so we ask again.
        repeated = {each.word for each in said}
        return [
            *(replace(each.said, sure=False) for each in proposals if each.said.word not in repeated),
            *said,
        ]
    if verdict == YES:
        # In "yes, I am coming", the words count for more than the yes.
        overruled = {_SUBJECTS.get(each.word) for each in said} | ({"move"} if context.answer.move else set())
        agreed = [each.said for each in proposals if _SUBJECTS.get(each.said.word, "") not in overruled]
        repeated = {each.word for each in agreed}
        return [
            *(replace(_with_more_thanks(each, said), sure=True) for each in agreed),
            *(e for e in said if (e.sure and e.word != "got") or e.word not in repeated),
        ]
    instead = [each.otherwise for each in proposals if each.otherwise]
    if not (instead or context.answer.move or any(map(commands.may_change, said))):
        context.say(_("All right, nothing was changed."))
    return [*instead, *(_completing(each, proposals) if each.word == "address" else each for each in said)]


def _is_overtaken(context: MessageContext, check: Check, kind: type[memos.Memo]) -> bool:
    later = context.contact.outgoing.filter(pk__gt=check.message_id, first_tried_at__isnull=False)
    return later.filter(memo__kind__in=memos.kinds(kind)).exists()


def _completing(said: Said, proposals: Sequence[Proposal]) -> Said:
    """What only adds to a proposal, as a price does to a gift, is checked together with it."""
    proposed = next((each.said for each in proposals if each.said.word == said.word), None)
    if proposed and said.word == "gift" and said.price and not said.rest:
        return replace(proposed, price=said.price)
    if proposed and said.word == "address" and said.rest[:8] == proposed.rest[:8]:
        return replace(said, sure=False)
    # To say it again is to say yes.
    if proposed and said.word == "got" and not said.trouble:
        return replace(said, rest=_with_more_thanks(proposed, [said]).rest, in_own_words=False)
    return said


def _with_more_thanks(proposed: Said, said: Sequence[Said]) -> Said:
    """Thanks that come with the OK join those that were waiting for it."""
    thanks = [proposed.rest, *(each.rest for each in said if each.word == proposed.word == "got")]
    return replace(proposed, rest=" ".join(dict.fromkeys(filter(None, thanks))))


def _proposals(check: Check | None) -> list[Proposal]:
    return msgspec.convert(check.stored_proposals, list[Proposal]) if check else []


def _state(context: MessageContext) -> str:
    """Only what the guests on this contact are asked and have told us, so that others can play on."""
    asked = Question.objects.open().filter(guest__in=context.guests).values_list("pk", flat=True)
    return fingerprint(context.party.status, list(asked), changes.details_of(context))


@prepared.select
def _at(contact_id: int) -> QuerySet[Check]:
    return Check.objects.filter(contact=contact_id).select_related("message")
