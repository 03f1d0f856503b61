"""What must hold across processes that share only the database and the broker."""

import json
from contextlib import closing

from tests.running.texting import PARTY
from tests.support.answers import answers
from tests.support.server import wait_until
from tests.support.twilio import Twilio

RATE = 4


def test_two_workers_keep_to_one_pace(installation, texts):
    installation.site.env["TWILIO_SEGMENTS_PER_SECOND"] = str(RATE)
    strangers = (f"+1{area}55501{line:02}" for area in (201, 203, 205) for line in range(100))
    # A stand-in for each worker shows that both took part.
    with closing(Twilio()) as others:
        installation.site.start()
        installation.worker()
        installation.worker(TWILIO_API_URL=others.url)

        while min(len(texts.sent), len(others.sent)) < 4:
            expected = len(texts.sent + others.sent) + 16
            assert {texts.post_text(next(strangers), "Hello?") for _ in range(16)} == {200}
            wait_until(lambda expected=expected: len(texts.sent + others.sent) == expected, "the answers")

    [(began,)] = installation.rows("SELECT min(first_tried_at) FROM notifications_outgoing")
    arrivals = sorted(text.at - began.timestamp() for text in texts.sent + others.sent)
    assert [(place, at) for place, at in enumerate(arrivals) if at < place / RATE - 0.1] == []


def test_a_live_page_on_one_web_server_sees_a_move_made_on_the_other(installation, texts):
    site = installation.site.start()
    other = installation.second_web()
    installation.worker()
    [party] = site.load({**PARTY, "game": "classic"})
    [question] = wait_until(lambda: [text for text in texts.sent if answers(text.body)], "a question")
    token = party["board_url"].rstrip("/").rpartition("/")[2]

    with other.get(f"/live/{token}/?board=0", stream=True) as stream:
        events = (json.loads(line[6:]) for line in stream.iter_lines(None) if line.startswith(b"data: "))
        before = next(events)
        assert texts.post_text(question.to, answers(question.body)[0]) == 200
        after = next(events)

    gifts = [guest["gift"]["name"] for guest in PARTY["guests"]]
    assert after["version"] > before["version"]
    assert [sum(gift in event["html"] for gift in gifts) for event in (before, after)] == [0, 1]
