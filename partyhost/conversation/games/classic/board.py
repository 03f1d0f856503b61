from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.classic.view import ClassicView
from games.engine.types import Event
from partyhost.conversation.games.board import Board, PileItem


class ClassicBoard(Board[ClassicView]):
    minor_events = ("final_swap",)

    def chapter(self, view: ClassicView) -> str:
        if view.phase == "final_swap":
            return _("The last swap")
        if left := len(view.pile):
            return ngettext("%d gift still wrapped", "%d gifts still wrapped", left) % left
        return super().chapter(view)

    def trail(self, view: ClassicView, events: Sequence[Event]) -> dict[str, int]:
        """A gift goes by its number in the pile."""
        return {seat.player: view.numbers[seat.gift] for seat in view.seats if seat.gift}

    def pile(self, view: ClassicView) -> list[PileItem]:
        return [PileItem("open", str(number), number, number=number) for number in view.pile]

    def badge(self, view: ClassicView, player: str) -> str:
        seat = next(seat for seat in view.seats if seat.player == player)
        if seat.settled:
            return _("Frozen")
        if seat.safe:
            return _("Just stolen")
        return ngettext("%d steal", "%d steals", seat.steals) % seat.steals if seat.steals else ""
