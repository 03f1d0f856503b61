"""The guests and tables that a host's message names."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from partyhost.conversation.reading.english import talk
from partyhost.conversation.reading.english.hosting import cues, relays
from partyhost.conversation.reading.languages import OTHERS
from partyhost.conversation.reading.talk.names import NAME
from partyhost.conversation.reading.talk.parts import Part
from partyhost.conversation.reading.talk.tokens import POSSESSIVE, Token, tokenize
from partyhost.languages import finding

TABLE = "TABLE"


class Mention(NamedTuple):
    guests: tuple[int, ...]  # several, when the name fits them all
    size: int  # in tokens
    is_possessive: bool = False  # with its apostrophe left out


class Marked(NamedTuple):
    part: Part  # with NAME and TABLE in place of what they stand for
    mentions: list[Mention]
    table: int


class Names:
    """Finds guests' names among tokens. One guest's whole name wins over part of another's."""

    def __init__(self, names: Mapping[int, str]) -> None:
        whole, partial = defaultdict(set), defaultdict(set)
        for pk, name in names.items():
            if not (words := tuple(token.text for token in tokenize(name))):
                continue
            whole[words].add(pk)
            ways = [words[:size] for size in range(1, len(words))]
            ways += [(word,) for word in words[1:] if len(word) > 1 and word not in talk.COMMON]
            ways += [(words[0], initial.text) for initial in tokenize(words[-1][0]) if words[1:]]
            ways += [(form,) for word in words for form in finding.short_forms(word)[1:]]
            ways += [("".join(words),)] if not name.isascii() and words[1:] else []
            for way in ways:
                partial[way].add(pk)
        self._ways = {way: tuple(sorted(keys)) for way, keys in {**partial, **whole}.items()}
        self._longest = max(map(len, self._ways), default=0)

    def at(self, tokens: Sequence[Token]) -> Mention | None:
        """Whom the first of these tokens name."""
        words = tuple(token.text for token in tokens[: self._longest])
        for size in range(len(words), 0, -1):
            if found := self._ways.get(words[:size]):
                return Mention(found, size)
        if words and words[0] not in talk.COMMON and (found := self._ways.get((words[0].removesuffix("s"),))):
            return Mention(found, 1, is_possessive=True)
        return None

    def parted(self, tokens: Sequence[Token]) -> Iterator[Token]:
        """The tokens, with each name cut from any particle that is joined to it."""
        for token in tokens:
            word = token.text
            sizes = () if word.isascii() or (word,) in self._ways else range(len(word) - 1, 0, -1)
            size = next((n for n in sizes if (word[:n],) in self._ways and _may_end(word, n)), 0)
            if size and len(word) == token.end - token.start:
                yield Token(word[:size], token.start, token.start + size)
                yield Token(word[size:], token.start + size, token.end)
            else:
                yield token

    def mark(self, part: Part) -> Marked:
        part = replace(part, tokens=tuple(self.parted(part.tokens)))
        tokens: list[Token] = []
        mentions, table, place = [], 0, 0
        while place < len(part.tokens):
            token, size = part.tokens[place], 1
            if numbered := _table_at(part, place):
                table, size = numbered
                tokens.append(token._replace(text=TABLE))
            elif (found := self.at(part.tokens[place:])) and _is_a_name(part, place, found):
                mentions.append(found)
                size = found.size
                tokens.append(Token(NAME, token.start, part.tokens[place + size - 1].end))
                tokens += [token._replace(text=POSSESSIVE)] if found.is_possessive else []
            else:
                tokens.append(token)
            place += size
        return Marked(replace(part, tokens=tuple(tokens)), mentions, table)


def _may_end(word: str, size: int) -> bool:
    """A longer name may also run into the next word, in a script whose spaces are often left out."""
    runs_on = size > 1 and any(each[talk.OWN_SPELLING].match(word, size) for each in OTHERS)
    is_caseless = word[size] == word[size].upper()
    return is_caseless and (runs_on or any(e[relays.NAME_ENDING].fullmatch(word, size) for e in OTHERS))


def _table_at(part: Part, place: int) -> tuple[int, int] | None:
    """Its number, and how many words name it."""
    pattern = part.lexicon[cues.TABLE]
    for size in (1, 2):
        if found := pattern.fullmatch(" ".join(part.words[place : place + size])):
            number = next(filter(None, found.groups()))
            number = part.lexicon[cues.TABLE_NUMBERS].get(number, number)
            return (int(number), size) if number.isdecimal() and len(number) < 4 else None
    return None


def _is_a_name(part: Part, place: int, found: Mention) -> bool:
    """A guest may be called Will, May or Skip."""
    word, before = part.words[place], part.lexicon[cues.BEFORE_A_NAME]
    if found.size > 1 or not (word in talk.COMMON or word in before):
        return True
    token = part.tokens[place]
    is_capital = part.source[token.start : token.end].istitle()
    return bool(place) and (is_capital or part.words[place - 1] in before)
