"""What people will talk about afterwards, counted from what the whole room saw."""

from collections import Counter
from collections.abc import Callable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, npgettext

from games.engine.view import View
from partyhost.conversation.games.highlights import Highlight, at_the_top, few, times
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.names import gift_name
from partyhost.languages import formats
from partyhost.web.board.scene import Scene


def highlights(scene: Scene) -> list[Highlight]:
    board, cast, places = scene.game.board, scene.cast, scene.places
    takings = [event for event in scene.events if event.kind == board.taking_event]
    # A gift that was taken wrapped is not known.
    gifts = Counter(key for event in takings if (key := event.facts.get("got") or event.facts.get("card")))
    cards = {event.facts.get("card") for event in takings}
    takers = Counter(event.player for event in takings)
    losers = Counter(event.facts["other"] for event in takings if event.facts["other"] in places)
    person = cast.players.__getitem__
    titles = board.taking_titles()

    def gift_named(key: str) -> str:
        return board.card(key).name if key in cards else gift_name(key, cast)

    with_their_own = [place.name for place in places.values() if scene.is_boomerang(place)]
    traders = [place.name for place in scene.traders]
    found = [
        _winners(scene.view, cast),
        _most(titles[0], gifts, gift_named),
        _most(titles[1], takers, person),
        _most(titles[2], losers, person),
        *board.highlights(scene.events, cast, {place.seat.player for place in scene.traders}),
        few(_("Boomerang"), with_their_own, _("Went home with the gift they brought")),
        few(_("Struck a deal"), traders, _("Traded after the game")),
    ]
    return [highlight for highlight in found if highlight]


def _winners(view: View, cast: Cast) -> Highlight | None:
    if not view.winners:
        return None
    best = max(seat.score or 0 for seat in view.seats)
    names = formats.listed([cast.players[player] for player in view.winners])
    title = npgettext("a heading above their names", "Winner", "Winners", len(view.winners))
    return Highlight(title, names, ngettext("%d point", "%d points", best) % best)


def _most(title: str, counts: Counter[str], name: Callable[[str], str]) -> Highlight | None:
    keys, top = at_the_top(counts)
    return few(title, [*map(name, keys)], times(top))
