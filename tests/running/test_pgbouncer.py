"""Through a real PgBouncer with its stock settings, in session and in transaction pooling."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg

from tests.running.texting import PARTY
from tests.support.answers import answers
from tests.support.server import wait_until
from tests.support.twilio import Twilio

SESSION_HABITS = """
from django.contrib.auth.models import Permission
from django.db import connection, transaction

assert len(list(Permission.objects.iterator(chunk_size=3))) == Permission.objects.count() > 3
for _ in range(20):
    Permission.objects.filter(pk=1).count()
with transaction.atomic(), connection.cursor() as cursor:
    cursor.execute("SELECT count(*) FROM pg_prepared_statements")
    print(*cursor.fetchone())
    cursor.execute("SHOW idle_in_transaction_session_timeout")
    print(*cursor.fetchone())
"""


def rows(postgres, query):
    with psycopg.connect(postgres.url) as database:
        return database.execute(query).fetchall()


def test_migrating_playing_freezing_and_backing_up(server, own_postgres, own_pgbouncer):
    web = server("web", start=False, DATABASE_URL=own_pgbouncer.url, CELERY_BROKER_URL="")
    with ThreadPoolExecutor(2) as pool:
        said = [done.stdout for done in pool.map(web.run, ["migrate"] * 2)]
    assert sorted("No migrations to apply" in each for each in said) == [False, True]
    assert rows(own_postgres, "SELECT 1 FROM pg_locks WHERE locktype = 'advisory'") == []

    with closing(Twilio()) as texts, ThreadPoolExecutor(1) as pool:
        texts.public_url = web.url
        web.env |= texts.environment()
        web.start()
        worker = server("worker", beside=web)
        web.load({**PARTY, "game": "classic"})
        [question] = wait_until(lambda: [text for text in texts.sent if answers(text.body)], "a question")
        assert worker.stop() == 0

        # The server queues behind our lock, so it has the party's when it is frozen.
        with psycopg.connect(own_postgres.url) as database:
            database.execute("SELECT 1 FROM parties_party FOR UPDATE")
            pool.submit(texts.post_text, question.to, answers(question.body)[0])
            waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
            wait_until(lambda: rows(own_postgres, waiting), "the server to want the party")
            web.process.send_signal(signal.SIGSTOP)
        worker.start()
        wait_until(lambda: sum(bool(answers(body)) for body in texts.bodies()) == 2, "the next question")
        web.kill()

        # Nothing is prepared, and the servers' limit has not leaked to a command that may pause.
        assert web.run("shell", "--no-imports", "-c", SESSION_HABITS).stdout.split() == ["0", "0"]
        web.run("backup", "party.zip")
        assert worker.stop() == 0

    with psycopg.connect(own_postgres.url, autocommit=True) as database:
        database.execute("CREATE DATABASE restored")
    restored = own_pgbouncer.url.removesuffix("postgres") + "restored"
    web.run("restore", "party.zip", DATABASE_URL=restored)
    with psycopg.connect(restored) as database:
        assert database.execute("SELECT source FROM games_move").fetchall() == [("text",)]
