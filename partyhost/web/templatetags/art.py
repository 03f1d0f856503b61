"""Gift boxes and QR codes, as inline SVG."""

from functools import lru_cache

import segno
from django import template
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from partyhost.conversation.games.svg import INK, gift_box

register = template.Library()

register.simple_tag(gift_box)


@register.simple_tag
def qr_code(url: str, label: str) -> str:
    """Dark on white in any theme, since some cameras read nothing else. It fills its container's width."""
    return format_html('<div class="qr" role="img" aria-label="{}">{}</div>', label, mark_safe(_drawn(url)))


@lru_cache(maxsize=64)
def _drawn(url: str) -> str:
    """Remembered, since a party's page shows the same code again after every change."""
    code = segno.make(url, error="m", micro=False)
    return code.svg_inline(omitsize=True, border=3, dark=INK, light="#fff", svgclass=None, lineclass=None)
