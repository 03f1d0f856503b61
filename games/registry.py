"""The rules of every game, by key."""

from typing import Any

from games.attic.rules import Attic
from games.classic.rules import Classic
from games.deck.rules import Deck
from games.engine.rules import Rules

RULES: dict[str, Rules[Any, Any]] = {rules.key: rules for rules in (Deck(), Attic(), Classic())}
