"""The cards of the attic game, such as "red 7": how they are dealt and scored."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import ceil
from typing import Any

from games.engine.chance import shuffled

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
LIST_LENGTH = 3


def colours_for(players: int) -> tuple[str, ...]:
    return COLOURS if players >= 7 else COLOURS[:5]


def pack_for(players: int) -> list[str]:
    return [f"{colour} {number}" for colour in colours_for(players) for number in range(1, 11)]


def colour_of(card: str) -> str:
    return card.partition(" ")[0]


def number_of(card: str) -> int:
    return int(card.partition(" ")[2])


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=lambda card: (COLOURS.index(colour_of(card)), number_of(card))))


def score(colours: Sequence[str], kept: Sequence[str]) -> int:
    return sum(
        max((number_of(card) for card in kept if colour_of(card) == colour), default=0) for colour in colours
    )


def least_useful(attic: Sequence[str], colours: Sequence[str]) -> str:
    """The lowest card that is not on the list, else the lowest."""
    return min(attic, key=lambda card: (colour_of(card) in colours, number_of(card)))


def deal_cards(players: Sequence[str], attic_size: int, seed: str) -> dict[str, Any]:
    lists = shuffled(combinations(colours_for(len(players)), LIST_LENGTH), seed, "lists")
    pack = pack_for(len(players))
    copies = ceil(len(players) * attic_size / len(pack))
    cards = shuffled(pack * copies, seed, "attics")
    return {
        "lists": {player: list(lists[seat]) for seat, player in enumerate(players)},
        "attics": {player: cards[seat * attic_size :][:attic_size] for seat, player in enumerate(players)},
    }
