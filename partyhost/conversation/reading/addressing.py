"""Which of the guests who share a phone a text speaks for."""

import re
from collections.abc import Collection, Mapping

from . import english
from .moves.grammar import Grammar, card_words_of, words_of
from .moves.vocabulary import opens_with_foreign_move
from .numbers import cardinal
from .people import People
from .words import phrases, split, split_reply, texts_of

_GAP = re.compile(r"\s*[:,;.!>–—-]+\s*|\s+")
_LEAD_IN = re.compile(r"\W*(?:(?:for|from|this is|it['’]?s)\s+)?", re.IGNORECASE)
_SAYS = re.compile(r"(?:says|said|here)\b[\s:,.-]*", re.IGNORECASE)
_LONGEST_ADDRESS = 80  # characters, for the name and what leads up to it
_NO_ANSWER = english.PLEASANTRIES | english.WISHES | phrases("it is, then")


def addressed_to(
    text: str, names: Mapping[str, str], grammars: Mapping[str, Grammar], keywords: Collection[str]
) -> tuple[str | None, str]:
    """The key of the guest that a leading name picks, and the rest of the text; else None and the text."""
    known = english.KNOWN_WORDS.union(words_of(grammars), keywords)
    people = People(names, known)
    lead_in = _LEAD_IN.match(text, 0, _LONGEST_ADDRESS)
    start = lead_in.end() if lead_in else 0
    # The longest name first, so that "Tim Lee: left" leaves no "Lee" behind.
    for gap in reversed(list(_GAP.finditer(text, start, _LONGEST_ADDRESS))):
        name = split(text[start : gap.start()])
        keys, size = people.named(name)
        if not name or size != len(name):
            continue
        if gap[0] in ("-", " ") and people.named(split(text[start:]))[1] > size:
            break
        rest = text[gap.end() :]
        says = _SAYS.match(rest)
        rest = rest[says.end() :] if says else rest
        marked = bool(gap[0].strip()) or "\n" in gap[0] or bool(says)
        marked = marked or opens_with_foreign_move(rest, grammars)
        if (
            len(keys) == 1
            and not name[-1].possessive
            and _is_message(rest, name[0].text, known | card_words_of(grammars), marked=marked)
        ):
            return min(keys), rest.strip()
        break
    return None, text


def _is_message(rest: str, name: str, known: Collection[str], *, marked: bool) -> bool:
    words = texts_of(split_reply(rest))
    if not words:
        return marked and rest.strip() in ("?", "👍")
    if english.longest(_NO_ANSWER, words) == len(words):
        return False
    if marked:
        return True
    # With only a space after the name, what follows must not be a surname, an initial or the same sentence.
    if (len(words) == 1 and len(words[0]) == 1 and words[0].isalpha()) or words[0] in ("and", "or", "nor"):
        return False
    if name in ("will", "may", "can") and words[0] in ("i", "we", "you", "it", "do", "the", "this", "that"):
        return False
    return words[0] in known or cardinal(words) is not None
