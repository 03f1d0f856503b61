from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import connection, transaction

from partyhost.models import RateCount
from partyhost.rate_limits import count

HOUR = timedelta(hours=1)


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2026, 12, 1, 9, 50, tzinfo=UTC), tick=False) as travelling:
        yield travelling


def test_each_key_counts_until_its_window_ends(db, clock):
    assert [count("a", HOUR), count("a", HOUR), count("b", HOUR)] == [1, 2, 1]
    clock.shift(timedelta(minutes=59))
    assert count("a", HOUR) == 3
    clock.shift(timedelta(minutes=1))
    assert count("a", HOUR) == 1


def test_a_use_rolls_back_with_its_transaction(db):
    count("a", HOUR)
    with suppress(ZeroDivisionError), transaction.atomic():
        count("a", HOUR)
        raise ZeroDivisionError
    assert count("a", HOUR) == 2


def test_only_running_counts_are_kept_and_they_name_nobody(transactional_db, clock):
    count("ann@example.com", HOUR)
    clock.shift(HOUR)
    count("ben@example.com", HOUR)
    assert "ben" not in RateCount.objects.get().key


def test_uses_at_the_same_moment_each_get_their_own_number(transactional_db):
    def use(_number):
        try:
            return count("a", HOUR)
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(use, range(24))) == list(range(1, 25))
