"""What the product knows of a language, apart from its catalogue and the reader's words."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from partyhost.languages.style import Style, Voice


@dataclass(frozen=True)
class Asking:
    """The words that may go with a language's name in a request for it.

    Each is a pattern for text in lower case and without accents, where § stands for the name.
    """

    itself: str = ""  # the word "language"
    courtesies: str = ""  # leave open what the name is a name of: "Korean please" could choose a gift
    telling: str = ""  # show that a language is meant
    fillers: str = ""  # count only beside those
    refusals: str = ""  # turn a language down


@dataclass(frozen=True)
class Language:
    code: str
    name: str  # as its speakers write it
    asked_for_as: tuple[str, ...]  # its names in each of our languages, for lists and texts
    style: Style
    voice: Voice
    abbreviations: tuple[str, ...] = ()  # what lists have for it, beside its code
    asking: Asking = Asking()
    keywords: Mapping[str, str] = field(default_factory=dict)
    """Its word for each English keyword. Where bars part several, a translation may teach any of them.

    They are in messages that guests still hold, so add to these and take none away.
    """
    extra_segments: int = 0
    """What a page of a list is given, when the language's letters cut its segments to 70 characters."""
    cost: float = 1
    cost_without_accents: float | None = None
    """A whole game's segments, as a multiple of English ones. The `languages` benchmark measures them."""
    line_starts: Mapping[str, str] = field(default_factory=dict)
    """How it starts the `Reply` line of a question and the `Result` line of a game."""
    miswordings: Mapping[str, str] = field(default_factory=dict)
    """Patterns that no translation may hold, and why. In them, `{}` is any placeholder."""
    known_endings: Mapping[str, str] = field(default_factory=dict)
    """Placeholders that only our own words fill, each with a word that ends as all of those do."""

    def words_for(self, keyword: str) -> list[str]:
        return self.keywords.get(keyword, keyword).split("|")
