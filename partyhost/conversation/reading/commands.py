"""What a guest can say at any time, outside a question."""

import re
from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from . import english
from .automatic import is_automatic
from .words import LONGEST_TEXT, Pause, Phrase, Word, phrases, split_reply, texts_of, without_footer


class Said(Struct, frozen=True):
    """A command's keyword, or "yes", "no" or "thanks", and what went with it."""

    word: str
    rest: str = ""

    @property
    def is_about_the_table(self) -> bool:
        """In the middle of a turn, "gift 3" is not the price of the guest's own gift."""
        return self.word == "gift" and bool(
            re.match(r"#?\s*\d+\W*$|(number|from)\b", self.rest, re.IGNORECASE)
        )


_OPENING = r"""[\s"“'‘*\u200b-\u200f\ufeff]* (?:%s) (?![\w'’]) ["”*]? (?P<gap>[\s:,.!?=]*) (?:[-–—]\s+)?"""
_NO = phrases("no, n, nope, nah, no way")
_PADDING = (
    english.PLEASANTRIES
    | english.POLITENESS
    | phrases("sorry, so sorry, oh, unfortunately, sadly, this year, this time, after all, too")
)
_THUMBS_UP = "👍👌✅✔🆗"
_THUMBS_DOWN = "👎❌"
_DECISIONS = {"in", "out", "yes", "no"}
_SECOND_THOUGHTS = {"if", "unless", "maybe", "may", "might", "actually", "jk", "kidding", "mean", "or", "in"}
_DENIALS = {"no", "not", "cant", "cannot", "wont", "out"}
_LONGEST_OPENING = 16


_PLAIN = (
    dict.fromkeys(_PADDING, Said("thanks"))
    | dict.fromkeys(english.YES, Said("yes"))
    | dict.fromkeys(_NO, Said("no"))
)


class Wording(Struct, frozen=True):
    """The ways to give one command."""

    said: Mapping[str, str] = {}
    """Whole phrases, parted by commas, by what they say for the command: usually ""."""
    opens: str = ""
    """A pattern for the start of a message whose rest is the guest's own words."""
    rest: Callable[[str, str], Said | None] | None = None
    """Reads that rest, given the punctuation before it. None when it is only talk that starts alike."""


def read_command(text: str, wordings: Mapping[str, Wording]) -> Said | None:
    """The command that the text gives, if it gives exactly one."""
    text = text[:LONGEST_TEXT]
    if is_automatic(text):
        return None
    meanings = dict(_PLAIN)
    for word, wording in wordings.items():
        if wording.rest and (found := re.match(_OPENING % wording.opens, text, re.I | re.VERBOSE)):
            # What follows a blank line is a signature.
            rest = re.split(r"\n\s*\n", without_footer(text[found.end() :]).strip())[0].strip()
            return wording.rest(found["gap"], rest)
        for rest, listed in wording.said.items():
            meanings |= dict.fromkeys(phrases(listed), Said(word, rest))
    words = split_reply(text)
    if not words or texts_of(words) == ("not",):
        return _read_signs(text)
    command = _read_words(texts_of(words), meanings) or _read_opening(words, meanings)
    # "Out?" only wonders.
    return None if command and command.word in _DECISIONS and _opening(words)[-1].asked else command


def _opening(words: Sequence[Word]) -> Sequence[Word]:
    return words[: next((n for n, word in enumerate(words) if n and word.pause), len(words))]


def _read_opening(words: Sequence[Word], meanings: Mapping[Phrase, Said]) -> Said | None:
    """A command with a remark after it, such as "Can't come, I have the flu", unless that takes it back."""
    for end in reversed(
        [place for place, word in enumerate(words[:_LONGEST_OPENING]) if place and word.pause]
    ):
        command = _read_words(texts_of(words[:end]), meanings)
        if command is None or command.word == "thanks":
            continue
        remark = set(texts_of(words[end:]))
        if command.word in ("yes", "no") and words[end].pause != Pause.LINE:
            return None
        if remark & _SECOND_THOUGHTS or (command.word != "out" and remark & _DENIALS):
            return None
        return command
    return None


def _read_signs(text: str) -> Said | None:
    up, down = (any(sign in text for sign in signs) for signs in (_THUMBS_UP, _THUMBS_DOWN))
    if up != down:
        return Said("yes" if up else "no")
    if re.fullmatch(r"[\s!]*[?？❓][\s!?？❓]*", text):
        return Said("commands")
    return Said("thanks") if not up and any(sign in text for sign in "❤♥🙏😊😀😂🎉🎄🎁🥰😍") else None


def _read_words(texts: Phrase, meanings: Mapping[Phrase, Said]) -> Said | None:
    said = set()
    rest = texts
    while rest:
        size = english.longest(meanings, rest)
        if not size:
            return Said("news") if texts[0] == "news" else None
        said.add(meanings[rest[:size]])
        rest = rest[size:]
    if len(said) > 1:
        said.discard(Said("thanks"))
    # "Yes, I'm in" and "no, can't come" each say one thing.
    if Said("out") in said:
        said.discard(Said("no"))
    elif len(said) > 1 and Said("no") not in said:
        said.discard(Said("yes"))
    return said.pop() if len(said) == 1 else None
