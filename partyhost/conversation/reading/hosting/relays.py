"""A host's words for her guests, which are passed on as she typed them."""

from msgspec.structs import replace

from partyhost.conversation.reading.english.hosting import relays
from partyhost.conversation.reading.talk.tokens import tokenize

from .instructions import Gathering, Instruction
from .mentions import Names

_LONGEST_NAME = 80


def is_dictated(text: str) -> bool:
    """Whether the rest is for her guests, so that a "stop texting" in it is not for us."""
    opening = relays.TELL_ALL.match(text) or relays.TELL.match(text) or relays.ANSWER.match(text)
    return bool(opening and not relays.ONLY_TALK.match(text, opening.end()))


def read_relay(text: str, gathering: Gathering, names: Names) -> Instruction | None:
    if "draw" in gathering.tags and (instruction := _in_a_draw(text, names)):
        return instruction
    if found := relays.TELL_ALL.match(text) or relays.MAY_TELL_ALL.match(text):
        return Instruction("tell", text[found.end() :], sure=found.re is relays.TELL_ALL)
    if found := relays.TELL.match(text) or relays.ANSWER.match(text):
        rest = text[found.end() :]
        is_marked = ":" in found["gap"] or (found["word"].isupper() and not text.isupper())
        if relays.ONLY_TALK.match(rest) and not is_marked:
            return None
        if found.re is relays.ANSWER:
            return _answer(rest, gathering, names, is_marked=is_marked)
        if ":" in found["gap"]:
            return Instruction("tell", rest)
        return _tell(rest, gathering, names, is_marked=is_marked)
    if (found := relays.LET_KNOW.match(text)) and (to := _to_guest(found["name"], names)) and not to[0].text:
        return replace(to[0], text=text[found.end() :], sure=_is_awaited(to[0], gathering))
    return _labelled(text, gathering, names)


def _in_a_draw(text: str, names: Names) -> Instruction | None:
    if relays.NAMES_THE_SANTAS.match(text):
        return Instruction("reveal")
    if not (found := relays.ASK.match(text)):
        return None
    if found["all"]:
        return Instruction("tell", text[found.end() :], sure=False)
    named = _to_guest(text[found.end() :], names)
    return named and replace(named[0], sure=False)


def _tell(rest: str, gathering: Gathering, names: Names, *, is_marked: bool) -> Instruction:
    if gathering.waiting and (pronoun := relays.A_PRONOUN.match(rest)):
        return Instruction("answer", rest[pronoun.end() :], sure=False)
    if not (named := _to_guest(rest, names)):
        is_talk = relays.TO_SOMEBODY.match(rest) or "plays" in gathering.tags
        return Instruction("tell", rest, sure=is_marked or not is_talk)
    (to_one, mark), to_all = named, Instruction("tell", rest, sure=False)
    if ":" in mark:
        return to_one
    if not mark and relays.ABOUT_THEM.match(to_one.text):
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
    tokens = tokenize(text[:_LONGEST_NAME])
    if not (found := names.at(tokens)) or found.is_possessive:
        return None
    end = tokens[found.size - 1].end
    if tokens[found.size :] and tokens[found.size].end == end:
        return None  # "Dev's", which is one word and two tokens
    gap = relays.AFTER_A_NAME.match(text, end)
    assert gap
    whom = {"namesakes" if found.guests[1:] else "guests": found.guests}
    return replace(Instruction("answer", text[gap.end() :]), **whom), gap["mark"] or ""


def _is_awaited(answer: Instruction, gathering: Gathering) -> bool:
    return not gathering.waiting.isdisjoint(answer.guests + answer.namesakes)
