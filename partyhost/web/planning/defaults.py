"""What a host gets without choosing."""

from partyhost.parties.countries import country_of_zone
from partyhost.parties.models import Party

REMOTE_TURN_SECONDS = 3 * 60
SLOW_TURN_SECONDS = 12 * 3600


def turn_seconds(place: str, pace: str) -> int:
    if pace == Party.Pace.SLOW:
        return SLOW_TURN_SECONDS
    return 0 if place == Party.Place.ROOM else REMOTE_TURN_SECONDS


def pace_of_draw(place: str) -> str:
    """A slow pace keeps quiet hours. In one room, names may be drawn while everyone is there."""
    return Party.Pace.LIVE if place == Party.Place.ROOM else Party.Pace.SLOW


def region_of(zone: str) -> str:
    """The country of a time zone, which tells more than a browser's language: that is often en-US abroad."""
    return country_of_zone(zone) or "US"
