"""Everything that happens because time has passed. Deadlines are rows, so they survive a restart."""

from django.utils import timezone

from notifications import leases
from partyhost.conversation.after import trades
from partyhost.conversation.clock import chores, downtime, starts, turns
from partyhost.conversation.clock.locked import each_party, each_row
from partyhost.conversation.host import erasure, needs_you
from partyhost.conversation.host.by_message import alerts
from partyhost.conversation.models import Question
from partyhost.conversation.santa import upkeep
from partyhost.parties.locking import lock_quietly

LEASE_SECONDS = 5


def tick() -> None:
    """Every worker calls this each second, and the one that has the lease acts."""
    if not leases.hold("clock", LEASE_SECONDS):
        return
    now = timezone.now()
    if Question.objects.open().exists():
        downtime.extend_deadlines(now)
        downtime.hold_or_release_clocks()
        turns.act_on_deadlines(now)
        turns.ask_displaced_again()
        chores.send_digests(now)
    starts.start_due(now)
    each_party(needs_you.mail_hosts, needs_you.parties_to_mail(now))
    each_row(lambda party, _pk: alerts.look(party), alerts.due(now).values_list("pk", "pk"), lock_quietly)
    each_row(erasure.erase_due, erasure.due())
    each_party(trades.settle, trades.parties_to_settle(now))
    each_party(upkeep.catch_up, upkeep.due(now))
    chores.look_after_parties(now)
