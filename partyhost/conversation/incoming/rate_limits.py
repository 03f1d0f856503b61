"""Limits on our answers to messages that make no move, so that no loop can run up a bill."""

from datetime import timedelta

from django.utils import timezone

from notifications.models import Contact
from partyhost.conversation.models import Question, Ration

NONSENSE_AN_HOUR = 5
COMMANDS_AN_HOUR = 30


def allow(contact: Contact, *, nonsense: bool) -> bool:
    """Count one answer, and say whether it may be sent."""
    ration, _created = Ration.objects.get_or_create(contact=contact)
    # A move shows that a person is there.
    moves = contact.questions.filter(state=Question.State.ANSWERED, closed_at__gt=ration.since)
    if timezone.now() - ration.since > timedelta(hours=1) or moves.exists():
        ration = Ration(contact=contact)
    if nonsense:
        ration.nonsense += 1
    else:
        ration.commands += 1
    ration.save()
    return ration.nonsense <= NONSENSE_AN_HOUR if nonsense else ration.commands <= COMMANDS_AN_HOUR
