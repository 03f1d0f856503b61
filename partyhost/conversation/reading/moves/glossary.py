"""How a language says what a move needs. Each phrase stands for the English words that the reader knows."""

import re
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from partyhost.conversation.reading.words import Phrase, fold

NEVER = "NEVER"  # the mark of a clause that makes no move
_KINDS = {"name": r"NAME_\d+", "thing": r"THING_\d+", "target": r"(?:NAME|THING)_\d+", "word": r"WORD_\d+"}


class Key(NamedTuple):
    units: Phrase
    is_suffix: bool = False


class Sounds(NamedTuple):
    """How a script that is not Latin spells a Latin name."""

    word: str  # a pattern
    alike: Callable[[str, str], bool]  # such a word, and one in small Latin letters
    after_a_name: re.Pattern[str]


@dataclass(frozen=True, eq=False)
class Glossary:
    """Its tables list, under each gloss, the phrases that mean it, with commas between them.

    A suffix starts with a hyphen. A gloss in capitals is a mark for the `rules`, and a clause that they leave
    a mark in makes no move. One with "perhaps" in it can only make a likely move.
    """

    words: Mapping[str, str]
    """For any question."""
    game_words: Mapping[str, str]
    """Only for a question whose grammar has the gloss, where the first that fits wins over all others."""
    rules: Sequence[tuple[str, str]]
    """Substitutions that put a clause's glosses in English order.

    `<name>` is a player, `<thing>` a gift, `<target>` either, `<word>` an unknown word, and HELD the guest's
    own gift. A rule that writes a verb, as "i keep", holds only where the question has that verb.
    """
    units: Callable[[str], list[str]] = lambda word: [word]
    """What a word is made of, where its phrases may be typed without spaces."""
    unknown: Callable[[str], str] = lambda word: ""
    """The gloss that the form of an unlisted word gives it, such as a past tense's, or ""."""
    by_spelling: Callable[[str], str] = lambda typed: ""
    """The same for a word, as it was typed, that would be other words without its accents or spaces."""
    readable: Callable[[str], str] = lambda text: text
    given_name: Callable[[str], str] = lambda name: ""
    """What a name that is written as one word is shortened to, or ""."""
    also_english: Collection[str] = ()
    """Its words that are English words or names as well, beyond those that the reader knows."""
    script: str = ""
    """A pattern for its letters, unless they are Latin."""
    sounds: Sounds | None = None

    def key(self, phrase: str) -> Key:
        units = tuple(unit for word in fold(phrase).replace("-", " ").split() for unit in self.units(word))
        return Key(units, phrase.strip().startswith("-"))

    @cached_property
    def glosses(self) -> dict[Key, str]:
        return {key: gloss for gloss, listed in self.words.items() for key in self._keys(listed)}

    @cached_property
    def game_keys(self) -> dict[str, list[Key]]:
        return {gloss: self._keys(listed) for gloss, listed in self.game_words.items()}

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        keys = [*self.glosses, *(key for listed in self.game_keys.values() for key in listed)]
        return frozenset(unit for key in keys for unit in key.units)

    @cached_property
    def substitutions(self) -> list[tuple[re.Pattern[str], str]]:
        return [
            (re.compile(rf"(?<!\S)(?:{re.sub(r'<([a-z]+)>', _kind, pattern)})(?!\S)"), replacement)
            for pattern, replacement in self.rules
        ]

    def _keys(self, listed: str) -> list[Key]:
        keys = [self.key(phrase) for phrase in listed.split(",") if phrase.strip()]
        # Thousands of Korean phrases share a few hundred syllables, and a copy of each would take megabytes.
        return [key._replace(units=tuple(map(sys.intern, key.units))) for key in keys]


NO_WORDS = Glossary({}, {}, ())


def _kind(name: re.Match[str]) -> str:
    return _KINDS[name[1]]


def each(*choices: str) -> str:
    """Every phrase made of one from each list, in which a lone "_" leaves that place empty."""
    made = [""]
    for listed in choices:
        made = [f"{start} {part.strip().strip('_')}" for start in made for part in listed.split(",")]
    return ",".join(made) + ","
