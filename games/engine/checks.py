"""Checks on what a match starts from. Each fault is a BadSetup that names the field."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import msgspec

from games.engine.types import BadSetup, Entrant

Shape = TypeVar("Shape")


def check_entrants(entrants: Sequence[Entrant], fewest: int, most: int) -> None:
    if not fewest <= len(entrants) <= most:
        raise BadSetup(f"players: this game takes {fewest} to {most}, not {len(entrants)}")
    for field, keys in (("players", [e.player for e in entrants]), ("gifts", [e.gift for e in entrants])):
        if not all(keys):
            raise BadSetup(f"{field}: one has no name")
        check_within(field, keys, set(keys))


def read_deal(deal: Mapping[str, Any], shape: type[Shape]) -> Shape:
    try:
        return msgspec.convert(deal, shape)
    except msgspec.ValidationError as error:
        raise BadSetup(f"deal: {error}") from error


def check_within(field: str, given: Iterable[str], allowed: Collection[str]) -> None:
    """Nothing is given more often than `allowed` has it."""
    for extra in Counter(given) - Counter(allowed):
        fault = "appears too often" if extra in allowed else "does not belong here"
        raise BadSetup(f"{field}: {extra!r} {fault}")


def check_exactly(field: str, given: Collection[str], wanted: Collection[str]) -> None:
    check_within(field, list(given), wanted)
    for missing in wanted:
        if missing not in given:
            raise BadSetup(f"{field}: {missing!r} is missing")
