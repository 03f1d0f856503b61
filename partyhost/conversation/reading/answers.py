"""Find the answer in a reply, among its greetings, asides and signature."""

import re
from collections.abc import Sequence
from itertools import pairwise

from partyhost.conversation.prompt import Cast, Prompt

from . import vocabulary as english
from .automatic import is_automatic
from .choosing import TARGETS, choose
from .clues import Clue, Kind, Scanner
from .outcomes import Ambiguous, Reading, Understood, Unreadable
from .vocabulary import longest
from .words import LONGEST_TEXT, Pause, Word, plain, split, split_reply

_MOST_WORDS = 60
_GLUED_NUMBER = re.compile(r"\b(swap|steal|open|take|pick|pass|bring)(?=\d)", re.IGNORECASE)
_ARROWS = str.maketrans(dict.fromkeys("⬅←", " left ") | dict.fromkeys("➡→", " right "))
_SECOND_THOUGHTS = english.NEGATIONS | english.DOUBTS | english.STOP_WORDS


def understand(text: str, prompt: Prompt, cast: Cast) -> Reading:
    """What the text means as an answer to the prompt. An understood move is always one of its options."""
    text = text[:LONGEST_TEXT]
    if is_automatic(text):
        return Unreadable()
    exact = [option for option in prompt.options if option.reply.casefold() == text.strip().casefold()]
    if len({option.move for option in exact}) == 1:
        return Understood(exact[0].move, bare_number=exact[0].reply.isdecimal())
    text = _GLUED_NUMBER.sub(r"\1 ", text.translate(_ARROWS) if prompt.kind == "direction" else text)
    words = split_reply(text)
    if len(words) > _MOST_WORDS:
        # A long signature may be cut off, but a long first line may take its answer back at the end.
        ends = [place for place in range(_MOST_WORDS + 1) if words[place].pause == Pause.LINE]
        words = words[: ends[-1]]
    if plain(words) in english.STOP_WORDS | english.COMMAND_WORDS:
        return Unreadable()
    reply = _Reply(prompt, cast)
    whole = reply.read(words)
    return reply.read_in_parts(words) if isinstance(whole, Unreadable) else whole


class _Reply:
    def __init__(self, prompt: Prompt, cast: Cast) -> None:
        self._prompt = prompt
        self._cast = cast
        self._scanner = Scanner(prompt, cast)
        self._intro = set(plain(split(prompt.intro)))

    def read(self, words: Sequence[Word]) -> Reading:
        """Read words that must all be accounted for."""
        reading, clues = self._interpret(self._unsigned(words))
        if isinstance(reading, Understood) and self._is_question(words, clues):
            return Ambiguous(tuple(option for option in self._prompt.options if option.move == reading.move))
        return reading

    def read_in_parts(self, words: Sequence[Word]) -> Reading:
        """Find a sentence that answers, when the others neither answer differently nor take it back."""
        parts = [(part, self.read(part)) for part in _parts(words)]
        answers = [(part, reading) for part, reading in parts if not isinstance(reading, Unreadable)]
        if len(parts) < 2 or not answers:
            return self._refusal(words)
        answer, reading = answers[0]
        place = parts.index(answers[0])
        following = [part for part, _ in parts[place + 1 :]]
        line_end = next(
            (n for n, part in enumerate(following) if part[0].pause == Pause.LINE), len(following)
        )
        beside = [part for part, other in parts[: place + 1 + line_end] if isinstance(other, Unreadable)]
        asides = [part for part in beside if self._has(part, Kind.UNKNOWN, Kind.NEGATION, *TARGETS)]
        if asides and not self._stands_out(answer, reading):
            return self._refusal(words)
        if any(other != reading for _, other in answers) or any(map(self._casts_doubt, asides)):
            return Ambiguous()
        if any(self._takes_back(part) for part in following[line_end:][:2]):
            return Ambiguous()
        return reading

    def _interpret(self, words: Sequence[Word]) -> tuple[Reading, list[Clue]]:
        """Plain words come before gifts' names, and those before typos, so neither can steal a reply."""
        for attempt in range(3):
            words = self._scanner.mend(words) if attempt == 2 else words
            clues = self._without_own_gift(self._scanner.scan(words, things=attempt > 0), words)
            reading = choose(clues, self._prompt, self._cast)
            if not isinstance(reading, Unreadable):
                break
        return reading, clues

    def _without_own_gift(self, clues: list[Clue], words: Sequence[Word]) -> list[Clue]:
        """Pass over the gift in "keep the teapot" and "swap my teapot for…", which the question named."""
        verbs = {clue.text for clue in clues if clue.kind is Kind.VERB}
        if verbs & {"keep", "lock"} or ("swap" in verbs and "my" in plain(words)):
            named = {b.text for a, b in pairwise(words) if b.text in self._intro and not b.pause and a.text}
            if {"my", "the", "this", "these"} & set(plain(words)):
                return [clue for clue in clues if clue.kind is not Kind.UNKNOWN or clue.text not in named]
        return clues

    def _unsigned(self, words: Sequence[Word]) -> Sequence[Word]:
        """Without the guest's own name, where it is set apart before or after the answer."""
        for place in range(1, len(words)):
            start = place + longest(english.SIGN_OFFS, plain(words[place:]))
            is_apart = words[place].pause or (words[place - 1].text,) in english.THANKS
            if (
                is_apart
                and self._is_own_name(words[start:])
                and self._has(words[:place], Kind.VERB, *TARGETS)
            ):
                # "Swap: Ann" names Ann.
                if not isinstance(self._interpret(words[:place])[0], Understood):
                    break
                return words[:place]
        players, size = self._scanner.people.named(words)
        if players == {self._prompt.safe.player} and size < len(words) and words[size].pause:
            return words[size:]
        return words

    def _is_own_name(self, words: Sequence[Word]) -> bool:
        players, size = self._scanner.people.named(words)
        rest = plain(words[size:])
        return self._prompt.safe.player in players and longest(english.PLEASANTRIES, rest) == len(rest)

    def _is_question(self, words: Sequence[Word], clues: Sequence[Clue]) -> bool:
        is_request = any(clue.kind is Kind.REQUEST for clue in clues) and self._prompt.kind != "lock"
        if self._prompt.kind == "lock" and any(clue.kind is Kind.REQUEST for clue in clues):
            return True
        return any(word.asked for word in words) and not is_request

    def _has(self, words: Sequence[Word], *kinds: Kind) -> bool:
        return any(clue.kind in kinds for clue in self._scanner.scan(words, things=False))

    def _stands_out(self, words: Sequence[Word], reading: Reading) -> bool:
        """Amid chatter, only a game word counts: not "Right.", "OK", a name or a number, and never LOCK."""
        if not isinstance(reading, Understood):
            return self._has(words, Kind.VERB)
        action = reading.move.action
        if action in ("left", "right"):
            return len(words) > 1 and self._has(words, Kind.PADDING) and "pass" in plain(words)
        said = {"draw"} & set(plain(words)) if action == "draw" else self._has(words, Kind.VERB)
        return bool(said) and action != "lock"

    def _casts_doubt(self, words: Sequence[Word]) -> bool:
        clues = self._scanner.scan(words, things=False)
        return words[-1].asked or any(
            clue.kind in (Kind.NEGATION, Kind.VERB, Kind.NUMBER, Kind.PLAYER)
            or (clue.kind is Kind.THING and bool(clue.options))
            or (clue.kind is Kind.UNKNOWN and (clue.text,) in _SECOND_THOUGHTS)
            for clue in clues
        )

    def _takes_back(self, words: Sequence[Word]) -> bool:
        """Whether a later line is a second thought. Anything else down there is a signature."""
        texts = plain(words)
        is_pleasantry = longest(english.PLEASANTRIES, texts) > 0
        return not is_pleasantry and any(longest(_SECOND_THOUGHTS, texts[start:]) for start in (0, 1))

    def _refusal(self, words: Sequence[Word]) -> Reading:
        negated = self._has(words, Kind.NEGATION) and self._has(words, Kind.VERB, *TARGETS)
        return Ambiguous() if negated else Unreadable()


def _parts(words: Sequence[Word]) -> list[Sequence[Word]]:
    starts = [n for n, word in enumerate(words) if not n or word.pause or word.text in ("because", "cuz")]
    return [words[start:end] for start, end in pairwise([*starts, len(words)])]
