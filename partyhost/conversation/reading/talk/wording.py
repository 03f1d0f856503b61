"""The ways to give one command."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from partyhost.conversation.reading.english import requests, talk
from partyhost.conversation.reading.lexicon import ENGLISH, Lexicon

from .cues import Cues
from .parts import Part
from .tokens import tokenize


@dataclass(frozen=True)
class Wording:
    said: Mapping[str, str] = field(default_factory=dict)
    """Whole phrases, parted by commas, by what they say for the command: usually ""."""
    cues: Cues = field(default_factory=Cues)
    """For all the other ways to put it."""
    opens: str = ""
    """A pattern for the start of a sentence whose rest is the guest's own words."""
    rest: Callable[[str], str] = str
    """Reads that rest."""
    takes_all: bool = False
    """Whether the rest of the message after that sentence is left unread too."""
    quotes: bool = False
    """When a cue gives it, its rest is read from that part as it was typed."""

    only_alone: bool = False
    """What its phrases say counts only when one is the whole message, and no question."""

    lexicon: Lexicon = ENGLISH
    _translated: dict[tuple[Lexicon, str], "Wording"] = field(default_factory=dict, init=False, compare=False)

    def in_language(self, lexicon: Lexicon, key: str) -> "Wording":
        """With a language's own phrases for the command that has this key, beside the English ones."""
        if (lexicon, key) not in self._translated:
            own = lexicon[requests.PHRASES].get(key, {})
            said = {
                rest: ",".join(filter(None, [self.said.get(rest), own.get(rest)]))
                for rest in {**self.said, **own}
            }
            opens = "|".join(filter(None, [self.opens, lexicon.own(self.opens)]))
            self._translated[lexicon, key] = replace(self, said=said, opens=opens, lexicon=lexicon)
        return self._translated[lexicon, key]

    @cached_property
    def _phrases(self) -> dict[str, str]:
        return {
            " ".join(token.text for token in tokenize(phrase, self.lexicon)): rest
            for rest, listed in self.said.items()
            for phrase in listed.split(",")
        }

    def phrase_in(self, *parts: Part, whole: bool = False) -> str | None:
        """What the parts say for the command, when together they are one of its phrases."""
        if not self._phrases:
            return None
        lines = _with_and_without_fillers(sum((part.words for part in parts), ()), self.lexicon)
        rest = next((self._phrases[line] for line in lines if line in self._phrases), None)
        if not (rest and self.only_alone):
            return rest
        is_alone = not any(map(str.isalnum, parts[-1].source[parts[-1].end :])) and not parts[-1].marked
        return rest if whole and is_alone else ""

    def opening(self, part: Part) -> re.Match[str] | None:
        """The part's sentence, if it opens with the command. The group `rest` is what follows."""
        if not self.opens:
            return None
        # The guest's name may stand in front.
        firsts = part.tokens[: 2 if part.words[0] == "i" else 1]
        return next(filter(None, (self._opening.match(part.source, token.start) for token in firsts)), None)

    @cached_property
    def _opening(self) -> re.Pattern[str]:
        pattern = rf"(?:and\s+)?(?:{self.opens})(?![\w'’])[\s:,=-]*(?P<rest>[^.!?\n]*)"
        return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


@lru_cache(maxsize=16)  # Every command is tried on the same words.
def _with_and_without_fillers(words: tuple[str, ...], lexicon: Lexicon) -> tuple[str, str]:
    fillers = lexicon[talk.FILLERS]
    return " ".join(words), " ".join([word for word in words if word not in fillers])
