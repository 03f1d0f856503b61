"""Who would sit at which table: evenly, or by country with each household together. Nothing is stored."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from math import ceil, cos, dist, radians, sin
from statistics import median

from django.utils.translation import gettext as _

from partyhost.parties.countries import country_of
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem

# Two would only swap with each other.
FEWEST_OF_A_COUNTRY = 3


def pools(party: Party, seated: Sequence[Guest]) -> list[list[Guest]]:
    """The groups within which tables are made."""
    return by_country(party, seated) if party.tables_by_country else [list(seated)]


def by_country(party: Party, seated: Sequence[Guest]) -> list[list[Guest]]:
    """A group for each country, largest first. One with too few for a table joins the nearest."""
    country = _playing_in(seated)
    counts = Counter(country.values())
    groups = [[code] for code in sorted(counts)]

    def size(group: list[str]) -> int:
        return sum(counts[code] for code in group)

    enough = max(party.rules.min_players, FEWEST_OF_A_COUNTRY)
    while groups[1:] and size(few := min(groups, key=size)) < enough:
        groups.remove(few)
        min(groups, key=lambda group: _distance(few, group)).extend(few)
    groups.sort(key=size, reverse=True)
    return [[guest for guest in seated if country[guest] in group] for group in groups]


def split(party: Party, groups: Sequence[Sequence[Guest]], table_size: int) -> list[list[Guest]]:
    """Tables for the `pools` that respect the host's own choices. Raises a Problem if none fit."""
    game, seated = party.rules, [guest for group in groups for guest in group]
    if len(seated) < game.min_players:
        message = _("This game needs at least %(least)d players, and %(count)d are coming.")
        raise Problem(message % {"least": game.min_players, "count": len(seated)})
    size = min(table_size or game.max_players, game.max_players)
    circles: list[list[Guest]] = []
    if party.tables_by_country:
        circles = [circle for group in groups for circle in _by_household(party, group, size)]
    count = max(len(circles) or _fewest_tables(party, seated, size), *(g.planned_table for g in seated))
    pinned = [[guest for guest in seated if guest.planned_table == n + 1] for n in range(count)]
    if circles:
        for circle, planned in zip(pinned, circles, strict=False):
            circle += [guest for guest in planned if not guest.planned_table]
    else:
        _fill_evenly(pinned, [guest for guest in seated if not guest.planned_table])
    for number, circle in enumerate(pinned, 1):
        if circle and not game.min_players <= len(circle) <= game.max_players:
            message = _("This game takes %(least)d to %(most)d players, and table %(number)d has %(count)d.")
            limits = {"least": game.min_players, "most": game.max_players}
            raise Problem(message % {"number": number, "count": len(circle), **limits})
    return [circle for circle in pinned if circle]


def remoteness(latecomer: Guest, circle: Iterable[Guest]) -> float:
    """How far a latecomer is from a table's commonest country. A table with a housemate scores lowest."""
    others = list(circle)
    if latecomer.household_id and any(guest.household_id == latecomer.household_id for guest in others):
        return -1
    return _distance([country_of(latecomer)], [_commonest(map(country_of, others))])


def _fewest_tables(party: Party, seated: Sequence[Guest], size: int) -> int:
    return min(ceil(len(seated) / size), len(seated) // party.rules.min_players)


def _fill_evenly(circles: list[list[Guest]], free: list[Guest]) -> None:
    sizes = [len(circle) for circle in circles]
    for _guest in free:
        sizes[sizes.index(min(sizes))] += 1
    for circle, wanted in zip(circles, sizes, strict=True):
        missing = wanted - len(circle)
        circle += free[:missing]
        del free[:missing]


def _by_household(party: Party, group: Sequence[Guest], size: int) -> list[list[Guest]]:
    """A household may take a table past `size`, and is parted only when the game's limits demand it."""
    game, homes, fewest = party.rules, _homes(group), _fewest_tables(party, group, size)
    for count in (fewest, fewest + 1, fewest - 1):
        circles: list[list[Guest]] = [[] for _table in range(max(count, 1))]
        for home in sorted(homes, key=len, reverse=True):
            min(circles, key=len).extend(home)
        if all(game.min_players <= len(circle) <= game.max_players for circle in circles):
            return circles
    circles = [[] for _table in range(fewest)]
    _fill_evenly(circles, [guest for home in homes for guest in home])
    return circles


def _homes(seated: Sequence[Guest]) -> list[list[Guest]]:
    homes: dict[object, list[Guest]] = defaultdict(list)
    for guest in seated:
        homes[guest.household_id or guest].append(guest)
    return list(homes.values())


def _playing_in(seated: Sequence[Guest]) -> dict[Guest, str]:
    """Each guest's country. Those who share a home, or the host's room, all take their commonest one."""
    country = {guest: country_of(guest) for guest in seated}
    in_room = {guest for guest in seated if guest.is_in_room}
    homes = _homes(seated)
    room = [guest for home in homes if in_room.intersection(home) for guest in home]
    for together in filter(None, [*homes, room]):
        country |= dict.fromkeys(together, _commonest(country[guest] for guest in together))
    return country


def _commonest(codes: Iterable[str]) -> str:
    return Counter(sorted(codes)).most_common(1)[0][0]


def _distance(some: Iterable[str], others: Sequence[str]) -> float:
    """Between the nearest two of these countries, straight through a globe of radius 1."""
    places, unknown = _places(), (0.0, 0.0, 0.0)
    return min(dist(places.get(one, unknown), places.get(other, unknown)) for one in some for other in others)


@cache
def _places() -> dict[str, tuple[float, ...]]:
    """Where each country is, going by the cities that its time zones are named after."""
    cities: dict[str, list[tuple[float, float, float]]] = defaultdict(list)
    table = files("tzdata.zoneinfo").joinpath("zone.tab").read_text("utf-8")
    for code, *degrees in re.findall(r"^(\w\w)\t([+-]\d\d)\d+([+-]\d\d\d)", table, re.M):
        north, east = (radians(int(each)) for each in degrees)
        cities[code].append((cos(north) * cos(east), cos(north) * sin(east), sin(north)))
    return {code: tuple(map(median, zip(*points, strict=True))) for code, points in cities.items()}
