"""Cards, gifts and QR codes as inline SVG, built from the shapes in art.svg."""

import textwrap
from collections.abc import Iterable
from functools import lru_cache

import segno
from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from games.attic.cards import colour_of, number_of
from games.deck.cards import JOKER

register = template.Library()

INK, RED, IVORY, GOLD = "#2c1a20", "#c81e3f", "#fffaf0", "#f4b53f"
# Paper and ribbon.
PAPERS = (
    ("#e23b55", "#ffd06b"),
    ("#2fae7e", "#fff3dc"),
    ("#4a8fe7", "#ffd06b"),
    ("#f4b53f", "#d42a4c"),
    ("#a06be0", "#fff3dc"),
    ("#f47f3c", "#fff3dc"),
    ("#f08bb4", "#8f183d"),
)
# Background, and the ink that can be read on it.
ATTIC_COLOURS = {
    "red": ("#c81e3f", "#fff"),
    "orange": ("#f58a3c", INK),
    "yellow": ("#ffd84d", INK),
    "green": ("#17805c", "#fff"),
    "blue": ("#2563c9", "#fff"),
    "purple": ("#7b3fc0", "#fff"),
}


def _columns(*heights: int) -> list[tuple[int, int]]:
    return [(x, y) for y in heights for x in (37, 63)]


PIPS = {
    "2": [(50, 36), (50, 104)],
    "3": [(50, 36), (50, 70), (50, 104)],
    "4": _columns(42, 98),
    "5": [*_columns(42, 98), (50, 70)],
    "6": _columns(38, 70, 102),
    "7": [*_columns(36, 72, 104), (50, 54)],
    "8": [*_columns(34, 70, 106), (50, 52), (50, 88)],
    "9": [*_columns(32, 56, 84, 108), (50, 70)],
    "10": [*_columns(30, 57, 83, 110), (50, 43), (50, 97)],
}


@lru_cache(maxsize=512)
def _shape(name: str, x: float, y: float, size: float) -> SafeString:
    """One of art.svg's shapes, centred on the point."""
    place = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 100:g})"
    return format_html('<use href="{}#{}" transform="{}"/>', static("partyhost/art.svg"), name, place)


def _words(text: object, x: float, y: float, size: float, fill: str) -> SafeString:
    return format_html(
        '<text x="{}" y="{}" font-size="{}" font-weight="700" text-anchor="middle" fill="{}">{}</text>',
        *(x, y, size, fill, text),
    )


def _picture(kind: str, height: int, label: str, fill: str, parts: Iterable[str], second: str = GOLD) -> str:
    """With no label it is decoration, and screen readers pass over it."""
    role = format_html('role="img" aria-label="{}"', label) if label else mark_safe('aria-hidden="true"')
    return format_html(
        '<svg class="{}" viewBox="0 0 100 {}" fill="{}" color="{}" {}>{}</svg>',
        *(kind, height, fill, second, role, format_html_join("", "{}", zip(parts))),
    )


def _blank(fill: str) -> SafeString:
    return format_html('<rect x="1" y="1" width="98" height="138" rx="9" fill="{}" stroke="#d8c8b4"/>', fill)


@register.simple_tag
def playing_card(card: str, label: str = "") -> str:
    """A card such as "QH" or "JOKER". An empty one is the back of the deck."""
    if not card:
        back = format_html('<rect x="7" y="7" width="86" height="126" rx="5" fill="{}"/>', "#a81a3c")
        sparkles = [_shape("sparkle", x, y, 14) for x in (22, 78) for y in (22, 118)]
        parts = [_blank(IVORY), back, *sparkles, _shape("wrapped", 50, 68, 52)]
        return _picture("playing-card", 140, label, GOLD, parts, IVORY)
    if card == JOKER:
        stars = [_shape("star", 14, 15, 16), _shape("star", 86, 125, 16)]
        return _picture(
            "playing-card", 140, label, "#7b3fc0", [_blank(IVORY), *stars, _shape(card, 50, 66, 80)]
        )
    rank, suit = card[:-1], card[-1]
    ink = RED if suit in "HD" else INK
    corner = _words(rank, 14, 22, 17 if rank == "10" else 20, ink) + _shape(suit, 14, 32, 13)
    if rank in PIPS:
        middle = [_shape(suit, x, y, 20) for x, y in PIPS[rank]]
    else:
        middle = [_shape(suit, 50, 70, 54) if rank == "A" else _shape(rank, 50, 66, 72)]
    turned = format_html('<g transform="rotate(180 50 70)">{}</g>', corner)
    return _picture("playing-card", 140, label, ink, [_blank(IVORY), corner, turned, *middle])


@register.simple_tag
def attic_card(card: str, name: str = "", label: str = "") -> str:
    """A card such as "red 7". Without its gift's name, the number is large enough for a thumbnail."""
    colour, number = colour_of(card), number_of(card)
    paper, ink = ATTIC_COLOURS[colour]
    if name:
        lines = textwrap.wrap(name, 10, max_lines=3)
        plate = format_html('<rect x="6" y="84" width="88" height="50" rx="5" fill="{}"/>', IVORY)
        words = [_words(line, 50, 122 - 8 * len(lines) + 16 * n, 14, INK) for n, line in enumerate(lines)]
        face = [_shape(colour, 17, 17, 18), _words(number, 50, 68, 52, ink), plate, *words]
    else:
        face = [_words(number, 50, 72, 62, ink), _shape(colour, 50, 106, 36)]
    return _picture("attic-card", 140, label, ink, [_blank(paper), *face])


@register.simple_tag
def colour_mark(colour: str) -> str:
    """The shape that goes with one of the attic's colours, in the colour of the text around it."""
    return _picture("colour-mark", 100, "", "currentColor", [_shape(colour, 50, 50, 100)], "inherit")


@register.simple_tag
@lru_cache(maxsize=2048)
def gift_box(paper: int = 0, opened: bool = False, number: int | None = None) -> str:
    """The same `paper` always gives the same wrapping. A `number` goes on a sticker."""
    fill, ribbon = PAPERS[paper % len(PAPERS)]
    parts = [_shape("opened" if opened else "wrapped", 50, 50, 100)]
    if number:
        sticker = format_html('<circle cx="50" cy="71" r="22" fill="{}"/>', IVORY)
        parts += [sticker, _words(number, 50, 81, 28 if number < 100 else 21, INK)]
    return _picture("gift-box", 100, "", fill, parts, ribbon)


@register.simple_tag
def qr_code(url: str, label: str) -> str:
    """Dark on white in any theme, since some cameras read nothing else. It fills its container's width."""
    code = segno.make(url, error="m", micro=False)
    drawing = code.svg_inline(omitsize=True, border=3, dark=INK, light="#fff", svgclass=None, lineclass=None)
    return format_html('<div class="qr" role="img" aria-label="{}">{}</div>', label, mark_safe(drawing))
