"""Plays seeded games through the conversation code, inside `partyhost shell`, and adds up their texts."""

import json
import random
from unittest.mock import patch

from django.db import transaction
from django.utils import timezone

from benchmarks.parties import make_parties
from benchmarks.phones import MOST_MOVES
from notifications import segments
from notifications.channels.twilio import config
from notifications.incoming import inbox
from notifications.models import Outgoing
from partyhost.conversation import listener
from partyhost.conversation.host import starting
from partyhost.parties.files.partyfile import load_party, read_party_file
from partyhost.parties.locking import lock
from partyhost.parties.models import Party
from tests.running.texting import answers


def bill(game: str, players: int, news: str, seed: int) -> tuple[int, int]:
    """The game's segments, and their floor."""
    with transaction.atomic():
        cost, questions = _play(_start(game, players, news, seed), random.Random(seed))
        transaction.set_rollback(True)  # The next game's guests are newcomers too.
    return cost, questions + players


def _start(game: str, players: int, news: str, seed: int) -> Party:
    [(_path, entry)] = read_party_file(json.dumps(make_parties([players], game, news)).encode())
    party, _warnings = load_party(entry, None)
    with patch("games.engine.chance.new_seed", lambda: f"seed {seed}"):
        starting.start_game(lock(party.pk))
    return party


def _play(party: Party, dice: random.Random) -> tuple[int, int]:
    cost, replies = 0, 0
    asked: dict[str, list[str]] = {}
    while replies < MOST_MOVES:
        for text in _empty_the_outbox():
            cost += segments.count(text.body)
            if choices := answers(text.body):
                asked[text.contact.address] = sorted(set(choices))
        if not asked:
            break
        number = next(iter(asked))
        inbox.receive(config.CHANNEL, number, dice.choice(asked.pop(number)))
        replies += 1
    party.refresh_from_db()
    if party.status != Party.Status.FINISHED:
        raise RuntimeError(f"A game of {party.game} was not over after {replies} replies.")
    # A reply that made no move was asked for twice, and must not raise the floor.
    return cost, party.questions.filter(state="answered").count()


def _empty_the_outbox() -> list[Outgoing]:
    waiting = Outgoing.objects.filter(state=Outgoing.State.WAITING)
    texts = waiting.select_related("contact").order_by("-opening", "priority", "pk")
    leaving = [text for text in texts if listener.leaving(text)]
    waiting.update(state=Outgoing.State.SENT, first_tried_at=timezone.now())
    return leaving
