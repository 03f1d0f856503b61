"""One part of a message: a sentence, a clause or a line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from partyhost.conversation.reading.english import talk
from partyhost.conversation.reading.lexicon import ENGLISH, Lexicon, Words
from partyhost.conversation.reading.words import Pause, fold

from .tokens import Token

# A cue that looks inside a word takes over half a second on one that fills a text.
_LONGEST_WORD = 60


@dataclass(frozen=True)
class Part:
    source: str  # the whole message
    tokens: tuple[Token, ...]
    pause: Pause = Pause.LINE  # before it
    guest: str = ""  # whom it is about; "" when it names nobody
    marked: bool = False  # a question mark follows
    lexicon: Lexicon = ENGLISH  # the message's

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(token.text for token in self.tokens)

    @cached_property
    def typed_words(self) -> list[str]:
        """Without case or accents, and otherwise as typed, apart from signs and kinds such as NAME."""
        by_place: dict[tuple[int, int], str] = {}
        for text, start, end in self.tokens:
            typed = fold(self.source[start:end])
            is_kind = (text.isupper() and text[1:]) or not any(map(str.isalnum, typed))
            by_place.setdefault((start, end), text if is_kind else typed)
        return " ".join(by_place.values()).split()

    @cached_property
    def may_be_english(self) -> bool:
        script = self.lexicon.script
        # 네 is "yes", but before a word that we do not know it may be "your".
        is_other = script and self.strange_words and not re.search("[a-zA-Z]", self.typed)
        return not (is_other and not self.typed.isascii()) and self.lexicon.own_words.isdisjoint(self.words)

    def versions(self, english: Words) -> list[Words]:
        """The cues that read it: its language's, and the English ones unless it has words of its own."""
        found = [own] if (own := self.lexicon.own(english)) else []
        return [*found, english] if self.may_be_english else found

    @property
    def strange_words(self) -> list[str]:
        return [word for word in self.words if self.lexicon.is_strange(word)]

    @cached_property
    def lines(self) -> list[tuple[str, Sequence[int]]]:
        """Its words in a line, with each one's place: all of them, and then without the fillers."""
        fillers = self.lexicon[talk.FILLERS]
        kept = [place for place, word in enumerate(self.words) if word not in fillers]
        words = [word[:_LONGEST_WORD] for word in self.words]
        lines: list[tuple[str, Sequence[int]]] = [(" ".join(words), range(len(self.words)))]
        if 0 < len(kept) < len(self.words):
            lines.append((" ".join(words[place] for place in kept), kept))
        return lines

    @cached_property
    def asked(self) -> bool:
        return (
            self.marked
            or any(each.match(self.typed) for each in self.versions(talk.TYPED_QUESTION))
            or any(each.match(self.lines[-1][0] + " ") for each in self.versions(talk.QUESTION))
        )

    @cached_property
    def tags(self) -> frozenset[str]:
        is_alone = not any(map(str.isalnum, self.source[: self.start] + self.source[self.end :]))
        holding = {"asked": self.asked, "alone": is_alone, "named": self.guest, "runs_on": not self.pause}
        return frozenset(tag for tag, holds in holding.items() if holds)

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end

    @property
    def typed(self) -> str:
        return self.source[self.start : self.end]

    def start_of_word(self, place: int) -> int:
        """The place of a verb's stem, given that of an ending which cannot be cut from it."""
        while (
            self.words[place].startswith("-")
            and place
            and self.tokens[place - 1].end > self.tokens[place].start
        ):
            place -= 1
        return place

    def cut(self, start: int, end: int | None = None) -> "Part | None":
        tokens = self.tokens[start:end]
        pause, marked = Pause.NONE if start else self.pause, self.marked and end is None
        return replace(self, tokens=tokens, pause=pause, marked=marked) if tokens else None
