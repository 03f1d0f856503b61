"""What a host gets without choosing."""

from babel.core import get_global

from partyhost.parties.models import Party
from partyhost.parties.parsing.phones import is_region

REMOTE_TURN_SECONDS = 3 * 60
SLOW_TURN_SECONDS = 12 * 3600


def turn_seconds(place: str, pace: str) -> int:
    if pace == Party.Pace.SLOW:
        return SLOW_TURN_SECONDS
    return 0 if place == Party.Place.ROOM else REMOTE_TURN_SECONDS


def region_of(zone: str) -> str:
    """The country of a time zone, which tells more than a browser's language: that is often en-US abroad."""
    territories = get_global("zone_territories")
    region = territories.get(zone) or territories.get(get_global("zone_aliases").get(zone, ""), "")
    return region if is_region(region) else "US"
