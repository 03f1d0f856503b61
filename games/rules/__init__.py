"""The rules of every game, by key."""

from typing import Any

from games.rules.attic import Attic
from games.rules.classic import Classic
from games.rules.deck import Deck
from games.rules.engine import Game
from games.rules.view import View

GAMES: dict[str, Game[Any, View]] = {"deck": Deck(), "attic": Attic(), "classic": Classic()}
