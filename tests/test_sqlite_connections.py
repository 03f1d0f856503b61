"""Threads share the embedded database's connections."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import close_old_connections, connection, transaction

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.one_stack]


@pytest.fixture(autouse=True)
def _embedded_only():
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL has a pool of its own.")


def another_threads_connection():
    def connect():
        connection.ensure_connection()
        taken = connection.connection
        close_old_connections()
        return taken

    with ThreadPoolExecutor(1) as other:
        return other.submit(connect).result()


def test_a_connection_that_one_thread_has_done_with_goes_to_the_next():
    connection.ensure_connection()
    used = connection.connection
    close_old_connections()
    assert another_threads_connection() is used


def test_a_connection_stays_with_its_thread_until_it_is_given_back():
    with transaction.atomic():
        assert another_threads_connection() is not connection.connection
