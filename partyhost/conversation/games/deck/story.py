"""What each player hears in Deck of Cards.

The memory holds how many turns have begun and, for each player, a `Heard`.
"""

from collections.abc import Sequence

import msgspec
from django.utils.translation import gettext as _

from games.deck.cards import effect_of
from games.deck.view import DeckView
from games.engine.types import Event
from partyhost.conversation.games.deck.names import card_name, clothes_name, seat_count, side_name
from partyhost.conversation.wording.narrator import Narrator
from partyhost.conversation.wording.text import listed

_TURN_ENDERS = ("swapped", "passed", "kept", "stayed", "unmoved")
SOON = 2  # turns; a catch-up this close to a player's next message is left to that message


class Heard(msgspec.Struct, array_like=True):
    turn: int  # when they last had a message
    gift: str | None = None  # what they believe they hold; None is a wrapped gift
    caught_up: bool = False


def tell(narrator: Narrator[DeckView], events: Sequence[Event]) -> None:
    turn = narrator.memory.get("turns", 0) + sum(event.kind == "turn" for event in events)
    heard = msgspec.convert(narrator.memory.get("heard", {}), dict[str, Heard])
    for player in narrator.seats:
        heard.setdefault(player, Heard(turn))
    for place, event in enumerate(events[: _told_by_question(narrator, events)]):
        _tell_event(narrator, event, heard, forced=place > 0 and events[place - 1].kind == "forced")
    if not narrator.view.finished:
        _catch_up(narrator, heard, turn)
        for player in {event.player for event in events if event.kind in _TURN_ENDERS}:
            if narrator.is_done(player) and not narrator.seats[player].settled:
                narrator.tell(player, _("Your turn is over, but gifts keep moving."))
    narrator.memory = {
        "turns": turn,
        "heard": {p: list(msgspec.structs.astuple(h)) for p, h in heard.items()},
    }


def _told_by_question(narrator: Narrator[DeckView], events: Sequence[Event]) -> int:
    """The place of the card that the open question's intro names, or else the end."""
    for place in reversed(range(len(events))):
        event = events[place]
        if event.kind in (*_TURN_ENDERS, "locked", "turn"):
            break
        if event.kind in ("drew", "picked") and event.player in narrator.asked:
            return place
    return len(events)


def _tell_event(narrator: Narrator[DeckView], event: Event, heard: dict[str, Heard], *, forced: bool) -> None:
    player, facts = event.player, event.facts
    gift = narrator.gift(facts.get("gift"))
    match event.kind:
        case "turn":
            _tell_turn(narrator, event, heard[player])
        case "drew" | "picked":
            _tell_card(narrator, event)
        case "swapped":
            _tell_swap(narrator, event, heard, forced=forced)
        case "passed":
            _tell_pass(narrator, event)
            heard[player].gift = facts["got"]
        case "unmoved":
            narrator.tell(player, _("With nobody else in the circle, {gift} stays with you."), gift=gift)
        case "kept" if forced:
            narrator.tell(player, _("Nobody is left to swap with, so you keep {gift}."), gift=gift)
        case "kept":
            narrator.tell(player, _("You keep {gift}."), gift=gift)
        case "locked":
            narrator.tell(
                player, _("You lock in {gift}: yours for good! Sit back and enjoy the show."), gift=gift
            )
        case "stayed":
            narrator.tell(player, _("You stay in, holding {gift}."), gift=gift)
        case "dressed" if facts["colours"]:
            colours = listed([clothes_name(colour) for colour in facts["colours"]])
            narrator.tell(player, _("Noted: you're wearing {colours}."), colours=colours)
        case "dressed":
            narrator.tell(player, _("Noted: you're wearing neither red nor black."))
        case "finished":
            for unwrapper in facts["unwrapping"]:
                narrator.tell(unwrapper, _("Time to unwrap!"))


def _tell_turn(narrator: Narrator[DeckView], event: Event, heard: Heard) -> None:
    facts = event.facts
    if facts["phase"] == "overtime":
        sentence = _("Overtime, {name}! You've ended up with {gift}, the gift you brought.")
    elif facts["unwrapped"]:
        sentence = _("Your turn, {name}! You unwrap... {gift}!")
    elif facts["gift"] != heard.gift:
        sentence = _("Your turn, {name}! The passing has brought you {gift}.")
    elif narrator.stories.get(event.player):
        sentence = _("Your turn!")
    else:
        sentence = _("Your turn, {name}! You hold {gift}.")
    narrator.tell(event.player, sentence, name=narrator.name(event.player), gift=narrator.gift(facts["gift"]))
    heard.gift = facts["gift"]


def _tell_card(narrator: Narrator[DeckView], event: Event) -> None:
    card, effect = event.facts["card"], effect_of(event.facts["card"], event.facts["phase"])
    if effect.kind == "swap_beside":
        drew, picked = _("You drew the {card}: swap {side}!"), _("You picked the {card}: swap {side}!")
    else:
        drew, picked = _("You drew the {card}!"), _("You picked the {card}!")
    sentence = drew if event.kind == "drew" else picked
    narrator.tell(event.player, sentence, card=card_name(card), side=side_name(effect.side))


def _tell_swap(narrator: Narrator[DeckView], event: Event, heard: dict[str, Heard], *, forced: bool) -> None:
    player, facts, other = event.player, event.facts, event.facts["other"]
    gifts = {"gave": narrator.gift(facts["gave"]), "got": narrator.gift(facts["got"])}
    if forced:
        narrator.tell(player, _("You must swap, and only {name} is left."), name=narrator.name(other))
    if facts["unwrapped"]:
        mine = _("{name} gets {gave}, and you unwrap... {got}!")
    else:
        mine = _("{name} gets {gave}, and you get {got}.")
    if heard[other].gift == facts["got"]:
        theirs = _("{name} took {got} and gave you {gave}.")
    else:
        theirs = _("{name} took your gift, {got}, and gave you {gave}.")
    narrator.tell(player, mine, name=narrator.name(other), **gifts)
    heard[player].gift = facts["got"]
    if narrator.hears_of_loss(other) or other in narrator.view.to_move:
        narrator.tell(other, theirs, name=narrator.name(player), **gifts)
        heard[other].gift = facts["gave"]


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


def _catch_up(narrator: Narrator[DeckView], heard: dict[str, Heard], turn: int) -> None:
    """Add a changed gift to any message that is going out anyway, and end a long silence by email."""
    seats = narrator.view.seats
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
                narrator.asides[player] = _("Gifts are on the move! You now hold {gift}.").format(gift=gift)
                heard[player] = Heard(turn, last.gift, caught_up=True)  # A texter has not heard it.
