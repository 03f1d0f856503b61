"""Notes between a Santa and their recipient. Only a keyword makes one sure."""

import re
from collections.abc import Iterable

from partyhost.conversation.reading.english.santa import openings
from partyhost.conversation.reading.languages import OTHERS, lexicon_of
from partyhost.conversation.reading.lexicon import Lexicon
from partyhost.conversation.reading.santa.typed import Circle, after, called, is_marked, naming, starts
from partyhost.conversation.reading.talk.meanings import Said

_BREAK = re.compile(r"(?<=[.?!])[ \t]*\n\s*|(?<![:\s])[ \t]*\n\s*\n")  # after a sentence or a paragraph


def note_in(text: str, circle: Circle, lexicon: Lexicon) -> Said | None:
    """An "ask" or a "to santa". Its `naming` is the guest whom it names, who need not be their recipient."""
    if starts(lexicon.either(openings.AS_SANTA), text):
        return Said("ask", text, sure=False)
    return (
        _to_santa(text, circle, lexicon)
        or _to_them(text, circle, lexicon)
        or _to_recipient(text, circle, lexicon)
    )


def question_about(text: str, circle: Circle) -> Said | None:
    """A question such as "what size is Ben?", which was put to us but is for their recipient."""
    lexicon = lexicon_of(text)
    for name in circle.recipients:
        whom = called(name) + ("" if circle.recipients[1:] else f"|{lexicon[openings.HE_OR_SHE]}")
        if starts(lexicon.either(openings.ABOUT_THEM).replace("{whom}", whom), text):
            return Said("ask", text, naming=name, sure=False, in_own_words=True)
    return None


def is_reported(note: str) -> bool:
    return starts(lexicon_of(note).either(openings.REPORTED), note)


def seems_signed(note: str) -> bool:
    """Whether it seems signed with a name that is not on the guest list, such as "Grandma"."""
    return bool(re.search(lexicon_of(note).either(openings.SIGNED), note, re.IGNORECASE))


def without_signature(note: str, name: str) -> str:
    for lexicon in OTHERS if _named(note, [name]) else ():
        found = re.search(naming(lexicon[openings.SIGNATURE], name), note, re.IGNORECASE)
        if found and found.start():
            return note[: found.start()].rstrip()
    return note


def card_in(note: str) -> str:
    """The note's last lines, if they start like a signature that we do not know: "Bill", "Sales Desk"."""
    for gap in () if note.isupper() else _BREAK.finditer(note):
        line = note[gap.end() :].strip().partition("\n")[0]
        words = re.findall(r"[^\W\d]{2,}", re.sub(r"\(.*\)|\b(?:of|and|at|the)\b", "", line))
        if words and all(word[0].isupper() for word in words) and not line.endswith(("?", "!")):
            return note[gap.start() :]
    return ""


def _named(text: str, names: Iterable[str]) -> list[str]:
    """The names that the text has. Only those are put into a long pattern, which is slow to compile."""
    return [name for name in names if re.search(called(name), text, re.IGNORECASE)]


def _to_santa(text: str, circle: Circle, lexicon: Lexicon) -> Said | None:
    for key, name in circle.sharers.items():
        if _named(text, [name]) and (
            rest := after(naming(lexicon.either(openings.TO_THEIR_SANTA), name), text)
        ):
            return Said("to santa", rest, guest=key, sure=False)
    if (rest := after(lexicon.either(openings.TO_SANTA), text)) is not None:
        return Said("to santa", rest, sure=not starts(lexicon.either(openings.WHETHER), rest))
    if rest := after(lexicon[openings.PERHAPS_TO_SANTA], text):
        return Said("ask" if circle.last_note == "from recipient" else "to santa", rest, sure=False)
    if (rest := after(lexicon.either(openings.SANTA), text)) is None:
        return None
    if is_marked(text, rest):
        return Said("to santa", rest)
    # Just after their recipient has written, they may have mixed up the two keywords.
    sure = circle.last_note != "from recipient"
    return None if starts(lexicon.either(openings.OF_SANTA), rest) else Said("to santa", rest, sure=sure)


def _to_them(text: str, circle: Circle, lexicon: Lexicon) -> Said | None:
    """A note such as "tell her yes". It is for whoever wrote last, or else for their recipient."""
    rest = after(lexicon.either(openings.TO_THEM), text) or (
        circle.last_note and after(lexicon.either(openings.REPLY), text)
    )
    to = lexicon.either(openings.BEFORE_WHOM)
    if not rest or any(after(rf"{to}?{called(name)}", rest) is not None for name in circle.others):
        return None
    return Said("to santa" if circle.last_note == "from santa" else "ask", rest, sure=False)


def _to_recipient(text: str, circle: Circle, lexicon: Lexicon) -> Said | None:
    asked = after(lexicon.either(openings.ASK), text)
    if (rest := after(lexicon.either(openings.TO_RECIPIENT), text)) is not None:
        return Said("ask", rest, sure=asked is not None and not is_reported(rest))
    for name in _named(text, circle.recipients):
        if rest := after(naming(lexicon.either(openings.TO_NAMED), name), text):
            # "Ask Ben what he likes" was not worded for Ben to read, but "ASK Ben: tea?" was.
            is_plain = bool(asked and starts(rf"{called(name)}\s*[:,]", asked)) and not is_reported(rest)
            if not starts(openings.LETS, text):
                return Said("ask", rest, naming=name, sure=is_plain)
    if asked is None or starts(lexicon.either(openings.NO_NOTE), asked):
        return None
    to = lexicon.own(openings.BEFORE_WHOM) or ""
    if circle.host and after(f"(?:{to})?{called(circle.host)}", asked) is not None:
        return None
    # In "ask Cleo to bring a pie", they may think that it goes to Cleo.
    other = next((name for name in circle.others if after(f"(?:{to})?{called(name)}", asked) is not None), "")
    is_doubtful = not is_marked(text, asked) and starts(lexicon.either(openings.SOMEBODY_ELSE), asked)
    return Said("ask", asked, naming=other, sure=not (other or is_doubtful or is_reported(asked)))
