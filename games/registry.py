"""The rules of every game, by key."""

from typing import Any

from games.attic.rules import Attic
from games.cards.rules import Cards
from games.classic.rules import Classic
from games.deck.rules import Deck
from games.dice.rules import Dice
from games.engine.rules import Rules
from games.engine.terms import Terms
from games.rps.rules import RockPaperScissors
from games.santa.terms import SecretSanta

RULES: dict[str, Rules[Any, Any]] = {
    rules.key: rules for rules in (Deck(), Attic(), Classic(), Dice(), Cards(), RockPaperScissors())
}
DRAWS: dict[str, Terms[Any]] = {SecretSanta.key: SecretSanta()}


def exchanges() -> dict[str, Terms[Any]]:
    """Everything that a party can choose."""
    return {**RULES, **DRAWS}
