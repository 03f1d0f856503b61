"""What each player hears in Classic White Elephant."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

from django.utils.translation import gettext as _

from games.classic.view import ClassicView
from games.engine.types import Event
from partyhost.conversation.wording.names import name_and_sticker
from partyhost.conversation.wording.narrator import Narrator

AnyView = TypeVar("AnyView", bound=ClassicView)


def tell(narrator: Narrator[AnyView], events: Sequence[Event]) -> None:
    for before, event in pairwise([Event(""), *events]):
        tell_event(narrator, event, forced=before.kind == "forced")
    round_off(narrator, events)


def round_off(narrator: Narrator[AnyView], events: Sequence[Event]) -> None:
    """Greet whoever is up, and tell whoever has moved how safe their gift is."""
    for player in narrator.asked:
        if not narrator.stories[player] and narrator.view.phase == "turns":
            narrator.tell(player, _("Your turn, {name}!"), name=narrator.name(player))
    moved = {event.player for event in events if event.kind in ("opened", "stole", "swapped", "kept")}
    for player in filter(narrator.is_done, moved):
        if narrator.seats[player].settled:
            narrator.tell(player, _("It's frozen now, so it's yours for good!"))
        elif narrator.view.phase == "final_swap" and player in (
            seat.player for seat in narrator.view.seats if seat.safe
        ):
            narrator.tell(player, _("Nobody can take it back."))
        else:
            narrator.tell(player, _("Hold on tight: someone may still take it."))


def tell_event(narrator: Narrator[AnyView], event: Event, *, forced: bool) -> None:
    player, facts, other = event.player, event.facts, event.facts.get("other", "")
    gifts = {key: narrator.gift(facts[key]) for key in ("gift", "gave", "got") if key in facts}
    if event.kind == "opened":  # whoever asked for the next one has yet to find it in the pile
        gifts["gift"] = name_and_sticker(facts["gift"], narrator.cast)
    match event.kind:
        case "opened" if forced:
            narrator.tell(player, _("One wrapped gift is left, so you unwrap it... {gift}!"), **gifts)
        case "opened":
            narrator.tell(player, _("You unwrap... {gift}!"), **gifts)
        case "stole":
            narrator.tell(player, _("You steal {got} from {name}!"), name=narrator.name(other), **gifts)
            narrator.tell(other, _("{name} stole your {got}!"), name=narrator.name(player), **gifts)
        case "swapped":
            narrator.tell(
                player, _("{name} gets {gave}, and you get {got}!"), name=narrator.name(other), **gifts
            )
            if narrator.hears_of_loss(other) or other in narrator.view.to_move:
                sentence = _("{name} swapped with you and took {got}. You now have {gave}.")
                narrator.tell(other, sentence, name=narrator.name(player), **gifts)
        case "kept" if forced:
            narrator.tell(player, _("There is nothing to swap for, so you keep your gift."))
        case "kept":
            narrator.tell(player, _("You keep {gift}."), **gifts)
