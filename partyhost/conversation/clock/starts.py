"""Starting the games that are set to start by themselves."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext_lazy

from partyhost.conversation.clock.locked import each_party
from partyhost.conversation.host.by_message import sending
from partyhost.conversation.host.starting import start_game
from partyhost.conversation.outgoing.readers import later
from partyhost.parties import notices
from partyhost.parties.models import Party
from partyhost.parties.problems import Problem


def start_due(now: datetime) -> None:
    due = Party.objects.filter(status=Party.Status.PLANNING, starts_itself=True, starts_at__lte=now)
    each_party(_start_on_time, due)


def _start_on_time(party: Party) -> None:
    if party.status != Party.Status.PLANNING or not party.starts_itself:
        return
    if not _why_no_start(party, keep=True):
        return
    Party.objects.filter(pk=party.pk).update(starts_itself=False)
    words = gettext_lazy("The game could not start by itself. %(problem)s")
    # A Problem is translated as it is raised, so the start is tried again for each language.
    notices.post(party, lambda: words % {"problem": _why_no_start(party, keep=False)})
    way_on = gettext_lazy("Send WHO to see who is in, and BEGIN when you are ready.")
    sending.tell_hosts(party, later(lambda: f"{party.notice_words} {way_on}"))


def _why_no_start(party: Party, *, keep: bool) -> str:
    """Try to start, and give the reason for a refusal, or "". Without `keep`, the start is rolled back."""
    try:
        with transaction.atomic():
            start_game(party, unanswered=False)
            transaction.set_rollback(not keep)
    except Problem as problem:
        return str(problem)
    return ""
