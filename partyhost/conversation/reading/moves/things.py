"""Gifts named in a reply. Only those that the question shows: matching a wrapped one would give it away."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from partyhost.conversation.prompt import Option
from partyhost.conversation.reading import english
from partyhost.conversation.reading.numbers import cardinal
from partyhost.conversation.reading.words import Phrase, words_of_name

_SMALL_TALK = english.PLEASANTRIES | english.YES | english.POLITENESS


class Things:
    def __init__(self, options: Sequence[Option], known: Collection[str]) -> None:
        self._known = known
        self.words: set[str] = set()
        self._by_stem: dict[str, dict[Option, Phrase]] = defaultdict(dict)
        for option in options:
            name = words_of_name(option.thing)
            if name not in _SMALL_TALK:
                self.words.update(filter(self.is_distinctive, name))
                for word in name:
                    self._by_stem[word.removesuffix("s")][option] = name

    def named(self, texts: Phrase) -> tuple[tuple[Option, ...], int]:
        """What the first words name, as a whole name or a run with a distinctive word, and their count."""
        sharing = self._by_stem.get(texts[0].removesuffix("s"), {})
        runs = [(option, len(name), _shared_run(texts, name)) for option, name in sharing.items()]
        runs = [
            (o, whole, n) for o, whole, n in runs if n == whole or any(map(self.is_distinctive, texts[:n]))
        ]
        size = max((shared for _, _, shared in runs), default=0)
        exact = tuple(option for option, whole, shared in runs if shared == whole == size)
        return exact or tuple(option for option, _, shared in runs if shared == size), size

    def is_distinctive(self, word: str) -> bool:
        if word in self._known or (word,) in english.VAGUE_WORDS or cardinal((word,)):
            return False
        return len(word) > 2 or not word.isascii()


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
