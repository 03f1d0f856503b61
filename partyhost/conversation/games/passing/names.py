"""Which way gifts go, and how far."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext


def side_name(side: str) -> str:
    return _("left") if side == "left" else _("right")


def seat_count(seats: int) -> str:
    return ngettext("{count} seat", "{count} seats", seats).format(count=seats)
