"""What is public in Rock-Paper-Scissors: who is duelling, but not a throw that awaits the other's."""

from msgspec import Struct

from games.classic.view import ClassicView

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
MOST_TIES = 3  # the last goes to the holder


class Duel(Struct, frozen=True):
    thief: str
    holder: str
    ties: int = 0


class RpsView(ClassicView, frozen=True, kw_only=True):
    duel: Duel | None
