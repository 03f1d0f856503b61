"""The check, "Reply OK or NO": what is likely but not sure waits here for the next message."""

import msgspec
from django.db.models import QuerySet

import prepared
from notifications.models import Contact, Outgoing
from partyhost.conversation.incoming import changes
from partyhost.conversation.incoming.context import MessageContext, Proposal
from partyhost.conversation.models import Check, Question
from partyhost.parties.problems import fingerprint


def store(context: MessageContext, message: Outgoing) -> None:
    proposals = msgspec.to_builtins(list(context.answer.checks))
    Check.objects.create(
        party=context.party,
        contact=context.contact,
        message=message,
        stored_proposals=proposals,
        state=_state(context),
    )


def waiting_at(contact: Contact) -> Check | None:
    return next(iter(_at(contact.pk)), None)


def take(context: MessageContext) -> Check | None:
    """End the contact's check. Gives it back only if this message can be an answer to it."""
    if not (check := waiting_at(context.contact)):
        return None
    Check.objects.filter(pk=check.pk).delete()
    asking, message = check.message, context.message
    had_left = asking.first_tried_at and asking.first_tried_at <= message.received_at
    crossed = message.provider_time and asking.provider_time and message.provider_time < asking.provider_time
    answers_another = message.answers_id and message.answers_id < asking.pk
    return (
        check
        if check.party_id == context.party.pk and had_left and not (crossed or answers_another)
        else None
    )


def proposals_of(check: Check) -> list[Proposal]:
    return msgspec.convert(check.stored_proposals, list[Proposal])


def still_holds(check: Check, context: MessageContext) -> bool:
    return check.state == _state(context)


def _state(context: MessageContext) -> str:
    """Only what the guests on this contact are asked and have told us, so that others can play on."""
    asked = Question.objects.open().filter(guest__in=context.guests).values_list("pk", flat=True)
    return fingerprint(context.party.status, list(asked), changes.details_of(context))


@prepared.select
def _at(contact_id: int) -> QuerySet[Check]:
    return Check.objects.filter(contact=contact_id).select_related("message")
