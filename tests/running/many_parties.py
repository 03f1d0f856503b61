"""Plays any number of parties by text, against a real server whose clock is set to a given moment."""

import random
import re
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import time_machine

from partyhost.languages import LANGUAGES
from tests.support.answers import answers
from tests.support.server import wait_until
from tests.support.twilio import Twilio

MOST_REPLIES = 1000
_RESULT = re.compile(f"^(?:{'|'.join(each.line_starts['Result'] for each in LANGUAGES.values())})", re.M)


@contextmanager
def phones_at(moment, site):
    """Moves the clock here and for the server, which must not have started, and wires it to the phones."""
    site.program = [sys.executable, Path(__file__).with_name("manage_at_another_time.py")]
    site.env["CLOCK_SHIFT"] = str(moment.timestamp() - time.time())
    with time_machine.travel(moment.timestamp()), closing(Phones(site)) as phones:
        yield phones


class Phones(Twilio):
    def __init__(self, site):
        super().__init__(site.url)
        site.env |= {**self.environment(), "PARTYHOST_DOUBLE_TEXT_SECONDS": "0"}
        self.site, self._read, self._dice = site, 0, random.Random(0)
        # By phone: the text that waits for an answer, and the one that gave the result.
        self.questions, self.results = {}, {}

    def read(self):
        """Takes in all that the server has to say."""
        wait_until(lambda: self.site.get("/healthz").json()["oldest_unsent_seconds"] is None, "the outbox")
        for text in self.sent[self._read :]:
            self._read += 1
            if _RESULT.search(text.body):
                self.results[text.to] = text.body
                self.questions.pop(text.to, None)
            # After the result come invitations to trade and the like, which nobody has to answer.
            elif (options := answers(text.body)) and (text.to not in self.results or "OK" in options):
                self.questions[text.to] = text.body

    def send(self, phone, body):
        self.questions.pop(phone, None)
        assert self.post_text(phone, body) == 200
        self.read()

    def answer(self, phone):
        """At random, except that a check gets its OK."""
        options = answers(self.questions[phone])
        self.send(phone, "OK" if "OK" in options else self._dice.choice(options))

    def answer_all(self, among=None, most=MOST_REPLIES):
        """Until those phones are asked nothing more, or have sent `most` replies."""
        for _ in range(most):
            if not (asked := [phone for phone in self.questions if among is None or phone in among]):
                return
            self.answer(asked[0])
