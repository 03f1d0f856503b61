"""Plays a party against real processes, through the Twilio stand-in, from the texts alone."""

import random
import re

from tests.support.answers import answers
from tests.support.twilio import Twilio

PHONES = {"Ann": "+12025550101", "Ben": "+12025550102", "Cleo": "+12025550103", "Dev": "+12025550104"}
PARTY = {
    "name": "Smith Christmas",
    "game": "deck",
    "turn_seconds": 0,
    "guests": [
        {"name": name, "phone": phone, "consented": True, "gift": {"name": gift}}
        for (name, phone), gift in zip(PHONES.items(), ["Teapot", "Scarf", "Kite", "Puzzle"], strict=True)
    ],
}


class Guests(Twilio):
    """Wires a server that has not been started to the stand-in."""

    def __init__(self, site):
        super().__init__(site.url)
        site.env |= {**self.environment(), "PARTYHOST_DOUBLE_TEXT_SECONDS": "0"}
        self.results, self._read, self._dice = {}, 0, random.Random(0)

    def next_question(self):
        """None once everybody has their result."""
        while len(self.results) < len(PHONES):
            text = self.wait_for(self._read + 1, seconds=60)[self._read]
            self._read += 1
            if result := re.search(r"^Result\b.*", text.body, re.M):
                self.results[text.to] = result[0]
            elif answers(text.body):
                return text
        return None

    def answer(self, question):
        assert self.post_text(question.to, self._dice.choice(answers(question.body))) == 200

    def play_to_the_end(self, site, party_id):
        while question := self.next_question():
            self.answer(question)
        [outcome] = site.export(party_id)
        holds = outcome["tables"][0]["holds"]
        brought = {guest["name"]: guest["gift"]["name"] for guest in PARTY["guests"]}
        assert (outcome["status"], sorted(holds.values())) == ("finished", sorted(PHONES))
        for name, phone in PHONES.items():
            assert brought[holds[name]] in self.results[phone]
