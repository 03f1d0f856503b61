"""The last reveal: the ranking from last to first, or the gifts from least to most fought over.

However many play, only a few get the spotlight. The rest are turned over in their seats, in one "roll".
"""

from collections import Counter
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from partyhost.conversation.wording.names import points
from partyhost.languages.formats import listed
from partyhost.web.board.moments import Moment, cues
from partyhost.web.board.scene import Place, Scene

MOST_GIFTS_ALONE = 8
GIFTS_AFTER_A_ROLL = 5


def moments(scene: Scene) -> list[Moment]:
    view = scene.view
    if view.finished and any(place.thing for place in scene.places.values()):
        return _gifts(scene)
    return _ranking(scene) if scene.ranking else []


def _move_with(scene: Scene, *kinds: str) -> int:
    """The first move with one of these events. The finale is tied to it, so no later move replays it."""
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
        note = _remark_on(scene, place, times_taken(place))
        heading = _("And finally, %(name)s has…") if place is spotlit[-1] else _("%(name)s goes home with…")
        seats = (place.seat.player,)
        found.append(
            Moment("bringer", move, heading % {"name": place.name}, note, thing=place.thing, seats=seats)
        )
    return [*found, Moment("curtain", move, _("That's a wrap!"), _("Thanks for playing!"))]


def _remark_on(scene: Scene, place: Place, taken: int) -> str:
    if scene.is_boomerang(place):
        return _("Boomerang! It came back to them.")
    return ngettext("Fought over %d time", "Fought over %d times", taken) % taken if taken > 1 else ""


def _ranking(scene: Scene) -> list[Moment]:
    move = _move_with(scene, *scene.game.board.closing_events)
    titles = (_("And the winner is…"), _("In second place…"), _("In third place…"))
    podium: list[Moment] = []
    ahead = 0
    for place, equals in groupby(scene.ranking.values(), lambda standing: standing.place):
        if ahead >= len(titles):
            break
        tied = list(equals)
        title = _("And the winners are…") if not ahead and len(tied) > 1 else titles[ahead]
        names, seats = listed([each.name for each in tied]), tuple(each.player for each in tied)
        kind, score = "rank" if ahead else "winner", points(tied[0].score)
        podium.append(Moment(kind, move, title, score, names, place=place, bronze=ahead == 2, seats=seats))
        ahead += len(tied)
    found = [Moment("drumroll", move, _("Who won?"), _("The last round is over."))]
    # While prizes wait to be chosen, the podium is enough.
    if scene.view.finished and (rolled := tuple(scene.ranking)[ahead:]):
        found.append(Moment("roll", move, _("From last to first…"), seats=rolled[::-1]))
    return found + podium[::-1]
