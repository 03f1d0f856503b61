"""The one step that cuts a message into parts, and says which guest each is about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from partyhost.conversation.reading.english import talk
from partyhost.conversation.reading.words import Pause

from .meanings import Situation
from .names import HOST, NAME, mark_names, sharer_of
from .tokens import POSSESSIVE, Token, tokenize

_LOOK_AHEAD = 4


@dataclass(frozen=True)
class Part:
    source: str  # the whole message
    tokens: tuple[Token, ...]
    pause: Pause = Pause.LINE  # before it
    guest: str = ""  # whom it is about; "" when it names nobody
    marked: bool = False  # a question mark follows

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(token.text for token in self.tokens)

    @cached_property
    def lines(self) -> list[tuple[str, Sequence[int]]]:
        """Its words in a line, with each one's place: all of them, and then without the fillers."""
        kept = [place for place, word in enumerate(self.words) if word not in talk.FILLERS]
        lines: list[tuple[str, Sequence[int]]] = [(" ".join(self.words), range(len(self.words)))]
        if 0 < len(kept) < len(self.words):
            lines.append((" ".join(self.words[place] for place in kept), kept))
        return lines

    @cached_property
    def asked(self) -> bool:
        return (
            self.marked
            or bool(talk.TYPED_QUESTION.match(self.typed))
            or bool(talk.QUESTION.match(self.lines[-1][0] + " "))
        )

    @cached_property
    def tags(self) -> frozenset[str]:
        is_alone = not any(map(str.isalnum, self.source[: self.start] + self.source[self.end :]))
        return frozenset(tag for tag, holds in (("asked", self.asked), ("alone", is_alone)) if holds)

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end

    @property
    def typed(self) -> str:
        return self.source[self.start : self.end]

    def cut(self, start: int, end: int | None = None) -> "Part | None":
        tokens = self.tokens[start:end]
        pause, marked = Pause.NONE if start else self.pause, self.marked and end is None
        return replace(self, tokens=tokens, pause=pause, marked=marked) if tokens else None


def split_parts(text: str, situation: Situation) -> list[Part]:
    """By line, sentence, comma and keyword, and where a new clause starts with no punctuation."""
    tokens = mark_names(tokenize(text), situation)
    words = [_as_subject(token.text) for token in tokens]
    pauses = {0: Pause.LINE} | {n: _pause(text, *pair) for n, pair in enumerate(pairwise(tokens), 1)}
    starts = {place: pause for place, pause in pauses.items() if pause}
    for start, end in pairwise([*starts, len(tokens)]):
        clause = start
        for place in range(start + 1, end):
            before, ahead = (
                words[max(clause, place - 3) : place],
                words[place : min(end, place + _LOOK_AHEAD)],
            )
            is_asking = talk.QUESTION.match(" ".join(words[clause:place]) + " ")
            if is_asking and talk.GOES_ON_ASKING.match(" ".join(ahead)):
                continue
            if _starts_a_clause(text, tokens[place - 1], tokens[place], " ".join(before), " ".join(ahead)):
                starts[clause := place] = Pause.NONE
    parts = []
    for start, end in pairwise([*sorted(starts), len(tokens)] if tokens else []):
        after = text[tokens[end - 1].end : tokens[end].start if end < len(tokens) else None]
        parts.append(
            Part(text, tuple(tokens[start:end]), starts[start], marked=bool(re.search("[?？]", after)))
        )
    return list(_with_guests(parts, situation))


def _as_subject(word: str) -> str:
    return "SHARER" if sharer_of(word) else word


def _pause(text: str, before: Token, token: Token) -> Pause:
    gap = text[before.end : token.start]
    if "\n" in gap:
        return Pause.LINE
    if gap.strip() == "." and (before.text in talk.ABBREVIATIONS or before.end - before.start == 1):
        return Pause.NONE if before.text not in ("i", "ok") and before.text.isalpha() else Pause.SENTENCE
    if re.search(r"[.!?;…。？！\u2600-\u27bf\U0001f000-\U0001faff]", gap):
        return Pause.SENTENCE
    return Pause.COMMA if re.search(r"[,，:(){}–—~|=]|\s[-/]|[-/]\s|--", gap) else Pause.NONE


def _starts_a_clause(text: str, last: Token, token: Token, before: str, ahead: str) -> bool:
    if token.start == last.start or text[token.start - 1] in '-"“':
        return False
    if text[token.start : token.end] in talk.KEYWORDS and not text.isupper():
        return before.split()[-1] not in ("my", "the", "SHARER", POSSESSIVE)
    if talk.ENDS_A_CLAUSE.search(f"{before} {ahead.split()[0]}"):
        return True
    return bool(talk.STARTS_A_CLAUSE.match(ahead + " ")) and not talk.NEEDS_MORE.search(before)


def _with_guests(parts: Sequence[Part], situation: Situation) -> Iterator[Part]:
    """A name holds for what follows it, until a new line or an "I"."""
    shared = len(situation.guests) > 1
    others = [key for key in situation.guests if key != situation.owner]
    signer = ""
    if shared and len(parts) > 1 and talk.SIGNED.fullmatch(" ".join(map(_as_subject, parts[-1].words))):
        signer, parts = (
            sharer_of(parts[-1].words[-1]),
            [part for part in parts[:-1] if part.words != ("love",)],
        )
    current, writer, labelled, last = (
        signer,
        signer or situation.owner,
        False,
        others[0] if len(others) == 1 else "",
    )
    for part in parts:
        named = [key for word in part.words if (key := sharer_of(word))]
        first = next((word for word in part.words if word not in talk.FILLERS), "")
        if part.pause == Pause.LINE and not labelled:
            current, writer = signer, signer or situation.owner
        labelled = bool(named) and set(map(_as_subject, part.words)) <= talk.LABEL_WORDS
        if named and (len(set(named)) > 1 or talk.TOGETHER.search(" ".join(map(_as_subject, part.words)))):
            current = ""
        elif named:
            current = last = named[0]
            writer = (
                current
                if labelled or talk.INTRODUCTION.search(" ".join(map(_as_subject, part.words)))
                else writer
            )
        elif shared and last and first in talk.THIRD_PERSON:
            current = last
        elif {"we", "us", "both"} & set(part.words):
            current = ""
        elif shared and talk.FIRST_PERSON & set(part.words):
            current = writer if current or any(map(sharer_of, _words_in(parts))) else ""
            labelled = set(part.words) <= talk.LABEL_WORDS
            current = situation.owner if labelled else current
        if not labelled:
            yield replace(part, tokens=_in_first_person(part, bool(current)), guest=current if shared else "")


def _words_in(parts: Sequence[Part]) -> Iterator[str]:
    return (word for part in parts for word in part.words)


def _in_first_person(part: Part, one_guest: bool) -> tuple[Token, ...]:
    """So that "Tim is out" and "Tim's gift" need no cues of their own."""
    tokens, words = list(part.tokens), [*map(_as_subject, part.words), "", ""]
    for place in reversed(range(len(tokens))):
        word, token = words[place], tokens[place]
        if word in talk.THIRD_PERSON and one_guest:
            tokens[place] = token._replace(text=talk.THIRD_PERSON[word])
        elif talk.TOGETHER.fullmatch(" ".join(words[place : place + 3])):
            tokens[place : place + 3] = [Token("we", token.start, tokens[place + 2].end)]
            words[place] = "we"
        elif word == "SHARER" and words[place + 1] == POSSESSIVE:
            own = talk.AFTER_POSSESSIVE.get(words[place + 2], "i be").split()
            tokens[place : place + 2] = [token._replace(text=text) for text in own]
        elif word == "SHARER":
            is_object = place and words[place - 1] not in talk.FILLERS | talk.BEFORE_A_SUBJECT
            tokens[place] = token._replace(text="me" if is_object else "i")
        elif word == HOST and words[place + 1] == POSSESSIVE:
            tokens[place] = token._replace(text=NAME)
    return tuple(tokens)
