"""Dice, as pictures."""

from collections.abc import Sequence

from django.utils.html import format_html, format_html_join

from partyhost.conversation.games.svg import INK, IVORY, RED, picture

_CORNERS, _OTHER_CORNERS, _SIDES, _MIDDLE = (
    [(29, 29), (71, 71)],
    [(71, 29), (29, 71)],
    [(29, 50), (71, 50)],
    [(50, 50)],
)
PIPS = {
    1: _MIDDLE,
    2: _CORNERS,
    3: _CORNERS + _MIDDLE,
    4: _CORNERS + _OTHER_CORNERS,
    5: _CORNERS + _OTHER_CORNERS + _MIDDLE,
    6: _CORNERS + _OTHER_CORNERS + _SIDES,
}


def die(face: int, label: str = "") -> str:
    body = format_html('<rect x="3" y="3" width="94" height="94" rx="20" fill="{}" stroke="#d8c8b4"/>', IVORY)
    radius = 14 if face == 1 else 9
    pips = [format_html('<circle cx="{}" cy="{}" r="{}"/>', x, y, radius) for x, y in PIPS[face]]
    return picture("die", 100, label, RED if face == 1 else INK, [body, *pips])


def at_rest(faces: Sequence[int], *, labelled: bool = True) -> str:
    dice = format_html_join("", "{}", ([die(face, str(face) if labelled else "")] for face in faces))
    return format_html('<span class="dice">{}</span>', dice)


def tumbling(faces: Sequence[int]) -> str:
    """Each die has all six faces to flicker through, in an order that does not give the last away."""
    blurs = (
        format_html_join("", "{}", ([die((face + n * 3) % 6 + 1)] for face in range(6))) for n in range(2)
    )
    dice = format_html_join(
        "",
        '<span class="tumbler"><span class="blur">{}</span>{}</span>',
        zip(blurs, map(die, faces), strict=False),
    )
    return format_html('<span class="dice">{}</span>', dice)
