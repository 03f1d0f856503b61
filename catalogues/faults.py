"""What can be wrong with one translation."""

import re
from collections import Counter
from collections.abc import Iterator

from babel.messages import Message

from partyhost.languages import ENGLISH
from partyhost.languages.language import Language

_PLACEHOLDER = re.compile(r"%%|%(?:\(\w+\))?[-#0-9.]*[a-z]|\{\w*(?:[!:.][^{} ]*)?\}")
_TAG = re.compile(r"</?[a-z][^<>]*>")
_RESERVED = ("STOP", "START", "OK")
# Beside GET, POST is the HTTP method.
_NOT_ALWAYS_A_KEYWORD = re.compile(r"GET.*POST")


def faults_of(message: Message, language: Language) -> Iterator[str]:
    originals, translations = _forms(message.id), _forms(message.string)
    if not all(translations) or message.fuzzy:
        yield "is not translated"
        return
    for place, translation in enumerate(translations):
        # A language with one form says the plural. Otherwise the first form may name its count or not.
        is_singular = place == 0 and len(translations) > 1
        found = [list(_differences(original, translation, language)) for original in originals]
        yield from min(found, key=len) if is_singular else found[-1]


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def _differences(original: str, translation: str, language: Language) -> Iterator[str]:
    if _placeholders(original) != _placeholders(translation):
        yield "has other placeholders"
    elif "%" in _PLACEHOLDER.sub("", translation) and "%" not in _PLACEHOLDER.sub("", original):
        yield "has a stray %"
    elif {*"{}"} & {*_PLACEHOLDER.sub("", translation)} - {*_PLACEHOLDER.sub("", original)}:
        yield "has a stray brace"
    if Counter(_TAG.findall(original)) != Counter(_TAG.findall(translation)):
        yield "has other HTML tags"
    for keyword in _keywords_in(original, language):
        if not any(word in translation for word in language.words_for(keyword)):
            yield f"does not teach {keyword} as {' or '.join(language.words_for(keyword))}"
    for word, ours in language.line_starts.items():
        if translation.startswith(ours) and not original.startswith(ENGLISH.line_starts[word]):
            yield f"starts with {ours}, as only a {word} line may"
        if re.match(f"{word}[ :]", original) and not translation.startswith(ours):
            yield f"does not start with {ours}"
    shape = _PLACEHOLDER.sub(lambda found: _stand_in(found[0], language), _TAG.sub("", translation))
    for pattern, fault in language.miswordings.items():
        if re.search(pattern, shape):
            yield fault


def _stand_in(placeholder: str, language: Language) -> str:
    name = re.match(r"(?:%\(|\{)(\w+)", placeholder)
    return language.known_endings.get(name[1], "{}") if name else "{}"


def _placeholders(text: str) -> tuple[set[str], list[str]]:
    """Those with names may move or repeat, and those without may not."""
    found = [each for each in _PLACEHOLDER.findall(text) if each != "%%"]
    named = {each for each in found if re.match(r"%\(|\{\w", each)}
    return named, [each for each in found if each not in named]


def _keywords_in(original: str, language: Language) -> set[str]:
    if _NOT_ALWAYS_A_KEYWORD.search(original):
        return set()
    longest_first = sorted([*language.keywords, *_RESERVED], key=len, reverse=True)
    return set(re.findall(rf"\b(?:{'|'.join(longest_first)})\b", original))
