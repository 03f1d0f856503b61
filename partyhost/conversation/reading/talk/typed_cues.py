"""Cues over all of a part's words as they were typed, for set phrases whose verb's ending says who acts."""

import re
from collections.abc import Collection
from functools import cached_property, lru_cache

from partyhost.conversation.reading.words import fold

from .cues import Cue
from .parts import Part


class Typed(Cue):
    """Its patterns match a whole part, without case or accents. Kinds such as NAME stand as in any cue."""

    gap = " "

    @cached_property
    def _whole(self) -> re.Pattern[str]:
        return re.compile("|".join(self.patterns))

    def find(self, part: Part, tags: Collection[str] = ()) -> range | None:
        ways = (part.typed_words, _unbroken(part.source))
        is_found = self.holds(tags) and any(
            self._whole.fullmatch(self.gap.join(each)) for each in ways if each
        )
        return range(len(part.tokens)) if is_found else None


class Unspaced(Typed):
    """For a language whose spaces people put where they like. Its patterns have none."""

    gap = ""


@lru_cache(maxsize=16)
def _unbroken(message: str) -> list[str]:
    """A message with no mark inside but a colon may be one phrase, though it was cut in two."""
    found = re.fullmatch(r"\W*([\w :]{1,80})\W*", message)
    return fold(found[1]).replace(":", " ").split() if found else []
