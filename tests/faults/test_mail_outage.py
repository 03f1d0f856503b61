from tests.running.texting import PHONES
from tests.support.answers import answers
from tests.support.server import wait_until

ADDRESSES = [f"{name.lower()}@example.com" for name in PHONES]


def test_mail_waits_out_a_mail_server_that_is_down_and_a_killed_worker(installation, smtp):
    smtp.stop()
    installation.site.env |= smtp.environment()
    workers = [installation.worker(), installation.worker()]
    guests = [{"name": name, "email": address} for name, address in zip(PHONES, ADDRESSES, strict=True)]
    installation.site.load({"name": "Smith Christmas", "game": "deck", "turn_seconds": 60, "guests": guests})
    held = "SELECT 1 FROM notifications_outgoing WHERE held_at IS NOT NULL"
    wait_until(lambda: len(installation.rows(held)) > len(guests), "every guest's mail to be held")
    assert installation.rows("SELECT deadline FROM conversation_question") == [(None,)]

    workers[0].kill()
    smtp.start()

    states = "SELECT DISTINCT state FROM notifications_outgoing"
    wait_until(lambda: installation.rows(states) == [("sent",)], "all mail to leave")
    [(stored,)] = installation.rows("SELECT count(*) FROM notifications_outgoing")
    assert len({mail["Message-ID"] for mail in smtp.messages}) == len(smtp.messages) == stored
    assert all(any(address in mail["To"] for mail in smtp.messages) for address in ADDRESSES)
    assert sum(bool(answers(mail.get_body(["plain"]).get_content())) for mail in smtp.messages) == 1
    assert installation.rows("SELECT deadline IS NOT NULL FROM conversation_question") == [(True,)]
