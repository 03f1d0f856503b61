"""A length of time, as roughly as we know it."""

from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import ngettext


def roughly(length: timedelta) -> str:
    """Such as "about 35 min"."""
    minutes = length / timedelta(minutes=1)
    if minutes < 57.5:
        step = 5 if minutes > 10 else 1
        return _("about {count} min").format(count=max(1, round(minutes / step) * step))
    if 75 <= minutes < 105:
        return _("about {count} min").format(count=90)
    if (hours := round(minutes / 60)) < 20:
        return ngettext("about {count} hour", "about {count} hours", hours).format(count=hours)
    days = round(hours / 24)
    return ngettext("about {count} day", "about {count} days", days).format(count=days)
