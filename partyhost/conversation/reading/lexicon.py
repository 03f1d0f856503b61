"""One language's words for the reader, under the same names as the English ones."""

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar

from partyhost import languages
from partyhost.languages.language import Language

from .english import talk
from .moves.glossary import NO_WORDS, Glossary

Words = TypeVar("Words")


class Lexicon:
    """`lexicon[talk.FILLERS]` is this language's `FILLERS`, or the English ones if it has none.

    The key is the English constant itself, so that mypy checks its name and knows the type of the result.
    It is found by identity: pass the constant, and never a copy or something built from it.

    A language's sets and dicts add to the English ones, since English always works. All else replaces them.
    """

    def __init__(
        self,
        language: Language,
        modules: Mapping[ModuleType, ModuleType],
        *,
        script: str = "",
        pieces: Callable[[str, bool], Sequence[tuple[str, str]]] | None = None,
        glossary: Glossary = NO_WORDS,
    ) -> None:
        """`modules` has its own module for each English one.

        `script` has its letters as they would go inside `[]` in a pattern, unless they are Latin. `pieces`
        cuts a word of those letters, and gives each piece as it was typed and in plain form.
        """
        self.language, self.script, self.pieces, self.glossary = language, script, pieces, glossary
        self._added: dict[int, Any] = {}
        self._whole: dict[int, Any] = {}
        self._either: dict[str, str] = {}
        for english, own in modules.items():
            for name, words in vars(own).items():
                if name.isupper() and not name.startswith("_"):
                    self._add(getattr(english, name), words, f"{english.__name__}.{name}")
        self._common = self[talk.COMMON]

    def _add(self, original: Any, words: Any, name: str) -> None:
        # Python has only one empty string, and may make one object of two equal constants.
        if original in ("", ()) or self._added.setdefault(id(original), words) is not words:
            raise ValueError(f"{name} needs a value that no other constant has, such as (?!its name)(?!).")
        self._whole[id(original)] = original | words if isinstance(original, frozenset | dict) else words

    def __getitem__(self, english: Words) -> Words:
        words: Words = self._whole.get(id(english), english)
        return words

    def own(self, english: Words) -> Words | None:
        """Only what this language gives under that name."""
        words: Words | None = self._added.get(id(english))
        return words

    def versions(self, english: Words) -> list[Words]:
        """Its own, if it has any, and then the English."""
        return [*filter(None, [self.own(english)]), english]

    def either(self, pattern: str) -> str:
        """One pattern for what this language's or the English one matches."""
        if pattern not in self._either:
            self._either[pattern] = f"(?:{'|'.join(self.versions(pattern))})"
        return self._either[pattern]

    @cached_property
    def own_words(self) -> frozenset[str]:
        """The common words, in plain form, that English does not have."""
        return self[talk.COMMON] - talk.COMMON

    def is_strange(self, word: str) -> bool:
        """Whether a word in plain form is neither an everyday one nor a number."""
        return word not in self._common and not word[0].isdecimal()


def mirrored(english: ModuleType, own: ModuleType) -> dict[ModuleType, ModuleType]:
    """Each module of the package `own`, by the English one of the same name."""
    names = [{module.name for module in pkgutil.iter_modules(each.__path__)} for each in (english, own)]
    pairs = {
        import_module(f"{english.__name__}.{name}"): import_module(f"{own.__name__}.{name}")
        for name in sorted(names[0] & names[1])
    }
    packages = [pair for pair in pairs.items() if all(hasattr(each, "__path__") for each in pair)]
    return pairs | {inner: its for pair in packages for inner, its in mirrored(*pair).items()}


ENGLISH = Lexicon(languages.ENGLISH, {})
