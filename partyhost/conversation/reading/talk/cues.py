"""Scores. A meaning gets the weight of its best cue, less a cost for each word that it leaves unexplained.

So "count me in" is sure, "count me in for the raffle tickets" only likely, and "don't count me in" neither.
"""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from partyhost.conversation.reading.english import talk
from partyhost.conversation.reading.lexicon import ENGLISH, Lexicon

from .parts import Part
from .tokens import tokenize

SURE = 10
LIKELY = 5
_MOST_FOR_STRANGE_WORDS = 7


class _Condition(NamedTuple):
    """It holds if any tag of `present` is there, or any of `absent` is not."""

    present: frozenset[str]
    absent: frozenset[str]

    @classmethod
    def of(cls, written: str) -> "_Condition":
        tags = written.split("|")
        return cls(
            frozenset(tag for tag in tags if not tag.startswith("!")),
            frozenset(tag[1:] for tag in tags if tag.startswith("!")),
        )


class Cue:
    """Regular expressions over a part's tokens, in which `<name>` stands for one of `talk.CLASSES`.

    `when` lists the tags that must hold: `a|b` for either, and `!a` for one that must not.
    """

    def __init__(self, weight: int, *patterns: str, when: str = "") -> None:
        self.weight, self.patterns = weight, patterns
        self._compiled: re.Pattern[str] | None = None
        self._conditions = [_Condition.of(each) for each in when.split()]

    def _compile(self, lexicon: Lexicon) -> re.Pattern[str]:
        classes = lexicon[talk.CLASSES] | talk.CLASSES
        either = re.sub(r"<(\w+)>", lambda name: f"(?:{classes[name[1]]})", "|".join(self.patterns))
        # Starting with the gap before a word lets a search skip the places inside words, in half the time.
        self._compiled = re.compile(rf"[\n ](?:{either})(?!\S)", re.MULTILINE)
        return self._compiled

    def match(self, part: Part, tags: Collection[str] = ()) -> range | None:
        """What this English cue finds, or the one of the same name in the part's language."""
        for cue in part.versions(self):
            if found := cue.find(part, tags):
                return found
        return None

    def holds(self, tags: Collection[str]) -> bool:
        for present, absent in self._conditions:
            if present.isdisjoint(tags) and absent.issubset(tags):
                return False
        return True

    def find(self, part: Part, tags: Collection[str] = ()) -> range | None:
        """The places of the tokens that it matches, with or without the part's fillers."""
        if self._conditions and not self.holds(tags):
            return None
        regex = self._compiled or self._compile(part.lexicon)
        for line, places in part.lines:
            if found := regex.search("\n" + line):
                first, last = line.count(" ", 0, found.start()), line.count(" ", 0, found.end() - 1)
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
        self._in_favour = [cue for cue in cues if cue.weight > 0]
        self._against = [cue for cue in cues if cue.weight < 0]

    def score(self, part: Part, tags: Collection[str]) -> Score:
        """By these English cues, or by those of the same name in the part's language."""
        if part.lexicon is ENGLISH:
            return self.own_score(part, tags)
        scores = [cues.own_score(part, tags) for cues in part.versions(self)]
        return max(scores, key=lambda score: score.points, default=Score())

    def own_score(self, part: Part, tags: Collection[str]) -> Score:
        """By these very cues, whatever the part's language."""
        tags = part.tags.union(tags)
        found = [(cue.weight, at) for cue in self._in_favour if (at := cue.find(part, tags))]
        if not found:
            return Score()
        weight, best = max(found, key=lambda match: match[0])
        explained = {place for _weight, places in found for place in places}
        left = [word for place, word in enumerate(part.words) if place not in explained]
        strange = self.strange * sum(map(part.lexicon.is_strange, left))
        doubts = sum(self.doubts.get(word, 0) for word in set(left))
        doubts += sum(self.before.get(word, 0) for word in set(part.words[: best.start]))
        against = sum(cue.weight for cue in self._against if cue.find(part, tags))
        return Score(weight + against - doubts - min(strange, _MOST_FOR_STRANGE_WORDS * self.strange), best)


def uncommon_words(text: str, lexicon: Lexicon = ENGLISH) -> set[str]:
    words = (token.text for token in tokenize(text, lexicon))
    return {word.removesuffix("s") for word in words if lexicon.is_strange(word)}
