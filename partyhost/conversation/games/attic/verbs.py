"""How the questions of White Elephant Card Game are answered."""

import re
from collections.abc import Sequence
from dataclasses import replace

from games.attic.cards import COLOURS, colour_of, number_of
from partyhost.conversation.prompt import Option
from partyhost.conversation.reading.english import TAKE
from partyhost.conversation.reading.moves.grammar import STEALING, Grammar, NamedCard
from partyhost.conversation.reading.numbers import cardinal
from partyhost.conversation.reading.words import Phrase, Word, phrases, texts_of

_EXTREMES = {
    **dict.fromkeys(["highest", "biggest", "largest"], max),
    **dict.fromkeys(["lowest", "smallest"], min),
}


class AtticCards:
    words = COLOURS
    other_words = tuple(_EXTREMES)

    def named(self, words: Sequence[Word], options: Sequence[Option], *, definite: bool) -> NamedCard:
        texts = texts_of(words)
        # Only for a card to bring. When stealing, "highest" could also mean the one that adds most points.
        if texts[0] in _EXTREMES and all(option.move.action == "bring" for option in options):
            return _extreme(texts, options)
        colour, value, size = _attic_card(texts)
        # "The red one" is any red card, the red 1 included.
        if value is None or (definite and texts[1:2] == ("one",)):
            return NamedCard(size, [option for option in options if colour_of(option.card) == colour])
        card = f"{colour} {value}"
        return NamedCard(size, [option for option in options if option.card == card], card)

    def value(self, card: str) -> str:
        return str(number_of(card))


GRAMMARS = {
    "bring": Grammar(
        {"bring": phrases("bring, bringing, play, playing, lay, lay down, put down, use, wrap, give")},
        listed_action="bring",
        fillers=phrases("card"),
        cards=AtticCards(),
        verb_takes_value=True,
    ),
    "open": replace(STEALING, cards=AtticCards()),
    "take": Grammar({"take": TAKE | phrases("claim")}, listed_action="take", fillers=phrases("prize")),
}


def _extreme(texts: Phrase, options: Sequence[Option]) -> NamedCard:
    """Such as "highest one" or "lowest red". Cards that tie are all meant."""
    colour = texts[1] if texts[1:] and texts[1] in COLOURS else ""
    size = 2 if colour else 1
    size += texts[size : size + 1] in (("one",), ("number",), ("value",))
    among = [option for option in options if colour in ("", colour_of(option.card))]
    value = _EXTREMES[texts[0]]([number_of(option.card) for option in among] or [0])
    return NamedCard(size, [option for option in among if number_of(option.card) == value])


def _attic_card(texts: Phrase) -> tuple[str, int | None, int]:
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
