"""Deck of Cards as the whole room sees it."""

from django.utils.translation import gettext as _

from games.deck.view import DeckView
from games.engine.types import Event
from partyhost.conversation.games.deck.names import card_in_sentence, card_name
from partyhost.conversation.games.passing import table as passing
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.names import gift_name, player_name
from partyhost.languages.formats import listed


def caption(event: Event, view: DeckView, cast: Cast) -> str:
    facts, name = event.facts, player_name(event.player, cast)
    match event.kind:
        case "turn" if facts["phase"] == "overtime":
            line = _("{name} holds their own gift, {gift}, and must draw.")
            return line.format(name=name, gift=gift_name(facts["gift"], cast))
        case "drew" | "picked":
            line = _("{name} draws the {card}.") if event.kind == "drew" else _("{name} picks the {card}.")
            return line.format(name=name, card=card_in_sentence(facts["card"]))
        case "offered":
            cards = listed([card_name(card) for card in facts["cards"]])
            return _("{name} chooses from the {cards}.").format(name=name, cards=cards)
    return passing.caption(event, view, cast)
