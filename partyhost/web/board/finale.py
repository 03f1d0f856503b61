"""The last reveal: the ranking from last to first, or the gifts from least to most fought over.

However many play, only a few get the spotlight. The rest are turned over in their seats, in one "roll".
"""

from collections import Counter
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from partyhost.conversation.wording.names import points
from partyhost.conversation.wording.text import listed
from partyhost.web.board.moments import Moment, cues
from partyhost.web.board.scene import Place, Scene

MOST_GIFTS_ALONE = 8
GIFTS_AFTER_A_ROLL = 5
PODIUM = 3


def moments(scene: Scene) -> list[Moment]:
    view = scene.view
    if view.finished and any(place.thing for place in scene.places.values()):
        return _gifts(scene)
    return _ranking(scene) if scene.ranks else []


def _move_with(scene: Scene, *kinds: str) -> int:
    """The first move with one of these events. Later ones, such as a change of clothes, replay nothing."""
    moves = (n for n, step in enumerate(scene.steps) if any(event.kind in kinds for event in step.events))
    return next(moves, len(scene.steps) - 1)


def _gifts(scene: Scene) -> list[Moment]:
    move = _move_with(scene, "finished")
    taken = Counter(cue.gift for cue in cues(scene, scene.events) if cue.kind in ("steal", "swap"))

    def times_taken(place: Place) -> int:
        return taken[place.thing.gift.key] if place.thing and place.thing.gift else 0

    holders = [place for place in scene.places_in_order if place.thing]
    by_demand = sorted(holders, key=times_taken)
    spotlit = by_demand if len(holders) <= MOST_GIFTS_ALONE else by_demand[-GIFTS_AFTER_A_ROLL:]
    rolled = tuple(place.seat.player for place in holders if place not in spotlit)
    title = _("Who brought what?") if scene.view.brought_by else _("Who goes home with what?")
    found = [Moment("drumroll", move, title, _("That's the game!"))]
    found += [Moment("roll", move, title, seats=rolled)] if rolled else []
    for place in spotlit:
        note = _remark_on(place, times_taken(place))
        heading = _("And finally, %(name)s has…") if place is spotlit[-1] else _("%(name)s goes home with…")
        seats = (place.seat.player,)
        found.append(
            Moment("bringer", move, heading % {"name": place.name}, note, thing=place.thing, seats=seats)
        )
    return [*found, Moment("curtain", move, _("That's a wrap!"), _("Thanks for playing!"))]


def _remark_on(place: Place, taken: int) -> str:
    gift = place.thing.gift if place.thing and place.thing.bringer else None
    if gift and str(gift.bringer_id) == place.seat.player:
        return _("Boomerang! It came back to them.")
    return ngettext("Fought over %d time", "Fought over %d times", taken) % taken if taken > 1 else ""


def _ranking(scene: Scene) -> list[Moment]:
    move, ranks = _move_with(scene, *scene.game.board.closing_events), scene.ranks
    found = [Moment("drumroll", move, _("Who won?"), _("The last round is over."))]
    last_first = list(reversed(ranks))
    # While prizes wait to be chosen, the podium is enough.
    if scene.view.finished and (rolled := tuple(player for player in last_first if ranks[player] > PODIUM)):
        found.append(Moment("roll", move, _("From last to first…"), seats=rolled))
    titles = {1: _("And the winner is…"), 2: _("In second place…"), 3: _("In third place…")}
    for rank, tied in groupby(
        (player for player in last_first if ranks[player] <= PODIUM), ranks.__getitem__
    ):
        seats = tuple(tied)[::-1]
        names = listed([scene.places[player].name for player in seats])
        title = _("And the winners are…") if rank == 1 and len(seats) > 1 else titles[rank]
        score = points(scene.places[seats[0]].seat.score or 0)
        kind = "winner" if rank == 1 else "rank"
        found.append(Moment(kind, move, title, score, names, rank=rank, seats=seats))
    return found
