"""Account for every word of a reply: as a verb, a name, a number, a thing, mere padding, or unknown."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from partyhost.conversation.prompt import Cast, Option, Prompt

from . import cards, numbers, spelling
from . import vocabulary as english
from .people import People
from .vocabulary import longest
from .words import Pause, Phrase, Word, plain, split


class Kind(Enum):
    UNKNOWN = auto()
    PADDING = auto()
    REQUEST = auto()
    YES = auto()
    NEGATION = auto()
    VERB = auto()
    NUMBER = auto()
    PLAYER = auto()
    THING = auto()


class Clue(NamedTuple):
    kind: Kind
    size: int = 1
    text: str = ""  # a verb's action, an attic card, or the word before a number, such as "the" or "gift"
    number: int = 0
    players: frozenset[str] = frozenset()
    options: tuple[Option, ...] = ()


_NAMING_KINDS = {"swap", "must_swap", "open"}
_BEFORE_NUMBER = {"number", "num", "nr", "option", "line", "choice", "gift", "present", "prize", "the"}
_TIMES = {"once": 1, "twice": 2, "thrice": 3}
_PADDING = english.FILLERS | english.PLEASANTRIES | english.POLITENESS
_LONGEST_PHRASE = 16


class Scanner:
    """Reads words against one question. The longest phrase wins, so "I will" never names Will."""

    def __init__(self, prompt: Prompt, cast: Cast) -> None:
        self.prompt = prompt
        self.people = People(cast.players)
        self._verbs = english.VERBS.get(prompt.kind, {})
        self._padding = _PADDING | english.KIND_FILLERS.get(prompt.kind, frozenset())
        # Only what the question shows: matching a wrapped gift's name would give it away.
        self._things = [(option, plain(split(option.thing))) for option in prompt.options if option.thing]
        self._thing_words = {word for _, name in self._things for word in name if _is_distinctive(word)}

    def scan(self, words: Sequence[Word], *, things: bool) -> list[Clue]:
        clues: list[Clue] = []
        place = 0
        while place < len(words):
            ahead = words[place : place + _LONGEST_PHRASE]
            last = clues[-1] if clues and ahead[0].pause == Pause.NONE else None
            after = words[place - 1].text if last else ""
            # On a tie the first reading wins.
            clues.append(max(self._readings(ahead, last, after, things), key=lambda clue: clue.size))
            place += clues[-1].size
        return clues

    def mend(self, words: Sequence[Word]) -> list[Word]:
        """The words with their typos put right, where only one known word is near."""
        known = {phrase[0] for verb in self._verbs.values() for phrase in verb if len(phrase) == 1}
        known |= self._thing_words | self.people.words | cards.CARD_WORDS.get(self.prompt.kind, set())
        known |= {"please", "thanks"}
        mended = []
        for word in words:
            exact = word.text in known or self.people.named([word])[1] or self._number((word.text,))
            near = [] if exact else spelling.meant(word.text, known)
            # LOCK is for good, so no typo leads to it.
            certain = len(near) == 1 and (near[0],) not in self._verbs.get("lock", ())
            mended.append(word._replace(text=near[0]) if certain else word)
        return mended

    def _readings(self, words: Sequence[Word], last: Clue | None, after: str, things: bool) -> Iterator[Clue]:
        texts = plain(words)
        stop = next((place for place, word in enumerate(words) if place and word.pause), len(words))
        clause = texts[:stop]
        players, size = self.people.named(words)
        name = Clue(Kind.PLAYER, size, players=players)
        is_object = after in ("with", "from") or (last is not None and last.kind is Kind.VERB)
        naming = self.prompt.kind in _NAMING_KINDS
        if naming and (is_object or words[0].possessive):
            yield name
        yield Clue(Kind.NEGATION, longest(english.NEGATIONS, clause))
        if texts[0] == "one" and last and last.kind in (Kind.NUMBER, Kind.PLAYER, Kind.THING):
            # "the second one", "Cleo's one"
            yield Clue(Kind.PADDING, 1 if last.text == "place" or last.kind is not Kind.NUMBER else 0)
        yield from self._cards(words, clause, after)
        if number := self._number(clause):
            yield number
        if naming and not any(texts[:size] == (option.move.action,) for option in self.prompt.options):
            yield name
        yield from self._verb(clause)
        if things:
            yield from self._thing(texts)
        yield Clue(Kind.REQUEST, longest(english.REQUESTS, clause))
        yield Clue(Kind.YES, longest(english.YES, clause))
        yield Clue(Kind.PADDING, longest(self._padding, clause))
        yield name
        yield Clue(Kind.UNKNOWN, text=texts[0])

    def _verb(self, clause: Phrase) -> Iterator[Clue]:
        # "I keep" is a move, but "I left" and "I'm right" are not.
        subject = 0 if self.prompt.kind == "direction" else longest(english.SUBJECTS, clause)
        for action, wordings in self._verbs.items():
            if size := longest(wordings, clause[subject:]):
                yield Clue(Kind.VERB, subject + size, action)

    def _number(self, clause: Phrase) -> Clue | None:
        if glued := re.fullmatch(r"([a-z]+)([0-9]{1,3})", clause[0]):
            return Clue(Kind.NUMBER, 1, number=int(glued[2])) if glued[1] in ("number", "option") else None
        lead = next((place for place, text in enumerate(clause) if text not in _BEFORE_NUMBER), len(clause))
        if clause[:2] == ("the", "one") or lead == len(clause):
            return None
        if place := numbers.ordinal(clause[lead]):
            return Clue(Kind.NUMBER, lead + 1, "place", place)
        if self.prompt.kind == "seats" and clause[0] in _TIMES:
            return Clue(Kind.NUMBER, number=_TIMES[clause[0]])
        if self.prompt.kind == "pick" and clause[lead] in ("middle", "last"):
            return Clue(Kind.NUMBER, lead + 1, "place", 2 if clause[lead] == "middle" else 3)
        if found := numbers.cardinal(clause[lead:]):
            label = "gift" if {"gift", "present"} & set(clause[:lead]) else "".join(clause[:lead][-1:])
            return Clue(Kind.NUMBER, lead + found[1], label, found[0])
        return None

    def _cards(self, words: Sequence[Word], clause: Phrase, after: str) -> Iterator[Clue]:
        options = self.prompt.options
        skip = 1 if clause[0] == "the" and len(clause) > 1 else 0
        if self.prompt.kind == "pick":
            fitting, size = cards.playing_card(words[skip : len(clause)], options)
            yield Clue(Kind.THING, size and skip + size, options=tuple(fitting))
        elif self.prompt.kind == "bring":
            colour, value, size = cards.attic_card(clause[skip:])
            # "The red one" is any red card, the red 1 included.
            loose = value is None or (clause[skip + 1 : skip + 2] == ("one",) and (skip or after == "my"))
            card = "" if loose else f"{colour} {value}"
            fitting = [o for o in options if o.move.target == card or (loose and colour in o.move.target)]
            yield Clue(Kind.THING, size and skip + size, card, options=tuple(fitting))

    def _thing(self, texts: Phrase) -> Iterator[Clue]:
        """A gift's whole name, or a run of its words with a distinctive one among them."""
        runs = [(option, name, _shared_run(texts, name)) for option, name in self._things]
        runs = [(o, name, n) for o, name, n in runs if n == len(name) or any(map(_is_distinctive, texts[:n]))]
        if size := max((size for _, _, size in runs), default=0):
            whole = [option for option, name, shared in runs if shared == size == len(name)]
            yield Clue(Kind.THING, size, options=tuple(whole or [o for o, _, n in runs if n == size]))


def _shared_run(texts: Phrase, name: Phrase) -> int:
    best = 0
    for start in range(len(name)):
        size = 0
        for typed, word in zip(texts, name[start:], strict=False):
            if typed != word and (len(word) < 3 or typed.removesuffix("s") != word.removesuffix("s")):
                break
            size += 1
        best = max(best, size)
    return best


def _is_distinctive(word: str) -> bool:
    if word in english.KNOWN_WORDS or (word,) in english.VAGUE_WORDS or numbers.cardinal((word,)):
        return False
    return len(word) > 2 or not word.isascii()
