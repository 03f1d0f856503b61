"""Who goes first."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date

from games.engine.chance import shuffled
from games.engine.types import BadSetup


def _days_from_christmas(birthday: date) -> int:
    day = birthday.replace(year=2000)  # a leap year, so that 29 February exists
    return min(abs((day - date(year, 12, 25)).days) for year in (1999, 2000))


_RANKS: dict[str, Callable[[date], int]] = {
    "youngest": lambda birthday: -birthday.toordinal(),
    "oldest": date.toordinal,
    "birthday": _days_from_christmas,
}
FIRST_PLAYER_RULES = (*_RANKS, "named", "chance")


def first_player(
    players: Sequence[str], rule: str, birthdays: Mapping[str, date], named: str | None, seed: str
) -> str:
    """Chance settles a tie, and chooses among everyone when no birthday is known."""
    if rule not in FIRST_PLAYER_RULES:
        raise BadSetup(f"first player: {rule!r} is not one of {', '.join(FIRST_PLAYER_RULES)}")
    if not players:
        raise BadSetup("players: there is nobody to go first")
    if rule == "named":
        if named is None or named not in players:
            raise BadSetup("first player: the named guest is not at this table")
        return named
    by_chance = shuffled(players, seed, "first player")
    known = [player for player in by_chance if player in birthdays]
    if rule == "chance" or not known:
        return by_chance[0]
    return min(known, key=lambda player: _RANKS[rule](birthdays[player]))
