"""Each language's words for the reader, and which language a message is in."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache, lru_cache

from partyhost import languages

from .english import talk
from .korean.lexicon import KOREAN
from .lexicon import ENGLISH, Lexicon
from .spanish.lexicon import SPANISH
from .words import LETTER, LONGEST_TEXT, fold

LEXICONS = {lexicon.language.code: lexicon for lexicon in (ENGLISH, SPANISH, KOREAN)}
OTHERS = tuple(lexicon for lexicon in LEXICONS.values() if lexicon is not ENGLISH)

_WORD = re.compile(rf"https?://\S+|({LETTER}+(?:'{LETTER}+)*)")
_FEWEST_TELLING = 2  # words


def lexicon_of(text: str) -> Lexicon:
    """By its own words. The reader's language settles only what they leave open."""
    return _lexicon_of(text[:LONGEST_TEXT], languages.active().code)


def in_any_language(pattern: str) -> str:
    """An English pattern or any language's own, for what is looked for before the language is known."""
    return "|".join(filter(None, [pattern, *(lexicon.own(pattern) for lexicon in OTHERS)]))


def likeliest_first(text: str) -> list[Lexicon]:
    """A command of a word or two, or one with a guest's own words in it, may be in any of the others."""
    likeliest = lexicon_of(text)
    others = [each for each in LEXICONS.values() if each is not likeliest and _has_letters_of(each, text)]
    return [likeliest, *others]


def all_of(words: frozenset[str]) -> frozenset[str]:
    return words.union(*(lexicon[words] for lexicon in OTHERS))


def clear_language(text: str, names: Collection[str]) -> str:
    """The code of the language that most of its words are in, and that nobody could have only borrowed."""
    named = {*_words(" ".join(names))}
    words = [word for word in _words(text) if word not in named]
    clear = [lexicon for lexicon in LEXICONS.values() if _is_clearly(lexicon, words)]
    return clear[0].language.code if len(clear) == 1 else ""


@lru_cache(maxsize=16)
def _lexicon_of(text: str, expected: str) -> Lexicon:
    words, as_typed = Counter(_words(text)), set(_WORD.findall(text))

    def lead(lexicon: Lexicon) -> float:
        """How far it is ahead of English. It wins a draw, since it reads English parts too."""
        is_expected = lexicon.language.code == expected
        own = {word for word in words if _is_only_in(lexicon, word)}
        count = sum(words[word] for word in (own if is_expected else own - lexicon[talk.IN_NAMES]))
        only_english = (_known(ENGLISH) & words.keys()) - _known(lexicon)
        english = sum(words[word] for word in (only_english - talk.IN_NAMES if is_expected else only_english))
        # Two words that might be in a name are enough in small letters, where nothing speaks for English.
        count += bool(lexicon[talk.OWN_MARKS].search(text)) + (len(own & as_typed) > 1 and not english)
        return count - english + 0.25 * (bool(count) + is_expected)

    best = max(OTHERS, key=lead)
    return best if lead(best) > 0 else ENGLISH


def _has_letters_of(lexicon: Lexicon, text: str) -> bool:
    is_latin = "".join(lexicon.language.keywords.values()).isascii()
    return is_latin or bool(lexicon[talk.OWN_SPELLING].search(text))


def _words(text: str) -> list[str]:
    """Without links, and without the English keywords, which every language uses."""
    found = _WORD.findall(text[:LONGEST_TEXT].replace("’", "'"))
    return [fold(word).replace("'", "") for word in found if word and word not in talk.KEYWORDS]


@cache
def _known(lexicon: Lexicon) -> frozenset[str]:
    """The words that are typed in it, and so not the English plain forms that they are read as."""
    if lexicon is ENGLISH:
        return talk.COMMON.union(talk.SPELLINGS)
    typed = [*(lexicon.own(talk.COMMON) or ()), *(lexicon.own(talk.SPELLINGS) or ())]
    return frozenset(word for each in typed for word in fold(each).split())


def _is_only_in(lexicon: Lexicon, word: str) -> bool:
    if lexicon is ENGLISH:
        return word in _known(ENGLISH) and not any(word in _known(other) for other in OTHERS)
    is_listed = word in _known(lexicon) and word not in _known(ENGLISH)
    return is_listed or bool(lexicon[talk.OWN_SPELLING].search(word))


def _is_clearly(lexicon: Lexicon, words: Sequence[str]) -> bool:
    has_grammar = [word for word in words if lexicon[talk.OWN_GRAMMAR].search(word)]
    known = [word for word in words if word in _known(lexicon) or word in has_grammar]
    idle = lexicon[talk.IN_NAMES] | lexicon[talk.BORROWED]
    telling = [word for word in known if _is_only_in(lexicon, word) and word not in idle]
    if not telling or any(_is_only_in(ENGLISH, word) for word in words if lexicon is not ENGLISH):
        return len(telling) > _FEWEST_TELLING and len(known) * 3 >= len(words) * 2
    # A word that ends as only a sentence does speaks for the two before it, which we need not know.
    count = len(known) + 2 * len({*has_grammar} - idle)
    return count >= _FEWEST_TELLING and count * 2 >= len(words)
