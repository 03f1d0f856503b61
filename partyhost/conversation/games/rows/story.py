"""What each player hears in a game of rows. A row's text need not say what it does, so each outcome does."""

from collections.abc import Callable, Sequence

from django.utils.translation import gettext as _

from games.engine.types import Event
from games.rows.table import Row
from games.rows.view import RowsView
from partyhost.conversation.games.passing.names import seat_count, side_name
from partyhost.conversation.games.passing.story import Storyteller
from partyhost.conversation.wording.narrator import Narrator
from partyhost.conversation.wording.text import sentences


class RowsStory(Storyteller[RowsView]):
    def __init__(
        self,
        narrator: Narrator[RowsView],
        events: Sequence[Event],
        you_got: Callable[[Row, Sequence[int]], str],
    ) -> None:
        super().__init__(narrator, events)
        self.you_got = you_got

    def told_by_question(self) -> int:
        draws = [place for place, event in enumerate(self.events) if event.kind == "drew"]
        is_asked = draws and self.view.is_first_effect and self.view.drawn_by in self.narrator.asked
        return draws[-1] if is_asked else len(self.events)

    def see_off(self) -> None:
        """Tell a player whose row did nothing that their turn is over, since no other sentence shows it."""
        last = {event.player: event.kind for event in self.events if event.player in self.narrator.seats}
        for player, kind in last.items():
            if kind == "drew" and self.narrator.is_done(player):
                self.narrator.tell(player, _("No gift moves, and that's your turn."))

    def tell_event(self, event: Event, place: int) -> None:
        narrator, player, facts = self.narrator, event.player, event.facts
        self.tell_shared_event(event, place)
        match event.kind:
            case "turn":
                self._tell_turn(event)
            case "drew":
                narrator.tell(
                    player, "{row}", row=self.you_got(self.view.options.table[facts["row"]], facts["dice"])
                )
            case "opened":
                if not self._opens_what_was_swapped(place - 1):
                    narrator.tell(player, _("You unwrap... {gift}!"), gift=narrator.gift(facts["gift"]))
                self.heard[player].gift = facts["gift"]
            case "swapped":
                self._tell_swap(event, place)
            case "passed":
                self._tell_pass(event)
            case "crossed":
                one, other = facts["one"], facts["other"]
                narrator.tell(
                    player, _("{one} and {other} swap."), one=narrator.name(one), other=narrator.name(other)
                )
                self._tell_neighbour(event, one, other, facts["got"], facts["gave"])
                self._tell_neighbour(event, other, one, facts["gave"], facts["got"])
            case "one_neighbour":
                narrator.tell(player, _("Your neighbours would swap, but you have only one."))
            case "again" if self.view.options.auto_draw:
                narrator.tell(player, _("You go again."))
            case "spent":
                narrator.tell(player, _("Three goes is the most, so that's your turn."))
            case "emptied":
                for seat in self.view.seats:
                    if not seat.settled:
                        narrator.tell(seat.player, _("Everyone else has locked in, so the game ends."))

    def _tell_turn(self, event: Event) -> None:
        facts = event.facts
        if facts["phase"] == "overtime":
            sentence = _("Overtime, {name}! You've ended up with the gift you brought.")
        elif facts["unwrapped"]:
            sentence = sentences(_("Your turn, {name}!"), _("You unwrap... {gift}!"))
        elif self.narrator.stories.get(event.player) and facts["gift"] == self.heard[event.player].gift:
            sentence = _("Your turn!")
        elif not (facts["gift"] or self.heard[event.player].gift):
            sentence = _("Your turn, {name}!")
        else:
            sentence = sentences(_("Your turn, {name}!"), _("You hold {gift}."))
        name, gift = self.narrator.name(event.player), self.narrator.gift(facts["gift"])
        self.narrator.tell(event.player, sentence, name=name, gift=gift)
        self.heard[event.player].gift = facts["gift"]

    def _opens_what_was_swapped(self, place: int) -> bool:
        kinds = [event.kind for event in self.events[place : place + 2]]
        return place >= 0 and kinds == ["swapped", "opened"]

    def _tell_swap(self, event: Event, place: int) -> None:
        narrator, facts, other = self.narrator, event.facts, event.facts["other"]
        got = self.events[place + 1].facts["gift"] if self._opens_what_was_swapped(place) else facts["got"]
        if facts["unwrapped"] or got != facts["got"]:
            sentence = _("You swap with {name}, and unwrap... {got}!")
        else:
            sentence = _("You swap with {name}, and get {got}.")
        narrator.tell(event.player, sentence, name=narrator.name(other), got=narrator.gift(got))
        self.heard[event.player].gift = got
        if facts["gave"] or facts["got"]:
            self.tell_of_loss(event)
            return
        if got:
            words = _("{name} swapped wrapped gifts with you, and unwrapped yours: {got}!")
        else:
            words = _("{name} swapped wrapped gifts with you.")
        self._mention(other, words.format(name=narrator.name(event.player), got=narrator.gift(got)))

    def _tell_pass(self, event: Event) -> None:
        facts = event.facts
        way = _("Everyone passes {side}") if facts["seats"] == 1 else _("Everyone passes {seats} {side}")
        way = way.format(side=side_name(facts["side"]), seats=seat_count(facts["seats"]))
        is_round = facts["to"] == event.player
        sentence = (
            _("{way}: full circle, so nothing changes!") if is_round else _("{way}, and you get {got}.")
        )
        self.narrator.tell(event.player, sentence, way=way, got=self.narrator.gift(facts["got"]))
        self.heard[event.player].gift = facts["got"]
        # Anyone just told of a swap must hear of the pass too, to know why they now hold something else.
        for player, story in self.narrator.stories.items():
            if story and player != event.player and not (is_round or self.narrator.seats[player].settled):
                self.narrator.tell(player, _("Then everyone passed {side}."), side=side_name(facts["side"]))

    def _tell_neighbour(
        self, event: Event, player: str, other: str, got: str | None, gave: str | None
    ) -> None:
        narrator = self.narrator
        words = _("{name} made you swap with {other}: you get {got}.").format(
            name=narrator.name(event.player), other=narrator.name(other), got=narrator.gift(got)
        )
        if not (got or gave):
            self._mention(player, words)
        elif narrator.hears_of_loss(player):
            narrator.tell(player, "{words}", words=words)
            self.heard[player].gift = got

    def _mention(self, player: str, words: str) -> None:
        """One wrapped gift for another is no news worth a text of its own."""
        if player in self.narrator.stories or self.narrator.level(player) == "all":
            self.narrator.tell(player, "{words}", words=words)
            self.heard[player].gift = None
        elif self.narrator.level(player) != "least":
            self.narrator.asides[player] = words
