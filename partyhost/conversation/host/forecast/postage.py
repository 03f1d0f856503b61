"""The parcels that a game is likely to make. No gift is looked at, so a host who plays learns nothing."""

import random
from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache

from partyhost.parties import shipping, table_plans
from partyhost.parties.countries import country_of
from partyhost.parties.models import Gift, Guest, Party
from partyhost.parties.problems import Problem

# Enough hand-outs for a steady figure, and few enough for a page that redraws itself.
GIFTS_DEALT = 2000


@dataclass(frozen=True)
class Postage:
    parcels: int
    abroad: int
    countries: list[str]
    """The codes of those between which a parcel may go, the one with the most players first."""


def likely(party: Party, players: Sequence[Guest]) -> Postage | None:
    """The mean of many seeded hand-outs. None when nothing would be posted, or no tables can be made."""
    if not party.uses_real_gifts or party.place == Party.Place.ROOM:
        return None
    host = next((guest for guest in players if guest.user_id and guest.user_id == party.owner_id), None)
    country: dict[Guest | None, str] = {guest: country_of(guest) for guest in players}
    country[None] = country.get(host, party.region)

    @cache
    def route(bringer: Guest | None, winner: Guest) -> str | None:
        return shipping.route_of(Gift(party=party, bringer=bringer, winner=winner), host)

    groups, dice = table_plans.pools(party, players), random.Random(0)
    games, parcels, abroad = max(GIFTS_DEALT // max(len(players), 1), 1), 0, 0
    crossed: set[str] = set()
    for _game in range(games):
        try:
            handed = _hand_out(party, groups, dice)
        except Problem:
            return None
        ends = {way: {country[a], country[b]} for a, b in handed if (way := route(a, b))}
        borders = [pair for pair in ends.values() if len(pair) > 1]
        parcels, abroad = parcels + len(ends), abroad + len(borders)
        crossed.update(*borders)
    if not parcels:
        return None
    living = Counter(country.values())
    names = sorted(crossed, key=lambda code: (-living[code], code))
    return Postage(max(round(parcels / games), 1), max(round(abroad / games), bool(abroad)), names)


def with_tables_by_country(party: Party, players: Sequence[Guest]) -> Postage | None:
    """What `likely` would be, or None if no tables could be made that way."""
    trial = copy(party)
    trial.tables_by_country = True
    try:
        table_plans.split(trial, table_plans.pools(trial, players), trial.table_size)
    except Problem:
        return None
    return likely(trial, players) or Postage(0, 0, [])


def _hand_out(
    party: Party, groups: list[list[Guest]], dice: random.Random
) -> list[tuple[Guest | None, Guest]]:
    """One random outcome, as pairs of bringer and winner. Each gift goes to someone else at its table."""
    if party.shuffle_seats:
        groups = [dice.sample(group, len(group)) for group in groups]
    handed: list[tuple[Guest | None, Guest]] = []
    are_brought = party.guests_bring_gifts
    for circle in table_plans.split(party, groups, party.table_size):
        dice.shuffle(circle)
        handed += [(circle[n - 1] if are_brought else None, winner) for n, winner in enumerate(circle)]
    return handed
