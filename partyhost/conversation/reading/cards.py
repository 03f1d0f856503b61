"""Cards named in a reply: a Jack's playing cards, and the coloured cards of an attic."""

import re
from collections.abc import Sequence

from games.attic.cards import COLOURS
from partyhost.conversation.prompt import Option, Prompt

from .numbers import SMALL, cardinal
from .words import Phrase, Word, split, texts_of

_SUITS = {"h": "hearts", "d": "diamonds", "s": "spades", "c": "clubs"}
_FACES = {"a": "ace", "k": "king", "q": "queen", "j": "jack"}
_SUITS_MEANT = (
    {suit: {suit} for suit in _SUITS.values()}
    | {suit[:-1]: {suit} for suit in _SUITS.values()}
    | {"red": {"hearts", "diamonds"}, "black": {"spades", "clubs"}}
)
_CARD_IN_LABEL = re.compile(rf".*\(((?:{'|'.join(COLOURS)}) [0-9]+)\)")


def words_for(prompt: Prompt) -> set[str]:
    """The words that name the question's cards."""
    if prompt.kind == "pick":
        return {*_FACES.values(), *_SUITS_MEANT, "joker"}
    return set(COLOURS) if any(map(attic_card_of, prompt.options)) else set()


def attic_card_of(option: Option) -> str:
    """The card that an option brings, or steals as in "Ben: Cat wig (red 6)"; else ""."""
    if option.move.action == "bring":
        return option.move.target
    shown = _CARD_IN_LABEL.match(option.label)
    return shown[1] if shown and option.move.action == "steal" else ""


def playing_card(words: Sequence[Word], options: Sequence[Option]) -> tuple[list[Option], int]:
    """The options that fit the card at the start of the words, and how many words it takes (0 for none)."""
    rank, suits, size = _playing_card(words)
    fitting = []
    for option in options:
        its_rank, its_suits = _face(option)
        if rank in ("", its_rank) and (not suits or suits & its_suits):
            fitting.append(option)
    return fitting, size


def attic_card(texts: Phrase) -> tuple[str, int | None, int]:
    """The colour and value at the start of the words, and how many words they take (0 for none)."""
    if joined := re.fullmatch(r"([a-z]+)([0-9]{1,2})|([0-9]{1,2})([a-z]+)", texts[0]):
        colour = next((c for c in COLOURS if (joined[1] or joined[4]) in (c, c[0])), "")
        return colour, int(joined[2] or joined[3]), 1 if colour else 0
    colour = next((c for c in COLOURS if texts[0] in (c, c[0])), "")
    if colour:
        gap = 1 if texts[1:2] == ("number",) else 0
        if value := cardinal(texts[1 + gap :]):
            return colour, value[0], 1 + gap + value[1]
        return colour, None, 1 if texts[0] == colour else 0
    if value := cardinal(texts):
        end = value[1] + (1 if texts[value[1] : value[1] + 1] in (("of",), ("in",)) else 0)
        colour = "".join(texts[end : end + 1]).removesuffix("s")
        # In "2 red 7", the 2 is the line.
        if colour in COLOURS and not cardinal(texts[end + 1 :]):
            return colour, value[0], end + 1
    return "", None, 0


def value_of(option: Option) -> str:
    """What is printed on the card that an option plays, which is easily confused with its line's number."""
    if option.move.action == "pick":
        return _face(option)[0]
    return attic_card_of(option).rpartition(" ")[2]


def _face(option: Option) -> tuple[str, set[str]]:
    rank, suits, _ = _playing_card(split(option.thing or option.label))
    return rank, suits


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
