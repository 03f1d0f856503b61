"""The people and gifts that a message mentions, as tokens of their own kinds."""

import re
from collections.abc import Sequence
from functools import lru_cache

from partyhost.conversation.reading.english import talk
from partyhost.conversation.reading.lexicon import Lexicon

from .meanings import Situation
from .tokens import POSSESSIVE, Token, tokenize

HOST, NAME, THING = "HOST", "NAME", "THING"
_SHARER = "@"


def sharer_of(word: str) -> str:
    """The key of the guest that this token names, if it is one of those who use the contact."""
    return word[1:] if word.startswith(_SHARER) else ""


def as_subject(word: str) -> str:
    return "SHARER" if word[:1] == _SHARER else word


def mark_names(tokens: Sequence[Token], situation: Situation, text: str, lexicon: Lexicon) -> list[Token]:
    names = [situation.host, *situation.others, *(standing.name for standing in situation.guests.values())]
    in_full = {given: name for name in names if (given := lexicon.glossary.given_name(name))}
    if in_full:
        tokens = [
            token if word == token.text else token._replace(text=word)
            for token in tokens
            for word in (_words_of(in_full[token.text], lexicon) if token.text in in_full else [token.text])
        ]
    kinds = {word: THING for thing in situation.things for word in _words_of(thing, lexicon)}
    kinds |= {word: NAME for name in situation.others for word in _words_of(name, lexicon)[:1]}
    kinds |= dict.fromkeys(_words_of(situation.host, lexicon), HOST)
    kinds = {word: kind for word, kind in kinds.items() if word not in lexicon[talk.COMMON]}
    own = {key: _words_of(standing.name, lexicon) for key, standing in situation.guests.items()}
    firsts = {name[0] + ending for name in own.values() if name for ending in ("", "s")}
    if len(own) != 2 and not (kinds or firsts):
        return list(tokens)
    marked: list[Token] = []
    place = 0
    while place < len(tokens):
        token, size = tokens[place], 1
        if token.text not in kinds and token.text not in firsts and len(own) != 2:
            marked.append(token)
        elif found := _sharer_at(tokens, place, own, text, lexicon):
            size = found[1]
            marked.append(Token(_SHARER + found[0], token.start, tokens[place + size - 1].end))
        elif (
            len(own) == 2
            and " ".join(t.text for t in tokens[place : place + 2]) in lexicon[talk.THE_OTHER_ONE]
        ):
            size = 2
            marked.append(Token(_SHARER + list(own)[1], token.start, tokens[place + 1].end))
        elif owner := next((k for k, name in own.items() if name and name[0] + "s" == token.text), None):
            is_word = token.text in lexicon[talk.COMMON]
            marked += [token] if is_word else [token._replace(text=t) for t in (_SHARER + owner, POSSESSIVE)]
        elif (kind := kinds.get(token.text)) and marked and marked[-1].text == kind:
            marked[-1] = marked[-1]._replace(end=token.end)
        else:
            marked.append(token._replace(text=kind or token.text))
        place += size
    return marked


def _sharer_at(
    tokens: Sequence[Token], place: int, own: dict[str, tuple[str, ...]], text: str, lexicon: Lexicon
) -> tuple[str, int] | None:
    if not any(name[:1] == (tokens[place].text,) for name in own.values()):
        return None
    sizes = {}
    for key, name in own.items():
        typed = [token.text for token in tokens[place : place + len(name)]]
        sizes[key] = next((n for n in range(len(name), 0, -1) if tuple(typed[:n]) == name[:n]), 0)
    size = max(sizes.values())
    keys = [key for key in sizes if sizes[key] == size]
    if not size or len(keys) > 1:
        return None
    after, next_word = (
        text[tokens[place + size - 1].end :],
        [token.text for token in tokens[place + size :][:1]],
    )
    # "12 Ann St" and "Ann Arbor" are places.
    is_place = (place and tokens[place - 1].text.isdecimal() and after[:1] == " ") or re.match(
        r" [A-Z][a-z]+,? [A-Z]{2}\b", after
    )
    # A guest called Will or May is only meant where a sentence could start with them.
    is_word = size == 1 and tokens[place].text in lexicon[talk.COMMON]
    is_subject = re.match(r" ?[:–—-]", after) or {*next_word} & lexicon[talk.AFTER_A_NAME]
    return None if is_place or (is_word and not is_subject) else (keys[0], size)


@lru_cache(maxsize=4096)
def _words_of(name: str, lexicon: Lexicon) -> tuple[str, ...]:
    return tuple(token.text for token in tokenize(name, lexicon))
