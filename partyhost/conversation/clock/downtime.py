"""Guests lose no time while no worker runs, or while their replies cannot be fetched."""

from datetime import datetime, timedelta
from functools import partial

from notifications import outages
from partyhost.conversation.clock.locked import each_party, each_row, still_open
from partyhost.conversation.host import outages as host_outages
from partyhost.conversation.models import Heartbeat, Question
from partyhost.conversation.play import cut_off, deadlines
from partyhost.parties.models import Party

# Ticks come every second, so a longer gap means that we were down or asleep.
LONGEST_GAP = timedelta(seconds=3)

# For each channel, when the last outage that hosts were told of began.
_told_of: dict[str, datetime] = {}


def extend_deadlines(now: datetime) -> None:
    """Add the time during which no worker was running."""
    running = Question.objects.open().filter(deadline__isnull=False)
    if not running.exists():
        return
    last_look = Heartbeat.objects.values_list("at", flat=True).first()

    def extend(party: Party, pk: int) -> None:
        if (question := still_open(party, pk)) and question.clock_started_at:
            unwatched_since = max(question.clock_started_at, last_look or question.clock_started_at)
            deadlines.extend_clock(question, question.guest, now - unwatched_since)
            question.save(update_fields=deadlines.FIELDS)

    if not last_look or now - last_look > LONGEST_GAP:
        each_row(extend, running.filter(clock_started_at__lt=now - LONGEST_GAP).values_list("party", "pk"))
    if not Heartbeat.objects.update(at=now):
        Heartbeat.objects.create(at=now)


def hold_or_release_clocks() -> None:
    """Stop the clocks on each channel that brings no replies, and tell the hosts. Restart the others."""
    down = {outage.channel: outage for outage in outages.lasting() if outage.way == outages.Way.IN}
    since = {channel: outage.since for channel, outage in down.items()}

    def bring_in_step(party: Party, pk: int) -> None:
        if question := still_open(party, pk):
            cut_off.bring_in_step(question, since)

    each_row(bring_in_step, cut_off.out_of_step(since).values_list("party", "pk"))
    for channel, outage in down.items():
        if outage.since != _told_of.get(channel):
            asking = Question.objects.open().filter(contact__channel=channel).values("party")
            warn = partial(
                host_outages.tell_hosts, channel=channel, way=outage.way, error_code=outage.error_code
            )
            each_party(warn, Party.objects.filter(pk__in=asking))
            _told_of[channel] = outage.since
