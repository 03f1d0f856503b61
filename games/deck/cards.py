"""The 54 playing cards, and the tables that say what each one does."""

from typing import Literal

from msgspec import Struct

JOKER = "JOKER"
NUMBERS = tuple(str(number) for number in range(2, 11))


def _cards(ranks: tuple[str, ...], suits: str = "HDSC") -> tuple[str, ...]:
    return tuple(rank + suit for suit in suits for rank in ranks)


PACK = (*_cards(("A", *NUMBERS, "J", "Q", "K")), JOKER, JOKER)


class Effect(Struct, frozen=True):
    """`swap_beside` and `pass` happen at once, towards `side`. The other kinds are questions.

    A `swap` with a `colour` reaches those who wear it, and the neighbour on `side`.
    """

    kind: Literal["swap_beside", "pass", "swap", "must_swap", "direction", "seats", "pick"]
    side: str = ""
    colour: str = ""
    then_lock: bool = False


class Row(Struct, frozen=True):
    name: str
    cards: tuple[str, ...]
    effect: Effect


TURNS = (
    Row("ace", _cards(("A",)), Effect("swap", then_lock=True)),
    Row("king", _cards(("K",)), Effect("direction")),
    Row("red_queen", _cards(("Q",), "HD"), Effect("swap", "right", "red")),
    Row("black_queen", _cards(("Q",), "SC"), Effect("swap", "left", "black")),
    Row("jack", _cards(("J",)), Effect("pick")),
    Row("joker", (JOKER,), Effect("seats", "left")),
    Row("hearts", _cards(NUMBERS, "H"), Effect("swap_beside", "right")),
    Row("spades", _cards(NUMBERS, "S"), Effect("swap_beside", "left")),
    Row("diamonds", _cards(NUMBERS, "D"), Effect("pass", "right")),
    Row("clubs", _cards(NUMBERS, "C"), Effect("pass", "left")),
)
OVERTIME = (
    Row("faces", (*_cards(("J", "Q", "K")), JOKER), Effect("must_swap")),
    Row("other_red", _cards(("A", *NUMBERS), "HD"), Effect("swap_beside", "right")),
    Row("other_black", _cards(("A", *NUMBERS), "SC"), Effect("swap_beside", "left")),
)
TABLES = {"turns": TURNS, "overtime": OVERTIME}


def effect_of(card: str, phase: str) -> Effect:
    return next(row.effect for row in TABLES[phase] if card in row.cards)
