import threading
from datetime import UTC, datetime, timedelta

import pytest
from django.db import IntegrityError, connection, transaction
from django.db.models import F

import prepared
from notifications.models import Contact, Outgoing

pytestmark = pytest.mark.django_db
NOON = datetime(2026, 12, 1, 12, tzinfo=UTC)


def messages(addresses, since, first_tried_at, opening):
    found = Outgoing.objects.filter(contact__address__in=addresses, not_before__gte=since, opening=opening)
    return found.filter(first_tried_at=first_tried_at).select_related("contact").order_by("pk")


fetch = prepared.select(messages)


@prepared.update
def put_off(address, wait, body):
    rows = Outgoing.objects.filter(contact__address=address)
    return rows, {"not_before": F("not_before") + wait, "body": body}


@pytest.fixture
def stored():
    for n, address in enumerate(["a", "b", "it's 100%s"]):
        contact = Contact.objects.create(channel="sms", address=address)
        for first_tried_at in (None, NOON):
            when = NOON + timedelta(hours=n)
            Outgoing.objects.create(
                contact=contact, not_before=when, first_tried_at=first_tried_at, memo={"n": [n]}
            )


def whole(rows):
    return [
        (row.pk, row.memo, row.not_before, row.first_tried_at, row.opening, row.contact.address)
        for row in rows
    ]


@pytest.mark.parametrize(
    ("arguments", "found"),
    [
        ((["a", "b"], NOON, None, False), 2),
        ((["b", "it's 100%s"], NOON + timedelta(hours=2), None, False), 1),
        ((["a", "b", "it's 100%s"], NOON, NOON, False), 3),
        ((["a", "a"], NOON, NOON, False), 1),
        ((["a"], NOON, NOON, True), 0),
        (([], NOON, None, False), 0),
    ],
)
def test_a_prepared_query_gives_what_the_orm_gives(stored, arguments, found, django_assert_max_num_queries):
    with django_assert_max_num_queries(1):
        rows = whole(fetch(*arguments))
    assert rows == whole(messages(*arguments))
    assert len(rows) == found


def test_each_call_reads_afresh_with_its_own_values(stored):
    assert (put_off("a", timedelta(minutes=1), "later"), put_off("nobody", timedelta(0), "")) == (2, 0)
    first, second = (fetch([address], NOON, None, False)[0] for address in "ab")
    assert (first.not_before, first.body, second.body) == (NOON + timedelta(minutes=1), "later", "")


def test_a_failed_update_undoes_its_transaction(stored):
    with transaction.atomic():
        with pytest.raises(IntegrityError):
            put_off("a", timedelta(0), None)
        assert connection.needs_rollback


@pytest.mark.django_db(transaction=True)
def test_each_thread_uses_its_own_connection(stored):
    seen = []

    def look():
        seen.append(len(fetch(["a"], NOON, None, False)))
        connection.close()

    with transaction.atomic():
        Outgoing.objects.all().delete()
        assert fetch(["a"], NOON, None, False) == []
        thread = threading.Thread(target=look)
        thread.start()
        thread.join()
    assert seen == [1]
