"""How the questions of Deck of Cards are answered."""

import re
from collections.abc import Sequence

from games.deck.cards import JOKER
from partyhost.conversation.games.passing import verbs as passing
from partyhost.conversation.prompt import Option
from partyhost.conversation.reading.english import TAKE
from partyhost.conversation.reading.moves.grammar import Grammar, NamedCard
from partyhost.conversation.reading.numbers import SMALL
from partyhost.conversation.reading.words import Word, phrases, texts_of

_SUITS = {"h": "hearts", "d": "diamonds", "s": "spades", "c": "clubs"}
_FACES = {"a": "ace", "k": "king", "q": "queen", "j": "jack"}
_SUITS_MEANT = (
    {suit: {suit} for suit in _SUITS.values()}
    | {suit[:-1]: {suit} for suit in _SUITS.values()}
    | {"red": {"hearts", "diamonds"}, "black": {"spades", "clubs"}}
)


class PlayingCards:
    words = frozenset({*_FACES.values(), *_SUITS_MEANT, "joker"})
    other_words = ()

    def named(self, words: Sequence[Word], options: Sequence[Option], *, definite: bool) -> NamedCard:
        rank, suits, size = _playing_card(words)
        fitting = [
            option
            for option in options
            if rank in ("", self.value(option.card))
            and (not suits or _SUITS.get(option.card[-1].lower()) in suits)
        ]
        return NamedCard(size, fitting)

    def value(self, card: str) -> str:
        return "joker" if card == JOKER else _FACES.get(card[:-1].lower(), card[:-1])


GRAMMARS = passing.GRAMMARS | {
    "direction": Grammar(
        {"left": phrases("left, l, leftwards"), "right": phrases("right, r, rite, rightwards")},
        fillers=phrases("""
            pass, pass it, pass them all, move it, send it, passing, passes, move, send, them, all, way, side,
            direction, one seat, 1 seat, everything, on the
        """),
        everyday_verbs=True,
        signs={"⬅": "left", "←": "left", "➡": "right", "→": "right"},
    ),
    "pick": Grammar(
        {"pick": TAKE | phrases("play, playing, use, follow")},
        listed_action="pick",
        fillers=phrases("card"),
        places={"middle": 2, "last": 3},
        cards=PlayingCards(),
    ),
    "seats": Grammar(
        {"pass": phrases("pass, passing, move, shift")},
        listed_action="pass",
        fillers=phrases("""
            seat, seats, space, spaces, place, places, spot, spots, step, steps, times, people, person, left,
            by, over, them, all, passes, positions
        """),
        counts={"once": 1, "twice": 2, "thrice": 3},
    ),
}


def _playing_card(words: Sequence[Word]) -> tuple[str, set[str], int]:
    first, second, third = (*texts_of(words[:3]), "", "", "")[:3]
    code = re.fullmatch(r"(10|[2-9akqj])([hdsc])", first)
    # "ah", "as" and "ad" are words, unless they are in capitals.
    if code and (code[1] != "a" or words[0].typed.isupper()):
        return _FACES.get(code[1], code[1]), {_SUITS[code[2]]}, 1
    if first in _SUITS_MEANT:
        rank = "" if second == "one" else _rank(second)
        return rank, _SUITS_MEANT[first], 2 if rank else 1
    rank = _FACES.get(first) or _rank(first)
    suit, size = (third, 3) if second == "of" else (second, 2)
    if rank and suit in _SUITS_MEANT:
        return rank, _SUITS_MEANT[suit], size
    return (rank, set(), 1) if rank == first and rank.isalpha() else ("", set(), 0)


def _rank(text: str) -> str:
    if text in _FACES.values() or text == "joker" or text.isdecimal():
        return text
    return str(SMALL.get(text, ""))
