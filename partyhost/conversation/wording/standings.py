"""Who is ahead in a game for points."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from msgspec import Struct

from games.engine.view import View
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.names import player_name
from partyhost.languages import formats


class Standing(Struct, frozen=True):
    player: str
    name: str
    score: int
    place: str  # such as "2nd"; equal scores share one


def standings(view: View, cast: Cast) -> list[Standing]:
    """From the top score down, and nobody until somebody has scored or won."""
    scores = {seat.player: seat.score or 0 for seat in view.seats}
    if not (any(scores.values()) or view.winners):
        return []
    best_first = sorted(scores.values(), reverse=True)
    return [
        Standing(player, player_name(player, cast), score, formats.place(best_first.index(score) + 1))
        for player, score in sorted(scores.items(), key=lambda each: -each[1])
    ]


def ranking(table: Sequence[Standing], reader: str, top: int | None = None) -> str:
    """Such as "1st Ben 8, 2nd Cleo 7, 5th you 3": the `top` places, and always the reader's own."""
    # Translators: one entry of a ranking, such as "5th you 3".
    own, other = _("{place} you {score}"), _("{place} {name} {score}")
    return ", ".join(
        _worded(own if each.player == reader else other, each) for each in _shown(table, reader, top)
    )


def leaders(table: Sequence[Standing], reader: str, top: int) -> str:
    """The same in fewer letters, such as "Ben 8, Cleo 7, you 3 (5th)"."""
    entries = []
    for count, each in enumerate(_shown(table, reader, top)):
        # Translators: the reader's entry in a list of scores, such as "Ben 8, Cleo 7, you 3 (5th)".
        own = _("you {score}") if count < top else _("you {score} ({place})")
        entries.append(_worded(own if each.player == reader else _("{name} {score}"), each))
    return ", ".join(entries)


def _shown(table: Sequence[Standing], reader: str, top: int | None) -> list[Standing]:
    # Among equals the reader comes first, so as to be counted in the top.
    ordered = sorted(table, key=lambda each: (-each.score, each.player != reader))
    return [each for count, each in enumerate(ordered) if top is None or count < top or each.player == reader]


def _worded(entry: str, standing: Standing) -> str:
    return entry.format(place=standing.place, name=standing.name, score=standing.score)
