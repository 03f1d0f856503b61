"""Prints what an installation has stored, as JSON. It runs inside that installation's `partyhost shell`."""

import json
from collections import defaultdict

from games.models import Match, Move
from notifications.models import Incoming, Meter, Outgoing
from partyhost.conversation.models import Question
from partyhost.parties.models import Guest
from tests.games.replaying import replays_exactly


def show():
    stored = {
        "incoming": dict(Incoming.objects.values_list("provider_id", "state")),
        "outgoing": dict(Outgoing.objects.exclude(state="dropped").values_list("provider_id", "state")),
        "segments": sum(Meter.objects.values_list("segments", flat=True)),
        "replays": [replays_exactly(match) for match in Match.objects.all()],
        "played": played(),
    }
    print(json.dumps(stored))


def played():
    """Every question, with the move that ended it."""
    found = []
    for guest in Guest.objects.select_related("table"):
        moves = Move.objects.filter(match=guest.table.match_id, player=guest.key).exclude(source="safe")
        ended = Question.objects.filter(guest=guest, state__in=["answered", "timed out"])
        for question, move in zip(ended, moves, strict=True):
            facts = {"id": question.pk, "state": question.state, "closed_at": question.closed_at.timestamp()}
            found.append({**facts, "move": [move.action, move.target], "offered": _meanings(question.prompt)})
    return found


def _meanings(prompt):
    """The moves that each reply may make. A bare OPEN leaves the choice of gift to the game."""
    meanings = defaultdict(list)
    for option in prompt.options:
        for reply in {option.reply, option.reply.partition(" ")[0], str(option.number)}:
            meanings[reply].append([option.move.action, option.move.target])
    return meanings
