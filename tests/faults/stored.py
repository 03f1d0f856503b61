"""Prints what an installation has stored, as JSON. It runs inside that installation's `partyhost shell`."""

import json
from collections import defaultdict

from games import matches
from games.models import Match, Move
from notifications.models import Incoming, Meter, Outgoing
from partyhost.conversation.models import Question
from partyhost.parties.models import Guest


def show():
    stored = {
        "incoming": dict(Incoming.objects.values_list("provider_id", "state")),
        "outgoing": dict(Outgoing.objects.exclude(state="dropped").values_list("provider_id", "state")),
        "segments": sum(Meter.objects.values_list("segments", flat=True)),
        "replays": [matches.replays_exactly(match) for match in Match.objects.all()],
        "guests": {guest.phone: _play_of(guest) for guest in Guest.objects.select_related("table")},
    }
    print(json.dumps(stored))


def _play_of(guest):
    moves = Move.objects.filter(match=guest.table.match_id, player=guest.key)
    return {
        "offered": [_meanings(question.prompt) for question in Question.objects.filter(guest=guest)],
        "moves": list(moves.values_list("action", "target")),
    }


def _meanings(prompt):
    """The moves that each reply may make. A bare OPEN leaves the choice of gift to the game."""
    meanings = defaultdict(list)
    for option in prompt.options:
        for reply in {option.reply, option.reply.partition(" ")[0], str(option.number)}:
            meanings[reply].append((option.move.action, option.move.target))
    return meanings
