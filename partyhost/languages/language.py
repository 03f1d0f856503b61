"""What the product knows of a language, apart from its catalogue and the reader's words."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Language:
    code: str
    name: str  # as its speakers write it
    asked_for_as: tuple[str, ...]  # its names in each of our languages, for lists and texts
    abbreviations: tuple[str, ...] = ()  # what lists have for it, beside its code
    keywords: Mapping[str, str] = field(default_factory=dict)
    """Its word for each English keyword. Where bars part several, a translation may teach any of them.

    They are in messages that guests still hold, so add to these and take none away.
    """
    line_starts: Mapping[str, str] = field(default_factory=dict)
    """How it starts the `Reply` line of a question and the `Result` line of a game."""
    miswordings: Mapping[str, str] = field(default_factory=dict)
    """Patterns that no translation may hold, and why. In them, `{}` is any placeholder."""

    def words_for(self, keyword: str) -> list[str]:
        return self.keywords.get(keyword, keyword).split("|")
