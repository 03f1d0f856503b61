"""What several models check or generate alike."""

import secrets
from functools import cache
from zoneinfo import available_timezones

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

zone_names = cache(available_timezones)


def new_link_token() -> str:
    """96 bits, in characters that survive a text message and cost one unit each."""
    return secrets.token_hex(12)


def validate_timezone(name: str) -> None:
    if name not in zone_names():
        raise ValidationError(_("%(name)s is not a time zone such as America/Chicago.") % {"name": name})
