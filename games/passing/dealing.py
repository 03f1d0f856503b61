"""Who starts with which gift."""

from collections.abc import Sequence
from itertools import count

from games.engine.chance import shuffled
from games.engine.checks import check_exactly
from games.engine.circle import Circle
from games.engine.types import BadSetup, Entrant
from games.passing.view import PassingOptions


def opening_pass(players: int, pass_seats: int) -> int:
    """How far gifts go to the right when the game starts with a pass."""
    return pass_seats if pass_seats % players else pass_seats + 1


def hand_out(entrants: Sequence[Entrant], options: PassingOptions, seed: str) -> dict[str, str]:
    own = [entrant.gift for entrant in entrants]
    if options.start == "pass":
        step = opening_pass(len(own), options.pass_seats) % len(own)
        gifts = own[step:] + own[:step]
    else:
        deals = (shuffled(own, seed, f"gifts {attempt}") for attempt in count())
        gifts = next(deal for deal in deals if all(a != b for a, b in zip(deal, own, strict=True)))
    return {entrant.player: gift for entrant, gift in zip(entrants, gifts, strict=True)}


def first_circle(
    entrants: Sequence[Entrant], options: PassingOptions, holding: dict[str, str] | None, seed: str
) -> Circle:
    """From a deal's `holding`, which a game that starts with a pass can do without."""
    if holding is None and options.start != "pass":
        raise BadSetup("deal.holding: say who starts with which gift")
    players = tuple(entrant.player for entrant in entrants)
    holding = hand_out(entrants, options, seed) if holding is None else holding
    check_exactly("deal.holding", holding, players)
    check_exactly("deal.holding", holding.values(), [entrant.gift for entrant in entrants])
    return Circle(players, holding)
