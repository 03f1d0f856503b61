"""A turn's clock, kept by real workers."""

from django.utils import timezone

from tests.running.texting import PARTY
from tests.support.answers import answers
from tests.support.server import wait_until

TIMED_PARTY = {**PARTY, "game": "classic", "turn_seconds": 10}


def first_question(installation, column):
    rows = installation.rows(f"SELECT {column} FROM conversation_question ORDER BY id LIMIT 1")
    return rows[0][0]


def test_a_deadline_moves_by_the_time_down_and_two_workers_fire_it_once(installation, texts):
    workers = [installation.worker(), installation.worker()]
    installation.site.load(TIMED_PARTY)
    deadline = wait_until(lambda: first_question(installation, "deadline"), "the clock to start")

    for worker in workers:
        worker.kill()
    killed_at = timezone.now()
    wait_until(lambda: timezone.now() > deadline, "the deadline to pass")
    time_down = timezone.now() - killed_at
    for worker in workers:
        worker.start()

    closed_at = wait_until(lambda: first_question(installation, "closed_at"), "the time-out")
    assert closed_at >= first_question(installation, "deadline") >= deadline + time_down
    wait_until(lambda: any("Time ran out" in body for body in texts.bodies()), "word of the time-out")
    assert [worker.stop() for worker in workers] == [0, 0]
    [(player,)] = installation.rows("SELECT player FROM games_move WHERE number = 1")
    assert installation.rows("SELECT source FROM games_move WHERE player = %s", player) == [("clock",)]
    [phone, *_] = [text.to for text in texts.sent if "Time ran out" in text.body]
    assert sum("Time ran out" in body for body in texts.bodies(phone)) == 1


def test_a_reply_sent_in_time_counts_though_no_web_server_was_up_to_take_it(installation, texts):
    installation.worker()
    installation.site.load(TIMED_PARTY)
    deadline = wait_until(lambda: first_question(installation, "deadline"), "the clock to start")
    [question] = [text for text in texts.sent if answers(text.body)]

    texts.down = True
    assert texts.post_text(question.to, answers(question.body)[0]) == 0
    swept = "SELECT 1 FROM notifications_lease WHERE name = 'clock' AND renewed_at > %s + interval '2 s'"
    wait_until(lambda: installation.rows(swept, deadline), "the clock to pass the deadline")
    texts.down = False

    wait_until(lambda: first_question(installation, "closed_at"), "a move")
    assert installation.rows("SELECT source FROM games_move WHERE number = 1") == [("text",)]
