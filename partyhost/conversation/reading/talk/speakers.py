"""Which of the guests who share a phone each part is about."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from partyhost.conversation.reading.english import talk
from partyhost.conversation.reading.words import Pause

from .meanings import Situation
from .names import HOST, NAME, as_subject, sharer_of
from .parts import Part
from .tokens import POSSESSIVE, Token


def with_guests(parts: Iterable[Part], tokens: Sequence[Token], situation: Situation) -> Iterator[Part]:
    """The parts, each with the guest whom it is about. `tokens` are those of the whole message.

    A name holds for what follows it, until a new line or an "I". A label or signature says who "I" is.
    """
    shared, keys = len(situation.guests) > 1, list(situation.guests)
    words = {token.text for token in tokens}
    names_anyone = any(map(sharer_of, words))
    if not (shared or names_anyone or HOST in words):
        yield from parts
        return
    may_be_signed = shared and names_anyone and sharer_of(tokens[-1].text)
    writer, parts = _signer(list(parts)) if may_be_signed else ("", parts)
    current, last, holds_below = writer, keys[1] if len(keys) == 2 else "", bool(writer)
    after_label = False
    for part in parts:
        named = [key for word in part.words if (key := sharer_of(word))]
        line = " ".join(map(as_subject, part.words))
        if part.pause == Pause.LINE:
            holds_below |= after_label
            current = writer = writer if holds_below else ""
        after_label = bool(named) and {*line.split()} <= part.lexicon[talk.LABEL_WORDS]
        if len(set(named)) > 1 or part.lexicon[talk.TOGETHER].search(line):
            current = ""
        elif named:
            current = last = named[0]
            writer = current if after_label or part.lexicon[talk.INTRODUCTION].search(line) else writer
        elif shared and last and part.lines[-1][0].split()[0] in part.lexicon[talk.THIRD_PERSON]:
            current = last
        elif part.lexicon[talk.ALL_OF_US] & {*part.words}:
            current = ""
        elif shared and part.lexicon[talk.FIRST_PERSON] & {*part.words}:
            after_label = {*part.words} <= part.lexicon[talk.LABEL_WORDS]
            current = writer or (situation.owner if names_anyone or after_label else "")
        if not after_label:
            yield replace(part, tokens=_in_first_person(part, bool(current)), guest=current if shared else "")


def _signer(parts: Sequence[Part]) -> tuple[str, Sequence[Part]]:
    if len(parts) < 2 or not parts[-1].lexicon[talk.SIGNED].fullmatch(
        " ".join(map(as_subject, parts[-1].words))
    ):
        return "", parts
    return sharer_of(parts[-1].words[-1]), [part for part in parts[:-1] if part.words != ("love",)]


def _in_first_person(part: Part, one_guest: bool) -> tuple[Token, ...]:
    """Its tokens with "i" or "my" for a sharer's name, so that "Tim is out" needs no cue of its own."""
    tokens, words = list(part.tokens), [*map(as_subject, part.words), "", ""]
    may_change = one_guest or not {"SHARER", HOST}.isdisjoint(words)
    for place in reversed(range(len(tokens) * may_change)):
        word, token = words[place], tokens[place]
        if word in part.lexicon[talk.THIRD_PERSON] and one_guest:
            tokens[place] = token._replace(text=part.lexicon[talk.THIRD_PERSON][word])
        elif part.lexicon[talk.TOGETHER].fullmatch(" ".join(words[place : place + 3])):
            tokens[place : place + 3] = [Token("we", token.start, tokens[place + 2].end)]
            words[place] = "we"
        elif word == "SHARER" and words[place + 1] == POSSESSIVE:
            own = talk.AFTER_POSSESSIVE.get(words[place + 2], "i be").split()
            tokens[place : place + 2] = [token._replace(text=text) for text in own]
        elif word == "SHARER":
            is_object = (
                place
                and words[place - 1] not in part.lexicon[talk.FILLERS] | part.lexicon[talk.BEFORE_A_SUBJECT]
            )
            tokens[place] = token._replace(text="me" if is_object else "i")
        elif word == HOST and words[place + 1] == POSSESSIVE:
            tokens[place] = token._replace(text=NAME)
    return tuple(tokens)
