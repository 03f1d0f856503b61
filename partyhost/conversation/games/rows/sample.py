"""A made-up game, played as far as one row, to show a host the message that it makes."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from games.engine.types import Entrant
from games.rows.table import Row
from partyhost.conversation.games.descriptor import Game
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.layout import compose

# Half-way round, so that some gifts are open and some wrapped.
READERS_SEAT = 3
SEED = "sample"


def cast() -> Cast:
    players = _("Ben,Priya,Omar,Ann,Rosa,Theo").split(",")
    gifts = _("Wool socks,Hot sauce,Snow globe,Brass teapot,Jigsaw,Cocoa kit").split(",")
    return Cast({name: name for name in players}, {name: name for name in gifts})


def message(
    game: Game[Any], options: Mapping[str, Any], row: Row, place: int, size: int, segments: int | None
) -> str:
    """For the row at `place` in a table of `size` rows, which is at least three."""
    rules, names = game.rules, cast()
    players, gifts = list(names.players), list(names.gifts)
    entrants = [Entrant(player, gifts[seat - 1]) for seat, player in enumerate(players)]
    reader = players[READERS_SEAT]
    # The row after the reader's asks a question, which stops a game that draws for its players.
    table = [Row(_("(whatever comes up next)"), ("may swap",))] * size
    before, after = (place + 1) % size, (place + 2) % size
    table[place], table[before] = row, Row(_("Go on, peek!"), ("unwrap",))
    stacked = [each + 1 for each in (*[before] * READERS_SEAT, place, after)]
    deal = {"holding": dict(zip(players, gifts, strict=True)), "rows": stacked}
    state, events = rules.start(entrants, {**options, "table": msgspec.to_builtins(table)}, deal, SEED)
    memory: dict[str, Any] = {}
    while True:
        asks = {ask.player: ask for ask in rules.asks(state)}
        stories, memory = game.narrate(rules.view(state, None), events, names, memory, {}, asks)
        if any(event.kind == "drew" and event.player == reader for event in events):
            break
        state, events = rules.apply(state, next(iter(asks.values())).safe)
    prompt = game.prompt(rules.view(state, reader), asks[reader], names) if reader in asks else None
    return compose(stories[reader].story, prompt, segments=segments).text
