"""What each player hears in Deck of Cards.

The memory holds how many turns have begun and, for each player, a `Heard`.
"""

from collections.abc import Sequence

import msgspec
from django.utils.translation import gettext as _

from games.rules.engine import Event
from games.rules.playing_cards import effect_of
from partyhost.conversation.wording.deck.guide import clothes_name
from partyhost.conversation.wording.names import card_name, seat_count, side_name
from partyhost.conversation.wording.narration import Narration
from partyhost.conversation.wording.text import listed

_TURN_ENDERS = ("swapped", "passed", "kept", "stayed", "unmoved")
SOON = 2  # turns; a catch-up this close to a player's next message is left to that message


class Heard(msgspec.Struct, array_like=True):
    turn: int  # when they last had a message
    gift: str | None = None  # what they believe they hold; None is a wrapped gift
    caught_up: bool = False


def results(narration: Narration) -> dict[str, str]:
    return narration.gift_results()


def tell(narration: Narration, events: Sequence[Event]) -> None:
    turn = narration.memory.get("turns", 0) + sum(event.kind == "turn" for event in events)
    heard = msgspec.convert(narration.memory.get("heard", {}), dict[str, Heard])
    for player in narration.seats:
        heard.setdefault(player, Heard(turn))
    for place, event in enumerate(events[: _told_by_question(narration, events)]):
        _tell_event(narration, event, heard, forced=place > 0 and events[place - 1].kind == "forced")
    if not narration.view.finished:
        _catch_up(narration, heard, turn)
        for player in {event.player for event in events if event.kind in _TURN_ENDERS}:
            if narration.is_done(player) and not narration.seats[player].locked:
                narration.tell(player, _("Your turn is over, but gifts keep moving."))
    narration.memory = {
        "turns": turn,
        "heard": {p: list(msgspec.structs.astuple(h)) for p, h in heard.items()},
    }


def _told_by_question(narration: Narration, events: Sequence[Event]) -> int:
    """The place of the card that the open question's intro names, or else the end."""
    for place in reversed(range(len(events))):
        event = events[place]
        if event.kind in (*_TURN_ENDERS, "locked", "turn"):
            break
        if event.kind in ("drew", "picked") and event.player in narration.asked:
            return place
    return len(events)


def _tell_event(story: Narration, event: Event, heard: dict[str, Heard], *, forced: bool) -> None:
    player, facts = event.player, event.facts
    gift = story.gift(facts.get("gift"))
    match event.kind:
        case "turn":
            _tell_turn(story, event, heard[player])
        case "drew" | "picked":
            _tell_card(story, event)
        case "swapped":
            _tell_swap(story, event, heard, forced=forced)
        case "passed":
            _tell_pass(story, event)
            heard[player].gift = facts["got"]
        case "unmoved":
            story.tell(player, _("With nobody else in the circle, {gift} stays with you."), gift=gift)
        case "kept" if forced:
            story.tell(player, _("Nobody is left to swap with, so you keep {gift}."), gift=gift)
        case "kept":
            story.tell(player, _("You keep {gift}."), gift=gift)
        case "locked":
            story.tell(
                player, _("You lock in {gift}: yours for good! Sit back and enjoy the show."), gift=gift
            )
        case "stayed":
            story.tell(player, _("You stay in, holding {gift}."), gift=gift)
        case "dressed" if facts["colours"]:
            colours = listed([clothes_name(colour) for colour in facts["colours"]])
            story.tell(player, _("Noted: you're wearing {colours}."), colours=colours)
        case "dressed":
            story.tell(player, _("Noted: you're wearing neither red nor black."))
        case "finished":
            for unwrapper in facts["unwrapping"]:
                story.tell(unwrapper, _("Time to unwrap!"))


def _tell_turn(story: Narration, event: Event, heard: Heard) -> None:
    facts = event.facts
    if facts["phase"] == "overtime":
        sentence = _("Overtime, {name}! You've ended up with {gift}, the gift you brought.")
    elif facts["unwrapped"]:
        sentence = _("Your turn, {name}! You unwrap... {gift}!")
    elif facts["gift"] != heard.gift:
        sentence = _("Your turn, {name}! The passing has brought you {gift}.")
    elif story.stories.get(event.player):
        sentence = _("Now it's your turn!")
    else:
        sentence = _("Your turn, {name}! You hold {gift}.")
    story.tell(event.player, sentence, name=story.name(event.player), gift=story.gift(facts["gift"]))
    heard.gift = facts["gift"]


def _tell_card(story: Narration, event: Event) -> None:
    card, effect = event.facts["card"], effect_of(event.facts["card"], event.facts["phase"])
    if effect.kind == "swap_beside":
        drew, picked = _("You drew the {card}: swap {side}!"), _("You picked the {card}: swap {side}!")
    else:
        drew, picked = _("You drew the {card}!"), _("You picked the {card}!")
    sentence = drew if event.kind == "drew" else picked
    story.tell(event.player, sentence, card=card_name(card), side=side_name(effect.side))


def _tell_swap(story: Narration, event: Event, heard: dict[str, Heard], *, forced: bool) -> None:
    player, facts, other = event.player, event.facts, event.facts["other"]
    gifts = {"gave": story.gift(facts["gave"]), "got": story.gift(facts["got"])}
    if forced:
        story.tell(player, _("You must swap, and only {name} is left."), name=story.name(other))
    if facts["unwrapped"]:
        mine = _("{name} gets {gave}, and you unwrap... {got}!")
        theirs = _("{name} swapped with you and unwrapped your gift: {got}. You now have {gave}.")
    else:
        mine = _("{name} gets {gave}, and you get {got}.")
        if heard[other].gift == facts["got"]:
            theirs = _("{name} swapped with you and took {got}. You now have {gave}.")
        else:
            theirs = _("The passing brought you {got}, but {name} swapped with you. You now have {gave}.")
    story.tell(player, mine, name=story.name(other), **gifts)
    heard[player].gift = facts["got"]
    if story.hears_of_loss(other) or other in story.view.to_move:
        story.tell(other, theirs, name=story.name(player), **gifts)
        heard[other].gift = facts["gave"]


def _tell_pass(story: Narration, event: Event) -> None:
    player, facts = event.player, event.facts
    sentence = _("Everyone passes {side}.") if facts["seats"] == 1 else _("Everyone passes {seats} {side}.")
    story.tell(player, sentence, side=side_name(facts["side"]), seats=seat_count(facts["seats"]))
    gave, got = story.gift(facts["gave"]), story.gift(facts["got"])
    if facts["to"] == player:
        story.tell(player, _("That's full circle, so {gift} comes back to you!"), gift=gave)
    else:
        sentence = _("{taker} gets {gave}, and {giver} hands you {got}.")
        story.tell(
            player,
            sentence,
            taker=story.name(facts["to"]),
            giver=story.name(facts["from"]),
            gave=gave,
            got=got,
        )


def _catch_up(story: Narration, heard: dict[str, Heard], turn: int) -> None:
    """Add a changed gift to any message that is going out anyway, and break a long silence once."""
    seats = story.view.seats
    begun = sum(seat.played for seat in seats)
    for place, seat in enumerate(seats):
        player, last = seat.player, heard[seat.player]
        changed, gift = seat.gift != last.gift, story.gift(seat.gift)
        if player in story.stories:
            if changed:
                story.tell(player, _("You now hold {gift}."), gift=gift)
            heard[player] = Heard(turn, seat.gift)
        elif player in story.news:
            if changed:
                story.news[player].append(_("You now hold {gift}.").format(gift=gift))
            heard[player] = Heard(turn, seat.gift)
        elif changed and not last.caught_up and story.level(player) != "least":
            turns_to_wait = (len(seats) if seat.played else place) - begun + 1
            if 2 * (turn - last.turn) >= len(seats) and turns_to_wait > SOON:
                story.news[player] = [_("Gifts are on the move! You now hold {gift}.").format(gift=gift)]
                heard[player] = Heard(turn, seat.gift, caught_up=True)
