"""Redis only hurries the work, so a party can do without it from start to finish."""

import signal

import pytest

from tests.running.texting import PARTY
from tests.support.answers import answers
from tests.support.server import wait_until


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "frozen"])
def test_a_party_is_played_to_the_end_without_the_broker(installation, texts, blow):
    site = installation.site.start()
    installation.worker()
    installation.redis.process.send_signal(blow)
    site.load({**PARTY, "game": "classic"})
    answered = []

    def is_over():
        for question in [text for text in texts.sent if answers(text.body)][len(answered) :]:
            answered.append(texts.post_text(question.to, answers(question.body)[0]))
        return sum("\nResult" in f"\n{body}" for body in texts.bodies()) == len(PARTY["guests"])

    wait_until(is_over, "the results")
    assert set(answered) == {200}
