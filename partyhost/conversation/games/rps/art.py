"""Hands, as pictures. Each points to the right."""

from collections.abc import Sequence

from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe

from partyhost.conversation.games.svg import IVORY, picture

_CURLED, _STRAIGHT = 24, 50
# The length and the turn of each finger, from the top.
_FINGERS = {
    "rock": [(_CURLED, 0)] * 4,
    "paper": [(_STRAIGHT - 4, -7), (_STRAIGHT, -2), (_STRAIGHT - 3, 3), (_STRAIGHT - 11, 9)],
    "scissors": [(_STRAIGHT, -19), (_STRAIGHT, 9), (_CURLED, 0), (_CURLED - 2, 0)],
}
CUFFS = ("#e23b55", "#4a8fe7", "#2fae7e")


def hand(throw: str, cuff: int = 0, label: str = "") -> str:
    """In a white glove, so that it is anybody's."""
    fingers = [_part(47, 29 + 12 * n, length, 12, turn) for n, (length, turn) in enumerate(_FINGERS[throw])]
    thumb = _part(30, 30, 30, 13, -48) if throw == "paper" else _part(31, 27, 31, 13, 42)
    palm = mark_safe('<rect x="16" y="29" width="42" height="48" rx="15"/>')
    sleeve = format_html('<rect x="3" y="33" width="17" height="40" rx="5" fill="{}"/>', CUFFS[cuff])
    parts = [thumb, palm, *fingers[::-1]] if throw == "paper" else [palm, *fingers[::-1], thumb]
    drawn = format_html_join("", "{}", zip([*parts, sleeve]))
    outlined = format_html('<g stroke="#2c1a20" stroke-width="2">{}</g>', drawn)
    return picture("glove", 100, label, IVORY, [outlined])


def fists() -> str:
    return format_html('<span class="duel">{}{}</span>', hand("rock"), hand("rock", 1))


def thrown(names: Sequence[str], throws: Sequence[str]) -> str:
    """Two fists, which open together."""
    sides = format_html_join(
        "",
        '<span class="duellist"><span class="throw"><span class="fist">{}</span>{}</span><b>{}</b></span>',
        ((hand("rock", n), hand(throws[n], n), name) for n, name in enumerate(names)),
    )
    return format_html('<span class="duel">{}</span>', sides)


def _part(x: int, y: int, length: int, width: int, turn: int) -> str:
    return format_html(
        '<rect x="{}" y="{}" width="{}" height="{}" rx="{}" transform="rotate({} {} {})"/>',
        *(x, y, length, width, width // 2, turn, x, y + width // 2),
    )
