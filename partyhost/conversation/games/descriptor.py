"""What a game declares, and what all games say alike. Pages and commands ask this, never a game's key."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from itertools import takewhile
from typing import Any, Generic

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.rules import Rules
from games.engine.types import Ask, Event, Move
from partyhost.conversation.games.board import Board
from partyhost.conversation.games.exchange import Exchange
from partyhost.conversation.games.own_table import OwnTable, TypedRow
from partyhost.conversation.prompt import Cast, Prompt
from partyhost.conversation.wording.names import gift_name, name_and_sticker, player_name, points
from partyhost.conversation.wording.narrator import GameView, Narrator, Story
from partyhost.conversation.wording.refusals import REFUSALS
from partyhost.conversation.wording.text import defuse, sentences


class Game(Exchange, Generic[GameView]):
    rules: Rules[Any, Any]
    skill = 0  # how much choices count against luck, from 0 (not at all) to 3
    primer: Promise | str = ""  # for the welcome, when its questions cannot teach the game
    board: Board[GameView] = Board()
    own_table: OwnTable | None = None  # the rows that a host may write for it
    refusals: Mapping[str, str] = {}  # sentences for the reasons that only its rules give
    unreported: tuple[str, ...] = ()  # events that those who follow every move need not hear
    headlines: tuple[str, ...] = ("stole", "swapped", "opened")  # events worth a digest, the best first

    # The welcome's sentence on what happens only on screen: for a guest in the room, and for one far away.
    on_screen: Promise | str = ""
    on_screen_far_away: Promise | str = gettext_lazy("Unwrapping is on screen only.")

    keeps_its_order = True  # so a player's place at the start is their place throughout

    @property
    def terms(self) -> Rules[Any, Any]:
        return self.rules

    @abstractmethod
    def pose(self, view: GameView, ask: Ask, cast: Cast) -> Prompt:
        """Word a question. Callers use `prompt`, which first applies `cast_at`."""

    @abstractmethod
    def describe(self, view: GameView, player: str, cast: Cast) -> list[str]:
        """The table now, starting with a line about the reader. Callers use `look`."""

    @abstractmethod
    def caption(self, event: Event, view: GameView, cast: Cast) -> str:
        """A public event in one line for the whole room, or ""."""

    @abstractmethod
    def tell(self, narrator: Narrator[GameView], events: Sequence[Event]) -> None:
        """Give each player their own story of the events."""

    def results(self, narrator: Narrator[GameView]) -> dict[str, str]:
        """Each player's Result line, once the game is over."""
        return narrator.gift_results(name_and_sticker if narrator.ended_early else gift_name)

    def is_headline(self, event: Event) -> bool:
        return event.kind in self.headlines

    def yet_to_play(self, view: GameView) -> list[str]:
        """Those who wait for their next turn, in order. Nobody, while several are asked at once."""
        waiting = [seat.player for seat in view.seats if not seat.played and seat.player not in view.to_move]
        return [*waiting, *view.arriving] if len(view.to_move) == 1 else []

    def next_up(self, view: GameView) -> str:
        """Whose turn follows this one and any steals that it sets off, or ""."""
        return next(iter(self.yet_to_play(view)), "")

    def laps(self, view: GameView) -> int:
        """How many turns the game gives each player."""
        return 1

    def is_first_lap(self, view: GameView) -> bool:
        return True

    def stands(self, view: GameView, player: str, cast: Cast) -> str:
        """The player's score or gift, in one short sentence, or ""."""
        seat = view.seat(player)
        if seat and self.has_points:
            return _("You have {points}.").format(points=points(seat.score or 0))
        if seat and seat.gift:
            return _("You hold {gift}.").format(gift=gift_name(seat.gift, self.cast_at(view, cast)))
        return _("Your gift is still wrapped.") if seat and seat.wrapped else ""

    def own_cards(self, view: GameView, player: str) -> list[str]:
        """A line for each kind of card that they have, in a game where players keep any."""
        return []

    def row_as_sent(
        self, options: Mapping[str, Any], row: TypedRow, place: int, size: int, segments: int | None
    ) -> str:
        """With an `own_table`: the message that brings a guest a row with no faults, cut to `segments`."""
        return ""

    def cast_at(self, view: GameView, cast: Cast) -> Cast:
        """The names to use at this point of the game."""
        return cast

    def prompt(self, view: GameView, ask: Ask, cast: Cast) -> Prompt:
        return self.pose(view, ask, self.cast_at(view, cast))

    def look(self, view: GameView, player: str, cast: Cast) -> list[str]:
        return [defuse(line) for line in self.describe(view, player, self.cast_at(view, cast))]

    def refusal(self, reason: str, cast: Cast, move: Move) -> str:
        """The sentence for the `reason` of a `Refused`."""
        about = move.player if move.action == "remove" else move.target
        name = player_name(about, cast) if about in cast.players else _("That player")
        return _({**REFUSALS, **self.refusals}.get(reason, REFUSALS["wrong_action"])).format(name=name)

    def announce(self, public_view: GameView, events: Sequence[Event], cast: Cast) -> list[str]:
        """Lines for the whole room. Private events are passed over."""
        cast = self.cast_at(public_view, cast)
        lines = (self._announce(event, public_view, cast) for event in events if event.audience is None)
        return [line for line in lines if line]

    def narrate(
        self,
        public_view: GameView,
        events: Sequence[Event],
        cast: Cast,
        memory: dict[str, Any],
        news: Mapping[str, str],
        asked: Collection[str],
    ) -> tuple[dict[str, Story], dict[str, Any]]:
        """What each player hears about the deal or a move, and the memory to pass in next time.

        `news` has each player's level: "all", "mine" (the default) or "least". `asked` are those whose
        message will end with a question, so their story leaves out what its intro says.
        """
        narrator = Narrator(public_view, self.cast_at(public_view, cast), memory, news, asked)
        played = list(takewhile(lambda event: event.kind != "ended", events))
        narrator.ended_early = len(played) < len(events)
        self._tell_every_move(narrator, played)
        self.tell(narrator, played)
        if public_view.finished:
            for player, result in self.results(narrator).items():
                narrator.results[player] = sentences(result, _("Thanks for playing!"))
                if narrator.ended_early:
                    narrator.tell(player, _("The host ended the game early."))
        return narrator.stories_told(), narrator.memory

    def _announce(self, event: Event, view: GameView, cast: Cast) -> str:
        if event.kind == "ended":
            return _("The host ended the game early.")
        if event.kind == "joined":
            return _("{name} joins the game, in the last seat.").format(name=player_name(event.player, cast))
        if event.kind == "removed":
            return _removal(event, cast)
        return self.caption(event, view, cast)

    def _tell_every_move(self, narrator: Narrator[GameView], events: Sequence[Event]) -> None:
        listeners = [player for player in narrator.seats if narrator.level(player) == "all"]
        for event in events if listeners else ():
            # An event with no player tells a room what to do.
            if not event.player or event.kind in self.unreported:
                continue
            for line in self.announce(narrator.view, [event], narrator.cast):
                for player in listeners:
                    if player not in (event.player, event.facts.get("other")):
                        narrator.news.setdefault(player, []).append(line)


def _removal(event: Event, cast: Cast) -> str:
    heir, number = event.facts.get("other", ""), event.facts.get("number")
    line = sentences(
        _("{name} is not playing after all."),
        _("The gift at their seat goes to {heir}.") if heir else "",
        _("There is no gift #{number}.") if number else "",
    )
    return line.format(name=player_name(event.player, cast), heir=player_name(heir, cast), number=number)
