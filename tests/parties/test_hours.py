from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from partyhost.parties.hours import after_waking_time, next_waking, show_time
from partyhost.parties.models import Guest, Party

CHICAGO = ZoneInfo("America/Chicago")


def guest(**party):
    return Guest(party=Party(pace="slow", timezone="Asia/Seoul", **party), timezone="America/Chicago")


def at(day, hour, minute=0, month=12):
    return datetime(2026, month, day, hour, minute, tzinfo=CHICAGO).astimezone(UTC)


@pytest.mark.parametrize(
    ("moment", "waking"),
    [(at(1, 20, 59), at(1, 20, 59)), (at(1, 21), at(2, 8)), (at(2, 3), at(2, 8)), (at(2, 8), at(2, 8))],
)
def test_quiet_hours_follow_the_guests_own_zone(moment, waking):
    assert next_waking(guest(), moment) == waking


def test_quiet_hours_can_lie_within_one_day():
    night_worker = guest(quiet_from=time(9), quiet_until=time(16))
    assert next_waking(night_worker, at(1, 10)) == at(1, 16)
    assert next_waking(night_worker, at(1, 23)) == at(1, 23)


@pytest.mark.parametrize(
    ("start", "hours", "end"),
    [(at(1, 9), 4, at(1, 13)), (at(1, 19), 4, at(2, 10)), (at(1, 23), 1, at(2, 9)), (at(1, 8), 27, at(3, 9))],
)
def test_a_slow_clock_stands_still_overnight(start, hours, end):
    assert after_waking_time(guest(), start, timedelta(hours=hours)) == end


def test_the_night_the_clocks_change_still_ends_at_eight():
    assert after_waking_time(guest(), at(31, 20, month=10), timedelta(hours=2)) == at(1, 9, month=11)


def test_a_live_clock_runs_through_the_night():
    live = guest()
    live.party.pace = "live"
    assert after_waking_time(live, at(1, 23), timedelta(hours=1)) == at(2, 0)


def test_a_time_is_shown_with_its_zone():
    assert show_time(at(19, 19), ZoneInfo("America/New_York")) == "Sat Dec 19, 8:00 PM EST"
