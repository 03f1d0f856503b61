"""Simulated guests behind slow carriers, and a check that each move played was the one they meant."""

import random
import time
from collections import Counter, defaultdict
from dataclasses import dataclass

import phonenumbers

from tests.support.answers import answers

TURN_SECONDS, LONGEST_TRANSIT, LONGEST_LAG = 30, 20, 10
# How often a guest answers a question: at once, in the last seconds of the turn, after it, or not at all.
MOODS = {"prompt": 80, "last moment": 14, "too late": 3, "absent": 3}
# The chance that a guest who hears nothing back sends the reply again, and how many times at most.
IMPATIENCE, MOST_COPIES = 0.35, 2
GIFTS = {"Ann": "Teapot", "Ben": "Scarf", "Cleo": "Kite", "Dev": "Puzzle", "Elsa": "Lamp", "Finn": "Mug"}


@dataclass(frozen=True)
class Sense:
    """What a text is about. A person would read that from its words, but the simulation must be told."""

    number: int
    """Its place in the order of sending."""
    question: int | None
    """The id of the question that it asks or checks."""
    checks: str | None
    """The reply that it asks an OK for."""


class People:
    """Every phone. A text takes up to 20 seconds each way, so texts cross and overtake each other.

    `later(seconds, call, *arguments)` sets a timer, `sense(text)` gives a `Sense`, and `send(phone, body)`
    hands a reply to Twilio. Unless `lifelike`, all is fifty times as quick, and each answers once.
    """

    def __init__(self, seed, later, sense, send, lifelike=True):
        self.dice, self.sense, self.send = random.Random(seed), sense, send
        self.lifelike, self.pace = lifelike, 1 if lifelike else 0.02
        self.later = lambda seconds, *call: later(seconds * self.pace, *call)
        self.moods, self.meant, self.first_said, self.tally = {}, {}, {}, Counter()
        self._reading, self._heard = defaultdict(int), Counter()

    def transit(self):
        return self.dice.uniform(0, LONGEST_TRANSIT)

    def lag(self):
        return self.dice.uniform(0, LONGEST_LAG) * self.pace

    def carry(self, text, on_arrival=lambda text: None):
        self.later(self.transit(), self._arrive, text, on_arrival)

    def _arrive(self, text, on_arrival):
        self._heard[text.to] += 1
        if self.dice.random() < 0.7:  # Some carriers never say.
            text.status, text.updated = "delivered", time.time()
            on_arrival(text)
        if not (options := answers(text.body)):
            return
        sense = self.sense(text)
        if sense.number < self._reading[text.to]:
            return
        self._reading[text.to] = sense.number
        if sense.checks is not None:
            self.tally["checks"] += 1
            # A check can overtake its own question, and then they cannot have meant it.
            body = "OK" if self.meant.get(sense.question) == sense.checks else "NO"
            self.later(self.dice.uniform(2, 10), self._answer, text.to, sense, body)
            return
        is_new = sense.question not in self.moods
        if is_new:
            moods = MOODS if self.lifelike else {"prompt": 1}
            self.moods[sense.question] = self.dice.choices(list(moods), moods.values())[0]
        mood = self.moods[sense.question]
        if mood in ("too late", "absent") and not is_new and sense.question not in self.first_said:
            self._reading[text.to] = 0  # A nudge does not hurry them.
        elif mood != "absent":
            thinks = {"last moment": (TURN_SECONDS - 4, TURN_SECONDS), "too late": (45, 100)}.get(
                mood, (2, 10)
            )
            body = self.dice.choice(options)
            self.later(self.dice.uniform(*thinks if is_new else (2, 10)), self._answer, text.to, sense, body)

    def _answer(self, phone, sense, body):
        if self._reading[phone] > sense.number:
            return
        if sense.checks is None:
            body = self.meant.setdefault(sense.question, body)
            self.first_said.setdefault(sense.question, time.time())
        self._type(phone, body, self._heard[phone], MOST_COPIES)

    def _type(self, phone, body, heard, copies_left):
        if self._heard[phone] != heard:
            return
        self.tally["copies"] += copies_left < MOST_COPIES
        self.later(self.transit(), self.send, phone, body)
        if self.lifelike and copies_left and self.dice.random() < IMPATIENCE:
            self.later(self.dice.uniform(4, 15), self._type, phone, body, heard, copies_left - 1)

    def judge(self, played):
        """Returns a tally and a list of lost turns and wrong moves, given `tests.faults.stored.played()`."""
        faults = []
        for question in played:
            pk, move = question["id"], question["move"]
            if question["state"] == "timed out":
                self.tally["time-outs"] += 1
                if self.moods.get(pk) not in ("absent", "too late"):
                    faults.append(("lost turn", pk))
            elif question["state"] == "answered":
                self.tally["moves"] += 1
                was_meant = move in question["offered"].get(self.meant.get(pk), [])
                if not was_meant or question["closed_at"] < self.first_said[pk]:
                    faults.append(("wrong move", pk))
        return dict(self.tally), faults


def make_parties(count, turn_seconds=TURN_SECONDS):
    """Party files that cycle through three games. In every second party, three guests share a phone."""
    parties, phones = [], _phone_numbers()
    for number in range(count):
        game = ["deck", "classic", "attic"][number % 3]
        guests = [
            {"name": name, "phone": next(phones), "consented": True, "gift": {"name": gift}}
            for name, gift in list(GIFTS.items())[: 4 if game == "attic" else 6]
        ]
        for guest in guests[1:3] if number % 2 else []:
            guest["phone"] = guests[0]["phone"]
        options = {"attic_size": 3} if game == "attic" else {}
        settings = {"game": game, "options": options, "turn_seconds": turn_seconds}
        parties.append({"name": f"Party {number}", "guests": guests, **settings})
    return parties


def _phone_numbers():
    numbers = (f"+1{area}55501{line:02}" for area in range(201, 990) for line in range(99))
    return (n for n in numbers if phonenumbers.is_valid_number_for_region(phonenumbers.parse(n), "US"))
