"""Plays seeded games through the conversation code, with no HTTP, and keeps every text that they send."""

import json
import random
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from math import ceil
from typing import Any
from unittest.mock import patch

import time_machine
from django.db import transaction
from django.utils import timezone

from benchmarks.harness.parties import make_parties
from benchmarks.harness.phones import MOST_MOVES
from notifications import segments
from notifications.channels.transport import final_text
from notifications.channels.twilio import config
from notifications.incoming import inbox
from notifications.models import Outgoing
from partyhost.conversation import clock, listener
from partyhost.conversation.host import starting
from partyhost.conversation.play.news.digests import LONGEST_SILENCE
from partyhost.parties.files.partyfile import load_party, read_party_file
from partyhost.parties.hours import next_waking
from partyhost.parties.locking import lock
from partyhost.parties.models import Guest, Party
from tests.support.answers import answers

# Everyone is awake: it is 12:00 in Los Angeles, 20:00 in London, and 09:00 next day in Auckland.
START = datetime(2026, 12, 1, 20, tzinfo=UTC)
ZONES = ["America/New_York", "America/Los_Angeles", "Europe/London", "America/Chicago", "Pacific/Auckland"]
STEP = timedelta(minutes=30)
STEPS_TO_ANSWER = (2, 10)  # in a slow game, and then as long as they are asleep


@dataclass(frozen=True)
class Text:
    guest: Guest
    body: str
    at: datetime
    replies: int  # how many had been made when it left


@dataclass(frozen=True)
class Played:
    party: Party
    texts: list[Text]
    floor: int  # one segment for each question and each result

    @property
    def cost(self) -> int:
        return sum(segments.count(text.body) for text in self.texts)

    @property
    def least(self) -> int:
        """One segment for each welcome, question and result, and the fewest more that leave no day silent."""
        needed: dict[Guest, list[datetime]] = {}
        for text in self.texts:
            is_question = answers(text.body) and not text.body.startswith((self.party.name, "Still there"))
            if text.guest not in needed or is_question or "Result:" in text.body:
                needed.setdefault(text.guest, []).append(text.at)
        gaps = [later - earlier for times in needed.values() for earlier, later in pairwise(times)]
        return len(needed) + sum(max(ceil(round(gap / LONGEST_SILENCE, 3)), 1) for gap in gaps)


def bill(game: str, players: int, pace: str, news: str, seed: int, *wording: Any) -> tuple[int, int, int]:
    """The game's segments, their floor, and the least with which it could have been played."""
    with transaction.atomic():
        played = play(game, players, pace, news, seed, *wording)
        transaction.set_rollback(True)  # The next game's guests are newcomers too.
    return played.cost, played.floor, played.least


def play(
    game: str,
    players: int,
    pace: str,
    news: str,
    seed: int,
    language: str = "en",
    drops_accents: bool = False,
) -> Played:
    with time_machine.travel(START, tick=False) as traveller:
        settings = {"pace": pace, "language": language, "drops_accents": drops_accents}
        party, dice = _start(game, players, news, seed, settings), random.Random(seed)
        guests = {guest.phone: guest for guest in party.guests.all()}
        texts, replies = [], 0
        asked: dict[str, tuple[datetime, list[str]]] = {}
        for _step in range(MOST_MOVES * 10):
            now = timezone.now()
            for text in _empty_the_outbox():
                guest = guests[text.contact.address]
                texts.append(Text(guest, final_text(text), now, replies))
                if (choices := answers(text.body)) and guest.phone not in asked:
                    thought = now + STEP * dice.randint(*STEPS_TO_ANSWER) if pace == "slow" else None
                    asked[guest.phone] = (
                        next_waking(guest, thought) if thought else now,
                        sorted(set(choices)),
                    )
            if number := next((number for number, (at, _choices) in asked.items() if at <= now), None):
                traveller.shift(timedelta(milliseconds=1))
                inbox.receive(config.CHANNEL, number, dice.choice(asked.pop(number)[1]))
                replies += 1
            elif asked or Outgoing.objects.filter(state=Outgoing.State.WAITING).exists():
                traveller.move_to(START + ((now - START) // STEP + 1) * STEP)
                clock.tick()
            else:
                break
    party.refresh_from_db()
    if party.status != Party.Status.FINISHED:
        raise RuntimeError(f"A game of {party.game} was not over after {replies} replies.")
    # A reply that made no move was asked for twice, and must not raise the floor.
    return Played(party, texts, party.questions.filter(state="answered").count() + players)


def _start(game: str, players: int, news: str, seed: int, settings: dict[str, Any]) -> Party:
    [content] = make_parties([players], game, news)
    content |= settings
    for seat, guest in enumerate(content["guests"] if settings["pace"] == "slow" else []):
        guest["timezone"] = ZONES[seat % len(ZONES)]
    [(_path, entry)] = read_party_file(json.dumps(content).encode())
    party, _warnings = load_party(entry, None)
    with patch("games.engine.chance.new_seed", lambda: f"seed {seed}"):
        starting.start_game(lock(party.pk))
    return party


def _empty_the_outbox() -> list[Outgoing]:
    now = timezone.now()
    due = Outgoing.objects.filter(state=Outgoing.State.WAITING, not_before__lte=now)
    texts = due.select_related("contact").order_by("-opening", "priority", "pk")
    leaving = [text for text in texts if listener.leaving([text]) == [True]]
    due.filter(pk__in=[text.pk for text in leaving]).update(
        state=Outgoing.State.SENT, first_tried_at=now, sent_at=now
    )
    due.update(state=Outgoing.State.DROPPED)
    return leaving
