"""Gift boxes and the parts of other pictures, as inline SVG built from the shapes in art.svg."""

from collections.abc import Iterable
from functools import lru_cache

from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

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


@lru_cache(maxsize=512)
def shape(name: str, x: float, y: float, size: float) -> SafeString:
    """One of art.svg's shapes, centred on the point."""
    place = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 100:g})"
    return format_html('<use href="{}#{}" transform="{}"/>', static("partyhost/art.svg"), name, place)


def words(text: object, x: float, y: float, size: float, fill: str) -> SafeString:
    return format_html(
        '<text x="{}" y="{}" font-size="{}" font-weight="700" text-anchor="middle" fill="{}">{}</text>',
        *(x, y, size, fill, text),
    )


def picture(kind: str, height: int, label: str, fill: str, parts: Iterable[str], second: str = GOLD) -> str:
    """With no label it is decoration, and screen readers pass over it."""
    role = format_html('role="img" aria-label="{}"', label) if label else mark_safe('aria-hidden="true"')
    return format_html(
        '<svg class="{}" viewBox="0 0 100 {}" fill="{}" color="{}" {}>{}</svg>',
        *(kind, height, fill, second, role, format_html_join("", "{}", zip(parts))),
    )


def blank(fill: str) -> SafeString:
    return format_html('<rect x="1" y="1" width="98" height="138" rx="9" fill="{}" stroke="#d8c8b4"/>', fill)


def card_back(colour: str, emblem: str, label: str = "") -> str:
    paper = format_html('<rect x="7" y="7" width="86" height="126" rx="5" fill="{}"/>', colour)
    sparkles = [shape("sparkle", x, y, 14) for x in (22, 78) for y in (22, 118)]
    parts = [blank(IVORY), paper, *sparkles, shape(emblem, 50, 68, 52)]
    return picture("playing-card", 140, label, GOLD, parts, IVORY)


@lru_cache(maxsize=2048)
def gift_box(paper: int = 0, opened: bool = False, number: int | None = None) -> str:
    """The same `paper` always gives the same wrapping. A `number` goes on a sticker."""
    fill, ribbon = PAPERS[paper % len(PAPERS)]
    parts = [shape("opened" if opened else "wrapped", 50, 50, 100)]
    if number:
        sticker = format_html('<circle cx="50" cy="71" r="22" fill="{}"/>', IVORY)
        parts += [sticker, words(number, 50, 81, 28 if number < 100 else 21, INK)]
    return picture("gift-box", 100, "", fill, parts, ribbon)
