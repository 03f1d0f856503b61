"""What is public in a passing game: the options that all have, and their part of a view."""

from typing import Annotated, Literal

from msgspec import Meta

from games.engine.options import Options
from games.engine.view import View


class PassingOptions(Options, frozen=True):
    start: Literal["pile", "pass"] = "pile"
    pass_seats: Annotated[int, Meta(ge=1, le=100)] = 4
    players_brought: bool = True
    auto_draw: bool = False


class PassingView(View, frozen=True, kw_only=True):
    """Its phases are "turns" and "overtime"."""

    options: PassingOptions
    drawn_by: str
