"""Finds names, links and the starts of our own lines in text of any of our languages."""

import re
from collections.abc import Callable

from partyhost.languages import LANGUAGES
from partyhost.languages.style import Voice


def in_any(part: Callable[[Voice], str]) -> str:
    """One pattern for that part of every language's voice."""
    return "(?:{})".format("|".join(part(language.voice) for language in LANGUAGES.values()))


def line_start(english: str) -> str:
    """A pattern for the first word of the "Reply" or "Result" line."""
    words = (language.line_starts[english].rstrip(":") for language in LANGUAGES.values())
    return "(?:{})".format("|".join(map(re.escape, words)))


def as_a_word(pattern: str) -> str:
    """Like `\\b` on each side, but it also finds Cleo in "Cleo님이"."""
    start, end = in_any(lambda voice: voice.word_start), in_any(lambda voice: voice.word_end)
    return rf"(?:(?<!\w)|{start})(?:{pattern})(?:(?!\w)|{end})"


def short_forms(word: str) -> list[str]:
    """The word of a name, and any part of it that is a name by itself, such as 민수 in 김민수."""
    return [word, *re.findall(in_any(lambda voice: voice.short_name), word)]


def parts_of_name(name: str) -> list[str]:
    """A pattern for each word and short form of the name, which also finds its plural."""
    return [as_a_word(f"{form}s?") for word in re.findall(r"\w{2,}", name) for form in short_forms(word)]


def bare_link(link: str) -> str:
    """Without a particle that was written on to its end."""
    return re.sub(in_any(lambda voice: voice.after_a_link), "", link)
