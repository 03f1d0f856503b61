"""Gift boxes, emblems and QR codes, as inline SVG."""

from functools import lru_cache

import segno
from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe

from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.games.svg import INK, gift_box, picture, shape

register = template.Library()

register.simple_tag(gift_box)

# Trying all eight masks for the clearest takes most of a QR code's time, and any of them can be read.
MOST_WITH_BEST_MASK, FIXED_MASK = 100, 2


@register.simple_tag
@lru_cache(maxsize=16)
def emblem(name: str) -> str:
    """One of art.svg's shapes, as decoration."""
    return picture(f"emblem {name}", 100, "", INK, [shape(name, 50, 50, 100)])


@register.simple_tag
def qr_code(url: str, label: str, among: int = 1) -> str:
    """Dark on white in any theme, since some cameras read nothing else. It fills its container's width.

    `among` is how many codes the page has.
    """
    svg = _qr_svg(url, FIXED_MASK if among > MOST_WITH_BEST_MASK else None)
    return format_html('<div class="qr" role="img" aria-label="{}">{}</div>', label, mark_safe(svg))


@lru_cache(maxsize=64)
def _qr_svg(url: str, mask: int | None) -> str:
    """Remembered, since a party's page shows the same code again after every change."""
    code = segno.make(url, error="m", micro=False, mask=mask)
    return code.svg_inline(omitsize=True, border=3, dark=INK, light="#fff", svgclass=None, lineclass=None)


@register.simple_tag
def game_styles() -> str:
    """Those of all games, since a page that is open stays so when the host picks another."""
    sheets = sorted({game.board.stylesheet for game in GAMES.values()} - {""})
    return format_html_join("\n", '<link rel="stylesheet" href="{}">', ([static(sheet)] for sheet in sheets))
