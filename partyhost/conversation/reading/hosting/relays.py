"""A host's words for her guests, which are passed on as she typed them."""

import re

from msgspec.structs import replace

from partyhost.conversation.reading.english.hosting import relays
from partyhost.conversation.reading.languages import LEXICONS, likeliest_first
from partyhost.conversation.reading.lexicon import ENGLISH, Lexicon
from partyhost.conversation.reading.talk.tokens import tokenize
from partyhost.conversation.reading.words import is_shouted, tightened

from .instructions import Gathering, Instruction
from .mentions import Names

_LONGEST_NAME = 80


def is_dictated(text: str) -> bool:
    """Whether the rest is for her guests, so that a "stop texting" in it is not for us."""
    text = tightened(text)
    for lexicon in LEXICONS.values():
        opening = _opening(text, lexicon, relays.TELL_ALL, relays.TELL, relays.ANSWER)
        if opening and not lexicon[relays.ONLY_TALK].match(_words(opening)):
            return True
    return False


def is_for_one_guest(text: str) -> bool:
    """Whether it opens like "let Ann know", whether or not Ann is a guest."""
    return any(lexicon[relays.LET_KNOW].match(text) for lexicon in LEXICONS.values())


def read_relay(text: str, gathering: Gathering, names: Names) -> Instruction | None:
    for lexicon in likeliest_first(text):
        if instruction := _opened(text, gathering, names, lexicon):
            return instruction
    is_only_talk = _opening(text, ENGLISH, relays.TELL, relays.ANSWER)
    return None if is_only_talk else _labelled(text, gathering, names)


def _opening(text: str, lexicon: Lexicon, *patterns: re.Pattern[str]) -> re.Match[str] | None:
    return next(filter(None, (lexicon[pattern].match(text) for pattern in patterns)), None)


def _words(opening: re.Match[str]) -> str:
    """The words to pass on: the group `words` in a language whose verb comes last, or else what follows."""
    return opening.groupdict().get("words") or opening.string[opening.end() :]


def _opened(text: str, gathering: Gathering, names: Names, lexicon: Lexicon) -> Instruction | None:
    if "draw" in gathering.tags and (instruction := _in_a_draw(text, names, lexicon)):
        return instruction
    if found := _opening(text, lexicon, relays.TELL_ALL, relays.MAY_TELL_ALL):
        return Instruction("tell", _words(found), sure=found.re is lexicon[relays.TELL_ALL])
    if found := _opening(text, lexicon, relays.TELL, relays.ANSWER):
        rest = text[found.end() :]
        is_marked = ":" in found["gap"] or (found["word"] == found["word"].upper() and not is_shouted(text))
        if lexicon[relays.ONLY_TALK].match(rest) and not is_marked:
            return None
        if found.re is lexicon[relays.ANSWER]:
            return _answer(rest, gathering, names, is_marked=is_marked)
        if ":" in found["gap"]:
            return Instruction("tell", rest)
        return _tell(rest, gathering, names, lexicon, is_marked=is_marked)
    found = _opening(text, lexicon, relays.LET_KNOW)
    if found and (to := _to_guest(found["name"], names)) and not to[0].text:
        return replace(to[0], text=_words(found), sure=_is_awaited(to[0], gathering))
    return None


def _in_a_draw(text: str, names: Names, lexicon: Lexicon) -> Instruction | None:
    if lexicon[relays.NAMES_THE_SANTAS].match(text):
        return Instruction("reveal")
    if not (found := lexicon[relays.ASK].match(text)):
        return None
    if found["all"]:
        return Instruction("tell", _words(found), sure=False)
    named = _to_guest(text[found.end() :], names)
    return named and replace(named[0], sure=False)


def _tell(rest: str, gathering: Gathering, names: Names, lexicon: Lexicon, *, is_marked: bool) -> Instruction:
    if gathering.waiting and (pronoun := lexicon[relays.A_PRONOUN].match(rest)):
        return Instruction("answer", rest[pronoun.end() :], sure=False)
    if not (named := _to_guest(rest, names)):
        is_talk = lexicon[relays.TO_SOMEBODY].match(rest) or "plays" in gathering.tags
        return Instruction("tell", rest, sure=is_marked or not is_talk)
    (to_one, mark), to_all = named, Instruction("tell", rest, sure=False)
    if ":" in mark:
        return to_one
    if not mark and lexicon[relays.ABOUT_THEM].match(to_one.text):
        return replace(to_all, otherwise=replace(to_one, sure=False))
    return replace(to_one, sure=_is_awaited(to_one, gathering), otherwise=to_all)


def _answer(rest: str, gathering: Gathering, names: Names, *, is_marked: bool) -> Instruction | None:
    if named := _to_guest(rest, names):
        return replace(named[0], sure=":" in named[1] or _is_awaited(named[0], gathering))
    if is_marked or gathering.waiting or not rest:
        return Instruction("answer", rest, sure=is_marked or "plays" not in gathering.tags)
    return None


def _labelled(text: str, gathering: Gathering, names: Names) -> Instruction | None:
    """ "Ann: yes, there is" or "@Ann yes, there is"."""
    if not (named := _to_guest(text, names)):
        return None
    to_one, mark = named
    is_plain, is_awaited = ":" in mark or text.startswith("@"), _is_awaited(to_one, gathering)
    if to_one.text and ((is_plain and "plays" not in gathering.tags) or (is_awaited and (mark or is_plain))):
        return replace(to_one, sure=is_plain and is_awaited)
    return None


def _to_guest(text: str, names: Names) -> tuple[Instruction, str] | None:
    """When the text starts with a guest's name: the rest for that guest, and the mark after the name."""
    tokens = list(names.parted(tokenize(text[:_LONGEST_NAME])))
    if not (found := names.at(tokens)) or found.is_possessive:
        return None
    end = tokens[found.size - 1].end
    if tokens[found.size :] and tokens[found.size].end == end:
        return None  # "Dev's", which is one word and two tokens
    gaps = (lexicon[relays.AFTER_A_NAME].match(text, end) for lexicon in LEXICONS.values())
    gap = max(filter(None, gaps), key=re.Match.end)
    if text[gap.end() - 1 : gap.end() + 1].isalnum() and text[gap.end() :]:
        return None  # An ending that makes them the subject
    whom = {"namesakes" if found.guests[1:] else "guests": found.guests}
    return replace(Instruction("answer", text[gap.end() :]), **whom), gap["mark"] or ""


def _is_awaited(answer: Instruction, gathering: Gathering) -> bool:
    return not gathering.waiting.isdisjoint(answer.guests + answer.namesakes)
