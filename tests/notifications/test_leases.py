import pytest
from django.utils import timezone

from notifications import leases
from notifications.models import Lease

pytestmark = pytest.mark.django_db


def hand_to_another_process():
    Lease.objects.update(holder="another")


def test_a_lease_is_renewed_by_its_holder_and_taken_over_when_it_ends(clock):
    assert leases.last_renewed("clock") is None
    assert [leases.hold("clock", 3), leases.hold("clock", 3)] == [True, True]
    hand_to_another_process()
    clock.shift(2)
    leases.release_all()
    assert (leases.hold("clock", 3), leases.hold("other", 3)) == (False, True)
    clock.shift(1)
    assert leases.hold("clock", 3)
    assert leases.last_renewed("clock") == timezone.now()


def test_a_released_lease_is_free_at_once(clock):
    leases.hold("clock", 60)
    leases.release_all()
    hand_to_another_process()
    assert leases.hold("clock", 60)


def test_a_clock_set_back_does_not_prolong_a_dead_holders_lease(clock):
    leases.hold("clock", 3)
    hand_to_another_process()
    clock.shift(-3600)
    assert leases.hold("clock", 3)
