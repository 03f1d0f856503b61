"""What the board says about a table."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from games.engine.types import Event
from games.engine.view import View
from partyhost.conversation.games.descriptor import Game
from partyhost.conversation.prompt import Cast

MOST_LINES = 5
MINOR_EVENTS = ("joined", "finished")


@dataclass(frozen=True)
class Line:
    text: str
    loud: bool


def latest_lines(game: Game[Any], view: View, moves: list[list[Event]], cast: Cast) -> list[Line]:
    """The last move that there is anything to say about, in order, with one line as its headline."""
    for move in reversed(moves):
        events = [event for event in move if event.kind not in game.board.silent_events]
        said = [(event, line) for event in events for line in game.announce(view, [event], cast)]
        if said:
            said = said[-MOST_LINES:]
            minor = (*MINOR_EVENTS, *game.board.minor_events)
            main = [place for place, (event, _line) in enumerate(said) if event.kind not in minor]
            # The end of the game outranks the move that brought it, but not the news of who won.
            if view.finished:
                main = [place for place in main if said[place][0].kind in game.board.closing_events]
            loud = main[-1] if main else len(said) - 1
            return [Line(line, place == loud) for place, (_event, line) in enumerate(said)]
    return []


def waiting_for(view: View, cast: Cast) -> str:
    if not view.to_move:
        return ""
    if len(view.to_move) > 1:
        return _("Waiting for %d players") % len(view.to_move)
    return _("Over to you, %s") % cast.players[view.to_move[0]]
