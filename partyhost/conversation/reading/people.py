"""The ways in which a reply can name a player."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from .english import PLEASANTRIES, POLITENESS, longest
from .languages import OTHERS
from .words import Pause, Phrase, Word, texts_of, visible, words_of_name

_WHOLE, _PART, _PLURAL = range(3)
_TITLES = {"mr", "mrs", "ms", "miss", "dr", "jr", "sr", "de", "van", "von", "la", "of"}
_LONGEST_NAME = 8


class People:
    """A table's names. Everybody is in it, on offer or not, so that no name is bent into another."""

    def __init__(self, names: Mapping[str, str], known: Collection[str]) -> None:
        """`known` are the ordinary words, which do not name anybody as a part of a name."""
        self._names, self._known = names, known
        self._ways: dict[Phrase, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
        self.words: set[str] = set()
        for key, name in names.items():
            parts = words_of_name(name)[:_LONGEST_NAME]
            self.words.update(parts)
            for rank, way in _ways_to_write(parts, known):
                self._ways[way][rank].add(key)

    @property
    def ways(self) -> Collection[Phrase]:
        return self._ways.keys()

    def named(self, words: Sequence[Word]) -> tuple[frozenset[str], int]:
        """Whom the first words could mean, and how many words that takes."""
        texts = texts_of(words[:_LONGEST_NAME])
        for size in range(len(texts), 0, -1):
            ranks = self._ways.get(texts[:size])
            if ranks and (min(ranks) == _WHOLE or _hang_together(words, size, self._known)):
                return self._closest(ranks[min(ranks)], words[:size]), size
        return frozenset(), 0

    def _closest(self, keys: set[str], words: Sequence[Word]) -> frozenset[str]:
        """Prefers a name that was typed exactly, since José and Jose can sit at one table."""
        typed = " ".join(word.typed for word in words).casefold()
        return frozenset({key for key in keys if visible(self._names[key]).casefold() == typed} or keys)


def _ways_to_write(parts: Phrase, known: Collection[str]) -> Iterator[tuple[int, Phrase]]:
    if not parts:
        return
    yield _WHOLE, parts
    ways = [parts, ("".join(parts),), parts[::-1]]
    for place, part in enumerate(parts):
        if part in _TITLES or (place and (len(part) < 2 or part.isdecimal() or part in known)):
            continue
        ways += [(part,), parts[: place + 1], parts[place:]]
        for later in parts[place + 1 :]:
            ways += [(part, later), (part, later[:1]), (part, later[:2]), (part, later[:3])]
    ways += [(given,) for lexicon in OTHERS if (given := lexicon.glossary.given_name(parts[0]))]
    for way in ways:
        yield _PART, way
        if len(way[-1]) > 2 and way[-1] + "s" not in known:
            yield _PLURAL, (*way[:-1], way[-1] + "s")


def _hang_together(words: Sequence[Word], size: int, known: Collection[str]) -> bool:
    """False for "Ben, I" and "Ben I think", which do not mean Ben Ito."""
    if any(word.pause for word in words[1:size]):
        return False
    last, rest = words[size - 1], words[size:]
    if size == 1 or last.text not in known or last.possessive or not rest:
        return True
    return rest[0].pause > Pause.NONE or longest(POLITENESS | PLEASANTRIES, texts_of(rest)) > 0
