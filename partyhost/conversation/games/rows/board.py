from abc import ABC, abstractmethod
from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.engine.types import Ask, Event
from games.rows.table import Row
from games.rows.view import RowsView
from partyhost.conversation.games.board import Cue
from partyhost.conversation.games.passing.board import PassingBoard
from partyhost.conversation.games.rows.stock import text_of
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.names import player_name

MS_TO_READ_A_LETTER = 35


class RowsBoard(PassingBoard[RowsView], ABC):
    stage_template = "games/rows/drawn.html"
    minor_events = ("turn", "reshuffled", "lap", "again", "spent", "one_neighbour", "emptied")

    @abstractmethod
    def picture(self, view: RowsView, *, has_come_up: bool) -> str:
        """The dice or deck without the row's text, for use beside words that quote it or ask for a draw."""

    @abstractmethod
    def with_text(self, row: Row, dice: Sequence[int]) -> str:
        """The dice or card together with the row's text."""

    @abstractmethod
    def reveal(self, name: str, row: Row, dice: Sequence[int]) -> tuple[str, str, str]:
        """The title, picture and note of the board's moment when a row comes up."""

    def chapter(self, view: RowsView) -> str:
        if view.phase != "turns" or view.options.laps == 1:
            return self._turn(view)
        facts = {"lap": view.lap, "laps": view.options.laps, "turn": self._turn(view)}
        return _("Lap %(lap)d/%(laps)d · %(turn)s") % facts

    def cues(self, event: Event, view: RowsView, cast: Cast) -> list[Cue]:
        facts = event.facts
        match event.kind:
            case "drew":
                row = view.options.table[facts["row"]]
                title, picture, note = self.reveal(player_name(event.player, cast), row, facts["dice"])
                reading_ms = MS_TO_READ_A_LETTER * len(text_of(row))
                return [Cue("reveal", title, note=note, picture=picture, reading_ms=reading_ms)]
            case "crossed":
                gifts = facts["got"] or "", facts["gave"] or ""
                return [Cue("swap", _("Neighbours swap!"), facts["one"], facts["other"], *gifts)]
            case "lap":
                is_last = facts["lap"] == view.options.laps
                return [Cue("chapter", _("Last lap!") if is_last else _("Lap %d") % facts["lap"])]
        return super().cues(event, view, cast)

    def stage_context(self, view: RowsView) -> str:
        return self.picture(view, has_come_up=view.row is not None)

    def question_picture(self, view: RowsView, ask: Ask) -> str:
        # A row's first question quotes it, and later ones need it in the picture.
        if ask.continues_turn and not view.is_first_effect and view.row is not None:
            return self.with_text(view.options.table[view.row], view.dice)
        return self.picture(view, has_come_up=ask.continues_turn)

    def _turn(self, view: RowsView) -> str:
        """Seats that have locked count as played, wherever they are."""
        if view.phase != "turns":
            return super().chapter(view)
        place = [seat.player for seat in view.seats].index(view.to_move[0]) + 1
        return _("Turn %(turn)d of %(turns)d") % {"turn": place, "turns": len(view.seats)}
