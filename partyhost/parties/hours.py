"""A guest's own time: when it is quiet for them, and how a moment reads on their clock."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from partyhost.languages import formats
from partyhost.parties.models import Guest, Party


def next_waking(guest: Guest, moment: datetime) -> datetime:
    """The moment itself, or the end of the quiet hours that it falls in."""
    start, end = guest.party.quiet_from, guest.party.quiet_until
    now = moment.astimezone(guest.zone).time()
    quiet = start <= now < end if start <= end else (now >= start or now < end)
    return _next_time(end, moment, guest.zone) if quiet else moment


def last_waking(guest: Guest, moment: datetime) -> datetime:
    """The moment itself, or the start of the quiet hours that it falls in."""
    if next_waking(guest, moment) == moment:
        return moment
    bedtime = _next_time(guest.party.quiet_from, moment - timedelta(days=1), guest.zone)
    return min(bedtime, moment)


def after_waking_time(guest: Guest, moment: datetime, length: timedelta) -> datetime:
    """When a turn of that length runs out. In a slow game, the guest's quiet hours do not count."""
    party = guest.party
    if party.pace != Party.Pace.SLOW or party.quiet_from == party.quiet_until:
        return moment + length
    while True:
        moment = next_waking(guest, moment)
        bedtime = _next_time(party.quiet_from, moment, guest.zone)
        if moment + length < bedtime:
            return moment + length
        length -= bedtime - moment
        moment = bedtime


def show_time(moment: datetime, zone: ZoneInfo) -> str:
    """Such as "Sat Dec 19, 7:00 PM CST"."""
    return formats.show_moment(moment.astimezone(zone), "short moment")


def _next_time(clock: time, after: datetime, zone: ZoneInfo) -> datetime:
    # Compared in UTC, since a night on which the clocks change is not as long as it looks.
    today = after.astimezone(zone).date()
    moments = (
        datetime.combine(today + timedelta(days), clock.replace(fold=fold), zone).astimezone(UTC)
        for days in (0, 1, 2)
        for fold in (0, 1)
    )
    return next(moment for moment in moments if moment > after)
