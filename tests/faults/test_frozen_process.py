"""A process that freezes, or whose machine vanishes, closes no connection and gives up no lock."""

import signal
from concurrent.futures import ThreadPoolExecutor

import psycopg

from tests.running.texting import PARTY
from tests.support.answers import answers
from tests.support.server import wait_until

WAITING_FOR_A_LOCK = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"


def test_play_goes_on_when_a_web_server_freezes_with_a_party_locked(installation, texts):
    web = installation.site.start()
    worker = installation.worker()
    web.load({**PARTY, "game": "classic"})
    [question] = wait_until(lambda: [text for text in texts.sent if answers(text.body)], "a question")
    assert worker.stop() == 0

    with ThreadPoolExecutor(1) as pool:
        # The server queues behind our lock, so it takes the party's as soon as we let go.
        with psycopg.connect(installation.postgres.url) as database:
            database.execute("SELECT 1 FROM parties_party FOR UPDATE")
            pool.submit(texts.post_text, question.to, answers(question.body)[0])
            wait_until(lambda: installation.rows(WAITING_FOR_A_LOCK), "the server to want the party")
            web.process.send_signal(signal.SIGSTOP)
        worker.start()

        wait_until(lambda: sum(bool(answers(body)) for body in texts.bodies()) == 2, "the next question")
    assert installation.rows("SELECT source FROM games_move") == [("text",)]
