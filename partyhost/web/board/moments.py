"""The last few moves as things to make a show of. Each screen plays those that happened while it watched."""

from dataclasses import dataclass

from games.engine.types import Event
from partyhost.conversation.games.board import Cue
from partyhost.web.board.scene import Scene, Thing

# A screen that has fallen further behind than this catches up by leaving things out.
MOST_MOVES = 3
MOST_MOMENTS = 7


@dataclass(frozen=True)
class Moment:
    kind: str  # a cue's, or one of the finale's
    move: int
    title: str = ""
    note: str = ""
    name: str = ""
    other: str = ""
    thing: Thing | None = None
    gave: Thing | None = None
    picture: str = ""
    clockwise: bool = False
    reading_ms: int = 0
    place: str = ""  # on a medal
    bronze: bool = False
    seats: tuple[str, ...] = ()  # the players whose seats it lights up, or hides until it has been shown


def recent(scene: Scene) -> list[Moment]:
    """Oldest first. The deal is move 0."""
    if scene.handing_out:
        return []
    found: list[tuple[Cue, int]] = []
    first = _first_move_shown(scene)
    for number, step in enumerate(scene.steps):
        move = max(number, first)
        # A removal may take a gift away, and an early end opens all that are left at once.
        if any(event.kind in ("removed", "ended") for event in step.events):
            found = []
        elif move >= len(scene.steps) - MOST_MOVES:
            found += [(cue, move) for cue in cues(scene, step.events)]
    return [_moment(scene, cue, move) for cue, move in found[-MOST_MOMENTS:]]


def cues(scene: Scene, events: list[Event]) -> list[Cue]:
    return [cue for event in events for cue in scene.game.board.cues(event, scene.view, scene.cast)]


def _first_move_shown(scene: Scene) -> int:
    """In a room, what the deal opened waits until the gifts have been handed out."""
    events: list[Event] = []
    for number, step in enumerate(scene.steps):
        events += step.events
        if not scene.is_handing_out(events):
            return number
    return 0


def _moment(scene: Scene, cue: Cue, move: int) -> Moment:
    holders = {seat.gift: seat.player for seat in scene.view.seats}

    def thing(key: str) -> Thing:
        """Wrapped in the same paper as in its holder's seat."""
        held = scene.places[holders[key]].thing if key in holders else None
        return scene.opened(key, held.paper if held else move)

    seats = (holders.get(cue.gift),) if cue.kind == "open" else (cue.player, cue.other)
    return Moment(
        cue.kind,
        move,
        cue.title,
        cue.note,
        name=scene.cast.players.get(cue.player, ""),
        other=scene.cast.players.get(cue.other, ""),
        thing=thing(cue.gift) if cue.gift else None,
        gave=thing(cue.gave) if cue.gave else None,
        picture=cue.picture,
        clockwise=cue.clockwise,
        reading_ms=cue.reading_ms,
        seats=tuple(filter(None, seats)),
    )
