"""Guests who answer as people might, while texts leave at the sender's rate and the clock jumps ahead.

Their habits are invented, and are not the estimate's own: each has a speed of their own, a long list takes
longer to read, and now and then someone is called away.
"""

import heapq
import random
from datetime import timedelta

from django.utils import timezone

from notifications.channels.twilio import config, listing
from notifications.incoming import inbox
from notifications.outgoing import budgets, sending
from partyhost.conversation import clock
from partyhost.conversation.models import Heartbeat, Question
from partyhost.parties import guests
from partyhost.parties.hours import next_waking
from partyhost.parties.models import Party
from tests.support.room import LAST_CALL, Heard, texters
from tests.support.sender import take_next

SILENT_SHARE, CALLED_AWAY = 0.1, 0.04
_NAMES = """Ann Ben Cleo Dev Eve Fay Gus Hal Ida Jon Kim Leo Mia Ned Ola Pat Quin Rosa Sam Tia
    Uma Vic Wes Xena Yan Zoe Abel Bria Carl Dina Emil Fritz Gwen Hugo Iris Jude Kurt Lena Milo Nora"""
FIRST_NAMES = _NAMES.split()


class Crowd:
    def __init__(self, room, seed):
        self.room, self.dice = room, random.Random(seed)
        self.guests = {guest.phone: guest for guest in guests.of(room.party)}
        self.silent = set(self.dice.sample(sorted(self.guests), round(len(self.guests) * SILENT_SHARE)))
        self.speed = {phone: self.dice.lognormvariate(0, 0.35) for phone in sorted(self.guests)}
        self.replies, self.answered = [], set()

    def play(self):
        """From Start until the last result has left. Returns how long that took."""
        began = timezone.now()
        self.room.start(send=False)
        while True:
            free_at = self._send()
            self.room.party.refresh_from_db(fields=["status"])
            if self.room.party.status == Party.Status.FINISHED and not free_at:
                return timezone.now() - began
            clock_at = self._next_on_the_clock()
            moment = min(filter(None, [free_at, clock_at, self.replies and self.replies[0][0]]))
            self.room.traveller.move_to(moment)
            if moment != free_at:
                self._hear(moment, tick=moment == clock_at)

    def _send(self):
        """Returns when the sender is free again, if a text is waiting for it."""
        try:
            while message := take_next(config.CHANNEL):
                sending.send(message)
                self._read(self.room.twilio.log[-1])
        except budgets.TooSoon as busy:
            return busy.until + timedelta(milliseconds=1)
        return None

    def _read(self, text):
        heard = Heard(text.to, text.body, timezone.now())
        self.room.log.append(heard)
        if not heard.answers or text.to in self.silent:
            return
        guest = self.guests[text.to]
        question = self.room.question(guest.name)
        if not question or question.pk in self.answered:
            return
        self.answered.add(question.pk)
        # An action first, so that a long list of gifts to open does not crowd out stealing.
        options = question.prompt.options
        action = self.dice.choice(sorted({option.move.action for option in options}))
        reply = self.dice.choice([option.reply for option in options if option.move.action == action])
        heapq.heappush(self.replies, (self._answered_at(guest, text.body), question.pk, text.to, reply))

    def _answered_at(self, guest, body):
        dice, now = self.dice, timezone.now()
        is_away, speed = dice.random() < CALLED_AWAY, self.speed[guest.phone]
        if guest.party.pace == Party.Pace.SLOW:
            hours = dice.expovariate(1 / 2) * speed + is_away * dice.uniform(4, 10)
            return next_waking(guest, now + timedelta(hours=hours, minutes=1))
        thinking = (len(body) / 25 + dice.gammavariate(2, 8)) * speed + is_away * dice.uniform(30, 180)
        carried = sum(min(2 + dice.expovariate(1 / 3), 20) for _way in range(2))
        return now + timedelta(seconds=thinking + carried)

    def _next_on_the_clock(self):
        now, moments = timezone.now(), []
        for nudge_at, deadline in Question.objects.open().values_list("nudge_at", "deadline"):
            moments += [nudge_at, deadline, deadline and deadline + timedelta(seconds=LAST_CALL + 1)]
        waiting = self.room.party.topic.outgoing.filter(state="waiting", not_before__gt=now)
        moments += waiting.values_list("not_before", flat=True)
        return min(
            (moment for moment in moments if moment and moment > now), default=now + timedelta(hours=1)
        )

    def _hear(self, now, *, tick):
        while self.replies and self.replies[0][0] <= now:
            _at, asked, phone, reply = heapq.heappop(self.replies)
            # Someone who comes back to find that their turn was played does not answer it.
            if Question.objects.open().filter(pk=asked).exists():
                inbox.receive(config.CHANNEL, phone, reply)
        if tick:
            listing.poll(thorough=False)
            if not Heartbeat.objects.update(at=now):
                Heartbeat.objects.create(at=now)
            clock.tick()


def across_the_pacific():
    """Party-file guests: seven in the United States, six in Australia and one in New Zealand."""
    homes = [
        ("Lees", "1 Elm St, Dover DE 19901, USA", 3),
        ("Parks", "2 Oak Ave, Fresno CA 93650, USA", 2),
        (None, "3 Ash Rd, Salem OR 97301, USA", 2),
        ("Kellys", "4 Gum St, Hobart TAS 7000, Australia", 2),
        (None, "5 Bay Rd, Perth WA 6000, Australia", 4),
        (None, "6 Fern Way, Nelson 7010, New Zealand", 1),
    ]
    places = [
        {"household": name, "address": address} for name, address, count in homes for _n in range(count)
    ]
    return [guest | place for guest, place in zip(texters(*FIRST_NAMES[:14]), places, strict=True)]
