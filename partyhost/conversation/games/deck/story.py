"""What each player hears in Deck of Cards."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.deck.cards import effect_of
from games.deck.view import DeckView
from games.engine.types import Event
from partyhost.conversation.games.deck.names import card_in_sentence, clothes_name
from partyhost.conversation.games.passing.names import seat_count, side_name
from partyhost.conversation.games.passing.story import Heard, Storyteller
from partyhost.conversation.wording.narrator import Narrator
from partyhost.conversation.wording.text import sentences
from partyhost.languages.formats import listed

_TURN_ENDERS = ("swapped", "passed", "kept", "stayed", "unmoved")


def tell(narrator: Narrator[DeckView], events: Sequence[Event]) -> None:
    _DeckStory(narrator, events).tell()


class _DeckStory(Storyteller[DeckView]):
    def told_by_question(self) -> int:
        for place, event in reversed(list(enumerate(self.events))):
            if event.kind in (*_TURN_ENDERS, "locked", "turn"):
                break
            if event.kind in ("drew", "picked") and event.player in self.narrator.asked:
                return place
        return len(self.events)

    def see_off(self) -> None:
        for player in {event.player for event in self.events if event.kind in _TURN_ENDERS}:
            if self.narrator.is_done(player) and not self.narrator.seats[player].settled:
                self.narrator.tell(player, _("Your turn is over, but gifts keep moving."))

    def tell_event(self, event: Event, place: int) -> None:
        narrator, player, facts = self.narrator, event.player, event.facts
        self.tell_shared_event(event, place)
        match event.kind:
            case "turn":
                _tell_turn(narrator, event, self.heard[player])
            case "drew" | "picked":
                _tell_card(narrator, event)
            case "swapped":
                _tell_swap(narrator, event)
                self.heard[player].gift = facts["got"]
                self.tell_of_loss(event)
            case "passed":
                _tell_pass(narrator, event)
                self.heard[player].gift = facts["got"]
            case "unmoved":
                sentence = _("With nobody else in the circle, {gift} stays with you.")
                narrator.tell(player, sentence, gift=narrator.gift(facts["gift"]))
            case "dressed" if facts["colours"]:
                colours = listed([clothes_name(colour) for colour in facts["colours"]])
                narrator.tell(player, _("Noted: you're wearing {colours}."), colours=colours)
            case "dressed":
                narrator.tell(player, _("Noted: you're wearing neither red nor black."))


def _tell_turn(narrator: Narrator[DeckView], event: Event, heard: Heard) -> None:
    facts = event.facts
    if facts["phase"] == "overtime":
        sentence = _("Overtime, {name}! You've ended up with {gift}, the gift you brought.")
    elif facts["unwrapped"]:
        sentence = sentences(_("Your turn, {name}!"), _("You unwrap... {gift}!"))
    elif facts["gift"] != heard.gift:
        sentence = sentences(_("Your turn, {name}!"), _("The passing has brought you {gift}."))
    elif narrator.stories.get(event.player):
        sentence = _("Your turn!")
    else:
        sentence = sentences(_("Your turn, {name}!"), _("You hold {gift}."))
    narrator.tell(event.player, sentence, name=narrator.name(event.player), gift=narrator.gift(facts["gift"]))
    heard.gift = facts["gift"]


def _tell_card(narrator: Narrator[DeckView], event: Event) -> None:
    card, effect = event.facts["card"], effect_of(event.facts["card"], event.facts["phase"])
    if effect.kind == "swap_beside":
        drew, picked = _("You drew the {card}: swap {side}!"), _("You picked the {card}: swap {side}!")
    else:
        drew, picked = _("You drew the {card}!"), _("You picked the {card}!")
    sentence = drew if event.kind == "drew" else picked
    narrator.tell(event.player, sentence, card=card_in_sentence(card), side=side_name(effect.side))


def _tell_swap(narrator: Narrator[DeckView], event: Event) -> None:
    facts = event.facts
    if facts["unwrapped"]:
        sentence = _("{name} gets {gave}, and you unwrap... {got}!")
    else:
        sentence = _("{name} gets {gave}, and you get {got}.")
    gifts = {"gave": narrator.gift(facts["gave"]), "got": narrator.gift(facts["got"])}
    narrator.tell(event.player, sentence, name=narrator.name(facts["other"]), **gifts)


def _tell_pass(narrator: Narrator[DeckView], event: Event) -> None:
    player, facts = event.player, event.facts
    sentence = _("Everyone passes {side}.") if facts["seats"] == 1 else _("Everyone passes {seats} {side}.")
    narrator.tell(player, sentence, side=side_name(facts["side"]), seats=seat_count(facts["seats"]))
    gave, got = narrator.gift(facts["gave"]), narrator.gift(facts["got"])
    if facts["to"] == player:
        narrator.tell(player, _("That's full circle, so {gift} comes back to you!"), gift=gave)
    else:
        sentence = _("{taker} gets {gave}, and {giver} hands you {got}.")
        narrator.tell(
            player,
            sentence,
            taker=narrator.name(facts["to"]),
            giver=narrator.name(facts["from"]),
            gave=gave,
            got=got,
        )
