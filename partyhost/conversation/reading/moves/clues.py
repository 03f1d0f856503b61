"""Account for every word of a reply: as a verb, a name, a number, a thing, mere padding, or unknown."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from partyhost.conversation.prompt import Option
from partyhost.conversation.reading import english, numbers, spelling
from partyhost.conversation.reading.english import longest
from partyhost.conversation.reading.people import People
from partyhost.conversation.reading.words import Pause, Phrase, Word, texts_of

from .grammar import Asked, Grammar
from .things import Things


class Kind(Enum):
    UNKNOWN = auto()
    PADDING = auto()
    PLEASANTRY = auto()
    WISH = auto()
    YES = auto()
    NEGATION = auto()
    VERB = auto()
    NUMBER = auto()
    PLAYER = auto()
    THING = auto()


class Clue(NamedTuple):
    kind: Kind
    size: int = 1
    text: str = ""  # the words, a verb's action, a card, or a number's label, such as "gift"
    number: int = 0
    players: frozenset[str] = frozenset()
    options: tuple[Option, ...] = ()


_BEFORE_NUMBER = {"number", "num", "nr", "option", "line", "choice", "gift", "present", "prize", "the"}

_LONGEST_PHRASE = 16


@cache
def _longest_phrases(grammar: Grammar) -> dict[str, int]:
    """By its first word, the most words in any phrase that the scanner looks for."""
    listed = grammar.phrases.union(
        *(grammar.own_gift, english.NEGATIONS, english.IDIOMS, english.SUBJECTS),
        *(english.YES, english.WISHES, english.PLEASANTRIES, english.FILLERS),
    )
    return {phrase[0]: len(phrase) for phrase in sorted(filter(None, listed), key=len)}


class Scanner:
    """Reads words against one question. The longest phrase wins, so "I will" never names Will."""

    def __init__(self, asked: Asked) -> None:
        self.prompt, self.grammar, self._known = asked.prompt, asked.grammar, asked.known_words
        self.people = People(asked.cast.players, self._known)
        self.things = Things(self.prompt.options, self._known)
        self._verbs = self.grammar.verbs
        self._phrases = {
            Kind.YES: english.YES | self.grammar.also_yes,
            Kind.WISH: english.WISHES,
            Kind.PLEASANTRY: english.PLEASANTRIES,
            Kind.PADDING: english.FILLERS | self.grammar.fillers,
        }
        self._longest_from = _longest_phrases(self.grammar)
        self._card_options = [option for option in self.prompt.options if option.card]
        self._cards = self.grammar.cards if self._card_options else None
        self._actions = {
            verb[0]: action for action, verbs in self._verbs.items() for verb in verbs if len(verb) == 1
        }
        self._worth_mending_to = {"please", "thanks", *self._actions, *self.things.words, *self.people.words}
        self._worth_mending_to.update(self._cards.words if self._cards else ())
        self._mended: dict[str, str] = {}

    def scan(self, words: Sequence[Word], *, things: bool) -> Iterator[Clue]:
        place, clue = 0, None
        while place < len(words):
            ahead = words[place : place + _LONGEST_PHRASE]
            last = clue if ahead[0].pause == Pause.NONE else None
            after = words[place - 1].text if last else ""
            # On a tie the first reading wins.
            clue = max(self._readings(ahead, last, after, things), key=lambda each: each.size)
            yield clue
            place += clue.size

    def mend(self, words: Sequence[Word]) -> list[Word]:
        """The words with their typos put right, where only one known word is near."""
        for word in words:
            if word.text not in self._mended:
                self._mended[word.text] = self._meant(word)
        return [word._replace(text=self._mended[word.text]) for word in words]

    def _meant(self, word: Word) -> str:
        known = self._worth_mending_to
        if word.text in known or self.people.named([word])[1] or self._number((word.text,)):
            return word.text
        near = sorted(spelling.meant(word.text, known, self._known))
        meanings = {self._actions.get(candidate, candidate) for candidate in near}
        return near[0] if len(meanings) == 1 and meanings.isdisjoint(self.grammar.for_good) else word.text

    def _readings(self, words: Sequence[Word], last: Clue | None, after: str, things: bool) -> Iterator[Clue]:
        texts = texts_of(words)
        stop = next((place for place, word in enumerate(words) if place and word.pause), len(words))
        clause = texts[:stop]
        phrase = clause[: self._longest_from.get(texts[0], 0)]
        players, size = self.people.named(words)
        name = Clue(Kind.PLAYER, size, players=players)
        is_object = after in ("with", "from") or (last is not None and last.kind is Kind.VERB)
        naming = self.grammar.names_players
        myself = frozenset({self.prompt.safe.player})
        yield Clue(Kind.PLAYER, longest(self.grammar.own_gift, phrase), players=myself)
        if naming and (is_object or words[0].possessive):
            yield name
        yield Clue(Kind.NEGATION, longest(english.NEGATIONS, phrase))
        yield Clue(Kind.UNKNOWN, longest(english.IDIOMS, phrase))
        if last:
            yield from self._tail(clause, last)
        card, number = self._card(words, clause, after), self._number(clause)
        if naming and not any(texts[:size] == (option.move.action,) for option in self.prompt.options):
            # A number is a line even when somebody is called "2".
            yield from filter(None, [number, name])
        yield from filter(None, [card, number])
        if phrase:
            yield from self._verb(clause)
        if things:
            options, length = self.things.named(texts)
            yield Clue(Kind.THING, length, options=options)
        for kind, listed in self._phrases.items():
            if length := longest(listed, phrase):
                yield Clue(kind, length, " ".join(clause[:length]))
        yield name
        yield Clue(Kind.UNKNOWN, text=texts[0])

    def _tail(self, clause: Phrase, last: Clue) -> Iterator[Clue]:
        """Words that get their sense from the clue just before."""
        if clause[0] == "one" and (last.kind in (Kind.PLAYER, Kind.THING) or last.text == "place"):
            yield Clue(Kind.PADDING)  # "the second one", "Cleo's one"
        settles = clause[:2] in (("it", "is"), ("is", "fine"), ("is", "good"))
        if settles and last.kind in (Kind.VERB, Kind.NUMBER, Kind.PLAYER, Kind.THING):
            yield Clue(Kind.PADDING, 2)  # "left it is"
        if last.kind is Kind.NUMBER and (clause[0] in ("gifts", "presents") or clause[:2] == ("to", "go")):
            yield Clue(Kind.UNKNOWN, 2)  # a count
        if clause[0].isdecimal() and len(last.players) > 1:
            yield Clue(Kind.UNKNOWN)  # "Guest 2" is a name, at a table with Guest 1 and Guest 12

    def _verb(self, clause: Phrase) -> Iterator[Clue]:
        # "I keep" is a move, but "I left" and "I'm right" are not.
        subject = 0 if self.grammar.everyday_verbs else longest(english.SUBJECTS, clause)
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
        if clause[0] in self.grammar.counts:
            return Clue(Kind.NUMBER, number=self.grammar.counts[clause[0]])
        if clause[lead] in self.grammar.places:
            return Clue(Kind.NUMBER, lead + 1, "place", self.grammar.places[clause[lead]])
        if found := numbers.cardinal(clause[lead:]):
            labels = clause[:lead] or (("one",) if clause[0] == "one" else ("",))
            label = "gift" if {"gift", "present"} & set(labels) else labels[-1]
            return Clue(Kind.NUMBER, lead + found[1], label, found[0])
        return None

    def _card(self, words: Sequence[Word], clause: Phrase, after: str) -> Clue | None:
        if not self._cards:
            return None
        skip = 1 if clause[0] == "the" and len(clause) > 1 else 0
        definite = bool(skip) or after == "my"
        size, fitting, card = self._cards.named(
            words[skip : len(clause)], self._card_options, definite=definite
        )
        return Clue(Kind.THING, size and skip + size, card, options=tuple(fitting))
