from typing import Any

from django.utils.translation import gettext as _

from games.deck.view import DeckView
from games.engine.types import Ask, Event
from partyhost.conversation.games.board import Cue
from partyhost.conversation.games.deck.art import playing_card
from partyhost.conversation.games.deck.names import card_name
from partyhost.conversation.games.passing.board import PassingBoard
from partyhost.conversation.prompt import Cast, Option
from partyhost.conversation.wording.names import player_name


class DeckBoard(PassingBoard[DeckView]):
    stage_template = "games/deck/drawn.html"
    art_class = "green"

    def art(self) -> list[str]:
        return [playing_card(card) for card in ("AS", "QH", "JOKER")]

    def cues(self, event: Event, view: DeckView, cast: Cast) -> list[Cue]:
        if event.kind not in ("drew", "picked"):
            return super().cues(event, view, cast)
        title = _("%(name)s draws…") if event.kind == "drew" else _("%(name)s picks…")
        card, name = event.facts["card"], player_name(event.player, cast)
        return [Cue("draw", title % {"name": name}, note=card_name(card), picture=playing_card(card))]

    def stage_context(self, view: DeckView) -> dict[str, Any]:
        cards = [(card, playing_card(card, card_name(card))) for card in view.cards]
        return {"cards": cards, "back": playing_card("")}

    def question_picture(self, view: DeckView, ask: Ask) -> str:
        return playing_card(view.card if ask.continues_turn else "")

    def options_class(self, ask: Ask) -> str:
        return "sides" if ask.kind == "direction" else ""

    def option_picture(self, option: Option, *, alone: bool = False) -> str:
        return playing_card(option.card) if option.card else ""
