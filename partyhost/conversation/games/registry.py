"""Every game's descriptor, by the key of its rules."""

from typing import Any

from partyhost.conversation.games.attic.game import AtticGame
from partyhost.conversation.games.cards.game import CardsGame
from partyhost.conversation.games.classic.game import ClassicGame
from partyhost.conversation.games.deck.game import DeckGame
from partyhost.conversation.games.descriptor import Game
from partyhost.conversation.games.dice.game import DiceGame
from partyhost.conversation.games.exchange import Exchange
from partyhost.conversation.games.rps.game import RpsGame
from partyhost.conversation.games.santa.exchange import SantaExchange

GAMES: dict[str, Game[Any]] = {
    game.key: game for game in (DeckGame(), AtticGame(), ClassicGame(), DiceGame(), CardsGame(), RpsGame())
}
DRAWS: dict[str, Exchange] = {draw.key: draw for draw in (SantaExchange(),)}


def exchange(key: str) -> Exchange:
    """For code that serves games and draws alike."""
    return DRAWS.get(key) or GAMES[key]
