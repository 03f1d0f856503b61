from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from games.attic.cards import score
from games.attic.view import AtticView
from games.engine.types import Ask, Event, Move
from partyhost.conversation.games.attic.art import attic_card, colour_mark
from partyhost.conversation.games.attic.cards import full_name, present_name, shopping_list
from partyhost.conversation.games.board import Board, Card, Cue, PileItem, opening, stealing
from partyhost.conversation.prompt import Cast, Option
from partyhost.conversation.wording.names import player_name
from partyhost.conversation.wording.options import seats_by_player


class AtticBoard(Board[AtticView]):
    seat_template = "games/attic/wants.html"
    own_template = "games/attic/own.html"
    css_class = "wide"
    art_class = "blue"
    minor_events = ("round_over",)
    # The pile shows who has wrapped a card, and the call to wrap one stays up.
    silent_events = ("laid",)
    closing_events = ("scored",)

    def art(self) -> list[str]:
        return [attic_card(card) for card in ("green 4", "yellow 9", "blue 7")]

    def chapter(self, view: AtticView) -> str:
        if view.phase == "prizes":
            return _("Prizes")
        return _("Round %(round)d of %(rounds)d") % {"round": view.round, "rounds": view.rounds}

    def cues(self, event: Event, view: AtticView, cast: Cast) -> list[Cue]:
        player, facts = event.player, event.facts
        match event.kind:
            case "round":
                title = _("Round %(round)d of %(rounds)d") % {"round": facts["round"], "rounds": view.rounds}
                return [Cue("chapter", title, note=_("Everyone wrap a card from your attic!"))]
            case "opened":
                note = _("Wrapped by %(name)s") % {"name": player_name(facts["by"], cast)}
                return [opening(player, facts["card"], cast, note)]
            case "stole":
                return [stealing(event, facts["card"])]
            case "took":
                title = _("%(name)s takes…") % {"name": player_name(player, cast)}
                return [Cue("open", title, player, gift=facts["gift"])]
        return []

    def stretch(self, view: AtticView) -> str:
        return "prizes" if view.winners else str(view.round)

    def trail(self, view: AtticView, events: Sequence[Event]) -> dict[str, int]:
        """A card's number is the seat of the player who wrapped it."""
        places = super().trail(view, events)
        tags: dict[str, int] = {}
        for event in events:
            match event.kind:
                case "round" | "scored":
                    tags = {}
                case "opened":
                    tags[event.player] = places[event.facts["by"]]
                case "stole":
                    tags[event.player] = tags.pop(event.facts["other"])
        return tags

    def pile(self, view: AtticView) -> list[PileItem]:
        places = super().trail(view, ())
        prizes = [
            PileItem("take", str(number), gift=gift, number=number) for number, gift in view.prizes.items()
        ]
        return prizes + [PileItem("open", by, places[by], by=by) for by in view.pile]

    def card(self, key: str) -> Card:
        return Card(present_name(key), attic_card(key, "", full_name(key)))

    def badge(self, view: AtticView, player: str) -> str:
        return _("Just stolen") if seats_by_player(view.seats)[player].safe else ""

    def empty_hands(self, view: AtticView, player: str) -> str:
        if view.phase != "bring":
            return super().empty_hands(view, player)
        return _("Choosing a card…") if player in view.to_move else _("Ready")

    def seat_context(self, view: AtticView, player: str) -> list[dict[str, Any]]:
        """Each colour on their gift list, with the best card kept in it."""
        seat = seats_by_player(view.seats)[player]
        return [
            {
                "colour": colour,
                "mark": colour_mark(colour),
                "label": label,
                "best": score([colour], seat.kept),
            }
            for colour, label in zip(seat.colours, shopping_list(seat.colours), strict=True)
        ]

    def own_context(self, view: AtticView) -> dict[str, Any]:
        # While they choose a card, the question itself shows their attic.
        choosing = view.phase == "bring" and view.reader in view.to_move
        cards = [attic_card(card, present_name(card), full_name(card)) for card in view.attic]
        return {"attic": cards, "choosing": choosing, "laid": full_name(view.laid) if view.laid else ""}

    def options_class(self, ask: Ask) -> str:
        return "cards" if ask.kind == "bring" else ""

    def option_picture(self, option: Option, *, alone: bool = False) -> str:
        return attic_card(option.card, option.thing if alone else "") if option.card else ""

    def unseen_answer(self, ask: Ask) -> str:
        return _("Bring a spare card, unseen") if ask.kind == "bring" else ""

    def withheld(self, move: Move) -> str:
        return _("They cannot take that prize. Choose another.") if move.action == "take" else ""
