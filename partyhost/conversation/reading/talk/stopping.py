"""Finds a request to stop messages, in any language and however it is put or signed."""

import re
from collections.abc import Sequence

from partyhost.conversation.reading.automatic import is_automatic
from partyhost.conversation.reading.english import requests
from partyhost.conversation.reading.keywords import with_english_keywords
from partyhost.conversation.reading.languages import LEXICONS
from partyhost.conversation.reading.lexicon import Lexicon
from partyhost.conversation.reading.remarks import opens_with_say
from partyhost.conversation.reading.santa.dictating import opens_with_keyword
from partyhost.conversation.reading.words import fold
from partyhost.conversation.reading.wrapping import unwrap

from .cues import SURE
from .message import NOBODY
from .parts import Part
from .splitting import split_parts

_BRIEF = 10  # words
_LONG = 400  # characters


def keyword_of(body: str) -> str:
    """ "STOP" for a request to stop. Otherwise the first paragraph of the guest's own words."""
    text = unwrap(body)
    if language_of_stop(text) and not is_automatic(body):
        return "STOP"
    return re.split(r"\n\s*\n", text)[0]


def language_of_stop(text: str) -> str:
    """The code of the first language in which it asks to stop, whichever the writer's is, or ""."""
    folded = fold(text)
    likely = (each for each in LEXICONS.values() if each[requests.MAY_BE_A_STOP].search(folded))
    return next((each.language.code for each in likely if _asks_to_stop(text, each)), "")


def _likely_sentences(text: str, lexicon: Lexicon) -> str:
    """Only the sentences that may ask to stop, which saves reading all of a long message."""
    sentences = re.findall(r"[^.!?\n]+[.!?\n]*", text)
    return "".join(each for each in sentences if lexicon[requests.MAY_BE_A_STOP].search(fold(each)))


def _is_a_stop_word(part: Part) -> bool:
    """Other languages' words are ordinary ones too, so a filler changes them: "muy alto" is "very high"."""
    bare = "".join(word for word in part.words if word != "please")
    is_english = "".join(part.lines[-1][0].split()) in requests.STOP_WORDS
    return is_english or (bare in part.lexicon[requests.STOP_WORDS] and not part.marked)


def _asks_to_stop(text: str, lexicon: Lexicon) -> bool:
    if opens_with_say(text) or opens_with_keyword(text):
        return False
    if requests.NEVER_A_STOP.match(with_english_keywords(text)) or re.fullmatch(
        r"(?i:stop), [A-Z]\w+!+", text
    ):
        return False
    is_long = len(text) > _LONG
    parts = split_parts(_likely_sentences(text, lexicon) if is_long else text, NOBODY, lexicon)
    if _is_only_a_stop_word(text, parts, is_long=is_long):
        return True
    # Beside a reason, "the list" is the guest list.
    tags = ["brief"] if len(text.split()) <= _BRIEF else []
    # And beside a number, "wrong number" corrects one.
    tags += ["has_number"] if re.search(r"\d|\bmeant?\b", text) else []
    distinct = {(part.words, part.typed, part.marked): part for part in parts}.values()
    return any(requests.STOP.score(part, tags).points >= SURE for part in distinct)


def _is_only_a_stop_word(text: str, parts: Sequence[Part], *, is_long: bool) -> bool:
    """Whether a word such as STOP has the first line to itself, or only a name or a courtesy beside it."""
    if not parts or any(word in ("lol", "omg") for part in parts for word in part.words):
        return False
    if _is_a_stop_word(parts[0]) and text.partition("\n")[0].strip(" .!") == parts[0].typed:
        return True
    if is_long:
        return False
    others = [part for part in parts if not _is_a_stop_word(part)]
    # We do not know their name here, so any short name after it is taken for theirs.
    return len(others) < len(parts) and all(
        requests.BESIDE_A_STOP.match(part) or re.fullmatch(r"[A-Z]\w+(?: [A-Z]\w*)?", part.typed)
        for part in others
    )
