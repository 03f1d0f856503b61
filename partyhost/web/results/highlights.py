"""What people will talk about afterwards, counted from what the whole room saw."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.types import Event
from games.engine.view import View
from partyhost.conversation.games.board import Board
from partyhost.conversation.games.highlights import Highlight, few, times
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.names import gift_name


def highlights(board: Board[Any], view: View, events: Sequence[Event], cast: Cast) -> list[Highlight]:
    takings = [event for event in events if event.kind in ("stole", "swapped")]
    gifts = Counter(event.facts.get("got") or event.facts["card"] for event in takings)
    takers = Counter(event.player for event in takings)
    losers = Counter(event.facts["other"] for event in takings)
    person = cast.players.__getitem__
    titles = board.taking_titles()

    def gift_named(key: str) -> str:
        return gift_name(key, cast) if key in cast.gifts else board.card(key).name

    found = [
        _winners(view, cast),
        _most(titles[0], gifts, gift_named),
        _most(titles[1], takers, person),
        _most(titles[2], losers, person),
        *board.highlights(events, cast),
        few(
            _("Boomerang"),
            [
                person(seat.player)
                for seat in view.seats
                if view.brought_by.get(seat.gift or "") == seat.player
            ],
            _("Went home with the gift they brought"),
        ),
    ]
    return [highlight for highlight in found if highlight]


def _winners(view: View, cast: Cast) -> Highlight | None:
    if not view.winners:
        return None
    best = max(seat.score or 0 for seat in view.seats)
    names = str(get_text_list([cast.players[player] for player in view.winners], _("and")))
    title = ngettext("Winner", "Winners", len(view.winners))
    return Highlight(title, names, ngettext("%d point", "%d points", best) % best)


def _most(title: str, counts: Counter[str], name: Callable[[str], str]) -> Highlight | None:
    top = max(counts.values(), default=0)
    names = [name(key) for key, count in counts.items() if count == top]
    return few(title, names, times(top))
