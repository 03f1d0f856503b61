"""Scores. A meaning gets the weight of its best cue, less a cost for each word that it leaves unexplained.

So "count me in" is sure, "count me in for the raffle tickets" only likely, and "don't count me in" neither.
"""

import re
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import NamedTuple

from partyhost.conversation.reading.english import talk

from .parts import Part
from .tokens import tokenize

SURE = 10
LIKELY = 5
_MOST_FOR_STRANGE_WORDS = 7


class Cue:
    """Regular expressions over a part's tokens, in which `<name>` stands for one of `talk.CLASSES`.

    `when` lists the tags that must hold: `a|b` for either, and `!a` for one that must not.
    """

    def __init__(self, weight: int, *patterns: str, when: str = "") -> None:
        self.weight, self._patterns = weight, patterns
        self._conditions = [condition.split("|") for condition in when.split()]

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        either = re.sub(r"<(\w+)>", lambda name: f"(?:{talk.CLASSES[name[1]]})", "|".join(self._patterns))
        return re.compile(rf"(?<!\S)(?:{either})(?!\S)")

    def match(self, part: Part, tags: Collection[str] = ()) -> range | None:
        """The places of the tokens that it matches, with or without the part's fillers."""
        for either in self._conditions:
            if not any((tag.lstrip("!") in tags) != tag.startswith("!") for tag in either):
                return None
        for line, places in part.lines:
            if found := self._regex.search(line):
                first, last = line.count(" ", 0, found.start()), line.count(" ", 0, found.end())
                return range(places[first], places[last] + 1)
        return None


class Score(NamedTuple):
    points: int = 0
    places: range = range(0)


class Cues:
    """All that speaks for one meaning, and with a negative weight against it.

    Unless a cue explains it, a word costs what `doubts` says, what `before` says if it comes before the best
    cue, and `strange` if it is uncommon.
    """

    def __init__(
        self,
        *cues: Cue,
        doubts: Mapping[str, int] | None = None,
        before: Mapping[str, int] | None = None,
        strange: int = 1,
    ) -> None:
        self.cues, self.doubts, self.before, self.strange = cues, doubts or {}, before or {}, strange

    def score(self, part: Part, tags: Collection[str]) -> Score:
        tags = part.tags.union(tags)
        found = [(cue.weight, at) for cue in self.cues if cue.weight > 0 and (at := cue.match(part, tags))]
        if not found:
            return Score()
        weight, best = max(found, key=lambda match: match[0])
        explained = {place for _weight, places in found for place in places}
        left = [word for place, word in enumerate(part.words) if place not in explained]
        strange = self.strange * sum(map(is_strange, left))
        doubts = sum(self.doubts.get(word, 0) for word in set(left))
        doubts += sum(self.before.get(word, 0) for word in set(part.words[: best.start]))
        against = sum(cue.weight for cue in self.cues if cue.weight < 0 and cue.match(part, tags))
        return Score(weight + against - doubts - min(strange, _MOST_FOR_STRANGE_WORDS * self.strange), best)


def is_strange(word: str) -> bool:
    return word not in talk.COMMON and not word[0].isdecimal()


def uncommon_words(text: str) -> set[str]:
    return {token.text.removesuffix("s") for token in tokenize(text) if is_strange(token.text)}
