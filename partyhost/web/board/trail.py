"""Follows each gift from hand to hand, so that a page can show it moving.

A gift's tag comes from what the whole room saw, never from its key: the seat where it started (deck), its
number in the pile (classic), or the seat that laid it down (attic).
"""

from collections.abc import Iterable

from games.engine.types import Event
from games.engine.view import View


def follow(view: View, events: Iterable[Event]) -> dict[str, int]:
    """Each holder's tag, given every public event of the match."""
    places = {seat.player: place for place, seat in enumerate(view.seats, 1)}
    if view.game == "classic":
        return {seat.player: view.numbers[seat.gift] for seat in view.seats if seat.gift}
    return _follow_circle(places, list(events)) if view.game == "deck" else _follow_steals(places, events)


def _follow_circle(places: dict[str, int], events: list[Event]) -> dict[str, int]:
    tags = dict(places)
    late = {event.player for event in events if event.kind == "joined"}
    circle = [player for player in places if player not in late]
    for event in events:
        match event.kind:
            case "joined":
                circle.append(event.player)
            case "locked":
                circle.remove(event.player)
            case "swapped":
                other = event.facts["other"]
                tags[event.player], tags[other] = tags[other], tags[event.player]
            case "passed":
                step = event.facts["seats"] * (1 if event.facts["side"] == "left" else -1)
                tags |= {circle[(n + step) % len(circle)]: tags[giver] for n, giver in enumerate(circle)}
    return tags


def _follow_steals(places: dict[str, int], events: Iterable[Event]) -> dict[str, int]:
    tags: dict[str, int] = {}
    for event in events:
        match event.kind:
            case "round" | "scored":
                tags = {}
            case "opened":
                tags[event.player] = places[event.facts["by"]]
            case "stole":
                tags[event.player] = tags.pop(event.facts["other"])
    return tags
