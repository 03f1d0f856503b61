"""A row in words: its text, and what it does."""

from django.utils.translation import gettext as _

from games.rows.table import PASSES, Row
from partyhost.conversation.games.passing.names import seat_count, side_name
from partyhost.conversation.games.rows.stock import text_of
from partyhost.conversation.wording.imitations import softened
from partyhost.conversation.wording.text import one_line


def quoted(row: Row) -> str:
    """For the middle of a line. It cannot close its own quotation marks, or look like a question of ours."""
    text = softened(one_line(text_of(row))).replace('"', "'")
    return f'"{text}."' if text[-1:].isalnum() else f'"{text}"'


def effect_words(effect: str) -> str:
    if effect in PASSES:
        side, seats = PASSES[effect]
        words = _("all pass {side}") if seats == 1 else _("all pass {seats} {side}")
        return words.format(side=side_name(side), seats=seat_count(seats))
    return {
        "swap left": _("swap with the player on your left"),
        "swap right": _("swap with the player on your right"),
        "swap across": _("swap with the player opposite"),
        "swap anyone": _("swap with a player of your choice"),
        "may swap": _("you may swap with anyone"),
        "neighbours swap": _("your two neighbours swap"),
        "unwrap": _("unwrap your gift"),
        "lock": _("keep your gift for good"),
        "may lock": _("you may keep your gift for good"),
        "again": _("go again"),
        "nothing": _("no gift moves"),
    }[effect]


def what_it_does(row: Row) -> str:
    """Such as "unwrap your gift, then go again"."""
    effects = [effect for effect in row.do if effect != "nothing"] or ["nothing"]
    return _(", then ").join(map(effect_words, effects))
