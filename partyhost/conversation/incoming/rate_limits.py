"""Limits on messages that make no move, so that nobody, and no loop, can run up a bill."""

from datetime import timedelta

from django.db.models import Max
from django.utils.translation import gettext as _

from notifications.models import Contact
from partyhost.conversation.models import Question
from partyhost.rate_limits import count

NONSENSE_AN_HOUR = 5
HOSTS_NONSENSE_AN_HOUR = 20  # A host has more commands to learn, and pays for the texts.
COMMANDS_AN_HOUR = 30
ANSWERS_A_DAY = 60


def spend(contact: Contact, *, nonsense: bool, is_host: bool = False) -> str | None:
    """Count one answer. Gives None if it may not be sent, a warning to add if it is the last, and else ""."""
    # A move shows that a person is there, so each starts a new count.
    moved = contact.questions.filter(state=Question.State.ANSWERED).aggregate(at=Max("closed_at"))["at"]
    left = (HOSTS_NONSENSE_AN_HOUR if is_host else NONSENSE_AN_HOUR) if nonsense else COMMANDS_AN_HOUR
    left -= count(f"answers:{contact.pk}:{nonsense}:{moved}", timedelta(hours=1))
    left_today = ANSWERS_A_DAY - count(f"answers:{contact.pk}:{moved}", timedelta(days=1))
    if min(left, left_today) < 0:
        return None
    if not left_today:
        return _("That is a lot of messages, so for up to a day we will take only your moves, and STOP.")
    if not left and nonsense:
        return _("For up to an hour, we will now answer only moves, questions and keywords.")
    return (
        ""
        if left
        else _("That is a lot of messages, so for up to an hour we will take only your moves, and STOP.")
    )
