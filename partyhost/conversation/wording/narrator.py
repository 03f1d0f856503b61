"""Who is told what about one move."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Generic, TypeVar

from django.utils.translation import gettext as _
from msgspec import Struct

from games.engine.view import View
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.names import gift_name, given_name, player_name


class Story(Struct, frozen=True):
    story: str  # goes before a question's intro
    result: str = ""  # goes after the word "Result"
    news_only: bool = False  # may wait, and be merged with later news
    if_free: bool = False  # not worth a text of its own


GameView = TypeVar("GameView", bound=View)


class Narrator(Generic[GameView]):
    """The sentences gathered for each player. `view` is the public one, after the move."""

    def __init__(
        self,
        view: GameView,
        cast: Cast,
        memory: Mapping[str, Any],
        news: Mapping[str, str],
        asked: Collection[str],
    ) -> None:
        self.view, self.cast, self.memory, self.asked = view, cast, dict(memory), frozenset(asked)
        self.seats = {seat.player: seat for seat in view.seats}
        self.stories: dict[str, list[str]] = {player: [] for player in asked}
        self.news: dict[str, list[str]] = {}
        self.asides: dict[str, str] = {}  # for those who hear nothing else, and only where it is free
        self.results: dict[str, str] = {}
        self.ended_early = False  # so some gifts are given out that nobody has picked up
        self._levels = news

    def level(self, player: str) -> str:
        """How much news they want: "all", "mine" or "least"."""
        return self._levels.get(player, "mine")

    def name(self, player: str) -> str:
        return player_name(player, self.cast)

    def gift(self, gift: str | None) -> str:
        return gift_name(gift, self.cast)

    def tell(self, player: str, sentence: str, **blanks: object) -> None:
        self.stories.setdefault(player, []).append(sentence.format(**blanks))

    def hears_of_loss(self, player: str) -> bool:
        """Whether a gift taken from them is worth a message."""
        return self.level(player) != "least" or player in self.stories or self.view.finished

    def is_done(self, player: str) -> bool:
        """Whether the game goes on with no question for them."""
        return not self.view.finished and player not in self.view.to_move

    def stories_told(self) -> dict[str, Story]:
        stories_told = {p: Story(aside, news_only=True, if_free=True) for p, aside in self.asides.items()}
        stories_told |= {player: Story(" ".join(news), news_only=True) for player, news in self.news.items()}
        for player in [*self.stories, *self.results]:
            story = " ".join([*self.news.get(player, ()), *self.stories.get(player, ())])
            stories_told[player] = Story(story, self.results.get(player, ""))
        return stories_told

    def gift_results(self, name_of: Callable[[str | None, Cast], str] = gift_name) -> dict[str, str]:
        """For each player: their gift by `name_of`, who brought it, and where their own went."""
        brought_by = self.view.brought_by
        went_to = {brought_by.get(seat.gift or ""): seat for seat in self.view.seats}
        results = {}
        for player, seat in self.seats.items():
            bringer, gift = brought_by.get(seat.gift or ""), name_of(seat.gift, self.cast)
            if bringer == player:
                results[player] = _("your gift is {gift}, the one you brought!").format(gift=gift)
                continue
            giver = self.name(bringer) if bringer else _("your host")
            results[player] = _("your gift is {gift}, from {name}.").format(gift=gift, name=giver)
            if taker := went_to.get(player):
                went = _("You brought {gift}, which went to {name}.")
                if not given_name(taker.gift, self.cast):
                    went = _("The gift you brought went to {name}.")
                results[player] += " " + went.format(gift=self.gift(taker.gift), name=self.name(taker.player))
        return results
