"""The rules of every game, by key."""

from typing import Any

from games.attic.rules import Attic
from games.classic.rules import Classic
from games.deck.rules import Deck
from games.engine.types import Game
from games.engine.view import View

GAMES: dict[str, Game[Any, View]] = {"deck": Deck(), "attic": Attic(), "classic": Classic()}
