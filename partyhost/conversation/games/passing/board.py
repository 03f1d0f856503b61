from collections.abc import Collection, Sequence
from itertools import count

from django.utils.translation import gettext as _

from games.engine.types import Event, Move
from partyhost.conversation.games.board import Board, Cue, opening, swapping
from partyhost.conversation.games.highlights import Highlight, few, times
from partyhost.conversation.games.passing.story import AnyView
from partyhost.conversation.games.passing.table import caption
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.names import player_name


class PassingBoard(Board[AnyView]):
    taking_event = "swapped"
    footer_template = "games/passing/direction.html"
    minor_events: tuple[str, ...] = ("turn", "reshuffled")

    def chapter(self, view: AnyView) -> str:
        return _("Overtime") if view.phase == "overtime" else super().chapter(view)

    def cues(self, event: Event, view: AnyView, cast: Cast) -> list[Cue]:
        player, facts = event.player, event.facts
        match event.kind:
            case "turn" | "opened" if facts.get("unwrapped", True):
                return [opening(player, facts["gift"], cast)]
            case "swapped" if facts["unwrapped"]:
                return [swapping(event, ""), opening(player, facts["got"], cast)]
            case "swapped":
                return [swapping(event, facts["got"] or "")]
            case "passed":
                return [Cue("pass", caption(event, view, cast), clockwise=facts["side"] == "left")]
            case "locked":
                note = _("%(name)s keeps it for good.") % {"name": player_name(player, cast)}
                return [Cue("lock", _("Locked in!"), player, gift=facts["gift"], note=note)]
            case "overtime":
                note = _("Anyone who holds their own gift must swap it.")
                return [Cue("chapter", _("Overtime!"), note=note)]
        return []

    def trail(self, view: AnyView, events: Sequence[Event]) -> dict[str, int]:
        """A gift's number is the seat where it started, found by replaying the public events."""
        circle = [seat.player for seat in view.seats]
        for event in reversed(events):
            if event.kind == "joined":
                circle.remove(event.player)
            elif event.kind == "removed" and "place" in event.facts:
                circle.insert(event.facts["place"], event.player)
        tags = {player: place for place, player in enumerate(circle, 1)}
        fresh = count(len(circle) + 1)
        for event in events:
            match event.kind:
                case "joined":
                    circle.append(event.player)
                    tags[event.player] = next(fresh)
                case "removed" if event.player in circle:
                    circle.remove(event.player)
                    if heir := event.facts["other"]:
                        tags[heir] = tags[event.player]
                case "locked":
                    circle.remove(event.player)
                case "swapped" | "crossed":
                    one, other = event.facts.get("one", event.player), event.facts["other"]
                    tags[one], tags[other] = tags[other], tags[one]
                case "passed":
                    step = event.facts["seats"] * (1 if event.facts["side"] == "left" else -1)
                    tags |= {circle[(n + step) % len(circle)]: tags[giver] for n, giver in enumerate(circle)}
        return tags

    def is_handing_out(self, events: Sequence[Event]) -> bool:
        return not any(event.kind in ("drew", "finished") for event in events)

    def badge(self, view: AnyView, player: str) -> str:
        seat = view.seat(player)
        return _("Locked in") if seat and seat.settled else ""

    def once_handed_out(self, name: str) -> str:
        return _("Once everyone holds the number shown, %(name)s unwraps theirs and draws.") % {"name": name}

    def confirmation(self, move: Move) -> str:
        return _("Lock it in for good?") if move.action == "lock" else ""

    def taking_titles(self) -> tuple[str, str, str]:
        return _("Most swapped-for gift"), _("Keenest swapper"), _("Most swapped with")

    def highlights(
        self, events: Sequence[Event], cast: Cast, traders: Collection[str]
    ) -> list[Highlight | None]:
        passes = sum(event.kind == "passed" for event in events)
        locked = [
            cast.players[event.player]
            for event in events
            if event.kind == "locked" and event.player not in traders
        ]
        return [
            Highlight(_("Round and round"), times(passes), _("Everyone passed their gift"))
            if passes
            else None,
            few(_("Knew what they wanted"), locked, _("Locked in their gift")),
        ]
