"""A player's name that was typed in another script than the guest list's. It only makes a likely move."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from partyhost.conversation.reading.english import talk
from partyhost.conversation.reading.languages import OTHERS, all_of
from partyhost.conversation.reading.lexicon import Lexicon
from partyhost.conversation.reading.talk.tokens import tokenize
from partyhost.conversation.reading.words import words_of_name

from .glossary import Sounds
from .grammar import Asked
from .vocabulary import named_in, vocabulary_for

_MOST_LETTERS = 160
_LONGEST_NAME = 6  # syllables
_LATIN = re.compile(r"(?<![A-Za-zÀ-ɏ'’])[A-Za-z]{3,}(?:-[A-Za-z]+)?(?![A-Za-zÀ-ɏ])")
_COMMON = all_of(talk.COMMON)


class Respelt(NamedTuple):
    text: str
    is_plain: bool  # it could hardly have been an ordinary word


def respelt(text: str, asked: Asked) -> Respelt | None:
    """With the listed name for each word that sounds like exactly one player on offer, if any does."""
    offered = {asked.cast.players[each.player] for each in asked.prompt.options if each.player}
    for lexicon in OTHERS if len(text) <= _MOST_LETTERS else ():
        if sounds := lexicon.glossary.sounds:
            respeller = _Respeller(lexicon, sounds, asked, offered)
            if (new := respeller.respell(text)) != text:
                return Respelt(new, respeller.is_plain)
    return None


class _Respeller:
    def __init__(self, lexicon: Lexicon, sounds: Sounds, asked: Asked, offered: Collection[str]) -> None:
        self._glossary, self._sounds, self._asked = lexicon.glossary, sounds, asked
        self._lexicon = lexicon
        self._phrases = vocabulary_for(lexicon, asked.grammar).glosses
        self._named = named_in(asked)
        firsts = [(word, name) for name in offered for word in words_of_name(name)[:1]]
        self._latin = [(word, name) for word, name in firsts if word.isascii()]
        self._own = [
            (form, name)
            for word, name in firsts
            if re.fullmatch(sounds.word, word)
            for form in filter(None, [word, self._glossary.given_name(word)])
        ]
        self.is_plain = False

    def respell(self, text: str) -> str:
        text = _LATIN.sub(self._from_latin, text) if self._own else text
        return re.sub(self._sounds.word, self._to_latin, text) if self._latin else text

    def _from_latin(self, found: re.Match[str]) -> str:
        typed = found[0].lower().replace("-", "")
        if typed in self._named or typed in _COMMON or typed in self._asked.known_words:
            return found[0]
        name = _only(name for word, name in self._own if self._sounds.alike(word, typed))
        self.is_plain |= bool(name)
        return name or found[0]

    def _to_latin(self, found: re.Match[str]) -> str:
        word = found[0]
        for size in range(min(len(word), _LONGEST_NAME), 0, -1):
            typed = word[:size]
            if not (after := self._sounds.after_a_name.match(found.string, found.start() + size)):
                continue
            if typed in self._named:
                break
            # 안 is "not" even beside Ann, but 하나 거 may be Hannah's.
            is_a_phrase = self._glossary.key(typed) in self._phrases
            if not (after["owns"] and typed[1:]) if is_a_phrase else self._is_a_word(typed):
                break
            if name := _only(name for first, name in self._latin if self._sounds.alike(typed, first)):
                self.is_plain |= bool(after["owns"])
                return name + word[size:]
        return word

    def _is_a_word(self, typed: str) -> bool:
        """Such as 엄마, which is "Mum" and not Emma."""
        tokens = tokenize(typed, self._lexicon)
        return len(tokens) == 1 and not self._lexicon.is_strange(tokens[0].text)


def _only(names: Iterable[str]) -> str:
    found = set(names)
    return found.pop() if len(found) == 1 else ""
