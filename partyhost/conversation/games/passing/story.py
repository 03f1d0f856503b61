"""What each player hears in a passing game.

The memory holds how many turns have begun and, for each player, a `Heard`.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

import msgspec
from django.utils.translation import gettext as _

from games.engine.types import Event
from games.passing.view import PassingView
from partyhost.conversation.wording.narrator import Narrator

SOON = 2  # turns; a catch-up this close to a player's next message is left to that message
AnyView = TypeVar("AnyView", bound=PassingView)


class Heard(msgspec.Struct, array_like=True):
    turn: int  # when they last had a message
    gift: str | None = None  # what they believe they hold; None is a wrapped gift
    caught_up: bool = False  # they have had their one catch-up since then


class Storyteller(ABC, Generic[AnyView]):
    """For one move. A game words its own turns, draws and outcomes."""

    def __init__(self, narrator: Narrator[AnyView], events: Sequence[Event]) -> None:
        self.narrator, self.events, self.view = narrator, events, narrator.view
        self.turn = narrator.memory.get("turns", 0) + sum(event.kind == "turn" for event in events)
        self.heard = msgspec.convert(narrator.memory.get("heard", {}), dict[str, Heard])
        for player in narrator.seats:
            self.heard.setdefault(player, Heard(self.turn))

    @abstractmethod
    def told_by_question(self) -> int:
        """The index at which the story stops, because the next question's intro tells the rest."""

    @abstractmethod
    def tell_event(self, event: Event, place: int) -> None: ...

    @abstractmethod
    def see_off(self) -> None:
        """Add a last word for those whose turn has ended."""

    def tell(self) -> None:
        for place, event in enumerate(self.events[: self.told_by_question()]):
            self.tell_event(event, place)
        if not self.view.finished:
            self._catch_up()
            self.see_off()
        heard = {player: list(msgspec.structs.astuple(each)) for player, each in self.heard.items()}
        self.narrator.memory = {"turns": self.turn, "heard": heard}

    def is_forced(self, place: int) -> bool:
        return place > 0 and self.events[place - 1].kind == "forced"

    def tell_shared_event(self, event: Event, place: int) -> None:
        narrator, player = self.narrator, event.player
        gift = narrator.gift(event.facts.get("gift"))
        match event.kind:
            case "kept" if self.is_forced(place):
                narrator.tell(player, _("Nobody is left to swap with, so you keep {gift}."), gift=gift)
            case "kept":
                narrator.tell(player, _("You keep {gift}."), gift=gift)
            case "locked":
                sentence = _("You lock in {gift}: yours for good! Sit back and enjoy the show.")
                narrator.tell(player, sentence, gift=gift)
            case "stayed":
                narrator.tell(player, _("You stay in, holding {gift}."), gift=gift)
            case "swapped" if self.is_forced(place):
                name = narrator.name(event.facts["other"])
                narrator.tell(player, _("You must swap, and only {name} is left."), name=name)
            case "finished":
                for unwrapper in event.facts["unwrapping"]:
                    narrator.tell(unwrapper, _("Time to unwrap!"))

    def tell_of_loss(self, event: Event) -> None:
        """Tell the other player in a swap what they lost and what they got."""
        narrator, facts, other = self.narrator, event.facts, event.facts["other"]
        if not facts["got"]:
            sentence = _("{name} took your wrapped gift and gave you {gave}.")
        elif self.heard[other].gift == facts["got"]:
            sentence = _("{name} took {got} and gave you {gave}.")
        else:
            sentence = _("{name} took your gift, {got}, and gave you {gave}.")
        if narrator.hears_of_loss(other) or other in self.view.to_move:
            gifts = {"gave": narrator.gift(facts["gave"]), "got": narrator.gift(facts["got"])}
            narrator.tell(other, sentence, name=narrator.name(event.player), **gifts)
            self.heard[other].gift = facts["gave"]

    def _catch_up(self) -> None:
        """Tell players whose gift has changed since they last heard.

        It is added to any message that is going out anyway. Someone who has heard nothing for half a lap is
        told once, and only on a channel that is free.
        """
        narrator, heard, turn, seats = self.narrator, self.heard, self.turn, self.view.seats
        begun = sum(seat.played for seat in seats)
        for place, seat in enumerate(seats):
            player, last = seat.player, heard[seat.player]
            changed, gift = seat.gift != last.gift, narrator.gift(seat.gift)
            if player in narrator.stories:
                if changed:
                    narrator.tell(player, _("You now hold {gift}."), gift=gift)
                heard[player] = Heard(turn, seat.gift)
            elif player in narrator.news:
                if changed:
                    narrator.news[player].append(_("You now hold {gift}.").format(gift=gift))
                heard[player] = Heard(turn, seat.gift)
            elif changed and not last.caught_up and narrator.level(player) != "least":
                turns_to_wait = (len(seats) if seat.played else place) - begun + 1
                if 2 * (turn - last.turn) >= len(seats) and turns_to_wait > SOON:
                    narrator.asides[player] = _("Gifts are on the move! You now hold {gift}.").format(
                        gift=gift
                    )
                    # The old gift stays in memory, since a guest who plays by text is not sent this.
                    heard[player] = Heard(turn, last.gift, caught_up=True)
