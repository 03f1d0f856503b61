"""What people will talk about afterwards, counted from what the whole room saw."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.types import Event
from games.engine.view import View
from partyhost.conversation import wording
from partyhost.conversation.prompt import Cast

MOST_IN_A_TIE = 3


@dataclass(frozen=True)
class Highlight:
    title: str
    subject: str
    detail: str


def highlights(view: View, events: Sequence[Event], cast: Cast) -> list[Highlight]:
    takings = [event for event in events if event.kind in ("stole", "swapped")]
    gifts = Counter(event.facts.get("got") or event.facts["card"] for event in takings)
    takers = Counter(event.player for event in takings)
    losers = Counter(event.facts["other"] for event in takings)
    person = cast.players.__getitem__
    if view.game == "deck":
        titles = _("Most swapped-for gift"), _("Keenest swapper"), _("Most swapped with")
    else:
        titles = _("Most stolen gift"), _("Boldest thief"), _("Most robbed")
    found = [
        _winners(view, cast),
        _most(titles[0], gifts, lambda gift: wording.gift_name(gift, cast)),
        _most(titles[1], takers, person),
        _most(titles[2], losers, person),
        _passes(events),
        _few(
            _("Knew what they wanted"),
            [person(event.player) for event in events if event.kind == "locked"],
            _("Locked in with an Ace"),
        ),
        _few(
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
    return _few(title, names, _times(top))


def _passes(events: Sequence[Event]) -> Highlight | None:
    count = sum(event.kind == "passed" for event in events)
    return Highlight(_("Round and round"), _times(count), _("Everyone passed their gift")) if count else None


def _times(count: int) -> str:
    return _("Once") if count == 1 else ngettext("%d time", "%d times", count) % count


def _few(title: str, names: list[str], detail: str) -> Highlight | None:
    """What many share is no highlight."""
    if not 0 < len(names) <= MOST_IN_A_TIE:
        return None
    return Highlight(title, str(get_text_list([*names], _("and"))), detail)
