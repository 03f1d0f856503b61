"""Limits on our answers to messages that make no move, so that no loop can run up a bill."""

from datetime import timedelta

from django.db.models import Max

from notifications.models import Contact
from partyhost.conversation.models import Question
from partyhost.rate_limits import count

NONSENSE_AN_HOUR = 5
COMMANDS_AN_HOUR = 30


def allow(contact: Contact, *, nonsense: bool) -> bool:
    """Count one answer, and say whether it may be sent."""
    # A move shows that a person is there, so each starts a new count.
    moved = contact.questions.filter(state=Question.State.ANSWERED).aggregate(at=Max("closed_at"))["at"]
    answers = count(f"answers:{contact.pk}:{nonsense}:{moved}", timedelta(hours=1))
    return answers <= (NONSENSE_AN_HOUR if nonsense else COMMANDS_AN_HOUR)
