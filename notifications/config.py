"""Reading the operator's settings, afresh at each use outside a `snapshot`. A malformed one counts as unset.

Each channel's own are in its folder.
"""

import math
import re
from contextlib import AbstractContextManager
from functools import lru_cache
from urllib.parse import SplitResult, urlsplit

from django.conf import settings
from django.utils.translation import gettext as _

DEFAULT_DAILY_SEGMENTS = 3000
LOOPBACK = ("localhost", "127.0.0.1", "::1")


def setting(name: str, default: str = "") -> str:
    return str(settings.ENVIRONMENT.get(name, default))


def snapshot() -> AbstractContextManager[None]:
    """For a short job, in which each setting is then read once."""
    reading: AbstractContextManager[None] = settings.ENVIRONMENT.snapshot()
    return reading


def split_url(url: str) -> SplitResult | None:
    try:
        parts = urlsplit(url)
        return parts if parts.hostname and parts.port != 0 else None
    except ValueError:
        return None


@lru_cache(maxsize=16)
def web_address(url: str) -> str:
    parts = split_url(url)
    usable = parts and parts.scheme in ("http", "https") and not re.search(r"[\s?#]", url)
    return url.rstrip("/") if usable else ""


def quantity(name: str) -> float | None:
    try:
        value = float(setting(name))
    except ValueError:
        return None
    return value if math.isfinite(value) and value >= 0 else None


def public_url() -> str:
    return web_address(setting("PARTYHOST_URL"))


def daily_segments() -> int:
    chosen = quantity("PARTYHOST_DAILY_SEGMENTS")
    return DEFAULT_DAILY_SEGMENTS if chosen is None else int(min(chosen, 2e9))


def malformed(*forms: tuple[str, object, str]) -> list[str]:
    """A remedy for each (name, whether it is usable, its right form) that is given but not usable."""
    return [
        _("%(name)s cannot be used. Set it to %(form)s.") % {"name": name, "form": form}
        for name, usable, form in forms
        if setting(name) and not usable
    ]


def problems() -> list[str]:
    return malformed(
        ("PARTYHOST_URL", public_url(), _("a full address, such as https://party.example.com")),
        ("PARTYHOST_DAILY_SEGMENTS", quantity("PARTYHOST_DAILY_SEGMENTS") is not None, _("a whole number")),
    )
