"""How a game looks on the board and the pages. The defaults draw any view plainly.

Every method gets the public view, except `own_context`.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal

from django.utils.translation import gettext as _

from games.engine.types import Ask, Event, Move
from partyhost.conversation.games.highlights import Highlight
from partyhost.conversation.games.svg import gift_box
from partyhost.conversation.prompt import Cast, Option
from partyhost.conversation.wording.names import player_name
from partyhost.conversation.wording.narrator import GameView


@dataclass(frozen=True)
class PileItem:
    """Something in the middle of the table, and the move that gets it."""

    action: str
    target: str
    tag: int = 0  # see `Board.trail`
    gift: str | None = None  # None while it is wrapped
    number: int | None = None
    by: str = ""


@dataclass(frozen=True)
class Card:
    """One of the game's own cards, held or offered in place of a gift."""

    name: str
    picture: str


@dataclass(frozen=True)
class Cue:
    """Something in an event that the board makes a show of. `gift` and `gave` are open gifts or cards.

    A "reveal" is the game's own to animate: its picture is first shown inside a `.teasing` element.
    """

    kind: Literal["open", "steal", "swap", "pass", "lock", "draw", "reveal", "chapter"]
    title: str
    player: str = ""
    other: str = ""  # who lost the gift
    gift: str = ""  # what the player got; "" if it came wrapped
    gave: str = ""
    note: str = ""
    picture: str = ""
    clockwise: bool = False  # of a pass
    reading_ms: int = 0  # how much longer it stays, for words to be read


def opening(player: str, gift: str, cast: Cast, note: str = "") -> Cue:
    title = _("%(name)s unwraps…") % {"name": player_name(player, cast)}
    return Cue("open", title, player, gift=gift, note=note)


def stealing(event: Event, gift: str, note: str = "") -> Cue:
    return Cue("steal", _("Stolen!"), event.player, event.facts["other"], gift, note=note)


def swapping(event: Event, gift: str, note: str = "") -> Cue:
    return Cue("swap", _("Swap!"), event.player, event.facts["other"], gift, event.facts["gave"] or "", note)


class Board(Generic[GameView]):
    # Templates, each optional: beside the captions, under the seats, in each seat, and on a guest's own page.
    stage_template = footer_template = seat_template = own_template = ""
    stylesheet = ""  # a static file, for its pictures
    css_class = ""  # of its scene: "wide" makes room for `seat_template`
    art_class = "gifts"  # of its `art`: "gifts", "green" or "blue"
    taking_event = "stole"  # what the highlights count
    # Kinds of event, by how the board captions them.
    minor_events: tuple[str, ...] = ()  # shown, but passed over when the move's headline is chosen
    silent_events: tuple[str, ...] = ()  # not at all, since the scene itself shows them
    closing_events: tuple[str, ...] = ()  # as the headline, even when the move ends the game

    def art(self) -> list[str]:
        """Three pictures that stand for the game."""
        return [gift_box(2), gift_box(0), gift_box(1)]

    def chapter(self, view: GameView) -> str:
        """How far the game has got, if each player has one turn."""
        turn = sum(seat.played for seat in view.seats)
        turn += any(seat.player in view.to_move and not seat.played for seat in view.seats)
        return _("Turn %(turn)d of %(turns)d") % {"turn": turn, "turns": len(view.seats)}

    def cues(self, event: Event, view: GameView, cast: Cast) -> list[Cue]:
        """What to show for a public event, in order."""
        return []

    def stretch(self, view: GameView) -> str:
        """A key for this part of the game. Pages animate a gift from hand to hand only within one part."""
        return "0"

    def trail(self, view: GameView, events: Sequence[Event]) -> dict[str, int]:
        """By player, a number that follows their gift from hand to hand, so that a page can animate it.

        It comes from what the whole room saw, never from the gift's key, which is secret while it is wrapped.
        """
        return {seat.player: place for place, seat in enumerate(view.seats, 1)}

    def is_handing_out(self, events: Sequence[Event]) -> bool:
        """Whether a room may still be passing wrapped gifts round, though the rules have opened the first."""
        return False

    def once_handed_out(self, name: str) -> str:
        """The line that tells the room what the first player does when the gifts have been handed out."""
        return ""

    def pile(self, view: GameView) -> list[PileItem]:
        return []

    def shows(self, view: GameView, gift: str) -> bool:
        """Whether that gift lies open, in a seat or in the pile."""
        return any(each.gift == gift for each in view.seats) or any(
            each.gift == gift for each in self.pile(view)
        )

    def card(self, key: str) -> Card:
        """What a seat holds, when that is no real gift."""
        raise NotImplementedError

    def badge(self, view: GameView, player: str) -> str:
        return ""

    def empty_hands(self, view: GameView, player: str) -> str:
        return _("Nothing yet")

    def stage_context(self, view: GameView) -> Any:
        """For `stage_template`, as `scene.stage`."""

    def seat_context(self, view: GameView, player: str) -> Any:
        """For `seat_template`, as `place.extra`."""

    def own_context(self, view: GameView) -> Any:
        """For `own_template`, as `own`. The view is that guest's own."""

    def question_picture(self, view: GameView, ask: Ask) -> str:
        return ""

    def options_class(self, ask: Ask) -> str:
        """How a guest's buttons are laid out: "" for a list, "sides", or "cards" for pictures alone."""
        return ""

    def option_picture(self, option: Option, *, alone: bool = False) -> str:
        """For an option that no gift illustrates. With `alone` no label is shown beside it."""
        return ""

    def confirmation(self, move: Move) -> str:
        """What a guest's page asks before a move that is for good."""
        return ""

    def unseen_answer(self, ask: Ask) -> str:
        """The label of the host's button for the safe answer, if she may not see the options. Else ""."""
        return ""

    def withheld(self, move: Move) -> str:
        """Why a move on the host's buttons is refused, in a game where hiding it would give a secret away."""
        return ""

    def taking_titles(self) -> tuple[str, str, str]:
        """For the gift most often taken, who took most, and who lost most."""
        return _("Most stolen gift"), _("Boldest thief"), _("Most robbed")

    def highlights(
        self, events: Sequence[Event], cast: Cast, traders: Collection[str]
    ) -> list[Highlight | None]:
        """The finale's highlights that only this game has. `traders` have traded away what they won."""
        return []
