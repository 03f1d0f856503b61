from concurrent.futures import ThreadPoolExecutor

from django.db import connection, transaction

from notifications.models import Topic


def test_transactions_on_many_threads_lose_no_update_even_after_rollbacks(transactional_db):
    topic = Topic.objects.create()

    def add(number):
        with transaction.atomic():
            mine = Topic.objects.select_for_update().get(pk=topic.pk)
            mine.segments_used += 1
            mine.save()
            transaction.set_rollback(number % 2 == 0)
        connection.close()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(add, range(40)))

    topic.refresh_from_db()
    assert topic.segments_used == 20
