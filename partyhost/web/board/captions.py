"""What the board says about a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from games.engine.types import Source
from games.engine.view import View
from games.matches import Step
from partyhost.conversation.games.descriptor import Game
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.names import player_name
from partyhost.languages.formats import listed

MOST_LINES = 5
MINOR_EVENTS = ("joined", "finished")


@dataclass(frozen=True)
class Line:
    text: str
    loud: bool
    is_who_chose: bool = False


def made_by_others(steps: Sequence[Step], cast: Cast) -> list[str]:
    """For each step, who chose it if its player did not, or ""."""
    wordings: dict[str, str] = {
        Source.CLOCK: _("Time ran out, so we played for %(name)s."),
        Source.SAFE: _("Played automatically for %(name)s."),
        Source.BOT: _("A bot played for %(name)s."),
        Source.HOST: _("The host played for %(name)s."),
    }
    notes, last = [], ("", "")
    for step in steps:
        # A time-out plays the rest of its turn safely.
        follows_time_out = step.source == Source.SAFE and last == (step.player, Source.CLOCK)
        source = Source.CLOCK if follows_time_out else step.source
        is_answer = step.player and step.action not in ("join", "remove", "set_aside", "put_back")
        notes.append(wordings.get(source, "") % {"name": player_name(step.player, cast)} if is_answer else "")
        last = (step.player, source)
    return notes


def story(game: Game[Any], view: View, steps: Sequence[Step], cast: Cast) -> list[str]:
    """Every line, oldest first. The first of a move's says who chose it, if its player did not."""
    lines = []
    for step, note in zip(steps, made_by_others(steps, cast), strict=True):
        said = game.announce(view, step.events, cast)
        lines += [f"{said[0]} ({note.removesuffix('.')})", *said[1:]] if said and note else said
    return lines


def latest_lines(game: Game[Any], view: View, steps: Sequence[Step], cast: Cast) -> list[Line]:
    """The last move that there is anything to say about, in order, with one line as its headline."""
    for step, note in reversed(list(zip(steps, made_by_others(steps, cast), strict=True))):
        events = [event for event in step.events if event.kind not in game.board.silent_events]
        said = [(event, line) for event in events for line in game.announce(view, [event], cast)]
        if said:
            said = said[-MOST_LINES:]
            minor = (*MINOR_EVENTS, *game.board.minor_events)
            main = [place for place, (event, _line) in enumerate(said) if event.kind not in minor]
            # The end of the game outranks the move that brought it, but not the news of who won.
            if view.finished:
                main = [place for place in main if said[place][0].kind in game.board.closing_events]
            loud = main[-1] if main else len(said) - 1
            lines = [Line(line, place == loud) for place, (_event, line) in enumerate(said)]
            return [Line(note, False, is_who_chose=True), *lines] if note else lines
    return []


def waiting_for(view: View, cast: Cast) -> str:
    if not view.to_move:
        return ""
    if len(view.to_move) == 2:
        return _("Waiting for %s") % listed([cast.players[player] for player in view.to_move])
    if len(view.to_move) > 2:
        return _("Waiting for %d players") % len(view.to_move)
    return _("Over to you, %s") % cast.players[view.to_move[0]]
