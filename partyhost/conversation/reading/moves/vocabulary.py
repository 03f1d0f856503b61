"""What a language's phrases mean at one question: "paso" may be a pass or a step."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from partyhost.conversation.reading.languages import OTHERS
from partyhost.conversation.reading.lexicon import Lexicon
from partyhost.conversation.reading.words import Phrase, split_reply, texts_of, words_of_name

from .glossary import Key
from .grammar import Asked, Grammar, words_of

_LONGEST_WORD = 12  # units


class Vocabulary(NamedTuple):
    glosses: Mapping[Key, str]
    starts: frozenset[Phrase]  # every start of a phrase, so that a search can stop early
    choosing: frozenset[str]  # the glosses that are this question's own
    keywords: Mapping[str, str]  # the answers that a typo may be mended towards, with their glosses


@lru_cache(maxsize=16)  # Each holds a copy of a whole glossary.
def vocabulary_for(lexicon: Lexicon, grammar: Grammar) -> Vocabulary:
    glossary, language = lexicon.glossary, lexicon.language
    own = [gloss for gloss in glossary.game_keys if grammar.knows(gloss)]
    glosses = glossary.glosses | {key: gloss for gloss in own[::-1] for key in glossary.game_keys[gloss]}
    taught = {
        word: keyword.lower()
        for keyword in language.keywords
        if grammar.has_verb(keyword.lower())
        for word in language.words_for(keyword)
    }
    glosses |= {glossary.key(word): gloss for word, gloss in taught.items()}
    return Vocabulary(
        glosses,
        _starts_in(lexicon),
        frozenset([*own, *taught.values()]),
        {word.lower(): gloss for word, gloss in taught.items() if gloss not in grammar.for_good},
    )


@cache
def _starts_in(lexicon: Lexicon) -> frozenset[Phrase]:
    """Of its phrases at any question, since a set for each question would take half a megabyte."""
    glossary, language = lexicon.glossary, lexicon.language
    keys = [*glossary.glosses, *(key for listed in glossary.game_keys.values() for key in listed)]
    keys += [glossary.key(word) for keyword in language.keywords for word in language.words_for(keyword)]
    return starts_of(key.units for key in keys)


def starts_of(phrases: Iterable[Phrase]) -> frozenset[Phrase]:
    return frozenset(phrase[:size] for phrase in phrases for size in range(1, len(phrase) + 1))


def named_in(asked: Asked) -> set[str]:
    """The words of the players' and gifts' names, which say nothing of a reply's language."""
    names = [*asked.cast.players.values(), asked.prompt.held, *(each.thing for each in asked.prompt.options)]
    words = [word for name in names for word in words_of_name(name)]
    return {*words, *(lexicon.glossary.given_name(word) for word in words for lexicon in OTHERS)}


def has_a_verb(text: str, grammars: Mapping[str, Grammar]) -> bool:
    """Whether it has a word for a move at any of a game's questions, in any language."""
    return not words_of(grammars).isdisjoint(texts_of(split_reply(text))) or any(
        grammar.has_verb(gloss.removeprefix("i "))
        for gloss in _glosses_in(text, grammars)
        for grammar in grammars.values()
    )


def opens_with_foreign_move(text: str, grammars: Mapping[str, Grammar]) -> bool:
    """Whether its first word is another language's verb or number."""
    first = "".join(text.split()[:1])
    glosses = list(_glosses_in(first, grammars))
    return bool(glosses) and (has_a_verb(first, grammars) or any(map(str.isdecimal, "".join(glosses))))


def _glosses_in(text: str, grammars: Mapping[str, Grammar]) -> Iterator[str]:
    """Of each word that is a phrase, or is a phrase or digits and then a suffix."""
    for lexicon in OTHERS:
        glossary = lexicon.glossary
        tables = [vocabulary_for(lexicon, grammar).glosses for grammar in grammars.values()]
        for word in {*texts_of(split_reply(glossary.readable(text)))}.difference(glossary.also_english):
            units = tuple(glossary.units(word))[:_LONGEST_WORD]
            yield from (table[Key(units)] for table in tables if Key(units) in table)
            for end in range(1, len(units)):
                stem = units[:end]
                if Key(units[end:], True) in glossary.glosses:
                    yield from (table[Key(stem)] for table in tables if Key(stem) in table)
                    yield from filter(str.isdecimal, stem)
