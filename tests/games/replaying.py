from contextlib import suppress

import msgspec

from games.engine import types
from games.engine.types import BadSetup, Entrant, Refused
from games.models import Move


def replays_exactly(match):
    """Whether today's rules lead from the deal, through every stored state, to the current one."""
    rules, entrants = match.rules, msgspec.convert(match.entrants, list[Entrant])
    with suppress(Refused, BadSetup):
        position, _ = rules.start(entrants, match.options, match.deal, match.seed)
        for row in match.moves.iterator():
            ends, move = row.action == Move.END, types.Move(row.player, row.action, row.target)
            position, _ = rules.end(position) if ends else rules.apply(position, move)
            if position != rules.load(row.state):
                return False
        return position == rules.load(match.state)
    return False
