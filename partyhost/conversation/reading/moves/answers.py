"""Find the answer in a reply, among its asides."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from partyhost.conversation.prompt import Cast, Prompt
from partyhost.conversation.reading import english
from partyhost.conversation.reading.automatic import is_automatic
from partyhost.conversation.reading.english import longest
from partyhost.conversation.reading.languages import OTHERS
from partyhost.conversation.reading.numbers import cardinal
from partyhost.conversation.reading.words import (
    LONGEST_TEXT,
    Pause,
    Phrase,
    Word,
    fold,
    phrases,
    split,
    split_reply,
    texts_of,
    words_of_name,
)

from .choosing import TARGETS, choose
from .clues import Clue, Kind, Scanner
from .glossing import gloss
from .grammar import Asked
from .outcomes import Ambiguous, Illegal, Reading, Understood, Unreadable

_MOST_WORDS = 60
_MOST_LINES = 3
_LONGEST_KEYWORD = 40  # letters
_CODE_NAMING = re.compile("gift|code ?name", re.IGNORECASE)
_DOUBTS = english.DOUBTS | english.STOP_WORDS


def understand(text: str, asked: Asked) -> Reading:
    """What the text means as an answer to the prompt. An understood move is always one of its options."""
    text, prompt = text[:LONGEST_TEXT], asked.prompt
    if is_automatic(text):
        return Unreadable()
    if copied := _copied(text, prompt):
        return copied
    text = asked.own_words(text)
    if texts_of(split(text[:_LONGEST_KEYWORD])) in _in_other_languages(asked.keywords):
        return Unreadable()
    texts, is_foreign = gloss(text, asked)
    return _agreed([_read(each, asked, is_foreign=is_foreign) for each in texts], prompt)


def _agreed(readings: Sequence[Reading], prompt: Prompt) -> Reading:
    """Where a name is also a word, the one move that either reading makes."""
    moves = {reading.move for reading in readings if isinstance(reading, Understood)}
    if len(moves) > 1:
        return Ambiguous(tuple(option for option in prompt.options if option.move in moves))
    kinds = (Understood, Ambiguous, Illegal, Unreadable)
    return next(reading for kind in kinds for reading in readings if isinstance(reading, kind))


@cache
def _in_other_languages(keywords: frozenset[str]) -> frozenset[Phrase]:
    taught = (each.language.keywords.get(keyword.upper(), "") for each in OTHERS for keyword in keywords)
    return phrases(",".join(taught).replace("|", ","))


def _read(text: str, asked: Asked, *, is_foreign: bool) -> Reading:
    prompt, grammar = asked.prompt, asked.grammar
    text = _without_stickers(text, asked)
    text = text.translate({ord(sign): f" {word} " for sign, word in grammar.signs.items()})
    text = re.sub(rf"(?i)\b({'|'.join([*grammar.verbs, 'steal', 'take'])})(?=\d)", r"\1 ", text)
    words = split_reply(text)
    if len(words) > _MOST_WORDS:
        # A long signature may be cut off, but a long first line may take its answer back at the end.
        ends = [place for place in range(_MOST_WORDS + 1) if words[place].pause == Pause.LINE]
        words = words[: ends[-1]]
    if _is_command(texts_of(words), prompt, asked.keywords):
        return Unreadable()
    reading = _Reply(asked, is_foreign).read_message(words)
    return _line_or_sticker(text, reading, prompt) or reading


def _without_stickers(text: str, asked: Asked) -> str:
    """A code name may come as our messages put it. In "Otter #4", the 4 is no line."""
    for option in asked.prompt.options if "#" in text or _CODE_NAMING.search(text) else ():
        if option.gift_number and option.thing:
            noun = f"{re.escape(option.thing)}|{re.escape(option.thing.split()[-1])}"
            if not _is_given_name(option.thing, asked.cast):
                lead = rf"(?:gift )?(?:#?{option.gift_number}(?: \(?|\())?code ?name |gift "
                text = re.sub(rf"(?i)\b(?:{lead})[\"“]?({noun})\b[\"”)]?", r"\1", text)
            text = re.sub(rf"(?i)\b({noun}) ?#{option.gift_number}\b", r"\1", text)
    return text


def _is_given_name(thing: str, cast: Cast) -> bool:
    return words_of_name(thing) in {words_of_name(str(name)) for name in cast.gifts.values()}


def _line_or_sticker(text: str, reading: Reading, prompt: Prompt) -> Ambiguous | None:
    """A lone "#4" is unclear where line 4 is not the gift that goes by that number."""
    written = re.search(r"#\s*([0-9]{1,3})\b", text)
    if not (written and isinstance(reading, Understood)):
        return None
    number = int(written[1])
    line = [o for o in prompt.options if o.move == reading.move and o.number == number]
    sticker = [o for o in prompt.options if o.gift_number == number and o.move != reading.move]
    return Ambiguous((*line, *sticker)) if line and sticker else None


def _copied(text: str, prompt: Prompt) -> Understood | None:
    """An option's own reply, as a button sends it, or its whole line."""
    typed = text.strip()
    for option in prompt.options:
        line = f"{option.number}) {option.label}"
        # A text may have been sent without its accents.
        if typed == line or (not line.isascii() and fold(typed[: len(line) + 1]) == fold(line)):
            return Understood(option.move)
    exact = [option for option in prompt.options if option.reply == typed]
    return Understood(exact[0].move, bare_number=typed.isdecimal()) if len(exact) == 1 else None


def _is_command(texts: Phrase, prompt: Prompt, keywords: frozenset[str]) -> bool:
    if texts[:1] == ("gift",) and len(texts) > 1:
        # "GIFT wool socks" names the guest's own gift, even when somebody holds wool socks.
        is_a_name = any(words_of_name(option.thing)[:2] == texts[:2] for option in prompt.options)
        return not (is_a_name or cardinal(texts[1:]) or texts[1] in ("number", "from"))
    return texts in english.STOP_WORDS or " ".join(texts) in keywords


class _Reply:
    def __init__(self, asked: Asked, is_foreign: bool) -> None:
        self._is_foreign = is_foreign
        self._asked, self._prompt, self._grammar = asked, asked.prompt, asked.grammar
        self._scanner = Scanner(asked)
        self._held = set(filter(self._scanner.things.is_distinctive, words_of_name(asked.prompt.held)))

    def read_message(self, words: Sequence[Word]) -> Reading:
        """The first lines that answer. What is below is other talk, unless it takes them back."""
        reading = self._read(words)
        if not isinstance(reading, Unreadable):
            return reading
        lines = _parts(words, Pause.LINE)
        for count in range(1, min(len(lines), _MOST_LINES) + 1):
            head = [word for line in lines[:count] for word in line]
            reading = self._read(head)
            reading = self._read_among_asides(head) if isinstance(reading, Unreadable) else reading
            if not isinstance(reading, Unreadable):
                below = lines[count : count + _MOST_LINES]
                return Ambiguous() if any(self._takes_back(line, reading) for line in below) else reading
        negated = self._has(words, Kind.NEGATION) and self._has(words, Kind.VERB, *TARGETS)
        return Ambiguous() if negated else Unreadable()

    def _read(self, words: Sequence[Word]) -> Reading:
        """Read words that must all be accounted for."""
        reading, clues = self._interpret(self._unlabelled(words))
        if isinstance(reading, Understood) and self._is_question(words, clues):
            return Ambiguous(tuple(option for option in self._prompt.options if option.move == reading.move))
        return reading

    def _read_among_asides(self, words: Sequence[Word]) -> Reading:
        """Find a clause that plainly answers, when no other answers differently or raises a doubt."""
        clauses = [(clause, self._read(clause)) for clause in _parts(words, Pause.COMMA)]
        answers = [(clause, reading) for clause, reading in clauses if not isinstance(reading, Unreadable)]
        reading = next((reading for clause, reading in answers if self._stands_out(clause, reading)), None)
        if reading is None:
            return Unreadable()
        asides = [clause for clause, other in clauses if other != reading]
        if any(other != reading for _, other in answers) or any(map(self._casts_doubt, asides)):
            return Ambiguous()
        return reading

    def _interpret(self, words: Sequence[Word]) -> tuple[Reading, list[Clue]]:
        """Plain words come before gifts' names, and those before typos, so neither can steal a reply."""
        reading, clues = self._choose(words, things=False)
        if isinstance(reading, Unreadable):
            reading, clues = self._choose(words, things=True)
        if isinstance(reading, Unreadable) and (mended := self._scanner.mend(words)) != list(words):
            reading, clues = self._choose(mended, things=True)
        return reading, clues

    def _choose(self, words: Sequence[Word], *, things: bool) -> tuple[Reading, list[Clue]]:
        clues = []
        for clue in self._scanner.scan(words, things=things):
            if clue.kind is Kind.UNKNOWN and clue.text not in self._held:
                return Unreadable(), []  # Nothing further on can make up for it.
            clues.append(clue)
        clues = self._without_own_gift(clues, words)
        return choose(clues, self._asked), clues

    def _without_own_gift(self, clues: list[Clue], words: Sequence[Word]) -> list[Clue]:
        """Pass over the gift in "keep the teapot" and "swap my teapot for…"."""
        verbs, texts = {clue.text for clue in clues if clue.kind is Kind.VERB}, set(texts_of(words))
        keeping = verbs & {"keep", *self._grammar.for_good} and texts & {"my", "the", "this", "these"}
        if keeping or ("swap" in verbs and "my" in texts):
            return [clue for clue in clues if clue.kind is not Kind.UNKNOWN or clue.text not in self._held]
        return clues

    def _unlabelled(self, words: Sequence[Word]) -> Sequence[Word]:
        """Without the guest's own name in front, as in "Ann: draw"."""
        players, size = self._scanner.people.named(words)
        is_label = players == {self._prompt.safe.player} and size < len(words) and words[size].pause
        return words[size:] if is_label else words

    def _is_question(self, words: Sequence[Word], clues: Sequence[Clue]) -> bool:
        """A lone "Cleo?" only wonders, but "can I have Cleo's?" is a polite choice."""
        is_request = any(tuple(clue.text.split()) in english.REQUESTS for clue in clues)
        is_asked = any(word.asked for word in words)
        if self._grammar.for_good:
            return is_asked or is_request
        return is_asked and not is_request and texts_of(words) != (self._grammar.yes_action,)

    def _has(self, words: Sequence[Word], *kinds: Kind) -> bool:
        return any(clue.kind in kinds for clue in self._scanner.scan(words, things=False))

    def _stands_out(self, words: Sequence[Word], reading: Reading) -> bool:
        """Amid chatter, only a game word counts: not "Right.", "OK", a name or a number, and never LOCK."""
        action = reading.move.action if isinstance(reading, Understood) else ""
        if words[-1].asked and not self._has(words, Kind.WISH):
            return False
        if action and self._grammar.everyday_verbs:
            return self._has(words, Kind.WISH) or "pass" in texts_of(words)
        return action not in self._grammar.for_good and self._has(words, Kind.VERB)

    def _casts_doubt(self, words: Sequence[Word]) -> bool:
        if not self._has(words, Kind.UNKNOWN, Kind.NEGATION):
            return False
        texts = texts_of(words)
        return (
            # We know too few of another language's doubts to pass over any word of it.
            self._is_foreign
            or words[-1].asked
            or self._has(words, Kind.NEGATION, Kind.VERB, Kind.NUMBER)
            or any(longest(_DOUBTS, texts[start:]) for start in range(len(texts)))
        )

    def _takes_back(self, line: Sequence[Word], reading: Reading) -> bool:
        texts = texts_of(line)
        if longest(english.PLEASANTRIES | english.SIGN_OFFS, texts) and texts[0] != "sorry":
            return False
        if self._is_foreign and self._casts_doubt(line):
            return True
        if any(longest(english.NEGATIONS | _DOUBTS, texts[start:]) for start in (0, 1)):
            return True
        other = self._read(line)
        return not isinstance(other, Unreadable) and other != reading


def _parts(words: Sequence[Word], pause: Pause) -> list[Sequence[Word]]:
    starts = [
        place
        for place, word in enumerate(words)
        if not place or word.pause >= pause or (pause == Pause.COMMA and word.text in ("because", "cuz"))
    ]
    return [words[start:end] for start, end in pairwise([*starts, len(words)])]
