from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.types import Event
from partyhost.conversation.games.board import Board, Cue, PileItem, opening, stealing, swapping
from partyhost.conversation.games.classic.story import AnyView
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.names import player_name


class ClassicBoard(Board[AnyView]):
    minor_events: tuple[str, ...] = ("final_swap",)

    def chapter(self, view: AnyView) -> str:
        if view.phase == "final_swap":
            return _("The last swap")
        if left := len(view.pile):
            return ngettext("%d gift still wrapped", "%d gifts still wrapped", left) % left
        return super().chapter(view)

    def cues(self, event: Event, view: AnyView, cast: Cast) -> list[Cue]:
        facts = event.facts
        frozen = _("Frozen! Nobody can take it now.") if facts.get("frozen") else ""
        match event.kind:
            case "dealt":
                return [Cue("chapter", _("Let the unwrapping begin!"))]
            case "opened":
                return [opening(event.player, facts["gift"], cast)]
            case "stole":
                return [stealing(event, facts["got"], frozen)]
            case "swapped":
                return [swapping(event, facts["got"], frozen)]
            case "final_swap":
                note = _("%(name)s went first, and has the last word.")
                note = _("%(name)s went first, and starts.") if view.options.final_chain else note
                return [
                    Cue("chapter", _("The last swap"), note=note % {"name": player_name(event.player, cast)})
                ]
        return []

    def trail(self, view: AnyView, events: Sequence[Event]) -> dict[str, int]:
        """A gift goes by its number in the pile."""
        return {seat.player: view.numbers[seat.gift] for seat in view.seats if seat.gift}

    def pile(self, view: AnyView) -> list[PileItem]:
        return [PileItem("open", str(number), number, number=number) for number in view.pile]

    def badge(self, view: AnyView, player: str) -> str:
        seat = next(seat for seat in view.seats if seat.player == player)
        if seat.settled:
            return _("Frozen")
        if seat.safe:
            return _("Safe") if view.phase == "final_swap" else _("Just stolen")
        return ngettext("%d steal", "%d steals", seat.steals) % seat.steals if seat.steals else ""
