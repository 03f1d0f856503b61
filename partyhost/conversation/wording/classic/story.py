"""What each player hears in Classic White Elephant."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.rules.engine import Event
from partyhost.conversation.wording.narration import Narration


def results(narration: Narration) -> dict[str, str]:
    return narration.gift_results()


def tell(narration: Narration, events: Sequence[Event]) -> None:
    forced = False
    for event in events:
        _tell_event(narration, event, forced=forced)
        forced = event.kind == "forced"
    for player in narration.asked:
        if not narration.stories[player] and narration.view.phase == "turns":
            narration.tell(player, _("Your turn, {name}!"), name=narration.name(player))
    moved = {event.player for event in events if event.kind in ("opened", "stole", "swapped", "kept")}
    for player in filter(narration.is_done, moved):
        if narration.seats[player].frozen:
            narration.tell(player, _("It's frozen now, so it's yours for good!"))
        else:
            narration.tell(player, _("Hold on tight: someone may still take it."))


def _tell_event(story: Narration, event: Event, *, forced: bool) -> None:
    player, facts, other = event.player, event.facts, event.facts.get("other", "")
    gifts = {key: story.gift(facts[key]) for key in ("gift", "gave", "got") if key in facts}
    match event.kind:
        case "opened" if forced:
            story.tell(player, _("One wrapped gift is left, so you unwrap it... {gift}!"), **gifts)
        case "opened":
            story.tell(player, _("You unwrap... {gift}!"), **gifts)
        case "stole":
            story.tell(player, _("You steal {got} from {name}!"), name=story.name(other), **gifts)
            story.tell(other, _("{name} stole your {got}!"), name=story.name(player), **gifts)
        case "swapped":
            story.tell(player, _("{name} gets {gave}, and you get {got}!"), name=story.name(other), **gifts)
            if story.hears_of_loss(other) or other in story.view.to_move:
                sentence = _("{name} swapped with you and took {got}. You now have {gave}.")
                story.tell(other, sentence, name=story.name(player), **gifts)
        case "kept" if forced:
            story.tell(player, _("There is nothing to swap for, so you keep your gift."))
        case "kept":
            story.tell(player, _("You keep {gift}."), **gifts)
