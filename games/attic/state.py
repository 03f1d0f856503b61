"""The state of the attic game, and the deal that it starts from."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from games.attic import cards
from games.attic.view import AtticOptions
from games.engine.chance import shuffled
from games.engine.checks import check_exactly, check_within, read_deal
from games.engine.stealing import StealingRound
from games.engine.types import BadSetup, Entrant


class AtticDeal(Struct, forbid_unknown_fields=True):
    lists: dict[str, tuple[str, ...]]
    attics: dict[str, tuple[str, ...]]
    prizes: tuple[str, ...] | None = None


class AtticState(Struct, frozen=True):
    entrants: tuple[Entrant, ...]
    options: AtticOptions
    lists: dict[str, tuple[str, ...]]
    attics: dict[str, tuple[str, ...]]
    kept: dict[str, tuple[str, ...]]
    prizes: tuple[str, ...]  # in number order; empty when there are none
    tie_order: tuple[str, ...]
    phase: str = "bring"
    round_number: int = 0
    laid: dict[str, str] = {}
    round: StealingRound = StealingRound((), ())
    taken: dict[str, str] = {}
    set_aside: dict[str, str] = {}  # prizes that never came, by bringer

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(entrant.player for entrant in self.entrants)

    def scores(self) -> dict[str, int]:
        return {player: cards.score(self.lists[player], self.kept[player]) for player in self.players}

    def winners(self) -> tuple[str, ...]:
        if self.phase not in ("prizes", "finished"):
            return ()
        scores = self.scores()
        return tuple(player for player in self.players if scores[player] == max(scores.values()))

    def still_to_take(self) -> list[str]:
        scores = self.scores()
        served = self.taken | self.set_aside
        return sorted((p for p in self.tie_order if p not in served), key=lambda p: -scores[p])

    def prizes_left(self) -> dict[int, str]:
        gone = (self.taken | self.set_aside).values()
        return {n: gift for n, gift in enumerate(self.prizes, 1) if gift not in gone}


def set_up(
    entrants: tuple[Entrant, ...], options: AtticOptions, deal: Mapping[str, Any], seed: str
) -> AtticState:
    dealt = read_deal(deal, AtticDeal)
    players, gifts = [e.player for e in entrants], tuple(e.gift for e in entrants)
    check_exactly("deal.lists", dealt.lists, players)
    check_exactly("deal.attics", dealt.attics, players)
    prizes = gifts if dealt.prizes is None else dealt.prizes
    check_exactly("deal.prizes", prizes, gifts)
    lists_seen = set()
    for player in players:
        colours, attic = dealt.lists[player], dealt.attics[player]
        check_within(f"deal.lists.{player}", colours, cards.colours_for(len(players)))
        if len(colours) != cards.LIST_LENGTH:
            raise BadSetup(f"deal.lists.{player}: a list has three colours")
        if frozenset(colours) in lists_seen:
            raise BadSetup(f"deal.lists.{player}: another player has the same list")
        lists_seen.add(frozenset(colours))
        check_within(f"deal.attics.{player}", dict.fromkeys(attic).keys(), cards.pack_for(len(players)))
        if len(attic) != options.attic_size:
            raise BadSetup(f"deal.attics.{player}: attic_size is {options.attic_size}, not {len(attic)}")
    return AtticState(
        entrants,
        options,
        dealt.lists,
        attics={player: cards.in_order(dealt.attics[player]) for player in players},
        kept=dict.fromkeys(players, ()),
        prizes=prizes if options.prizes else (),
        tie_order=tuple(shuffled(players, seed, "ties")),
    )
