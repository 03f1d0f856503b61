"""The rules of every game, by key."""

from typing import Any

from games.attic.rules import Attic
from games.cards.rules import Cards
from games.classic.rules import Classic
from games.deck.rules import Deck
from games.dice.rules import Dice
from games.engine.rules import Rules
from games.rps.rules import RockPaperScissors

RULES: dict[str, Rules[Any, Any]] = {
    rules.key: rules for rules in (Deck(), Attic(), Classic(), Dice(), Cards(), RockPaperScissors())
}
