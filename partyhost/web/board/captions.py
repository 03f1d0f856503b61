"""What the board says about a table."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.types import Event
from games.engine.view import View
from partyhost.conversation import wording
from partyhost.conversation.prompt import Cast

MOST_LINES = 5
# These lead up to, or follow from, the line that the room has to act on.
LESSER = ("turn", "reshuffled", "joined", "finished", "round_over", "final_swap")


@dataclass(frozen=True)
class Line:
    text: str
    loud: bool


def latest_lines(view: View, moves: list[list[Event]], cast: Cast) -> list[Line]:
    """The last move that there is anything to say about, in order, with one line as its headline."""
    for move in reversed(moves):
        # The pile shows who has wrapped a card, and the call to wrap one stays up.
        events = [event for event in move if event.kind != "laid"]
        said = [
            (event, line) for event in events for line in wording.announce(view.game, view, [event], cast)
        ]
        if said:
            said = said[-MOST_LINES:]
            main = [place for place, (event, _line) in enumerate(said) if event.kind not in LESSER]
            # The end of the game outranks the move that brought it, but not the news of who won.
            if view.finished:
                main = [place for place in main if said[place][0].kind == "scored"]
            loud = main[-1] if main else len(said) - 1
            return [Line(line, place == loud) for place, (_event, line) in enumerate(said)]
    return []


def chapter(view: View) -> str:
    match view.phase:
        case "finished":
            return _("The big reveal")
        case "overtime":
            return _("Overtime")
        case "final_swap":
            return _("The last swap")
        case "prizes":
            return _("Prizes")
    if view.rounds:
        return _("Round %(round)d of %(rounds)d") % {"round": view.round, "rounds": view.rounds}
    if view.pile:
        return ngettext("%d gift still wrapped", "%d gifts still wrapped", len(view.pile)) % len(view.pile)
    played = sum(seat.played for seat in view.seats)
    return _("Turn %(turn)d of %(turns)d") % {"turn": played, "turns": len(view.seats)}


def waiting_for(view: View, cast: Cast) -> str:
    if not view.to_move:
        return ""
    if len(view.to_move) > 1:
        return _("Waiting for %d players") % len(view.to_move)
    return _("Over to you, %s") % cast.players[view.to_move[0]]
