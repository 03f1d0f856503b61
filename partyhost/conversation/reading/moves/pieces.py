"""Cutting a reply into a language's phrases and the table's names. A word is known whole or not at all."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from partyhost.conversation.reading import spelling
from partyhost.conversation.reading.people import People
from partyhost.conversation.reading.words import Pause, Phrase, Word, split, texts_of, words_of_name

from .glossary import Glossary, Key
from .grammar import Asked
from .vocabulary import Vocabulary, starts_of

_NAME, _THING, _PART_OF_A_THING, _HELD, _WORD = "NAME_", "THING_", "perhaps THING_", "HELD", "WORD_"
_LONGEST_THING = 8  # words
# The cheapest cut wins, so the longest phrases do.
_PIECE, _SECOND_BEST, _UNKNOWN = 10, 1, 100


class Piece(NamedTuple):
    gloss: str  # where it has an underscore, that word stands for what was typed
    typed: str = ""
    word: int = 0
    starts_word: bool = True
    is_suffix: bool = False


class _Unit(NamedTuple):
    text: str
    word: int
    starts_word: bool
    word_end: int  # the place of the next word's first unit


class Cutter:
    def __init__(self, glossary: Glossary, vocabulary: Vocabulary, asked: Asked) -> None:
        self._glossary, self._vocabulary, self._known = glossary, vocabulary, asked.known_words
        self._names: dict[Phrase, Piece] = {}
        self._add_thing(asked.prompt.held, _HELD)
        for option in asked.prompt.options:
            self._add_thing(option.thing, _THING)
        first_names = {words_of_name(name)[:1] for name in asked.cast.players.values()}
        for way in People(asked.cast.players, self._known).ways:
            if way in first_names or not self._is_plain(way):
                self._names[self._units(way)] = Piece(_NAME, " ".join(way))
        self._name_starts = starts_of(self._names)

    def cuts(self, words: Sequence[Word], english: Collection[str]) -> list[list[Piece]]:
        """Two where a name is also a phrase: as the name, and as the phrase. `english` is left alone."""
        first = self._cut(words, english, names_first=True)
        has_names = any(piece.gloss in (_NAME, _THING, _HELD) for piece in first)
        second = self._cut(words, english, names_first=False) if has_names else first
        return [first] if second == first else [first, second]

    def _cut(self, words: Sequence[Word], english: Collection[str], *, names_first: bool) -> list[Piece]:
        units: list[_Unit] = []
        for place, word in enumerate(words):
            own = self._glossary.units(word.text)
            units += [_Unit(text, place, not n, len(units) + len(own)) for n, text in enumerate(own)]
        best: dict[int, tuple[int, list[Piece]]] = {0: (0, [])}
        for start, unit in enumerate(units):
            if start not in best:
                continue
            so_far, pieces = best[start]
            last = pieces[-1] if pieces else None
            for end, cost, piece in self._pieces_at(units, start, words, last, english, names_first):
                if end not in best or so_far + cost < best[end][0]:
                    placed = piece._replace(word=unit.word, starts_word=unit.starts_word)
                    best[end] = so_far + cost, [*pieces, placed]
        return best[len(units)][1]

    def _pieces_at(
        self,
        units: Sequence[_Unit],
        start: int,
        words: Sequence[Word],
        last: Piece | None,
        english: Collection[str],
        names_first: bool,
    ) -> Iterator[tuple[int, int, Piece]]:
        unit, word = units[start], words[units[start].word]
        forced = self._glossary.by_spelling(word.typed.casefold())
        # One syllable in the middle of a word is seldom a word: 보 in 바보.
        is_free = not last or unit.starts_word or units[start - 1].text.isascii()
        is_free |= bool(last and last.is_suffix)
        own = self._vocabulary.choosing
        for end in range(start + 1, len(units) + 1):
            run, final = tuple(each.text for each in units[start:end]), units[end - 1]
            name = self._names.get(run)
            if name and (is_free or run[1:]):
                spanned = words[unit.word : final.word + 1]
                if name.gloss == _NAME and " ".join(texts_of(spanned)) == name.typed:
                    name = name._replace(typed=" ".join(map(_as_typed, spanned)))  # José is not Jose.
                is_second = not names_first or name.gloss == _PART_OF_A_THING
                yield end, _PIECE + (2 * _SECOND_BEST if is_second else -_SECOND_BEST), name
            if not forced and not (end == start + 1 and run[0] in english):
                found = self._vocabulary.glosses.get(Key(run))
                if found is not None and (is_free or run[1:] or (last and {found, last.gloss} <= own)):
                    yield end, _PIECE, Piece(found)
                if (found := self._vocabulary.glosses.get(Key(run, True))) is not None and last:
                    yield end, _PIECE + (1 if unit.starts_word else -1), Piece(found, is_suffix=True)
            if run not in self._name_starts and run not in self._vocabulary.starts:
                break
            following = units[end] if end < len(units) else None
            if following and following.starts_word:
                is_paused = words[following.word].pause > Pause.NONE and run not in self._name_starts
                if is_paused or self._glossary.by_spelling(words[following.word].typed.casefold()):
                    break
        if unit.text.isdecimal():
            yield start + 1, _PIECE, Piece(unit.text)
        elif forced and unit.starts_word:
            yield unit.word_end, _PIECE, Piece(forced)
        elif unit.text.isascii() and not word.text.isascii():
            yield start + 1, _UNKNOWN // 2, Piece(_WORD, unit.text)
        if unit.starts_word or (last and last.gloss in (_NAME, _THING) and len(last.typed) > 1):
            rest = "".join(each.text for each in units[start : unit.word_end])
            piece = Piece(self._unknown(rest), _as_typed(word) if unit.starts_word else rest)
            yield unit.word_end, _UNKNOWN + unit.word_end - start - (not unit.starts_word) * _PIECE, piece

    def _unknown(self, text: str) -> str:
        # Another ending is another person or tense, and no slip.
        keywords = [word for word in self._vocabulary.keywords if word[-1] == text[-1] and word.isascii()]
        near = [] if text in self._glossary.vocabulary else spelling.meant(text, keywords, self._known)
        return self._vocabulary.keywords[near[0]] if len(near) == 1 else self._glossary.unknown(text) or _WORD

    def _add_thing(self, name: str, gloss: str) -> None:
        """By its whole name, by a run of its words, and less surely by an end of a compound word."""
        words = split(name)[:_LONGEST_THING]
        texts = texts_of(words)
        for text in texts if gloss == _THING else ():
            units = self._units((text,))
            for part in (each for n in range(2, len(units)) for each in (units[:n], units[-n:])):
                earlier = self._names.get(part, Piece(_PART_OF_A_THING))
                if earlier.gloss == _PART_OF_A_THING and Key(part) not in self._vocabulary.glosses:
                    self._names[part] = earlier._replace(typed=f"{earlier.typed} {text}".strip())
        for start, end in combinations(range(len(texts) + 1), 2):
            run = texts[start:end]
            is_whole = len(run) == len(texts) > 1
            if is_whole or not (self._is_plain(run[:1]) or self._is_plain(run[-1:])):
                self._names[self._units(run)] = Piece(
                    gloss, " ".join(word.typed for word in words[start:end])
                )

    def _is_plain(self, texts: Phrase) -> bool:
        """Whether these are words that choose nothing, such as "de", and so are no name either."""
        units = self._units(texts)
        found = self._vocabulary.glosses.get(Key(units), self._vocabulary.glosses.get(Key(units, True)))
        if found is None:
            return len(texts) == 1 and (texts[0] in self._known or texts[0].isdecimal())
        return not (found in self._vocabulary.choosing or any(map(str.isdecimal, found)))

    def _units(self, texts: Phrase) -> Phrase:
        return tuple(unit for text in texts for unit in self._glossary.units(text))


def _as_typed(word: Word) -> str:
    return word.typed + "'s" * word.possessive
