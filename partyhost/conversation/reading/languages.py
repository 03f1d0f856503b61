"""Each language's words for the reader, and which language a message is in."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Sequence
from functools import cache, lru_cache
from typing import TypeVar

from partyhost import languages

from .english import talk
from .korean.lexicon import KOREAN
from .lexicon import ENGLISH, Lexicon
from .spanish.lexicon import SPANISH
from .words import LETTERS, LONGEST_TEXT, fold

Found = TypeVar("Found", bound=Hashable)

LEXICONS = {lexicon.language.code: lexicon for lexicon in (ENGLISH, SPANISH, KOREAN)}
OTHERS = tuple(lexicon for lexicon in LEXICONS.values() if lexicon is not ENGLISH)

_WORD = re.compile(rf"https?://\S+|({LETTERS}(?:'{LETTERS})*)")
_FEWEST_TELLING = 2  # words


def lexicon_of(text: str) -> Lexicon:
    """The language that the text's words are in. The active language only breaks a tie."""
    return _lexicon_of(text[:LONGEST_TEXT], languages.active().code)


def in_any_language(pattern: str) -> str:
    """An English pattern or any language's own, for what is looked for before the language is known."""
    return "|".join(filter(None, [pattern, *(lexicon.own(pattern) for lexicon in OTHERS)]))


def likeliest_first(text: str) -> list[Lexicon]:
    """Every language that it could be in, since a command may be too short to show its own."""
    likeliest = lexicon_of(text)
    others = [each for each in LEXICONS.values() if each is not likeliest and _has_letters_of(each, text)]
    return [likeliest, *others]


def first_found(text: str, read: Callable[[Lexicon], Found | None]) -> Found | None:
    """What `read` finds with the likeliest lexicon that finds anything.

    Telling a long text's language costs more than most searches, so it is done only if they disagree.
    """
    tried = (each for each in LEXICONS.values() if _has_letters_of(each, text))
    found = {lexicon: result for lexicon in tried if (result := read(lexicon))}
    if len(set(found.values())) < 2:
        return next(iter(found.values()), None)
    return next(found[lexicon] for lexicon in likeliest_first(text) if lexicon in found)


def all_of(words: frozenset[str]) -> frozenset[str]:
    """An English set of words, with those of every other language."""
    return words.union(*(lexicon[words] for lexicon in OTHERS))


def clear_language(text: str, names: Collection[str]) -> str:
    """The code of the language that most of its words are in, or "". Names and "gracias" show nothing."""
    named = {*_words(" ".join(names))}
    words = [word for word in _words(text) if word not in named]
    clear = [lexicon for lexicon in LEXICONS.values() if _is_clearly(lexicon, words)]
    return clear[0].language.code if len(clear) == 1 else ""


@lru_cache(maxsize=16)
def _lexicon_of(text: str, expected: str) -> Lexicon:
    words = Counter(_words(text))

    def lead(lexicon: Lexicon) -> float:
        """How far it is ahead of English. It wins a tie, since it reads English parts too."""
        is_expected = lexicon.language.code == expected
        own = _only_in(lexicon, words)
        count = sum(words[word] for word in (own if is_expected else own - lexicon[talk.IN_NAMES]))
        only_english = _known(ENGLISH).intersection(words) - _known(lexicon)
        english = sum(words[word] for word in (only_english - talk.IN_NAMES if is_expected else only_english))
        # Two words that might be in a name are enough in small letters, where nothing speaks for English.
        has_two = not english and len(own) > 1 and len(own.intersection(_WORD.findall(text))) > 1
        count += bool(lexicon[talk.OWN_MARKS].search(text)) + has_two
        return count - english + 0.25 * (bool(count) + is_expected)

    leads = {lexicon: lead(lexicon) for lexicon in OTHERS}
    best = max(leads, key=leads.__getitem__)
    return best if leads[best] > 0 else ENGLISH


def _has_letters_of(lexicon: Lexicon, text: str) -> bool:
    return not lexicon.script or bool(lexicon[talk.OWN_SPELLING].search(text))


def _words(text: str) -> list[str]:
    """Without links, and without the English keywords, which every language uses."""
    found = _WORD.findall(text[:LONGEST_TEXT].replace("’", "'"))
    return fold(" ".join([word for word in found if word not in talk.KEYWORDS])).replace("'", "").split()


@cache
def _known(lexicon: Lexicon) -> frozenset[str]:
    """Its everyday words as people type them, without the English plain forms that some are read as."""
    if lexicon is ENGLISH:
        return talk.COMMON.union(talk.SPELLINGS)
    typed = [*(lexicon.own(talk.COMMON) or ()), *(lexicon.own(talk.SPELLINGS) or ())]
    return frozenset(word for each in typed for word in fold(each).split())


def _only_in(lexicon: Lexicon, words: Collection[str]) -> frozenset[str]:
    """Those of the words that tell this language from English, or English from all the others."""
    listed = _known(lexicon).intersection(words)
    if lexicon is ENGLISH:
        return listed.difference(*map(_known, OTHERS))
    return (listed - _known(ENGLISH)).union(filter(lexicon[talk.OWN_SPELLING].search, words))


def _is_clearly(lexicon: Lexicon, words: Sequence[str]) -> bool:
    distinct = set(words)
    has_grammar = set(filter(lexicon[talk.OWN_GRAMMAR].search, distinct))
    known_words = has_grammar | (_known(lexicon) & distinct)
    idle = lexicon[talk.IN_NAMES] | lexicon[talk.BORROWED]
    telling_words = _only_in(lexicon, known_words) - idle
    known, telling = (sum(map(each.__contains__, words)) for each in (known_words, telling_words))
    if not telling or (lexicon is not ENGLISH and _only_in(ENGLISH, distinct)):
        return telling > _FEWEST_TELLING and known * 3 >= len(words) * 2
    # A word that ends as only a sentence does speaks for the two before it, which we need not know.
    count = known + 2 * len(has_grammar - idle)
    return count >= _FEWEST_TELLING and count * 2 >= len(words)
