"""What needs looking at only every few minutes: daily summaries, parcels, and parties left unattended."""

from datetime import datetime, timedelta

from partyhost.conversation.after import purging, reminders
from partyhost.conversation.clock.locked import each_party, each_row
from partyhost.conversation.models import Question
from partyhost.conversation.play import moves, rerouting
from partyhost.conversation.play.news import digests
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.santa import drawing, upkeep
from partyhost.parties.models import Party

BETWEEN_LOOKS = timedelta(minutes=30)

_looked_after_at: datetime | None = None
_looked_for_digests_at: datetime | None = None


def look_after_parties(now: datetime) -> None:
    global _looked_after_at
    if _looked_after_at and abs(now - _looked_after_at) < BETWEEN_LOOKS:
        return
    if not _looked_after_at:
        # Once for each worker: a channel may have been mended before it started, and a database from
        # release 0.1.0 may have questions that an outage left with no contact.
        unplaced = Question.objects.open().filter(contact=None, automatic=False).values("party")
        each_party(rerouting.reroute, Party.objects.filter(pk__in=unplaced))
    _looked_after_at = now
    # Release 0.1.0 left a party playing when its game ended on the deal.
    unended = Party.objects.filter(status__in=[Party.Status.PLAYING, Party.Status.PAUSED])
    each_party(_finish_if_over, unended.exclude(tables__match__finished=False))
    each_party(reminders.chase_parcels, reminders.parties_with_parcels())
    each_party(upkeep.end_if_forgotten, drawing.forgotten(now))
    each_party(purging.purge_when_due, purging.parties_nearly_due(now))
    purging.forget_strangers(now)


def send_digests(now: datetime) -> None:
    global _looked_for_digests_at
    if not _looked_for_digests_at or abs(now - _looked_for_digests_at) >= digests.BETWEEN_LOOKS:
        _looked_for_digests_at = now
        each_row(lambda party, _pk: digests.send(party, now), ((pk, pk) for pk in digests.parties_due(now)))


def _finish_if_over(party: Party) -> None:
    if party.under_way:
        moves.finish(party, [table for table in LoadedTable.all(party) if table.match.finished])
