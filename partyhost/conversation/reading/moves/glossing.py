"""A reply in another language, put into the English words that the reader knows, so that one reader serves.

Names, digits, English and unknown words stay as they were typed.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from partyhost.conversation.reading import english
from partyhost.conversation.reading.english import talk
from partyhost.conversation.reading.languages import OTHERS
from partyhost.conversation.reading.lexicon import Lexicon
from partyhost.conversation.reading.numbers import SMALL, ordinal
from partyhost.conversation.reading.words import Word, split, visible

from .glossary import Glossary, Key
from .grammar import Asked
from .pieces import Cutter, Piece
from .vocabulary import named_in, vocabulary_for

_MOST_LETTERS = 160
_MOST_LINES = 6
_QUOTES = re.compile(r"[\"“”„«»「」『』]|(?<![A-Za-zÀ-ɏ])['‘’]|['‘’](?![A-Za-z])")
_OPENED_QUESTION = re.compile(r"¿+([^?\n]*)\??")
_MARK = re.compile(r"(?<!\S)[A-Z]+(?!\S)")
_VERB_WRITTEN = re.compile(r"i (?!want|choose|perhaps)(\w+)")
# What stands for "just kidding" and "my mistake" leaves no move when nothing follows it.
_TAKEN_BACK = re.compile(r", *actually(?:\W|lol)*$")
_SMALL_WORDS = ("the", "THE", "with", "of")
_NO_MOVE = "later"


class Glossed(NamedTuple):
    texts: tuple[str, ...]
    """Two where a name is also a word, as 하나 is "one": as the name, and as the word."""
    is_foreign: bool = False


def gloss(text: str, asked: Asked) -> Glossed:
    """`text` is the guest's own words, without a greeting or a signature."""
    words = split(text[:_MOST_LETTERS])
    named = named_in(asked)
    leads = {lexicon: _lead(lexicon, words, named, asked) for lexicon in OTHERS}
    lexicon = max(leads, key=lambda each: leads[each])
    if leads[lexicon] <= 0:
        return Glossed((text,))
    glossary = lexicon.glossary
    text = _OPENED_QUESTION.sub(r"\1?", _QUOTES.sub(" ", glossary.readable(_start_of(text))))
    # Twice, as in `split`, since the first may leave a letter that the second respells.
    words = split(text := visible(visible(text)).replace("_", " "))
    cutter = Cutter(glossary, vocabulary_for(lexicon, asked.grammar), asked)
    # In "pick a card, gracias", "a" is English.
    english_too = {word.text for word in words if leads[lexicon] < 1 and _is_english(word.text, asked)}
    texts = (_in_english(text, words, pieces, glossary, asked) for pieces in cutter.cuts(words, english_too))
    return Glossed(tuple(texts), is_foreign=True)


def _lead(lexicon: Lexicon, words: Sequence[Word], named: set[str], asked: Asked) -> float:
    """How surely the text is in this language: 0 for not, and under 1 for only in part."""
    glossary, is_expected = lexicon.glossary, lexicon.language.code == asked.language
    if glossary.script:
        own_words = {word.text for word in words if re.search(glossary.script, word.text)}
        return 2 if own_words - named else 0.75 if own_words and is_expected else 0
    texts = [unit for word in words for unit in glossary.units(word.text) if not unit.isdecimal()]
    # "Los" is Spanish even if a gift's name has it, but "tres" may be for the tres leches.
    articles = {each for each in texts if texts[1:] and glossary.glosses.get(Key((each,))) in _SMALL_WORDS}
    texts = [each for each in texts if is_expected or each not in named or each in articles]
    listed = [each for each in texts if each in glossary.vocabulary]
    own = sum(not (each in glossary.also_english or _is_english(each, asked)) for each in listed)
    are_english = [_is_english(each, asked) for each in texts if each not in glossary.vocabulary]
    if own >= sum(are_english) and (is_expected or own > are_english.count(False)):
        return 1 + is_expected / 2
    return 0.5 if own and is_expected else 0


def _is_english(word: str, asked: Asked) -> bool:
    is_a_number = word in SMALL or (word.isalpha() and ordinal(word) is not None)
    is_listed = word in talk.COMMON or word in english.KNOWN_WORDS or word in asked.game_words
    return is_a_number or is_listed or any(word in phrase for phrase in asked.grammar.phrases)


def _start_of(text: str) -> str:
    """As much as is read. A reply that is cut gets a "perhaps", since the rest may take the answer back."""
    lines = text[:_MOST_LETTERS].split("\n")
    if len(text) <= _MOST_LETTERS and len(lines) <= _MOST_LINES:
        return text
    return "\n".join([*lines[:-1][:_MOST_LINES], "perhaps"])


def _in_english(
    text: str, words: Sequence[Word], pieces: Sequence[Piece], glossary: Glossary, asked: Asked
) -> str:
    gaps, end = [], 0
    for word in words:
        start = max(text.find(word.typed, end), end)
        gaps.append(text[end:start])
        end = start + len(word.typed) + 2 * word.possessive
    out, clause = "", ""
    for place, piece in enumerate(pieces):
        gap = gaps[piece.word] if piece.starts_word else ""
        if gap.strip(" \t"):
            out, clause = out + _ordered(clause, glossary, asked) + gap, ""
        clause += " " + piece.gloss.replace("_", f"_{place}")
    out += _ordered(clause, glossary, asked) + text[end:]
    if _TAKEN_BACK.search(out):
        return _NO_MOVE
    return re.sub(r"[A-Z]+_(\d+)", lambda kept: pieces[int(kept[1])].typed, out)


def _ordered(glosses: str, glossary: Glossary, asked: Asked) -> str:
    clauses = []
    for clause in filter(None, (" ".join(each.split()) for each in glosses.split(","))):
        for pattern, replacement in glossary.substitutions:
            if all(map(asked.grammar.has_verb, _VERB_WRITTEN.findall(replacement))):
                clause, count = pattern.subn(replacement, clause)
                clause = " ".join(clause.split()) if count else clause
        clauses += [_NO_MOVE if _MARK.search(part) else part.strip() for part in clause.split(",")]
    return ", ".join(clauses)
