"""The attic's cards, as pictures."""

import textwrap

from django.utils.html import format_html

from games.attic.cards import colour_of, number_of
from partyhost.conversation.games.svg import INK, IVORY, blank, picture, shape, words

# Background, and the ink that can be read on it.
ATTIC_COLOURS = {
    "red": ("#c81e3f", "#fff"),
    "orange": ("#f58a3c", INK),
    "yellow": ("#ffd84d", INK),
    "green": ("#17805c", "#fff"),
    "blue": ("#2563c9", "#fff"),
    "purple": ("#7b3fc0", "#fff"),
}


def attic_card(card: str, name: str = "", label: str = "") -> str:
    """A card such as "red 7". Without its gift's name, the number is large enough for a thumbnail."""
    colour, number = colour_of(card), number_of(card)
    paper, ink = ATTIC_COLOURS[colour]
    if name:
        lines = textwrap.wrap(name, 10, max_lines=3)
        plate = format_html('<rect x="6" y="84" width="88" height="50" rx="5" fill="{}"/>', IVORY)
        lettering = [words(line, 50, 122 - 8 * len(lines) + 16 * n, 14, INK) for n, line in enumerate(lines)]
        face = [shape(colour, 17, 17, 18), words(number, 50, 68, 52, ink), plate, *lettering]
    else:
        face = [words(number, 50, 72, 62, ink), shape(colour, 50, 106, 36)]
    return picture("attic-card", 140, label, ink, [blank(paper), *face])


def colour_mark(colour: str) -> str:
    """The shape that goes with one of the attic's colours, in the colour of the text around it."""
    return picture("colour-mark", 100, "", "currentColor", [shape(colour, 50, 50, 100)], "inherit")
