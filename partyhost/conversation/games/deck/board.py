from collections.abc import Collection, Sequence
from itertools import count
from typing import Any

from django.utils.translation import gettext as _

from games.deck.view import DeckView
from games.engine.types import Ask, Event, Move
from partyhost.conversation.games.board import Board, Cue, opening, swapping
from partyhost.conversation.games.deck.art import playing_card
from partyhost.conversation.games.deck.names import card_name
from partyhost.conversation.games.deck.table import caption
from partyhost.conversation.games.highlights import Highlight, few, times
from partyhost.conversation.prompt import Cast, Option
from partyhost.conversation.wording.names import player_name


class DeckBoard(Board[DeckView]):
    taking_event = "swapped"
    stage_template = "games/deck/drawn.html"
    footer_template = "games/deck/direction.html"
    art_class = "green"
    minor_events = ("turn", "reshuffled")

    def art(self) -> list[str]:
        return [playing_card(card) for card in ("AS", "QH", "JOKER")]

    def chapter(self, view: DeckView) -> str:
        return _("Overtime") if view.phase == "overtime" else super().chapter(view)

    def cues(self, event: Event, view: DeckView, cast: Cast) -> list[Cue]:
        player, facts, name = event.player, event.facts, player_name(event.player, cast)
        match event.kind:
            case "turn" if facts["unwrapped"]:
                return [opening(player, facts["gift"], cast)]
            case "drew" | "picked":
                title = _("%(name)s draws…") if event.kind == "drew" else _("%(name)s picks…")
                card = facts["card"]
                return [Cue("draw", title % {"name": name}, note=card_name(card), picture=playing_card(card))]
            case "swapped" if facts["unwrapped"]:
                return [swapping(event, ""), opening(player, facts["got"], cast)]
            case "swapped":
                return [swapping(event, facts["got"])]
            case "passed":
                return [Cue("pass", caption(event, view, cast), clockwise=facts["side"] == "left")]
            case "locked":
                note = _("%(name)s keeps it for good.") % {"name": name}
                return [Cue("lock", _("Locked in!"), player, gift=facts["gift"], note=note)]
            case "overtime":
                return [
                    Cue("chapter", _("Overtime!"), note=_("Anyone who holds their own gift must swap it."))
                ]
        return []

    def trail(self, view: DeckView, events: Sequence[Event]) -> dict[str, int]:
        """A gift goes by the seat where it started."""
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
                case "swapped":
                    other = event.facts["other"]
                    tags[event.player], tags[other] = tags[other], tags[event.player]
                case "passed":
                    step = event.facts["seats"] * (1 if event.facts["side"] == "left" else -1)
                    tags |= {circle[(n + step) % len(circle)]: tags[giver] for n, giver in enumerate(circle)}
        return tags

    def is_handing_out(self, events: Sequence[Event]) -> bool:
        return not any(event.kind in ("drew", "finished") for event in events)

    def badge(self, view: DeckView, player: str) -> str:
        seat = view.seat(player)
        return _("Locked in") if seat and seat.settled else ""

    def stage_context(self, view: DeckView) -> dict[str, Any]:
        cards = [(card, playing_card(card, card_name(card))) for card in view.cards]
        return {"cards": cards, "back": playing_card("")}

    def question_picture(self, view: DeckView, ask: Ask) -> str:
        return playing_card(view.card if ask.continues_turn else "")

    def options_class(self, ask: Ask) -> str:
        return "sides" if ask.kind == "direction" else ""

    def option_picture(self, option: Option, *, alone: bool = False) -> str:
        return playing_card(option.card) if option.card else ""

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
            few(_("Knew what they wanted"), locked, _("Locked in with an Ace")),
        ]
